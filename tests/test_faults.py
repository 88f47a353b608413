"""Kills, full disks and crashed workers. LEMMATA_KILLS sets how many kills there are in all."""

import json
import os
import random
import resource
import signal
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import lemmata
import pytest
from lemmata import Problem, catalogue
from lemmata.files import write_whole
from lemmata.journal import Journal, run_missing
from support import ENDLESS, LEMMATA, K, S, children, eventually, needs_e, run

COMMANDS = {
    "bench": "bench problems --prover lemmata@60 --inferences 100000 --parallel 2 --out work",
    "train": "train problems --kind linear --inferences 300000 --work work --out m.npz --force",
    "experiment": "experiment others problems --prover quick --ranker hand --time 0.1 --out work",
    "enumerate": f"enumerate --axiom {K} --axiom {S} --max-size 10 --work work/sizes.jsonl",
    "cuts": "cuts label problems --limit 200 --factor 1 --out work/cuts.jsonl",
    "prove": f"prove {' '.join(ENDLESS)} --jobs 2 --time 2 --shorten dag",
}


@pytest.fixture
def folder(tmp_path):
    catalogue.write(catalogue.pairings([catalogue.system("frege")])[:8], tmp_path / "problems")
    return tmp_path


def kept(folder):
    """The complete lines of each journal."""
    texts = (file.read_text() for file in folder.glob("work/*.jsonl"))
    return {line for text in texts for line in text.split("\n")[:-1]}


def marked(mark):
    """The live processes that have `mark` in their environment."""
    found = []
    for file in Path("/proc").glob("[0-9]*/environ"):
        try:
            found += [file.parent.name] * (mark.encode() in file.read_bytes())
        except OSError:
            continue
    return found


@pytest.mark.skipif(not Path("/proc/self/environ").exists(), reason="needs /proc")
@pytest.mark.parametrize(
    "name", [pytest.param(n, marks=needs_e) if n == "cuts" else n for n in COMMANDS]
)
def test_a_kill_loses_no_result_and_leaves_no_process(name, folder):
    command, chance = COMMANDS[name].split(), random.Random(name)
    env, before = {"LEMMATA_MARK": str(folder)}, set()
    for _ in range(-(-int(os.environ.get("LEMMATA_KILLS", 6)) // len(COMMANDS))):
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        with subprocess.Popen(
            [*LEMMATA, *command], cwd=folder, env=os.environ | env, **quiet
        ) as child:
            time.sleep(chance.uniform(0.2, 2))
            before |= kept(folder)
            child.kill()
        eventually(lambda: not marked(f"LEMMATA_MARK={folder}"))
        assert before <= kept(folder)
        if child.returncode != -signal.SIGKILL:  # It had finished: give the next kill work to hit.
            before = set()
            for file in folder.glob("work/*"):
                file.unlink()
    result = run(*command, cwd=folder)
    assert result.returncode < 2 and "Traceback" not in result.stderr
    keys = [json.loads(line)["key"] for line in kept(folder)]
    assert before <= kept(folder) and len(keys) == len(set(keys))
    assert keys or name == "prove"


def test_a_result_is_kept_though_an_earlier_task_has_not_finished(tmp_path):
    def task(name):
        if name == "slow":
            eventually(lambda: "fast" in (tmp_path / "journal").read_text())
        return {}

    with Journal(tmp_path / "journal") as journal:
        finished = run_missing(journal, task, {"slow": "slow", "fast": "fast"}, 2)
        assert [key for key, _ in finished] == ["fast", "slow"]


def disk_of(size):
    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))


def test_a_run_resumes_after_a_full_disk(folder):
    command = COMMANDS["enumerate"].replace("10", "7").split()
    full = run(*command, cwd=folder, preexec_fn=disk_of(1000))
    assert (full.returncode, "cannot write work/sizes.jsonl" in full.stderr) == (2, True)
    before = kept(folder)
    assert run(*command, cwd=folder).stdout == run(*command[:-2]).stdout
    assert before and before < kept(folder)


def test_a_full_disk_leaves_the_old_file_and_no_other(tmp_path):
    (tmp_path / "old").write_text("mine")
    command = "lemmas", "LCL038-1", "--count", 100, "--out", "old", "--force"
    result = run(*command, cwd=tmp_path, preexec_fn=disk_of(100))
    assert (result.returncode, "cannot write old" in result.stderr) == (2, True)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["mine"]


def test_a_replaced_file_stays_private_and_a_pipe_stays_a_pipe(tmp_path):
    (tmp_path / "private").touch(0o600)
    write_whole(tmp_path / "private", b"new")
    assert (tmp_path / "private").stat().st_mode & 0o777 == 0o600
    os.mkfifo(tmp_path / "pipe")
    reader = os.open(tmp_path / "pipe", os.O_RDONLY | os.O_NONBLOCK)
    write_whole(tmp_path / "pipe", b"new")
    assert os.read(reader, 9) == b"new" and (tmp_path / "pipe").is_fifo()
    os.close(reader)


def test_a_report_does_not_replace_a_file_of_the_users(folder):
    (folder / "table.md").write_text("mine")
    result = run("bench", "problems", "--prover", "lemmata", "--out", ".", cwd=folder)
    assert (result.returncode, (folder / "table.md").read_text()) == (2, "mine")


def test_a_search_goes_on_when_a_worker_crashes():
    command = [
        *LEMMATA,
        "prove",
        *ENDLESS,
        "--route",
        "sgcd",
        "--jobs",
        "2",
        "--time",
        "4",
        "--json",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as child:
        os.kill(int(eventually(lambda: children(child.pid))[0]), signal.SIGKILL)
        assert json.loads(child.stdout.read())["status"] == "Timeout"


def test_threads_never_see_each_others_axioms():
    def status(axioms):
        return lemmata.prove(Problem.from_formulas(axioms, "Cpp"), inferences=10**5).status.proved

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(status, [[K, S], [K], [S]] * 6)) == [True, False, False] * 6
