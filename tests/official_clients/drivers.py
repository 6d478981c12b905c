"""The asynchronous and TypeScript clients behind the blocking one's interface, so that one test fits all."""

import asyncio
import inspect
import json
import re
import subprocess
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler

from anyio.from_thread import start_blocking_portal

from hantei_client import (
    AsyncGame,
    AsyncHantei,
    AsyncSeat,
    Hantei,
    OutcomeUnknown,
    Refused,
    UnexpectedResponse,
    Unreachable,
)
from tests.official_clients.proxy import Loopback
from tests.support.browser import chromium
from tests.support.rulesets import ROOT
from tests.support.servers import PATIENCE

CLIENT, DRIVER = "clients/typescript/src/index.js", "tests/official_clients/driver.js"
TIMES = ("timeout", "retry_delay", "silence")


@contextmanager
def blocking():
    yield Hantei


@contextmanager
def asynchronous():
    with start_blocking_portal() as portal:
        yield lambda url, **options: Awaited(portal, AsyncHantei(url, **options))


class Awaited:
    def __init__(self, portal, target):
        self._portal, self._target = portal, target

    def __getattr__(self, name):
        return partial(self._call, "aclose" if name == "close" else name)

    def _call(self, name, /, *arguments, **options):
        result = getattr(self._target, name)(*arguments, **options)
        if inspect.isawaitable(result):
            return self._portal.call(asyncio.wait_for, result, PATIENCE)
        if inspect.isasyncgen(result) or isinstance(result, AsyncGame | AsyncSeat):
            return Awaited(self._portal, result)
        return result

    def __iter__(self):
        return self

    def __next__(self):
        try:
            return self._call("__anext__")
        except StopAsyncIteration:
            raise StopIteration from None


def imports(root):
    return f'import * as client from "{root}/{CLIENT}"; import {{ driver }} from "{root}/{DRIVER}";'


@contextmanager
def node():
    program = f"""{imports(ROOT.as_uri())}
        import {{ createInterface }} from "node:readline";
        const call = driver(client);
        for await (const line of createInterface(process.stdin)) console.log(await call(line));
        process.exit();"""
    command = ["node", "--input-type=module", "--eval", program]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:

        def send(call):
            process.stdin.write(f"{call}\n".encode())
            process.stdin.flush()
            return process.stdout.readline()

        yield Remote(send, 0).connect


class Files(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def browser():
    """The client's source as it stands, on a page of another origin than the server's."""
    with Loopback(partial(Files, directory=ROOT)) as files, chromium() as program:
        page = program.new_page(locale="en")
        page.goto(f"{files.url}/clients/typescript/")
        page.add_script_tag(type="module", content=f"{imports('')} window.call = driver(client);")
        page.wait_for_function("'call' in window")
        yield Remote(partial(page.evaluate, "call => window.call(call)"), 0).connect


class Remote:
    """An object in JavaScript. Keywords become its last argument, so give all the others."""

    def __init__(self, send, handle, on_status=None):
        self._send, self._handle, self._on_status = send, handle, on_status

    def __getattr__(self, name):
        if name == "close":
            return partial(self._call, "return") if self._on_status else lambda: None
        return partial(self._call, camel(name))

    def _call(self, method, /, *arguments, on_status=None, **options):
        options = {camel(name): value * 1000 if name in TIMES else value for name, value in options.items()}
        call = {"target": self._handle, "method": method, "args": [*arguments, *[options] * bool(options)]}
        sent = json.dumps(call, default=lambda file: {"$bytes": list(file)})
        reply = json.loads(self._send(sent), object_hook=with_bytes)
        for status in reply["statuses"]:
            self._on_status(status, None)
        if "error" in reply:
            raise as_python(reply["error"])
        return Remote(self._send, reply["handle"], on_status) if "handle" in reply else reply["value"]

    def __iter__(self):
        return self

    def __next__(self):
        step = self._call("next")
        if step["done"]:
            raise StopIteration
        return step["value"]


def with_bytes(value):
    return bytes(value["$bytes"]) if "$bytes" in value else value


def camel(name):
    return re.sub(r"_(.)", lambda letter: letter[1].upper(), name)


def as_python(error):
    match error["name"]:
        case "Refused":
            fields = {name: error[name] for name in ("code", "status", "rule", "retryable", "errors")}
            return Refused(fields | {"detail": error["message"]})
        case "OutcomeUnknown":
            return OutcomeUnknown(error["attempt"])
        case "UnexpectedResponse":
            return UnexpectedResponse(error["status"])
        case "Unreachable":
            return Unreachable(error["message"])
        case "TypeError":
            return ValueError(error["message"])
    return AssertionError(error)


DRIVERS = {driver.__name__: driver for driver in (blocking, asynchronous, node, browser)}
