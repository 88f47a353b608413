"""An unmodified Vampire, whose clauses we select through its manual clause selection.

Vampire parses the problem, in any language that it knows. We read only what it derives:

    [SA] new: 12. ![X0:$i]: ~man(s) | ~father(sK0(s),X0) [resolution 9,11] {a:1,w:6,goal:1}
"""

import os
import re
import select
import shutil
import subprocess
import tempfile
from collections.abc import Hashable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from time import monotonic

from ..bridge.errors import BadInput
from ..files import read_whole
from ..parallel import check_cancelled
from ..peers import PROVED
from ..processes import guarded, run_limited
from .history import Step, clause_key, clause_shape, proof_trace
from .layered import AGE_TO_WEIGHT, Passive
from .model import Judge
from .runs import Guidance, Run

DISCOUNT = ("-sa", "discount", "-awr", "{}:{}".format(*AGE_TO_WEIGHT), "-av", "off")
MANUAL = ("--manual_cs", "on", "--show_new", "on", "--show_passive", "on", "--proof_extra", "free")
PROMPT = b"Pick a clause:\n"

_NEW = re.compile(r"^\[SA\] new: (\d+)\. (.*)", re.MULTILINE)
_PASSIVE = re.compile(
    r"^\[SA\] passive: (\d+)\. .* \{a:(\d+),w:(\d+)(?:,wCS:(\d+))?(?:,nSel:\d+)?(,goal)?",
    re.MULTILINE,
)
_E_ONLY = re.compile(
    rb"""[#%].*|/\*(?s:.*?)\*/|(['"])(?:\\.|(?!\1).)*\1|(?<![\w./-])(?P<numeral>\d+)(?![\w./])"""
)
_VARIABLE = re.compile(r"\bX\d+\b")
_STEP = re.compile(r"(?:!\[.*?\]: )?(.*) \[([^\[]*?) ?([\d,]*)\] \{([^{]*)\}$")


def native(file: Path, selections: int, time: float = 60) -> Run:
    """Vampire's own discount loop, with no help and no record of its clauses."""
    with _command(file, selections, time) as command:
        finished = run_limited([*command, "--statistics", "full"], time, folder=file.parent)
    count = re.search(r"^% Activations started\D*(\d+)", finished.output, re.MULTILINE)
    status = _status(file, finished.output, finished.seconds >= time)
    return Run(
        "vampire",
        status,
        int(count[1]) if count else 0,
        finished.seconds,
        0,
        _proof(finished.output),
    )


def run(file: Path, selections: int, guidance: Guidance | None = None, time: float = 60) -> Run:
    """The same loop with our selection, which without guidance is also by age and weight."""
    start, history = monotonic(), _History()
    picked: list[int] = []
    passive, judge = Passive(), None
    if guidance:
        judge = verdict = Judge(guidance.model, history.step)
        passive = Passive(
            lambda clause: verdict(clause) > guidance.threshold, guidance.ratio, history.identity
        )
    pipe = subprocess.PIPE
    with (
        _command(file, selections, time) as command,
        guarded([*command, *MANUAL], stdin=pipe, stdout=pipe, cwd=file.parent) as process,
    ):
        assert process.stdin and process.stdout
        while True:
            output, asked = _until_prompt(process.stdout.fileno(), start + time)
            history.lines.update((int(number), line) for number, line in _NEW.findall(output))
            if not asked:
                break
            for number, age, weight, adjusted, goal in _PASSIVE.findall(output):
                passive.add(int(number), int(age), int(adjusted or weight), bool(goal))
            if output.startswith("User error"):  # The clause had been simplified away.
                picked.pop()
            picked.append(passive.pop())
            with suppress(BrokenPipeError):
                os.write(process.stdin.fileno(), b"%d\n" % picked[-1])
    seconds = monotonic() - start
    status = _status(file, output, seconds >= time)
    empty = history.empty_clause() if status in PROVED else None
    trace = None if empty is None else proof_trace(history.step, picked, empty)
    network = judge.seconds if judge else 0
    return Run("vampire", status, len(picked), seconds, network, _proof(output), trace)


