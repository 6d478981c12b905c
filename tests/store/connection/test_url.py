import pytest

from hantei.store.connection.url import BadUrl, RedisUrl
from tests.support.stores import hantei_command


@pytest.mark.parametrize(
    ("text", "addresses", "user", "password", "database"),
    [
        ("redis://cache", [("cache", 6379)], None, None, 0),
        (" REDIS://cache:7000/2\n", [("cache", 7000)], None, None, 2),
        ("redis://[::1]:7000/?db=4", [("::1", 7000)], None, None, 4),
        ("redis://:p@ss:w+rd@cache", [("cache", 6379)], None, "p@ss:w+rd", 0),
        ("redis://ann:a%2Fb%23@cache", [("cache", 6379)], "ann", "a/b#", 0),
        ("unix://:word@/run/my%20redis.sock?db=1", [("/run/my redis.sock", 0)], None, "word", 1),
        ("redis+cluster://a:7000,b", [("a", 7000), ("b", 6379)], None, None, 0),
        ("redis+sentinel://:word@a,b:5000/tables/3", [("a", 26379), ("b", 5000)], None, "word", 3),
    ],
)
def test_a_url_gives_the_servers_and_the_login(text, addresses, user, password, database):
    url = RedisUrl.parse(text)
    assert url.addresses == addresses
    assert url.login == {"username": user, "password": password, "db": database}
    assert url.tls is None


def test_sentinels_have_a_login_of_their_own_and_neither_is_shown():
    url = RedisUrl.parse("rediss+sentinel://:hunter2@a/tables?sentinel_password=hunter+3")
    assert (url.sentinel_group, url.sentinel_login["password"]) == ("tables", "hunter+3")
    assert url.tls["ssl_check_hostname"] is True
    assert "hunter" not in repr(url)


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        (":hunter2@cache:6379", "must begin with"),
        ("http://:hunter2@cache", "must begin with"),
        ("redis://:hunter2@", "HOST:PORT"),
        ("redis://:hunter2@cache:0", "HOST:PORT"),
        ("redis://:hunter2@cache:65536", "HOST:PORT"),
        ("redis://cache:hunter2", "HOST:PORT"),
        ("redis://:hunter2/x@cache", "%2F"),
        ("redis://ann:123/hunter2@cache", "%2F"),
        ("redis://ann:123?hunter2@cache", "%3F"),
        ("redis://ann:123#hunter2@cache", "%23"),
        ("redis://hunter2@cache", "follows a colon"),
        ("redis://:hunter2@a,b", "several hosts"),
        ("redis://:hunter2@cache?ssl_ca_certs=ca.pem", "unknown option"),
        ("rediss://:hunter2@cache?ssl_ca_certs=missing.pem", "No such file"),
        ("rediss://:hunter2@cache?ssl_keyfile=missing.pem", "ssl_certfile and ssl_keyfile"),
        ("rediss://:hunter2@cache?ssl_check_hostname=maybe", "true or false"),
        ("redis+sentinel://:hunter2@a", "name the primary"),
        ("redis+sentinel://ann:123/hunter2@a/0", "name the primary"),
        ("redis+cluster://:hunter2@a/1", "only database 0"),
        ("unix://:hunter2@redis.sock", "absolute"),
    ],
)
def test_a_bad_url_is_explained_without_being_quoted(text, advice):
    with pytest.raises(BadUrl, match=advice) as raised:
        RedisUrl.parse(text)
    assert "hunter2" not in str(raised.value)


@pytest.mark.parametrize("command", [["serve"], ["backup", "-"]], ids=" ".join)
def test_a_command_stops_at_a_bad_url(command):
    result = hantei_command(*command, HANTEI_REDIS="redis://:hunter2/x@127.0.0.1")
    assert result.exit_code == 2
    assert "Invalid value for --redis: Each server must be HOST or HOST:PORT" in result.stderr
    assert "hunter2" not in result.output


def test_there_are_no_replicas_to_wait_for_without_a_redis():
    result = hantei_command("serve", "--memory", "--wait-for-replicas", 1)
    assert (result.exit_code, "needs a --redis" in result.stderr) == (2, True)
