"""The Prolog code of a search, compiled into one file that loads faster than its source.

The file's name is a hash of the Prolog version and of the sources' places, sizes and times. After
any change there is no such file, and the sources are loaded until `lemmata setup` is run.
"""

import hashlib
import os
import sys
from pathlib import Path
lazy import subprocess
lazy import tempfile

BRIDGE = Path(__file__).resolve().parent
LIBRARY = BRIDGE.parent / "prolog"
FOLDER = Path(sys.prefix) / "lemmata-runtime"

COMPILED = """\
:- use_module(bridge(tasks), []).
:- use_module(bridge(lemma_requests), []).
:- use_module(lemmata(routes/planner), []).
:- use_module(lemmata(learn/guide), []).
"""


def compiled_file(version: int) -> Path:
    facts: list[object] = [version, COMPILED]
    for folder, _, names in sorted([*os.walk(BRIDGE), *os.walk(LIBRARY)]):
        for name in sorted(name for name in names if name.endswith(".pl")):
            status = os.stat(f"{folder}/{name}")
            facts += [folder, name, status.st_size, status.st_mtime_ns]
    return FOLDER / f"{hashlib.sha256(repr(facts).encode()).hexdigest()[:16]}.qlf"


def compile_library(swipl: Path, version: int) -> None:
    """Unless that is done, or the environment is read-only. Any older file goes."""
    target = compiled_file(version)
    if target.exists() or not os.access(FOLDER if FOLDER.exists() else sys.prefix, os.W_OK):
        return
    FOLDER.mkdir(exist_ok=True)
    # It records its sources relative to its own folder, so it is made where it will stay.
    with tempfile.NamedTemporaryFile("w", suffix=".pl", dir=FOLDER) as source:
        source.write(COMPILED)
        source.flush()
        goal = "getenv('SOURCE', File), qcompile(File, [include(user)])"
        paths = ["-p", f"lemmata={LIBRARY}", "-p", f"bridge={BRIDGE}"]
        command = [str(swipl), "-f", "none", "--on-error=status", *paths, "-g", goal, "-t", "halt"]
        if subprocess.run(command, env=os.environ | {"SOURCE": source.name}).returncode == 0:
            Path(source.name).with_suffix(".qlf").replace(target)
    for old in set(FOLDER.glob("?" * 16 + ".qlf")) - {target}:
        old.unlink(missing_ok=True)
