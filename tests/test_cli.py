"""The command line."""

import json
import os
import signal
import subprocess
import sys
import time
from importlib.metadata import version

import pytest
from lemmata import Problem
from support import (
    ENDLESS,
    IDENTITY,
    LEMMATA,
    K,
    S,
    children,
    eventually,
    hear_ctrl_c,
    is_running,
    run,
    shared,
)

IDENTITY_FORMULAS = ["--axiom", K, "--axiom", S, "--goal", "Cpp"]


def test_a_proof_is_printed_in_merediths_style():
    result = run("prove", *IDENTITY_FORMULAS, "--no-store", "--route", "auto")
    status, sentence, *proof = result.stdout.splitlines()
    assert (result.returncode, status) == (0, "% SZS status Theorem for goal")
    assert sentence.startswith("% The goal follows")
    assert proof == [
        " 1. CpCqp",
        " 2. CCpCqrCCpqCpr",
        " 3. CCpqCpp = D2.1",
        "*4. Cpp = D3.1",
        "Compacted size 2, tree size 2, height 2.",
    ]


def test_the_version_is_that_of_the_package():
    assert run("--version").stdout == f"lemmata {version('lemmata')}\n"


def test_json_has_a_line_for_each_problem_and_the_exit_code_is_the_highest(tmp_path):
    (tmp_path / "a.p").write_text(IDENTITY)
    (tmp_path / "b.p").write_text("cnf(")
    (tmp_path / "notes.txt").write_text("not a problem")
    result = run("prove", tmp_path, "nowhere", "sk/identity", "-", "--json", input=IDENTITY)
    lines = [json.loads(line) for line in result.stdout.splitlines()]
    assert [(line["problem"], line["status"]) for line in lines] == [
        ("a", "Unsatisfiable"),
        ("b", "SyntaxError"),
        ("nowhere", "InputError"),
        ("sk/identity", "Theorem"),
        ("stdin", "Unsatisfiable"),
    ]
    sizes = {"tree_size": 2, "compacted_size": 2, "height": 2}
    assert lines[0]["proof"] == {"steps": [[2, 1], [3, 1]], "roots": [4]} | sizes
    assert (lines[0]["route"], lines[1]["line"], result.returncode) == ("sgcd", 1, 2)


@pytest.mark.parametrize("route", ["sgcd", "lemmas"])
def test_the_first_run_in_a_process_counts_as_many_inferences_as_the_next(route):
    options = "--route", route, "--inferences", 50_000_000, "--json"
    lines = run("prove", "LCL038-1", "LCL038-1", *options).stdout.splitlines()
    first, second = (json.loads(line) | {"seconds": 0} for line in lines)
    assert first == second


def test_no_answer_exits_with_1():
    result = run("prove", *ENDLESS, "--time", 0.3)
    assert (result.returncode, result.stdout.split()[3]) == (1, "Timeout")


@pytest.mark.parametrize(
    "args", [[], ["--axiom", K], ["x.p", "--goal", K], [*ENDLESS, "--time", -1]]
)
def test_misuse_exits_with_2_and_no_traceback(args):
    result = run("prove", *args)
    assert result.returncode == 2
    assert result.stderr
    assert "Traceback" not in result.stderr


def test_a_name_is_found_under_tptp(tmp_path):
    (tmp_path / "Problems/ABC").mkdir(parents=True)
    (tmp_path / "Problems/ABC/ABC001-1.p").write_text(IDENTITY)
    assert run("prove", "ABC001-1", env={"TPTP": str(tmp_path)}).returncode == 0


def test_tstp_output_reads_back_with_its_lemmas():
    text = run("prove", *IDENTITY_FORMULAS, "--format", "tstp").stdout
    clauses = [line for line in text.splitlines() if "$false" not in line]
    assert Problem.from_tptp("\n".join(clauses)).axioms() == [K, S, "CCpqCpp", "Cpp"]


def test_a_printed_strategy_can_be_edited_and_passed_back(tmp_path):
    text = run("strategy", "size").stdout
    (tmp_path / "mine").write_text(text.replace("max_level(inf)", "max_level(0)"))
    assert "GaveUp" in run("prove", *IDENTITY_FORMULAS, "--strategy", tmp_path / "mine").stdout


def test_a_packed_problem_is_proved_again():
    packed = run("pack", "sk/identity", "--tptp", "--time", 10).stdout
    assert Problem.from_tptp(packed).axiom_count == 1
    assert run("prove", "-", input=packed).returncode == 0


def test_the_outside_checker_accepts_a_proof():
    file = shared("data/cd/single-axiom/LCL026-1_basis_to_theorem_std.p")
    command = [sys.executable, shared("tools/cdcheck.py"), file]
    answer = run("prove", file, "--json").stdout
    assert subprocess.check_output(command, input=answer, text=True) == "valid\n"


API = f"import lemmata as l; l.prove(l.Problem.from_formulas(*{ENDLESS[1::2]}), time=900, jobs=2)"
CLI = [*LEMMATA, "prove", *ENDLESS, "--time", "900", "--jobs", "2"]


@pytest.mark.parametrize(
    ("command", "sent", "code"),
    [
        (CLI, signal.SIGINT, 130),
        (CLI, signal.SIGKILL, -signal.SIGKILL),
        ([sys.executable, "-c", API], signal.SIGINT, -signal.SIGINT),
    ],
)
def test_a_signal_stops_the_prover_and_its_workers(command, sent, code):
    process = subprocess.Popen(command, stderr=subprocess.DEVNULL, preexec_fn=hear_ctrl_c)
    try:
        [worker] = eventually(lambda: children(process.pid))
        time.sleep(0.5)
        os.kill(process.pid, sent)
        assert process.wait(60) == code
        eventually(lambda: not is_running(worker))
    finally:
        process.kill()


def test_doctor_finds_the_runtime():
    result = run("doctor")
    assert result.returncode == 0
    assert "ok      SWI-Prolog" in result.stdout
