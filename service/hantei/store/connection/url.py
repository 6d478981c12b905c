"""What a `--redis` URL says. It may hold a password anywhere, so no error quotes any part of it."""

import re
import ssl
from dataclasses import dataclass, field
from typing import Any, Final, NamedTuple, Self
from urllib.parse import unquote

URL_PATTERN: Final = re.compile(
    r"(?P<scheme>unix|rediss?(?:\+sentinel|\+cluster)?)://(?:(?P<login>[^/?#]*)@)?(?P<hosts>[^/?#]*)"
    r"(?P<path>[^?#]*)(?:\?(?P<query>[^#]*))?(?P<fragment>#.*)?",
    re.IGNORECASE,
)
HOST_PATTERN: Final = re.compile(r"(?:\[([0-9A-Fa-f:.]+)\]|([\w.-]+))(?::([0-9]{1,5}))?")
TLS_OPTIONS: Final = ("ssl_ca_certs", "ssl_certfile", "ssl_keyfile", "ssl_check_hostname")
SENTINEL_OPTIONS: Final = ("sentinel_username", "sentinel_password")
ESCAPING: Final = "In a password, write / ? # & and % as %2F %3F %23 %26 and %25."


class BadUrl(ValueError):
    """A `--redis` URL that cannot be parsed or used."""


class Address(NamedTuple):
    host: str
    """A name, an IP address, or a Unix socket's path."""
    port: int = 0

    def __str__(self) -> str:
        return f"{self.host}:{self.port}" if self.port else self.host


@dataclass(frozen=True, kw_only=True)
class RedisUrl:
    addresses: list[Address]
    """The one server, or else the Sentinels, or some of the Cluster's nodes."""
    cluster: bool = False
    sentinel_group: str = ""
    tls: dict[str, Any] | None = None
    login: dict[str, Any] = field(repr=False)
    """As redis-py's connections take it, like `tls`."""
    sentinel_login: dict[str, Any] = field(default_factory=dict, repr=False)

    @classmethod
    def parse(cls, text: str) -> Self:
        if not (url := URL_PATTERN.fullmatch(text.strip())):
            raise BadUrl(
                "It must begin with redis://, redis+sentinel:// or redis+cluster:// "
                "(rediss for TLS), or with unix://."
            )
        if url["fragment"]:
            raise BadUrl(f"It holds a #. {ESCAPING}")
        transport, _, topology = url["scheme"].lower().partition("+")
        tls, sentinel = transport == "rediss", topology == "sentinel"
        options = _options(url["query"], ("db", *TLS_OPTIONS * tls, *SENTINEL_OPTIONS * sentinel))
        username, _, password = (url["login"] or "").partition(":")
        group, database = "", url["path"].strip("/")

        if transport == "unix":
            if url["hosts"] or not database:
                raise BadUrl("A socket's path is absolute, as in unix:///run/redis.sock.")
            addresses, database = [Address(unquote(url["path"]))], ""
        else:
            addresses = [_address(each, 26379 if sentinel else 6379) for each in url["hosts"].split(",")]
        if len(addresses) > 1 and not topology:
            raise BadUrl("Only redis+sentinel:// and redis+cluster:// take several hosts.")
        if sentinel:
            group, _, database = database.partition("/")
            if not group or "@" in group:
                raise BadUrl(f"It must name the primary, as in redis+sentinel://HOST/mymaster. {ESCAPING}")
        if not re.fullmatch("[0-9]{1,5}", database := database or options.get("db", "0")):
            raise BadUrl(f"Its database must be a number, as in redis://HOST/0. {ESCAPING}")
        if topology == "cluster" and int(database):
            raise BadUrl("A Cluster has only database 0.")

        return cls(
            addresses=addresses,
            cluster=topology == "cluster",
            sentinel_group=unquote(group),
            tls=_tls(options) if tls else None,
            login=_login(unquote(username), unquote(password)) | {"db": int(database)},
            sentinel_login=_login(*(options.get(name, "") for name in SENTINEL_OPTIONS)),
        )


def _address(text: str, default_port: int) -> Address:
    found = HOST_PATTERN.fullmatch(text)
    if not found or not 0 < (port := int(found[3] or default_port)) < 65536:
        raise BadUrl(f"Each server must be HOST or HOST:PORT, with a port from 1 to 65535. {ESCAPING}")
    return Address(found[1] or found[2], port)


def _options(query: str | None, known: tuple[str, ...]) -> dict[str, str]:
    pairs = (each.partition("=") for each in (query or "").split("&") if each)
    options = {name: unquote(value) for name, _, value in pairs}
    if options.keys() - known:
        raise BadUrl(f"It has an unknown option. This kind of URL takes {', '.join(known)}. {ESCAPING}")
    return options


def _login(username: str, password: str) -> dict[str, Any]:
    if username and not password:
        raise BadUrl(
            "It has a user but no password. A password alone follows a colon: redis://:PASSWORD@HOST."
        )
    return {"username": username or None, "password": password or None}


def _tls(options: dict[str, str]) -> dict[str, Any]:
    authority, certificate, key, check = (options.get(name) or None for name in TLS_OPTIONS)
    if (check := (check or "true").lower()) not in ("true", "false"):
        raise BadUrl("ssl_check_hostname is true or false.")
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    try:
        if authority:
            context.load_verify_locations(authority)
    except OSError as error:
        raise BadUrl(f"ssl_ca_certs must be a PEM file of certificates: {error.strerror}.") from None
    try:
        if certificate or key:
            context.load_cert_chain(certificate or "", key, password="")
    except OSError as error:
        raise BadUrl(
            f"ssl_certfile and ssl_keyfile must be a certificate and its unencrypted key: {error.strerror}."
        ) from None
    return dict(zip(TLS_OPTIONS, (authority, certificate, key, check == "true"), strict=True))
