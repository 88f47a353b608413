"""The `lemmata` command. Each subcommand parses its options, calls the API and prints."""

import atexit
import gc
import io
import sys
from collections.abc import Callable
from typing import Annotated
lazy from importlib.metadata import version

import typer

from ..bridge.errors import BadInput, PrologError, SetupError
from . import (
    bench,
    cuts,
    deepire,
    equation_learning,
    equations,
    experiments,
    learning,
    problems,
    prove,
    runtime,
    workbench,
)

app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)


def _version(wanted: bool) -> None:
    if wanted:
        print("lemmata", version("lemmata"))
        raise typer.Exit


@app.callback()
def _options(
    _: Annotated[
        bool, typer.Option("--version", callback=_version, help="Print the version and exit.")
    ] = False,
) -> None:
    """A theorem prover for condensed detachment."""


def _group(name: str, purpose: str, *commands: Callable[..., None]) -> None:
    group = typer.Typer(help=purpose, no_args_is_help=True, rich_markup_mode=None)
    for command in commands:
        group.command()(command)
    app.add_typer(group, name=name)


app.command()(prove.prove)
app.command()(prove.strategy)
app.command()(workbench.check)
app.command()(workbench.convert)
app.command()(workbench.shorten)
app.command()(workbench.rebase)
app.command("enumerate")(workbench.enumerate_theorems)
app.command()(learning.lemmas)
app.command()(learning.assist)
app.command()(learning.train)
app.add_typer(experiments.app, name="experiment")
experiments.app.command()(equation_learning.advisors)
experiments.app.command()(equation_learning.robinson)
_group(
    "equation", "Prove unit equations.", equations.prove, equation_learning.train, equations.bench
)
_group(
    "cuts",
    "First-order lemmas, with E.",
    cuts.label,
    cuts.compare,
    cuts.train,
    cuts.prove,
    cuts.evaluate,
)
_group(
    "deepire",
    "Guide a prover by derivation history.",
    deepire.train,
    deepire.prove,
    deepire.evaluate,
    deepire.samples,
)
app.command()(problems.catalogue)
app.command()(problems.pack)
app.command()(problems.independent)
app.command()(bench.bench)
app.command()(bench.sweep)
app.command(
    context_settings={"ignore_unknown_options": True, "allow_interspersed_args": False},
)(runtime.swipl)
app.command()(runtime.setup)
app.command()(runtime.doctor)


def main() -> None:
    # Typer's imports make many lasting objects. To scan them, now and at exit, slows a short run.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace", line_buffering=True)
    try:
        app(prog_name="lemmata")
    except (BadInput, SetupError, PrologError, OSError) as error:
        print(f"lemmata: {error}", file=sys.stderr)
        sys.exit(2 if isinstance(error, BadInput | OSError) else 1)
