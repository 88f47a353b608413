"""The directions of imports, and what all commands share."""

import ast
import re

import pytest
import typer
from lemmata.cli import app
from support import ROOT, run

ONLY_IN = {"janus_swi": "bridge/", "pyswip": "bridge/", "distributed": "py/lemmata/remote.py"}
ONLY_IN |= {"cloudpickle": "py/lemmata/remote.py", "typer": "py/lemmata/cli/", "pickle": "nowhere"}
ONLY_IN |= {"torch_geometric": "py/lemmata/learn/geometric.py"}


def imports(file):
    """The level and the first name of each import."""
    for node in ast.walk(ast.parse(file.read_text())):
        if isinstance(node, ast.Import):
            yield from ((0, each.name.partition(".")[0]) for each in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.level, (node.module or "").partition(".")[0]


def test_python_imports_run_one_way():
    files = {
        file.resolve() for folder in ("bridge", "py") for file in (ROOT / folder).rglob("*.py")
    }
    assert len(files) > 100
    for file in files:
        name = file.relative_to(ROOT).as_posix()
        for level, module in imports(file):
            assert level or name.startswith(ONLY_IN.get(module, "")), (name, module)
            if name.startswith("bridge/"):
                assert level < 2 and module != "lemmata", name
            elif level and module == "cli":
                assert name == "py/lemmata/__main__.py"


def test_a_trivial_proof_waits_for_no_large_library():
    args = ["prove", "--axiom", "CpCqp", "--goal", "CpCqCrq"]
    done = run(*args, env={"PYTHONPROFILEIMPORTTIME": "1"})
    loaded = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert done.returncode == 0 and "typer" in loaded
    assert not loaded & {"numpy", "matplotlib", "distributed", "rattler", "torch"}


def test_the_prolog_library_loads_only_itself_and_the_system_libraries():
    loads = re.compile(
        r"^:- (?:use_module|autoload|reexport|ensure_loaded)\(([^,]*?)(?:,|\)\.)", re.M
    )
    files = list((ROOT / "prolog").rglob("*.pl"))
    assert len(files) > 50
    for file in files:
        assert not re.search(r"\bpy_(call|iter)\b|janus", file.read_text()), file
        for spec in loads.findall(file.read_text()):
            if not spec.startswith("library("):
                target = (file.parent / f"{spec.strip(chr(39))}.pl").resolve()
                assert target.is_file() and target.is_relative_to(ROOT / "prolog"), (file, spec)


def commands(group, path="lemmata"):
    for name, each in group.commands.items():
        own = f"{path} {name}"
        yield from commands(each, own) if hasattr(each, "commands") else [(own, each)]


COMMANDS = dict(commands(typer.main.get_command(app)))


@pytest.mark.parametrize("name", COMMANDS)
def test_each_command_has_an_example_with_options_that_exist(name):
    examples = [line for line in COMMANDS[name].help.splitlines() if line.strip().startswith(name)]
    assert examples
    known = {option for each in COMMANDS[name].params for option in each.opts}
    for example in examples:
        assert set(re.findall(r"(?<= )--[a-z-]+", example.partition("&&")[0])) <= known
