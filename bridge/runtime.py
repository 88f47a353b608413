"""Finds SWI-Prolog, or installs it inside this environment, and builds janus-swi against it."""

import asyncio
import fcntl
import importlib
import importlib.util
import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

lazy import rattler

from .compiled import FOLDER, compile_library
from .errors import SetupError

OLDEST = (9, 1, 12)  # The first that janus-swi supports.
PROLOG_PACKAGE = "swi-prolog=9.2.9"
JANUS_PACKAGE = "janus-swi>=1.5.3,<1.6"
BY_HAND = (
    "To set up by hand, put SWI-Prolog 9.1.12 or later on PATH, with its headers and a C compiler, "
    f"and run: pip install --no-cache-dir '{JANUS_PACKAGE}'"
)


@dataclass(frozen=True)
class Swipl:
    """An SWI-Prolog that janus-swi can use."""

    path: Path
    version: tuple[int, int, int]
    home: str
    library: str


def find_swipl() -> Swipl | None:
    """This environment's own SWI-Prolog, else a suitable one on PATH."""
    for name in (FOLDER / "swipl/bin/swipl", "swipl"):
        path = shutil.which(name)
        if path and (found := _inspect(Path(path))):
            return found
    return None


def _inspect(path: Path) -> Swipl | None:
    run = subprocess.run([path, "--dump-runtime-variables"], capture_output=True, text=True)
    pairs = (line.partition("=") for line in run.stdout.splitlines())
    variables = {name: value.strip('";') for name, _, value in pairs}
    number = int(variables.get("PLVERSION", 0))
    version = (number // 10000, number // 100 % 100, number % 100)
    if version < OLDEST or variables.get("PLSHARED") != "yes":
        return None
    return Swipl(path, version, variables["PLBASE"], variables["PLLIBSWIPL"])


def janus_works() -> bool:
    """Asks another process, since a failed import cannot be tried again cleanly."""
    trial = subprocess.run([sys.executable, "-P", "-c", "import janus_swi"], capture_output=True)
    return trial.returncode == 0


def setup() -> None:
    """Installs whatever is missing. Safe to run from several processes at once."""
    swipl = (janus_works() and find_swipl()) or _install()
    major, minor, patch = swipl.version
    compile_library(swipl.path, 10_000 * major + 100 * minor + patch)


def _install() -> Swipl:
    try:
        FOLDER.mkdir(exist_ok=True)
        lock = (FOLDER / "lock").open("w")
    except OSError as error:
        raise SetupError(
            f"cannot write to {FOLDER} ({error.strerror}). Install lemmata in a virtual "
            f"environment of your own, or have its owner run `lemmata setup`. {BY_HAND}"
        ) from error
    with lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        swipl = find_swipl() or _install_swipl()
        if not janus_works():
            _build_janus(swipl)
    importlib.invalidate_caches()
    return swipl


def setup_on_first_use() -> None:
    """As `setup`, unless the user has turned that off."""
    if os.environ.get("LEMMATA_NO_SETUP"):
        raise SetupError(
            "the Prolog runtime is missing, and LEMMATA_NO_SETUP is set. "
            f"Run `lemmata setup`. {BY_HAND}"
        )
    setup()


def require_swipl() -> Swipl:
    """As `find_swipl`, setting one up if there is none."""
    if swipl := find_swipl():
        return swipl
    setup_on_first_use()
    return require_swipl()


def _install_swipl() -> Swipl:
    prefix = FOLDER / "swipl"
    print(f"Installing {PROLOG_PACKAGE} from conda-forge into {prefix}", file=sys.stderr)

    async def install() -> None:
        machine = rattler.VirtualPackage.detect()
        records = await rattler.solve(["conda-forge"], [PROLOG_PACKAGE], virtual_packages=machine)
        await rattler.install(records, prefix, show_progress=False)

    try:
        with ThreadPoolExecutor(1) as thread:  # A notebook's own thread already runs a loop.
            thread.submit(asyncio.run, install()).result()
    except Exception as error:  # rattler's errors share no narrower base.
        raise SetupError(
            f"cannot install SWI-Prolog from conda-forge; is this machine offline? {BY_HAND}\n"
            f"{error}"
        ) from error
    swipl = find_swipl()
    if swipl is None:
        raise SetupError(f"the SWI-Prolog in {prefix} does not run. {BY_HAND}")
    return swipl


def _build_janus(swipl: Swipl) -> None:
    print(f"Building janus-swi against {swipl.path}", file=sys.stderr)
    if importlib.util.find_spec("pip") is None:
        _run_module(["ensurepip"], swipl)
    # pip's cache would hand back a wheel that was built for another Prolog.
    options = ["--no-cache-dir", "--force-reinstall", "--no-deps", "--no-binary", "janus-swi"]
    _run_module(["pip", "install", *options, JANUS_PACKAGE], swipl)
    if not janus_works():
        raise SetupError(f"janus-swi was built against {swipl.path}, but does not load. {BY_HAND}")


def _run_module(arguments: Sequence[str], swipl: Swipl) -> None:
    run = subprocess.run(
        [sys.executable, "-P", "-m", *arguments],
        env={**os.environ, "SWIPL": str(swipl.path)},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
    if run.returncode:
        ending = "\n".join(run.stdout.splitlines()[-15:])
        raise SetupError(
            "cannot build janus-swi, which needs PyPI, a C compiler and Python's headers. "
            f"{BY_HAND}\n{ending}"
        )