class _History:
    """Lines are kept as they come, and parsed only if they are asked for."""

    def __init__(self) -> None:
        self.lines: dict[int, str] = {}
        self._identities: dict[int, Hashable] = {}

    def identity(self, clause: int) -> Hashable:
        """Equal only for variants. The discount loop would spend a selection to delete each one."""
        if clause not in self._identities:
            found = _STEP.match(self.lines[clause])
            literals = sorted(found[1].split(" | "), key=_blanked) if found else [str(clause)]
            text = " | ".join(literals)
            variables = _VARIABLE.findall(text)
            self._identities[clause] = _blanked(text), *map(variables.index, variables)
        return self._identities[clause]

    def step(self, clause: int) -> Step:
        found = _STEP.match(self.lines.get(clause, ""))
        if not found:
            return Step("unknown", (), "")
        text, rule, numbers, remarks = found.groups()
        cited = map(int, filter(None, numbers.split(",")))
        parents = tuple(parent for parent in cited if parent in self.lines)
        if parents:
            return Step(rule, parents, clause_shape(text))
        kind = rule if rule.startswith("tha") else "conjecture" if "goal:" in remarks else "axiom"
        return Step(kind, (), clause_shape(text), clause_key(text))

    def empty_clause(self) -> int | None:
        lines = reversed(self.lines.items())
        return next((number for number, line in lines if line.startswith("$false ")), None)


def _blanked(text: str) -> str:
    return _VARIABLE.sub("X", text)


@contextmanager
def _command(file: Path, selections: int, time: float) -> Iterator[list[str]]:
    if not shutil.which("vampire"):
        raise BadInput("this needs vampire on PATH: github.com/vprover/vampire")
    content, smt = read_whole(file), file.suffix.lower() == ".smt2"
    plain = content.removeprefix(b"\xef\xbb\xbf")
    if not smt and not re.search(rb"(?m)^\s*(tff|tcf|thf|\()", plain):
        plain = _E_ONLY.sub(_for_vampire, plain)
    command = ["vampire", *DISCOUNT, "-al", str(selections), "-t", f"{min(time, 1e6) + 1:.0f}"]
    command += ["--input_syntax", "smtlib2" if smt else "auto"]
    if plain == content:
        yield [*command, str(file.absolute())]
        return
    with tempfile.NamedTemporaryFile(suffix=file.suffix) as copy:
        copy.write(plain)
        copy.flush()
        yield [*command, copy.name]


def _for_vampire(found: re.Match[bytes]) -> bytes:
    """Untyped files from E have # comments, and numerals that are only constants."""
    if found["numeral"]:
        return b"'%s'" % found["numeral"]
    return b"" if found[0].startswith(b"#") else found[0]


def _until_prompt(source: int, deadline: float) -> tuple[str, bool]:
    """The output up to a prompt, the end or the deadline; and whether it was a prompt."""
    output = bytearray()
    while not output.endswith(PROMPT) and monotonic() < deadline:
        check_cancelled()
        if select.select([source], [], [], 0.05)[0]:
            if not (chunk := os.read(source, 1 << 16)):
                break
            output += chunk
    return output.decode(errors="replace"), output.endswith(PROMPT)


def _status(file: Path, output: str, late: bool) -> str:
    if word := re.search(r"^% SZS status (\w+)", output, re.MULTILINE):
        return word[1]
    if smt := re.search(r"^(un)?sat$", output, re.MULTILINE):
        return "Unsatisfiable" if smt[1] else "Satisfiable"
    if "% Activation limit reached" in output:
        return "ResourceOut"
    if late or "% Termination reason" in output:
        return "Timeout" if late else "GaveUp"
    said = " ".join(line for line in output.splitlines() if not line.startswith("[SA]"))
    raise BadInput(f"Vampire refuses {file}: {said[:400]}")


def _proof(output: str) -> str:
    found = re.search(r"^% SZS output start Proof.*?\n(.*)^% SZS output end", output, re.M | re.S)
    return found[1] if found else ""
