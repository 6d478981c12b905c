"""An endpoint's URL. Its credential and its query may be secrets, so no message quotes it."""

from urllib.parse import urlsplit

from hantei.kernel import Text, invalid

EXAMPLE = "https://app.example/hantei"


def cleaned(typed: str) -> str:
    """As it is sent: ASCII, with no fragment. What is already escaped stays so, since it may be signed."""
    import httpx  # Slow to import.

    try:
        url = httpx.URL(typed.strip()).copy_with(fragment=None)
        url.raw_host.decode().encode("idna")
        is_usable = url.scheme in ("http", "https") and urlsplit(str(url)).port != 0
        if is_usable and url.host and "%" not in url.host:
            return str(url)
    except (httpx.InvalidURL, ValueError):
        pass
    raise invalid(
        "url",
        Text(
            f"it takes an http or https URL with a valid host and port, such as {EXAMPLE}",
            f"{EXAMPLE} のように、ホストとポートが正しい http または https の URL を指定してください",
        ),
    )


def without_credential(url: str) -> str:
    parts = urlsplit(url)
    return parts._replace(netloc=parts.netloc.rpartition("@")[2]).geturl()


def shown(url: str) -> str:
    """
    >>> shown("https://me:password@app.example/hantei?key=1")
    'https://app.example/hantei'
    """
    return without_credential(url).partition("?")[0]
