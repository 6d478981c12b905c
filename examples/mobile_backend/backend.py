"""A phone app's backend, which plays one check of Sword World PBC on behalf of its users."""

import os
import time
import uuid
from collections.abc import Iterator
from typing import Any

import httpx

TRIES = 6


class Refused(Exception):
    """Hantei said no, and asking again would not change that."""


class Hantei:
    def __init__(self, url: str, api_key: str) -> None:
        self._http = httpx.Client(base_url=f"{url}/api/v1", headers={"X-API-Key": api_key})
        self._polled_to: dict[str, str] = {}

    def call(self, method: str, path: str, body: Any = None, *, seat: str = "gm", **params: str) -> Any:
        """Ask as a seat, until there is an answer. The key is the same each time, so it is done once.

        If the phone retries too, use an id that the phone chose as the key.
        """
        headers = {"X-Seat": seat, "Idempotency-Key": str(uuid.uuid4())}
        for tried in range(TRIES):
            pause = 0.1 * 2**tried
            try:
                response = self._http.request(method, path, json=body, params=params, headers=headers)
            except httpx.TransportError:
                time.sleep(pause)
                continue
            if response.is_success:
                return response.json()
            from_hantei = response.headers.get("Content-Type") == "application/problem+json"
            if from_hantei and not response.json()["retryable"]:
                raise Refused(response.json()["detail"])
            time.sleep(float(response.headers.get("Retry-After", pause)))
        raise TimeoutError(f"No answer to {method} {path} in {TRIES} tries")

    def newly_awaited(self) -> Iterator[tuple[str, dict[str, Any]]]:
        """Each session that changed since the last poll, with each wait for one of our users."""
        more = True
        while more:
            page = self.call("GET", "/sessions", **self._polled_to)
            self._polled_to, more = {"after": page["cursor"]}, page["hasMore"]
            for session in page["sessions"]:
                for wait in session["waitingFor"] if session["status"] == "OPEN" else []:
                    if wait["externalId"] and not wait["optional"]:
                        yield f"/{session['ruleset']}/sessions/{session['id']}", wait


def main() -> None:
    hantei = Hantei(os.environ.get("HANTEI", "http://127.0.0.1:8000"), os.environ["HANTEI_API_KEY"])

    created = hantei.call("POST", "/sword-world-pbc/sessions", {"demo": True, "ttlSeconds": 3600})
    table = f"/sword-world-pbc/sessions/{created['id']}"
    hantei.call("PUT", f"{table}/seats/seat-1/label", {"externalId": "user-1001"})
    check = {"character": "character-1", "skill": "FIGHTER", "ability": "STRENGTH", "targetValue": 14}
    hantei.call("POST", f"{table}/commands/call-check", check)

    for session, wait in hantei.newly_awaited():
        print(f"Push to {wait['externalId']}: the table is waiting for you.")
        # The user opens the app, and taps the play that the action list suggests.
        actions = hantei.call("GET", f"{session}/actions", seat=wait["seat"])["actions"]
        play = next(each for each in actions if each["command"] == "play-cards" and each["allowed"])
        answer = hantei.call("POST", f"{session}/commands/play-cards", play["example"], seat=wait["seat"])
        for event in answer["events"]:
            print(event["text"])


if __name__ == "__main__":
    main()
