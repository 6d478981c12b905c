"""A site with Hantei mounted under `/games/hantei`. Its last argument is the port."""

import sys

import uvicorn
from starlette.applications import Starlette
from starlette.responses import Response
from starlette.routing import Mount, Route

import hantei

if __name__ == "__main__":
    referee = hantei.create_app(hantei.Settings(memory=True))
    site = Starlette(routes=[Route("/readyz", Response()), Mount("/games/hantei", referee)])
    uvicorn.run(site, port=int(sys.argv[-1]), timeout_graceful_shutdown=1)
