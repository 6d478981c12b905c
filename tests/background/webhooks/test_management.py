"""Adding, listing, testing, rotating and deleting webhooks."""

from base64 import b64encode

import pytest
from standardwebhooks import Webhook, WebhookVerificationError

from tests.support.probes import ask
from tests.support.table import long_key, ok, refused


def signers(backend, webhook, receiver, *secrets):
    """Which of some secrets verify a test message."""
    assert ok(backend.post(webhook, "/test"))["delivered"]
    message, verified = receiver.received[-1], []
    for secret in secrets:
        try:
            assert Webhook(secret).verify(message.body, message.headers)["type"] == "webhook.test"
            verified.append(secret)
        except WebhookVerificationError:
            pass
    return verified


def test_a_retried_creation_makes_one_webhook_and_never_shows_a_later_secret(backend, receiver):
    key, body = long_key(), {"url": receiver.url}
    first = ok(backend.request("POST", key=key, json=body))
    ok(backend.post(first, "/secret"))
    assert ok(backend.request("POST", key=key, json=body)) == first | {"replayed": True}
    other = backend.request("POST", key=key, json={"url": receiver.url + "2"})
    assert refused(other) == (422, "IDEMPOTENCY_KEY_REUSED")
    listing = backend.request("GET")
    assert [each["id"] for each in ok(listing)["webhooks"]] == [first["id"]]
    assert "whsec_" not in listing.text


def test_two_secrets_overlap_in_a_rotation(backend, receiver):
    webhook, key = backend.add(receiver.url), long_key()
    first = webhook["secret"]
    second, again = (ok(backend.post(webhook, "/secret", key))["secret"] for _ in range(2))
    assert again == second != first
    assert signers(backend, webhook, receiver, first, second) == [first, second]
    third = ok(backend.post(webhook, "/secret", overlapSeconds=1))["secret"]
    backend.wait_for(webhook, oldSecretExpiresAt=None)
    assert signers(backend, webhook, receiver, first, second, third) == [third]
    fourth = ok(backend.post(webhook, "/secret", overlapSeconds=0))["secret"]
    assert signers(backend, webhook, receiver, third, fourth) == [fourth]


def test_a_urls_credential_and_query_are_sent_but_never_shown_or_logged(backend, new_receiver, server):
    receiver = new_receiver(500)
    url = receiver.url.replace("//", "//me:p%40ss-w0rd@") + "/通知?sig=s3cr3t%2F"
    webhook = backend.add(f" {url}#fragment\n")
    backend.close_one()
    backend.wait_for(webhook, failed=1)
    assert receiver.received[0].path == "/hook/%E9%80%9A%E7%9F%A5?sig=s3cr3t%2F"
    assert receiver.received[0].headers["authorization"] == "Basic " + b64encode(b"me:p@ss-w0rd").decode()
    assert backend.get(webhook)["url"] == receiver.url + "/%E9%80%9A%E7%9F%A5"
    log = server.whole_log()
    assert webhook["id"] in log
    assert not [secret for secret in ("ss-w0rd", "s3cr3t", webhook["secret"][6:]) if secret in log]


def test_bad_input_is_refused_with_its_field(backend, receiver):
    urls = ["127.0.0.1/hook", "ftp://127.0.0.1/", "http://", "http://127.0.0.1:99999", "http://a b/"]
    urls += ["http://127.0.0.1:0", "http://a..b/", "http://[::1", "http://127.0.0.1/\r\nX: 1"]
    for url in [*urls, receiver.url + "x" * 2000]:
        answer = backend.request("POST", json={"url": url})
        assert refused(answer) == (422, "INVALID_INPUT"), url
        assert "url" in answer.json()["detail"]
    for types in ([], ["seat.waited"]):
        assert refused(backend.request("POST", json={"url": receiver.url, "types": types}))[0] == 422


def test_a_backend_has_only_so_many_webhooks_and_deleting_makes_room(backend, receiver, store):
    webhooks = [backend.add(receiver.url) for _ in range(3)]
    assert refused(backend.request("POST", json={"url": receiver.url})) == (409, "TOO_MANY_WEBHOOKS")
    receiver.wait_for(backend.close_one(), "session.closed", 3)
    path, key = f"/{webhooks[0]['id']}", long_key()
    assert [backend.request("DELETE", path, key).status_code for _ in range(2)] == [204, 204]
    assert refused(backend.request("DELETE", path)) == (404, "UNKNOWN_WEBHOOK")
    assert store.client().keys(f"*{webhooks[0]['id']}*") == []
    backend.add(receiver.url)


def test_another_backend_cannot_touch_a_webhook(new_backend, receiver):
    webhook, stranger = new_backend().add(receiver.url), new_backend()
    assert ok(stranger.request("GET")) == {"webhooks": []}
    requests = [("GET", ""), ("DELETE", ""), ("GET", "/failures")]
    for method, path in requests + [("POST", each) for each in ("/test", "/secret", "/enable", "/resend")]:
        assert refused(stranger.request(method, f"/{webhook['id']}{path}")) == (404, "UNKNOWN_WEBHOOK")


@pytest.mark.parametrize("variables", [True, False])
def test_graphql_spells_the_types_as_rest_does(backend, receiver, server, variables):
    given = "$input" if variables else f'{{ url: "{receiver.url}", types: ["seat.joined"] }}'
    head = "mutation($input: CreateWebhookInput!)" if variables else "mutation"
    query = f"{head} {{ createWebhook(input: {given}) {{ id refusal {{ code }} }} }}"
    made = ask(server, query, backend.headers, input={"url": receiver.url, "types": ["seat.joined"]})
    webhook = made.json()["data"]["createWebhook"]
    read = ask(server, f'{{ webhook(id: "{webhook["id"]}") {{ types enabled }} }}', backend.headers)
    assert read.json() == {"data": {"webhook": {"types": ["seat.joined"], "enabled": True}}}
