"""A process that serves: the only one, or one of `--workers`. All that is process-wide is set here."""

import gc
import logging
import multiprocessing
import os
import shutil
import signal
import sys
import threading
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import TYPE_CHECKING, Final

import msgspec
from uvicorn.config import STARTUP_FAILURE

from hantei.api.telemetry import logs
from hantei.settings import Settings, WorkerSettings

if TYPE_CHECKING:
    from hantei.api.app import App

SETTINGS_VARIABLE: Final = "HANTEI_WORKER_SETTINGS"
"""The variable in which workers, being new processes, are given the settings."""
METRICS_VARIABLE: Final = "HANTEI_WORKER_METRICS"
"""The variable that names the folder in which several workers pool their metrics."""
SWITCH_INTERVAL: Final = 0.0005
"""Seconds that the event loop waits, after each system call, for a thread at costly work to let it in."""


def build_app() -> "App":
    """The factory that uvicorn calls."""
    return _build(msgspec.json.decode(os.environ[SETTINGS_VARIABLE], type=Settings))


def build_worker_app() -> "App":
    """The same for `hantei worker`."""
    return _build(msgspec.json.decode(os.environ[SETTINGS_VARIABLE], type=WorkerSettings))


def _build(settings: Settings) -> "App":
    logs.install(settings)
    metrics_pool = Path(os.environ[METRICS_VARIABLE]) if settings.workers > 1 else None
    if metrics_pool and (parent := multiprocessing.parent_process()):
        threading.Thread(target=_stop_with, args=(parent, metrics_pool), daemon=True).start()
    sys.setswitchinterval(SWITCH_INTERVAL)

    # The schemas are large and live for ever: walking them again and again shows in the slowest answers.
    gc.disable()
    from hantei.api.app import App
    from hantei.registry import PluginError

    try:
        app = App(settings, metrics_pool)
    except PluginError as error:
        logging.getLogger("hantei").error("%s", error)
        sys.exit(STARTUP_FAILURE)
    gc.freeze()
    gc.enable()
    gc.set_threshold(20_000, 20, 20)
    return app


def _stop_with(parent: BaseProcess, metrics_pool: Path) -> None:
    """A parent that is killed cannot stop its workers, and they would keep the port from the next server."""
    parent.join()
    os.kill(os.getpid(), signal.SIGTERM)
    logging.getLogger("hantei").warning("The parent process has gone, so this worker is stopping.")
    shutil.rmtree(metrics_pool, ignore_errors=True)
