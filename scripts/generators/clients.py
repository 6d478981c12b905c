"""Each generator's client, built in a folder. Each function gives the command that parses answers with it."""

import re
import shutil
import subprocess
from pathlib import Path

HERE = Path(__file__).parent
Command = list[str | Path]


def python(contract: Path, folder: Path, tools: Path) -> Command:
    generate: Command = [
        tools / "bin/openapi-python-client",
        "generate",
        "--meta",
        "none",
        "--path",
        contract,
    ]
    _run(["env", f"PATH={tools / 'bin'}", *generate, "--output-path", folder / "client"])
    return [tools / "bin/python", shutil.copy(HERE / "parse.py", folder)]


def java(contract: Path, folder: Path, tools: Path) -> Command:
    options = "library=native,useOneOfDiscriminatorLookup=true,openApiNullable=false,invokerPackage=invoker"
    jar = _openapi_generator("java", options, contract, folder, tools)
    # The routes need Apache's HTTP library, which the generator's jar lacks.
    sources = [each for each in (folder / "src/main").rglob("*.java") if each.parent.name != "api"]
    for source in sources:  # Nor has it this annotation.
        source.write_text(re.sub(r"@javax\.annotation\.Generated.*", "", source.read_text("utf-8")), "utf-8")
    _run(["javac", "-nowarn", "-encoding", "UTF-8", "-cp", jar, "-d", folder, HERE / "Parse.java", *sources])
    return ["java", "-cp", f"{folder}:{jar}", "Parse", "java"]


def kotlin(contract: Path, folder: Path, tools: Path) -> Command:
    jar = _openapi_generator("kotlin", "serializationLibrary=jackson", contract, folder, tools)
    models = folder / "models.jar"
    sources = folder / "src/main/kotlin/client"
    _run(["kotlinc", "-J-Xmx2g", "-nowarn", "-include-runtime", "-cp", jar, "-d", models, sources])
    _run(["javac", "-cp", jar, "-d", folder, HERE / "Parse.java"])
    return ["java", "-cp", f"{folder}:{models}:{jar}", "Parse", "kotlin"]


def _openapi_generator(language: str, options: str, contract: Path, folder: Path, tools: Path) -> Path:
    """Gives the generator's jar, which also holds the Jackson that the models need."""
    (jar,) = tools.glob("lib/*/site-packages/openapi_generator_cli/*.jar")
    generate: Command = ["java", "-jar", jar, "generate", "-g", language, "-i", contract, "-o", folder]
    skipped = "models,apis,supportingFiles,modelDocs=false,modelTests=false,apiDocs=false,apiTests=false"
    _run([*generate, "-p", options, "--model-package", "client", "--global-property", skipped])
    return jar


def _run(command: Command) -> None:
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode:
        raise SystemExit(f"{command[0]} failed:\n{done.stdout[-3000:]}{done.stderr[-3000:]}")
