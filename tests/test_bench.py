"""`lemmata bench`, with stand-ins for the peers."""

import json
import os
import shutil

import pytest
from lemmata import BadInput
from lemmata.journal import Journal
from support import AXIOMS, IDENTITY, RULE, run


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "problems").mkdir()
    (tmp_path / "problems/easy one.p").write_text(IDENTITY)
    (tmp_path / "problems/bad.p").write_text(RULE + AXIOMS)
    return tmp_path


def bench(folder, *args, peers=None):
    for name, script in (peers or {}).items():
        (folder / name).write_text(f"#!/bin/sh\n{script}\n")
        (folder / name).chmod(0o755)
    env = {"PATH": f"{folder}{os.pathsep}{os.environ['PATH']}"}
    result = run("bench", "problems", "--out", "out", *args, env=env, cwd=folder)
    assert result.returncode == 0, result.stderr
    lines = (folder / "out/results.jsonl").read_text().splitlines()
    return result, [json.loads(line) for line in lines]


def test_a_run_gives_a_table_and_a_plot_and_resumes(folder):
    peers = {"vampire": "echo '% SZS status Theorem for x'"}
    bench(folder, "--prover", "lemmata@60")
    args = "--prover", "lemmata@60", "--prover", "vampire"
    result, records = bench(folder, *args, peers=peers)
    assert len(result.stderr.splitlines()) == 2
    assert [(each["prover"], each["problem"], each["solved"]) for each in records] == [
        ("lemmata", "bad", False),
        ("lemmata", "easy one", True),
        ("vampire", "bad", True),
        ("vampire", "easy one", True),
    ]
    rows = [[cell.strip() for cell in line.split("|")[1:5]] for line in result.stdout.splitlines()]
    assert rows[2:4] == [["lemmata@60", "1", "1", "0"], ["vampire@10", "2", "0", "1"]]
    assert (folder / "out/cactus.png").read_bytes().startswith(b"\x89PNG")


def test_a_changed_problem_is_run_again(folder):
    bench(folder, "--prover", "lemmata@60")
    (folder / "problems/bad.p").write_text(IDENTITY)
    _, records = bench(folder, "--prover", "lemmata@60")
    assert [each["solved"] for each in records] == [False, True, True]


def test_a_hung_peer_is_stopped(folder):
    _, records = bench(folder, "--prover", "vampire@0.2", peers={"vampire": "sleep 600 & wait"})
    assert [each["status"] for each in records] == ["Timeout"] * 2


def test_scrambled_problems_are_proved(folder):
    (folder / "problems/bad.p").unlink()
    _, [record] = bench(folder, "--prover", "lemmata@60", "--scramble", 1)
    assert record["solved"]


@pytest.mark.parametrize("peer", ["eprover", "eprover-auto", "vampire", "prover9"])
def test_a_real_peer_is_understood(folder, peer):
    if not shutil.which(peer.removesuffix("-auto")):
        pytest.skip(f"{peer} is not on PATH")
    (folder / "problems/bad.p").unlink()
    _, [record] = bench(folder, "--prover", peer)
    assert record["solved"]


def test_a_journal_drops_only_a_torn_last_line(tmp_path):
    path = tmp_path / "results.jsonl"
    with Journal(path) as journal:
        journal.add("a", {})
        with pytest.raises(BadInput, match="another run"):
            Journal(path)
    whole = path.read_text()
    path.write_text(whole + '{"form')
    with Journal(path) as journal:
        journal.add("b", {})
    with Journal(path) as journal:
        assert list(journal.records) == ["a", "b"]
    for foreign in ("my notes", '{"format": 99, "key": "a"}'):
        path.write_text(whole + foreign)
        with pytest.raises(BadInput, match=r"results\.jsonl:2"):
            Journal(path)
        assert path.read_text() == whole + foreign


def test_the_sweep_times_both_sizes_through_each_interface():
    result = run("sweep", "read")
    row = [cell.strip() for cell in result.stdout.splitlines()[2].split("|")]
    assert row[1] == "read" and [len(cell.split(", ")) for cell in row[3:6]] == [2, 2, 2]
    assert run("sweep", "nothing").returncode == 2
