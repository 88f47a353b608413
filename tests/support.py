"""What the tests share."""

import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
BIN = Path(sys.executable).parent
LEMMATA = [sys.executable, "-m", "lemmata"]

K, S, TRANSPOSITION = "CpCqp", "CCpCqrCCpqCpr", "CCNpNqCqp"
LUKASIEWICZ, SYLLOGISM = "CCCpqrCCrpCsp", "CCpqCCqrCpr"
# An open problem, which no finite matrix refutes.
ENDLESS = ["--axiom", "EEpqEEprEqr", "--goal", "EpEpEEqrEEqsErs"]

RULE = "cnf(mp, axiom, ~t(i(X,Y)) | ~t(X) | t(Y)).\n"
AXIOMS = "cnf(k, axiom, t(i(P,i(Q,P)))).\ncnf(s, axiom, t(i(i(P,i(Q,R)),i(i(P,Q),i(P,R))))).\n"
GOAL = "cnf(g, negated_conjecture, ~t(i(a,a))).\n"
IDENTITY = RULE + AXIOMS + GOAL

needs_e = pytest.mark.skipif(not shutil.which("eprover"), reason="needs eprover on PATH")


def run(*args, env=None, **options):
    command = [*LEMMATA, *map(str, args)]
    env = os.environ | (env or {})
    return subprocess.run(command, capture_output=True, text=True, env=env, timeout=120, **options)


def shared(path):
    """A file or folder of the outside data, or a skip."""
    found = ROOT.parent / "shared" / path
    if not found.exists():
        pytest.skip(f"needs the outside data {path}")
    return found


def eventually(condition):
    for _ in range(3000):
        if found := condition():
            return found
        time.sleep(0.02)
    raise AssertionError("still waiting after a minute")


def hear_ctrl_c():
    """For a child, as a background job inherits it ignored."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def children(pid):
    return subprocess.run(["pgrep", "-P", str(pid)], capture_output=True).stdout.split()


def is_running(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", pid], capture_output=True).stdout
    return state.strip()[:1] not in (b"", b"Z")
