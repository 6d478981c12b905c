"""What Linux tells of the machine and of a process."""

import ctypes
import os
import platform
import subprocess
import time
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple, Self


class Cores(NamedTuple):
    server: int
    client: int
    """For Redis and the load generator together."""

    @classmethod
    def choose(cls) -> Self:
        """Two that are not threads of one physical core, if there are such."""
        first, *others = sorted(os.sched_getaffinity(0))
        apart = [core for core in others if _siblings(core) != _siblings(first)]
        return cls(server=(apart or others or [first])[-1], client=first)


def cpu_seconds(pid: int) -> float:
    """User and system time, of all the process's threads."""
    clock = ctypes.c_int()
    if error := ctypes.CDLL(None).clock_getcpuclockid(pid, ctypes.byref(clock)):
        raise OSError(error, f"cannot read the CPU time of process {pid}")
    return time.clock_gettime(clock.value)


def peak_megabytes(pid: int) -> float:
    """The most that the process has had resident."""
    return _bytes(f"/proc/{pid}/status", "VmHWM") / 1e6


def describe(cores: Cores, folder: Path, redis: str) -> dict[str, str]:
    processor = _entry("/proc/cpuinfo", "model name") or platform.machine()
    sharing = ", so the server, Redis and the generator share it" if cores.server == cores.client else ""
    return {
        "Processor": f"{processor}, {os.cpu_count()} logical cores{sharing}",
        "Memory": f"{_bytes('/proc/meminfo', 'MemTotal') / 1e9:.0f} GB",
        "File system": _output("findmnt", "--noheadings", "--output=FSTYPE", f"--target={folder}"),
        "Load average before the run": f"{os.getloadavg()[0]:.2f}",
        "Python": platform.python_version(),
        "Strawberry": version("strawberry-graphql"),
        "Redis": _output(redis, "--version").partition("v=")[2].split()[0],
        "Node.js": _output("node", "--version").removeprefix("v"),
    }


def _siblings(core: int) -> str:
    listing = Path(f"/sys/devices/system/cpu/cpu{core}/topology/thread_siblings_list")
    return listing.read_text() if listing.exists() else str(core)


def _entry(file: str, name: str) -> str:
    lines = (line.partition(":") for line in Path(file).read_text().splitlines())
    return next((value.strip() for key, _, value in lines if key.strip() == name), "")


def _bytes(file: str, name: str) -> int:
    return int(_entry(file, name).removesuffix("kB")) * 1024


def _output(*command: str) -> str:
    try:
        return subprocess.run(command, capture_output=True, text=True, check=True).stdout.strip()
    except FileNotFoundError:
        return "unknown"
