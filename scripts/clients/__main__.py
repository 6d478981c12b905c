"""`python -m scripts.clients` rewrites the generated files in clients/. With --check, it only compares."""

import sys
from pathlib import Path

from . import python, typescript, unasync
from .contract import read_contract

CLIENTS = Path(__file__).parent.parent.parent / "clients"
PACKAGE = CLIENTS / "python/src/hantei_client"


def main(*, check: bool) -> None:
    contract = read_contract()
    folders = {
        CLIENTS / "typescript/src/generated": typescript.files(contract),
        PACKAGE / "types": python.files(contract),
        PACKAGE / "_sync": unasync.files(PACKAGE / "_async"),
    }
    for folder, files in folders.items():
        present = {file.name: file.read_text("utf-8") for file in folder.glob("*") if file.is_file()}
        if present == files:
            continue
        if check:
            sys.exit(f"{folder} is out of date. Run scripts/generate.")
        folder.mkdir(exist_ok=True)
        for name in present.keys() - files.keys():
            (folder / name).unlink()
        for name, text in files.items():
            (folder / name).write_text(text, "utf-8")


if __name__ == "__main__":
    main(check="--check" in sys.argv)
