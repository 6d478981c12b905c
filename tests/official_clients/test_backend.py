"""A backend's webhooks and notices, on a server of their own."""

from contextlib import closing

import pytest
from standardwebhooks import Webhook, WebhookVerificationError

from tests.official_clients.proxy import dropped, message, streamed
from tests.support.receiver import Receiver
from tests.support.servers import Hantei, wait_until
from tests.support.table import BACKEND_KEY


@pytest.fixture(scope="module")
def hantei(tmp_path_factory):
    with Hantei(
        tmp_path_factory.mktemp("backend"), "--memory", "--api-keys", BACKEND_KEY, games="twenty-d"
    ) as server:
        yield server


@pytest.fixture
def backend(connect):
    return connect(api_key=BACKEND_KEY)


def close_a_session(backend):
    game = backend.game("twenty-d")
    session = game.create_session({})["id"]
    game.act_as(session, "gm").close_session()
    return session


def test_the_life_of_a_webhook(backend, proxy):
    with Receiver(script=[204, 410]) as receiver:
        proxy.faults.append(dropped)
        first = backend.create_webhook({"url": receiver.url, "types": ["session.closed"]})
        hook = first["id"]
        assert [each["id"] for each in backend.webhooks()["webhooks"]] == [hook]
        assert backend.test_webhook(hook)["delivered"]

        session = close_a_session(backend)
        wait_until(lambda: backend.webhook(hook)["failed"] == 1, "the delivery to fail")
        (failure,) = backend.webhook_failures(hook, {"limit": 5})["failures"]
        assert failure["notice"]["data"]["session"] == session

        second = backend.rotate_webhook_secret(hook, {"overlapSeconds": 0})
        assert backend.enable_webhook(hook)["enabled"]
        backend.resend_webhook_failures(hook)
        wait_until(lambda: len(receiver.accepted) == 2, "the notice to be sent again")
        resent = receiver.accepted[-1]
        assert Webhook(second["secret"]).verify(resent.body, resent.headers)["data"]["session"] == session
        with pytest.raises(WebhookVerificationError):
            Webhook(first["secret"]).verify(resent.body, resent.headers)

        assert backend.delete_webhook(hook) is None
        assert backend.webhooks()["webhooks"] == []


def test_each_notice_comes_once_though_the_stream_is_cut(backend, proxy):
    def cut_the_second_frame(exchange, number, frame):
        exchange.wfile.write(message(frame)[: -9 if number else None])
        return number == 1

    statuses, closed = [], []
    proxy.faults.append(streamed(cut_the_second_frame))
    with closing(backend.notices(on_status=lambda status, _: statuses.append(status))) as frames:
        next(frames)
        sessions = [close_a_session(backend) for _ in range(3)]
        while sessions[-1] not in closed:
            closed += [each["data"]["session"] for each in next(frames)["notices"]]
    assert closed == sessions
    assert statuses == ["connecting", "live", "reconnecting", "live"]
