"""A Starlette route that does nothing: the most that any Python service here could answer. Takes a port."""

import sys

import uvicorn
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.routing import Route


async def ok(request: Request) -> JSONResponse:
    return JSONResponse({"ok": True})


if __name__ == "__main__":
    uvicorn.run(Starlette(routes=[Route("/", ok)]), port=int(sys.argv[1]), access_log=False)
