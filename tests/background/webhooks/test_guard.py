"""The address guard. Other addresses are only judged as text: every name here resolves to loopback."""

import asyncio
import socket

import pytest

from hantei.background.webhooks.addresses import AddressGuard
from hantei.background.webhooks.sender import Sender
from hantei.settings import Settings
from hantei.store.webhooks.endpoints import Endpoint
from tests.support.backends import BACKEND_KEYS, Backend, take
from tests.support.receiver import HANG
from tests.support.servers import PATIENCE, Hantei
from tests.support.table import ok, refused
from tests.support.topologies import certificates

PUBLIC = {"trusted_proxies": "127.0.0.1"}
NOT_PUBLIC = """
    0.0.0.0 0.1.2.3 10.0.0.1 100.64.0.1 127.0.0.1 127.255.255.254 168.63.129.16 169.254.169.254 172.16.0.1
    172.31.255.255 192.0.0.192 192.0.2.1 192.168.0.1 198.18.0.1 224.0.0.1 240.0.0.1 255.255.255.255
    :: ::1 fe80::1 fe80::1%eth0 fc00::1 fd00:ec2::254 fec0::1 ff02::1 ff0e::1 2001:db8::1 2001::1 3fff::1
    ::ffff:127.0.0.1 ::ffff:a00:1 ::127.0.0.1 ::ffff:0:10.0.0.1 64:ff9b::10.0.0.1 64:ff9b:1::1 2002:7f00:1::
    2130706433 0x7f.1 localhost
"""


def test_only_global_unicast_addresses_are_public():
    guard = AddressGuard([])
    assert list(filter(guard.allows, NOT_PUBLIC.split())) == []
    public = "1.2.3.4 172.32.0.1 100.128.0.1 2400:1::1 ::ffff:1.2.3.4 64:ff9b::1.2.3.4 2002:102:304::"
    assert [each for each in public.split() if not guard.allows(each)] == []


def test_the_operator_allows_just_the_networks_that_are_named():
    guard = AddressGuard(["10.1.0.0/16", "fd00::1"])
    asked = ["10.1.2.3", "::ffff:10.1.2.3", "fd00::1", "10.2.0.1", "fd00::2", "127.0.0.1"]
    assert list(filter(guard.allows, asked)) == asked[:3]


def with_sender(job, *answers, **settings):
    """The resolver gives each of `answers` in turn, and then the last for ever."""
    remaining = list(answers)

    async def resolve(host):
        if not (addresses := remaining.pop(0) if len(remaining) > 1 else remaining[0]):
            raise socket.gaierror(socket.EAI_NONAME, "unknown")
        return addresses

    async def run():
        sender = Sender(Settings(**{"webhook_timeout": PATIENCE} | settings), resolve)
        try:
            return await job(sender)
        finally:
            await sender.close()

    return asyncio.run(run())


def send(url, *, guarded=False):
    async def job(sender):
        tried = await sender.send(Endpoint("wh_1", url, None, 0, "whsec_AAAA", guarded), "msg_1", b"{}", 0)
        return tried.error or tried.status

    return job


def named(receiver):
    return receiver.url.replace("127.0.0.1", "hooks.test")


@pytest.mark.parametrize("addresses", [["127.0.0.1"], ["::ffff:127.0.0.1"], ["::1", "127.0.0.1"]])
def test_a_name_that_leads_to_loopback_is_never_connected_to(receiver, addresses):
    assert with_sender(send(named(receiver)), addresses, **PUBLIC) == "ADDRESS_NOT_ALLOWED"
    assert receiver.connections == 0
    assert with_sender(send(named(receiver)), addresses, **PUBLIC, webhook_networks="127.0.0.1") == 204
    assert receiver.received[0].headers["host"] == f"hooks.test:{receiver.server_port}"


@pytest.mark.parametrize("host", ["127.0.0.1", "[::ffff:127.0.0.1]", "127.1", "2130706433", "0x7f000001"])
def test_nor_is_loopback_however_it_is_written(receiver, host):
    outcome = with_sender(send(receiver.url.replace("127.0.0.1", host)), ["127.0.0.1"], **PUBLIC)
    assert outcome in ("ADDRESS_NOT_ALLOWED", "UNKNOWN_HOST")
    assert receiver.connections == 0


def test_a_name_that_changes_its_address_after_the_check_is_caught(receiver):
    async def job(sender):
        return await sender.may_reach(named(receiver)), await send(named(receiver))(sender)

    outcome = with_sender(job, ["127.0.0.2"], ["127.0.0.1"], **PUBLIC, webhook_networks="127.0.0.2")
    assert (outcome, receiver.connections) == ((True, "ADDRESS_NOT_ALLOWED"), 0)


def test_a_worker_on_loopback_guards_what_a_public_server_took_even_with_a_connection_open(receiver):
    async def job(sender):
        return [await send(receiver.url, guarded=each)(sender) for each in (False, False, True)]

    assert with_sender(job, ["127.0.0.1"]) == [204, 204, "ADDRESS_NOT_ALLOWED"]
    assert (len(receiver.received), receiver.connections) == (2, 1)


def test_proxy_variables_are_ignored(new_receiver, monkeypatch):
    receiver, proxy = new_receiver(), new_receiver()
    for name in ("http_proxy", "HTTP_PROXY", "all_proxy"):
        monkeypatch.setenv(name, proxy.url)
    for name in ("no_proxy", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)
    assert (with_sender(send(named(receiver)), ["127.0.0.1"]), proxy.connections) == (204, 0)


def test_each_way_of_failing_is_named(new_receiver, tmp_path):
    here, plain = ["127.0.0.1"], named(new_receiver())
    assert with_sender(send(plain), []) == "UNKNOWN_HOST"
    assert with_sender(send(named(new_receiver(HANG))), here, webhook_timeout=0.1) == "TIMEOUT"
    assert with_sender(send(named(new_receiver(10_000))), here) == "BAD_ANSWER"
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        assert with_sender(send(f"http://hooks.test:{closed.getsockname()[1]}"), here) == "UNREACHABLE"
    untrusted = new_receiver(certificate=certificates(tmp_path)[1:])
    assert with_sender(send(untrusted.url), here) == "TLS_FAILED"
    assert untrusted.received == []


def test_a_public_server_in_memory_takes_and_serves_only_what_is_allowed(tmp_path, new_receiver):
    authority, *certificate = certificates(tmp_path)
    receiver, env = new_receiver(certificate=certificate), {"SSL_CERT_FILE": str(authority)}
    flags = ("--memory", "--api-keys", BACKEND_KEYS, "--trusted-proxies", "127.0.0.1")
    with Hantei(tmp_path, *flags, "--webhook-networks", "127.0.0.1", env=env, games="cho-han") as server:
        backend = Backend(server)
        for host in ("127.0.0.2", "[::1]", "[::ffff:127.0.0.2]"):
            answer = backend.request("POST", json={"url": receiver.url.replace("127.0.0.1", host)})
            assert refused(answer) == (422, "ADDRESS_NOT_ALLOWED")
        assert ok(backend.request("GET")) == {"webhooks": []}
        backend.add(receiver.url)
        with backend.stream() as stream:
            (sent,) = receiver.wait_for(backend.close_one(), "session.closed")
            assert [each["id"] for each in take(stream, 1)[0]] == [sent.id]
