"""Prints pip constraints: each dependency at the lowest version that we declare, and the rest as locked."""

import re
import tomllib
from pathlib import Path

ROOT = Path(__file__).parent.parent


def main() -> None:
    lock = (ROOT / "requirements" / "test.txt").read_text("utf-8")
    versions = dict(re.findall(r"^([\w.-]+)==(\S+)", lock, re.MULTILINE))
    for declared in tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]:
        if not (lowest := re.match(r"([\w.-]+)(?:\[.*\])?>=([\w.]+)", declared)):
            raise SystemExit(f"pyproject.toml: {declared} needs a lowest version, written first as >=.")
        versions[lowest[1]] = lowest[2]
    for name, version in versions.items():
        print(f"{name}=={version}")


if __name__ == "__main__":
    main()
