"""What an operator can set. Each field is a flag of `hantei serve` and a `HANTEI_*` variable."""

from dataclasses import dataclass, field
from ipaddress import ip_address
from typing import Any, Final

KB, MB = 1024, 1024 * 1024

WRONG_CODE_RATE: Final = "60/hour"
WHEN_PUBLIC: Final[dict[str, Any]] = {
    "request_rate": "6000/minute",
    "creation_rate": "120/hour",
    "upload_rate": "100/day",
    "wrong_code_rate": WRONG_CODE_RATE,
    "max_streams_per_client": 200,
}
"""Limits that, unless they are set, hold only on a public server."""


def setting(default: Any, meaning: str, choices: tuple[str, ...] = (), *, secret: bool = False) -> Any:
    return field(default=default, repr=not secret, metadata={"meaning": meaning, "choices": choices})


def if_public(name: str) -> str:
    return f"By default {WHEN_PUBLIC[name]} on a public server, and no limit on loopback."


@dataclass(frozen=True, kw_only=True)
class Settings:
    """The options of `hantei serve`, by the same names. It reads no environment variable itself."""

    host: str = setting("127.0.0.1", "The address to listen on.")
    port: int = setting(8000, "The port to listen on.")
    workers: int = setting(1, "How many processes serve.")
    rulesets: str = setting(
        "", "Serve only these rulesets, by id in one comma-separated string; by default, all installed."
    )
    background: bool = setting(
        True, "Run clocks, bots and webhooks in this process. Without it, run `hantei worker` apart."
    )

    redis: str = setting(
        "", "The URL of the Redis to use. Without one, a private Redis is started.", secret=True
    )
    data_dir: str = setting("", "Where the private Redis keeps its data; by default ~/.local/share/hantei.")
    memory: bool = setting(False, "Keep everything in this process, and save nothing.")
    redis_timeout: float = setting(2.0, "Seconds to wait for Redis before answering 503.")
    wait_for_replicas: int = setting(0, "How many Redis replicas must have a move before it is acknowledged.")

    api_keys: str = setting("", "Backends' keys, comma-separated, each `KEY` or `BACKEND:KEY`.", secret=True)
    open: bool = setting(False, "Let anyone create sessions and upload, on any address and even with keys.")
    cors_origins: str = setting("*", "The origins whose pages may call the API, comma-separated.")
    trusted_proxies: str = setting(
        "", "The addresses and networks whose `X-Forwarded-For` is believed, comma-separated."
    )

    log_format: str = setting(
        "auto", "`json` or `text`; `auto` is text on a terminal.", ("auto", "json", "text")
    )
    log_level: str = setting(
        "info", "`info` logs every request; `warning` and `error` do not.", ("info", "warning", "error")
    )

    admin_name: str = setting("", "The operator's name, for BCDice clients.")
    admin_url: str = setting("", "The operator's page, for BCDice clients.")
    admin_email: str = setting("", "The operator's address, for BCDice clients.")
    dice_api_version: str = setting(
        "3.0.0", "The `api` that `/v2/version` reports. Quoridorn needs `2.0.0`.", ("3.0.0", "2.0.0")
    )
    dice_upstream: str = setting(
        "", "The URL of a BCDice-API server, for the dice systems that Hantei lacks.", secret=True
    )
    dice_upstream_timeout: float = setting(5.0, "Seconds to wait for that server before answering 503.")

    webhook_networks: str = setting(
        "", "The private addresses and networks that a public server may send webhooks to, comma-separated."
    )
    webhook_timeout: float = setting(15.0, "Seconds that a webhook's endpoint has to answer.")
    webhook_retry_seconds: str = setting(
        "5,300,1800,7200,18000,36000,50400,72000,86400",
        "The pauses between a delivery's tries, comma-separated. Each varies by up to a fifth.",
    )

    compile_graphql: bool = setting(True, "Run GraphQL documents as compiled projections where possible.")
    keep_alive: float = setting(15.0, "Seconds between keep-alives on a quiet stream.")
    poll_interval: float = setting(
        5.0, "Seconds after which a stream notices a change that went unannounced."
    )
    send_timeout: float = setting(30.0, "Seconds that a stream's reader may stall before it is dropped.")
    receive_timeout: float = setting(60.0, "Seconds that a request may take to arrive, body and all.")
    queue_timeout: float = setting(20.0, "Seconds that a costly query may wait for its turn.")

    request_rate: str = setting(
        "", f"Each client's requests and GraphQL root fields, or `off`. {if_public('request_rate')}"
    )
    creation_rate: str = setting(
        "", f"Each client's new sessions, imports and forks, or `off`. {if_public('creation_rate')}"
    )
    upload_rate: str = setting("", f"Each client's books and imports, or `off`. {if_public('upload_rate')}")
    wrong_code_rate: str = setting(
        WRONG_CODE_RATE, "Each client's tries at joining with a code that does not exist, or `off`."
    )
    max_streams_per_client: int | None = setting(
        None, f"One client's streams on one process. {if_public('max_streams_per_client')}"
    )
    backend_factor: int = setting(20, "How many times a client's rates and streams a backend is allowed.")
    max_streams: int = setting(20_000, "The most WebSockets, subscriptions and event streams on one process.")
    max_costly_queries: int = setting(2, "How many costly queries one process runs at once.")

    max_body_bytes: int = setting(1 * MB, "The largest request body, uploaded books included.")
    max_import_bytes: int = setting(256 * MB, "The largest export that REST imports.")
    max_json_depth: int = setting(32, "How deeply a request's JSON may nest.")
    max_graphql_tokens: int = setting(15_000, "The most tokens in a GraphQL document.")
    max_graphql_depth: int = setting(20, "How deeply a GraphQL document may nest its fields.")
    max_graphql_aliases: int = setting(200, "The most aliases in a GraphQL operation, fragments expanded.")
    max_graphql_cost: int = setting(1000, "The most that the fields of an operation or a batch may cost.")
    max_graphql_batch: int = setting(50, "The most GraphQL operations in one HTTP request.")
    max_persisted_queries: int = setting(5000, "How many persisted queries Redis keeps.")
    max_message_bytes: int = setting(256 * KB, "The largest WebSocket message.")
    max_subscriptions: int = setting(100, "The most operations at once on one WebSocket.")
    max_seats: int = setting(64, "The most seats at a table.")
    max_characters: int = setting(
        32, "The most characters at a table. The rulesets themselves stop at 32 or fewer."
    )
    max_snapshot_bytes: int = setting(512 * KB, "The largest that a session's state may grow.")
    max_revisions: int = setting(1_000_000, "The most commands in a session's life.")
    max_timeouts_in_a_row: int = setting(
        200, "How many moves may time out, with no command from anyone, before a clock pauses itself."
    )
    bot_move_seconds: float = setting(1.0, "Seconds between bots' moves, once they have made 60 in a row.")
    max_bot_moves_in_a_row: int = setting(2000, "How many moves bots make before they wait for a person.")
    max_study_seconds: int = setting(600, "The most processor time for one of a bot's studies.")
    max_study_bytes: int = setting(1024 * MB, "The most memory for one study. A process runs one at a time.")
    max_webhooks: int = setting(16, "The most webhooks that one backend has.")
    max_notices: int = setting(
        100_000, "How many notices are kept for a backend's stream, and may be queued for one webhook."
    )
    max_notice_seconds: int = setting(7 * 24 * 3600, "For how long a notice is kept for a backend's stream.")
    max_failed_deliveries: int = setting(10_000, "How many failed deliveries are kept for one webhook.")
    max_journal_bytes: int = setting(
        240 * MB, "The largest that a session's log may grow. Keep it under `max-import-bytes`."
    )

    @property
    def public(self) -> bool:
        """Whether others can reach the server, directly or through a proxy."""
        return not is_loopback(self.host) or bool(listed(self.trusted_proxies))


@dataclass(frozen=True, kw_only=True)
class WorkerSettings(Settings):
    """The options of `hantei worker`."""

    port: int = setting(8001, "The port of the probes and the metrics.")

    @property
    def public(self) -> bool:
        """A worker's own address says nothing of who can reach the servers, so it assumes the worst."""
        return True


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def listed(value: str) -> list[str]:
    """The items of a comma-separated setting."""
    return [item.strip() for item in value.split(",") if item.strip()]
