"""TSTP derivations: their lines, each with the names of its parents.

Formulas stay text here. Prolog parses those that need it.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

_NAME = r"(?:[\w-]+|'(?:[^'\\]|\\.)*')"
# Up to the first full stop after a bracket, outside quotes. It never backtracks.
_STATEMENT = re.compile(
    r"(?:^|(?<=\)\.))[ \t]*+((?:cnf|fof)\("
    r"""(?:[^'".]++|'(?:[^'\\\n]|\\.)*+'|"(?:[^"\\\n]|\\.)*+"|['"]|(?<!\))\.)*+\.?)""",
    re.MULTILINE,
)
_LINE = re.compile(
    rf"(cnf|fof)\(({_NAME}),\s*(\w+),\s*(.*?)"
    rf"(?:,\s*((?:inference|file|introduced)\(.*?|{_NAME})(?:,\s*\[(?:'(\w++)|)[^][]*+\])?)?"
    r"\)\.",
    re.DOTALL,
)
_PARENT = re.compile(rf"(?<=[\[\s,]){_NAME}(?=\s*[\],])")
_RULE = re.compile(r"inference\((\w+)")
_FILE = re.compile(rf"file\(.*, ?({_NAME})\)")
COPIES = ("fof_simplification", "variable_rename", "fof_nnf", "split_conjunct", "evalgc")


@dataclass(frozen=True)
class Line:
    """`source` is TSTP's, and may be empty. `mark` is E's remark, such as `final`."""

    name: str
    role: str
    formula: str
    source: str = ""
    language: str = "cnf"
    mark: str = ""

    def __str__(self) -> str:
        fields = filter(None, (self.name, self.role, self.formula, self.source))
        return f"{self.language}({', '.join(fields)})."

    @property
    def stated(self) -> Line:
        """As a line of a problem."""
        return Line(self.name, self.role, self.formula)

    @property
    def clause(self) -> str:
        """Without the brackets that E puts around it. No literal starts with one."""
        return self.formula[1:-1] if self.formula.startswith("(") else self.formula

    @property
    def is_empty(self) -> bool:
        return self.language == "cnf" and self.clause == "$false"

    @cached_property
    def parents(self) -> list[str]:
        if self.source.startswith("inference("):
            return _PARENT.findall(self.source)
        return [self.source] if re.fullmatch(_NAME, self.source) else []

    @cached_property
    def rules(self) -> list[str]:
        """The inferences in the source, innermost first, but for those that only copy."""
        return [rule for rule in _RULE.findall(self.source)[::-1] if rule not in COPIES]

    @property
    def input_name(self) -> str | None:
        found = _FILE.fullmatch(self.source)
        return found[1] if found else None

    def renamed(self, name: Callable[[str], str]) -> Line:
        source = self.source
        if self.parents:
            source = _PARENT.sub(lambda found: name(found[0]), f" {source},")[1:-1]
        return replace(self, name=name(self.name), source=source, mark="")


def inference(rule: str, parents: Iterable[str], status: str = "thm") -> str:
    return f"inference({rule},[status({status})],[{', '.join(parents)}])"


def read(output: str) -> list[Line]:
    """Any text between the lines is passed over."""
    matches = (_LINE.fullmatch(each) for each in _STATEMENT.findall(output) if each.endswith(")."))
    fields = (found.groups("") for found in matches if found)
    return [
        Line(name, role, formula, source, language, mark)
        for language, name, role, formula, source, mark in fields
    ]


def parse(output: str) -> dict[str, Line]:
    """The lines that have a source, by name, parents first."""
    return {line.name: line for line in read(output) if line.source}


def ancestry(lines: Mapping[str, Line], names: Iterable[str]) -> list[Line]:
    """Those lines and all that they come from, in the order of `lines`."""
    seen, todo = set(), list(names)
    while todo:
        if (name := todo.pop()) not in seen:
            seen.add(name)
            todo += lines[name].parents
    return [line for name, line in lines.items() if name in seen]


def refutation(lines: Mapping[str, Line]) -> Line | None:
    return next((line for line in lines.values() if line.is_empty), None)


def text(lines: Iterable[Line]) -> str:
    return "".join(f"{line}\n" for line in lines)


def skeleton(formula: str) -> str:
    """The same for clauses that differ only in their variables, or in the order of literals."""
    bare = re.sub(r"\b[A-Z]\w*|[ ()]", "", formula)
    sides = (
        sorted(re.split("!?=", literal)) + ["!"] * ("!=" in literal) for literal in bare.split("|")
    )
    return "|".join(sorted("=".join(each) for each in sides))
