"""What an operator can set. Each field is a flag of `hantei serve` and a `HANTEI_*` variable."""

from dataclasses import dataclass, field
from typing import Any

KB, MB = 1024, 1024 * 1024


def setting(default: Any, meaning: str) -> Any:
    return field(default=default, metadata={"meaning": meaning})


@dataclass(frozen=True, kw_only=True)
class Settings:
    host: str = setting("127.0.0.1", "The address to listen on.")
    port: int = setting(8000, "The port to listen on.")
    workers: int = setting(1, "How many processes serve.")

    redis: str = setting("", "The URL of the Redis to use. Without one, a private Redis is started.")
    data_dir: str = setting("", "Where the private Redis keeps its data; by default ~/.local/share/hantei.")
    memory: bool = setting(False, "Keep everything in this process, and save nothing.")
    redis_timeout: float = setting(2.0, "Seconds to wait for Redis before answering 503.")
    wait_for_replicas: int = setting(0, "How many Redis replicas must have a move before it is acknowledged.")

    api_keys: str = setting("", "Backends' keys, comma-separated, each `KEY` or `BACKEND:KEY`.")
    open: bool = setting(False, "Let anyone create sessions and upload, on any address and even with keys.")
    cors_origins: str = setting("*", "The origins whose pages may call the API, comma-separated.")

    admin_name: str = setting("", "The operator's name, for BCDice clients.")
    admin_url: str = setting("", "The operator's page, for BCDice clients.")
    admin_email: str = setting("", "The operator's address, for BCDice clients.")

    compile_graphql: bool = setting(True, "Run GraphQL documents as compiled projections where possible.")
    keep_alive: float = setting(15.0, "Seconds between keep-alives on a quiet stream.")
    poll_interval: float = setting(
        5.0, "Seconds after which a stream notices a change that went unannounced."
    )
    send_timeout: float = setting(30.0, "Seconds that a stream's reader may stall before it is dropped.")

    max_body_bytes: int = setting(1 * MB, "The largest request body, uploaded books included.")
    max_import_bytes: int = setting(32 * MB, "The largest export that REST imports.")
    max_json_depth: int = setting(32, "How deeply a request's JSON may nest.")
    max_graphql_tokens: int = setting(15_000, "The most tokens in a GraphQL document.")
    max_graphql_depth: int = setting(20, "How deeply a GraphQL document may nest its fields.")
    max_graphql_aliases: int = setting(200, "The most aliases in a GraphQL operation, fragments expanded.")
    max_graphql_cost: int = setting(1000, "The most that an operation's root fields may cost together.")
    max_persisted_queries: int = setting(5000, "How many persisted queries Redis keeps.")
    max_message_bytes: int = setting(256 * KB, "The largest WebSocket message.")
    max_subscriptions: int = setting(100, "The most operations at once on one WebSocket.")
    max_seats: int = setting(64, "The most seats at a table.")
    max_characters: int = setting(32, "The most characters at a table. The rulesets themselves stop at 32.")
    max_snapshot_bytes: int = setting(512 * KB, "The largest that a session's state may grow.")
    max_revisions: int = setting(1_000_000, "The most commands in a session's life.")


def listed(value: str) -> list[str]:
    """The items of a comma-separated setting."""
    return [item.strip() for item in value.split(",") if item.strip()]
