"""Ctrl-C at each moment when Janus runs Python code. A fault can crash, so a child tries it."""

import signal
import subprocess
import sys

import lemmata
import pytest
from lemmata import Problem
from lemmata.bridge.engine import janus
from lemmata.workbench import shorten_all
from lemmata.workbench.reading import parse_proofs
from support import K, S, eventually


def prolog_threads():
    goal = "aggregate_all(count, ( thread_property(_T, detached(true)), _T \\== gc ), Count)"
    return janus().query_once(goal)["Count"]


def is_interrupted(work, sent, moment):
    """Sends the signal at that call from Janus into Python. False if there are fewer calls."""

    def count(frame, event, _):
        nonlocal moment
        if event == "call" and frame.f_back.f_code.co_name == "query_once":
            moment -= 1
            if moment == -1:
                signal.raise_signal(sent)

    sys.setprofile(count)
    try:
        work()
    except KeyboardInterrupt:
        return True
    finally:
        sys.setprofile(None)
    assert moment >= 0, "the signal was lost"
    return False


def interrupt_everywhere(name, sent):
    signal.signal(sent, signal.default_int_handler)
    problem = Problem.from_formulas([K, S], "Cpp")
    [given] = parse_proofs("D1DD2D1DD211DD211\n", Problem.from_formulas([K, S]))
    work = {
        "prove": lambda: lemmata.prove(problem, route="sgcd", inferences=10**5, jobs=1),
        "shorten": lambda: shorten_all(given, time=0.02, jobs=2),
    }[name]
    work()
    moment = 0
    while is_interrupted(work, sent, moment):
        moment += 1
        assert signal.getsignal(sent) is signal.default_int_handler
        eventually(lambda: prolog_threads() == 0)
    assert moment > 5


@pytest.mark.parametrize(
    ("name", "sent"),
    [("prove", "SIGINT"), ("shorten", "SIGINT"), ("prove", "SIGTERM"), ("prove", "SIGALRM")],
)
def test_a_signal_within_janus_raises_and_leaves_no_search_running(name, sent):
    subprocess.run([sys.executable, __file__, name, sent], check=True, timeout=200)


if __name__ == "__main__":
    interrupt_everywhere(sys.argv[1], signal.Signals[sys.argv[2]])
