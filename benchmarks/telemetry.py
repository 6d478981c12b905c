"""What a request's id, log line and metrics cost in processor time. The log goes to stderr."""

import asyncio
import statistics
import time

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from hantei.api.telemetry import logs
from hantei.api.telemetry.metrics import Metrics
from hantei.api.telemetry.middleware import Telemetry
from hantei.settings import Settings

REQUESTS = 40_000
HEADERS = [(b"header-%d" % number, b"value") for number in range(7)]


async def answer(scope: Scope, receive: Receive, send: Send) -> None:
    scope["operation"] = "pbcNote"
    await send({"type": "http.response.start", "status": 200, "headers": HEADERS[:3]})
    await send({"type": "http.response.body", "body": b""})


async def receive() -> Message:
    return {"type": "http.request"}


async def send(message: Message) -> None:
    pass


async def microseconds(app: ASGIApp) -> float:
    began = time.process_time()
    for _ in range(REQUESTS):
        await app({"type": "http", "method": "POST", "headers": HEADERS, "client": ("::1", 1)}, receive, send)
    await asyncio.sleep(3 * logs.SECONDS_BETWEEN_WRITES)
    return (time.process_time() - began) / REQUESTS * 1e6


async def main() -> None:
    logs.install(Settings(log_format="json"))
    observed = Telemetry(answer, Metrics(None))
    costs = [await microseconds(observed) - await microseconds(answer) for _ in range(5)]
    print(f"{statistics.median(costs):.1f} µs a request")


if __name__ == "__main__":
    asyncio.run(main())
