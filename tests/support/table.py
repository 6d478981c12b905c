"""A session on a running server, as a REST client holds it."""

import uuid

BACKEND_KEY = "first-backend-key-0123456789"
OTHER_BACKEND_KEY = "second-backend-key-0123456789"
EXAMPLE_BACKEND_KEY = "example-backend-key-0123456789"
API_KEYS = f"first:{BACKEND_KEY},{OTHER_BACKEND_KEY},{EXAMPLE_BACKEND_KEY}"


def long_key():
    return str(uuid.uuid4())


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


def ok(response):
    assert response.is_success, response.text
    return response.json() if response.content else None


def refused(response):
    """The status and code of a problem."""
    assert response.headers["content-type"] == "application/problem+json", response.text
    return response.status_code, response.json()["code"]


class Table:
    def __init__(self, server, ruleset, created):
        self.server, self.ruleset, self.created, self.id = server, ruleset, created, created["id"]
        self.path = f"/api/v1/{ruleset}/sessions/{self.id}"
        self.tokens = {"gm": created["token"]} | {seat["id"]: seat["token"] for seat in created["seats"]}

    @classmethod
    def open(cls, server, ruleset, headers=None, **body):
        return cls(
            server, ruleset, ok(server.http.post(f"/api/v1/{ruleset}/sessions", json=body, headers=headers))
        )

    def request(self, seat, method, path="", *, via=None, key=None, headers=None, **more):
        sent = bearer(self.tokens[seat]) | ({"Idempotency-Key": key} if key else {}) | (headers or {})
        return (via or self.server).http.request(method, self.path + path, headers=sent, **more)

    def get(self, seat, path="", **more):
        return ok(self.request(seat, "GET", path, **more))

    def send(self, seat, command, body=None, **more):
        return self.request(seat, "POST", f"/commands/{command}", json=body or {}, **more)

    def play(self, seat, command, body=None, **more):
        return ok(self.send(seat, command, body, **more))

    def add_seat(self, name, **body):
        seat = ok(self.request("gm", "POST", "/seats", json={"name": name, **body}))
        self.tokens[seat["id"]] = seat["token"]
        return seat["id"]

    def events(self, seat, **params):
        return self.get(seat, "/events", params={"limit": 1000, **params})["events"]

    def allowed(self, seat, command=None):
        """The seat's allowed actions for one command, or else all that move the game on."""
        actions = [action for action in self.get(seat, "/actions")["actions"] if action["allowed"]]
        return [each for each in actions if (each["command"] == command if command else not each["aside"])]

    def play_example(self, seat, command, **changes):
        return self.play(seat, command, self.allowed(seat, command)[0]["example"] | changes)

    def play_at_random(self, rng, moves):
        """Send the examples of allowed actions, for whoever is awaited if anyone is."""
        for _ in range(moves):
            awaited = [wait["seat"] for wait in self.get("gm")["waitingFor"] if not wait["optional"]]
            for seat in awaited[:1] or rng.sample(list(self.tokens), len(self.tokens)):
                actions = [each for each in self.allowed(seat) if each["command"] != "remove-character"]
                if actions := [each for each in actions if each["step"]] or actions:
                    action = rng.choice(actions)
                    self.play(seat, action["command"], action["example"])
                    break
