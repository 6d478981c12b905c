"""Generates clients from the OpenAPI documents, and reads a real server's answers with them.

    python -m venv /tmp/tools && /tmp/tools/bin/pip install openapi-python-client openapi-generator-cli
    python -m scripts.generators /tmp/tools --ruleset lost-worlds
    python -m scripts.generators /tmp/tools --released COMMIT --language python

Java needs a JDK, and Kotlin also `kotlinc`.
"""

import json
import subprocess
import tarfile
from collections import Counter
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from hantei.cli.schema import contracts
from hantei.registry import RULESETS
from hantei.testing import load_scenarios

from . import clients
from .answers import Answer, answers_in, from_a_later_release

ROOT = Path(__file__).parents[2]
LANGUAGES = {
    "python": (clients.python, "openapi.json", "client/**/*.py"),
    "java": (clients.java, "openapi.json", "src/main/**/*.java"),
    "kotlin": (clients.kotlin, "openapi-flat.json", "src/main/**/*.kt"),
}


@click.command(help=__doc__)
@click.argument("tools", type=click.Path(exists=True, resolve_path=True, path_type=Path))
@click.option("--ruleset", type=click.Choice(list(RULESETS)), default="lost-worlds")
@click.option(
    "--released", metavar="COMMIT", help="Take every game's contract and scenarios from this commit."
)
@click.option("--language", "languages", type=click.Choice(list(LANGUAGES)), multiple=True)
def main(tools: Path, ruleset: str, released: str | None, languages: tuple[str, ...]) -> None:
    with TemporaryDirectory() as temporary:
        folder = Path(temporary)
        if released:
            archive = subprocess.check_output(
                ["git", "archive", released, "schema", "tests/scenarios"], cwd=ROOT
            )
            with tarfile.open(fileobj=BytesIO(archive)) as files:
                files.extractall(folder, filter="data")
            games = [folder / "tests/scenarios" / each for each in RULESETS]
        else:
            (folder / "schema").mkdir()
            for name, text in contracts(ruleset):
                (folder / "schema" / name).write_text(text, "utf-8")
            games = [ROOT / "tests/scenarios" / ruleset]
        scenarios = [scenario for game in games for scenario in load_scenarios(game)]
        answers = answers_in(scenarios, json.loads((folder / "schema/openapi.json").read_bytes()))
        later = {} if released else from_a_later_release(answers)
        chosen = languages or (["python"] if released else LANGUAGES)
        passed = [_try(language, folder, tools, answers, later) for language in chosen]
    raise SystemExit(not all(passed))


def _try(language: str, folder: Path, tools: Path, answers: list[Answer], later: dict[str, Answer]) -> bool:
    build, contract, sources = LANGUAGES[language]
    (own := folder / language).mkdir()
    parse = build(folder / "schema" / contract, own, tools)
    sent = "".join(f"{name}\t{json.dumps(body)}\n" for name, body in [*answers, *later.values()])
    results = subprocess.run(
        parse, input=sent, stdout=subprocess.PIPE, text=True, check=True
    ).stdout.splitlines()
    lines = sum(file.read_bytes().count(b"\n") for file in own.glob(sources))
    failures = Counter(result[:300] for result in results[: len(answers)] if not result.startswith("ok"))
    click.echo(
        f"{language}: {lines:,} lines; read {len(answers) - failures.total()} of {len(answers)} answers"
    )
    for failure, count in failures.most_common(10):
        click.echo(f"  {count} × {failure}")
    for what, result in zip(later, results[len(answers) :], strict=True):
        click.echo(f"  unknown {what}: {result[:300]}")
    return all(result.startswith("ok") for result in results)


main()
