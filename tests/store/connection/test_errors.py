"""What the operator is told of a Redis that is set up wrongly."""

import pytest

from hantei.kernel import Refused
from tests.support.stores import with_client
from tests.support.topologies import LOGIN, Encrypted, Guarded, Sentinel, certificates


@pytest.fixture(scope="module")
def encrypted(tmp_path_factory):
    with Encrypted(tmp_path_factory.mktemp("redis")) as server:
        yield server


@pytest.fixture
def failure(caplog):
    """What is logged when a write to a URL is refused."""
    caplog.set_level("DEBUG", "hantei.store")

    def of(url):
        caplog.clear()
        with pytest.raises(Refused) as raised:
            with_client(url, lambda client: client.call("SET", "hantei:key", "s3cret"))
        assert raised.value.reason.code == "STORE_UNAVAILABLE"
        assert "s3cret" not in f"{caplog.text} {raised.value} {raised.value.values} {raised.value.__cause__}"
        return caplog.text

    return of


def test_a_wrong_or_missing_password(encrypted, failure):
    for login in (":s3cret-but-wrong@", ""):
        assert "another user or password" in failure(encrypted.url.replace("hantei" + LOGIN, login))


def test_a_certificate_from_an_unknown_authority(encrypted, failure, tmp_path):
    another, _, _ = certificates(tmp_path)
    assert "certificate is not trusted" in failure(encrypted.url.replace(encrypted.authority, str(another)))
    assert "certificate is not trusted" in failure(encrypted.url.partition("?")[0])


def test_a_certificate_for_another_name(encrypted, failure):
    url = encrypted.url.replace("127.0.0.1", "localhost")
    assert "Hostname mismatch" in failure(url)
    url += "&ssl_check_hostname=false"
    assert with_client(url, lambda client: client.call("EXISTS", "hantei:key")) == 0


def test_a_redis_that_wants_our_certificate(tmp_path, failure):
    with Encrypted(tmp_path, "--tls-auth-clients", "yes") as redis:
        assert "A call to Redis failed" in failure(redis.url)
        url = f"{redis.url}&ssl_certfile={redis.certificate}&ssl_keyfile={redis.key}"
        assert with_client(url, lambda client: client.call("EXISTS", "hantei:key")) == 0


def test_a_url_of_the_wrong_kind(tmp_path, failure):
    with Guarded(tmp_path / "primary") as primary, primary.replica(tmp_path / "replica") as replica:
        assert "is a replica" in failure(replica.url)
        assert "redis+cluster:// or redis+sentinel://" in failure(primary.url.replace("://", "+cluster://"))
        with Sentinel(tmp_path / "sentinel", primary.port) as sentinel:
            url = (
                f"redis+sentinel://{LOGIN}127.0.0.1:{sentinel.port}/chairs?sentinel_password=w4tch+over%26it"
            )
            assert "no primary is known" in failure(url)
