"""A proof's DAG as DOT, as SVG, and as a page that folds."""

import html
import json
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean
from typing import get_args

from ..bridge.engine import call
from ..bridge.errors import BadInput
from ..lemmas import Table
from ..problem import Notation
from ..proof import Proof

LONGEST = 48  # Characters of a formula in a node.
COLOURS = {"axiom": "#e3ecf7", "step": "#ffffff", "lemma": "#fde9b3", "goal": "#cfeccf"}


class Picture:
    """Lines are numbered as in Meredith's style. Major premises have solid edges."""

    def __init__(self, proof: Proof, notation: Notation, marked: Sequence[int]) -> None:
        self._proof, self._notation = proof, get_args(Notation).index(notation)
        self._formulas = call("workbench", "formulas", proof.problem.term, [proof.steps, []])
        self._first = proof.problem.axiom_count + 1
        self._steps = dict(enumerate(proof.steps, self._first))
        if stray := [number for number in marked if not 1 <= number <= len(self._formulas[0])]:
            raise BadInput(f"the proof has no line {stray[0]} to mark")
        cited = {number for numbers in (*proof.steps, proof.roots) for number in numbers}
        self._kinds = {
            n: "step" if n in self._steps else "axiom" for n in sorted(cited | {*self._steps})
        }
        self._kinds |= dict.fromkeys(marked, "lemma") | dict.fromkeys(proof.roots, "goal")

    def _label(self, number: int) -> str:
        formula = self._formulas[self._notation][number - 1]
        return f"{number}. {formula[: LONGEST - 1] + '…' if len(formula) > LONGEST else formula}"

    def _edges(self) -> list[tuple[int, int, bool]]:
        steps = self._steps.items()
        return [(cited, own, not place) for own, step in steps for place, cited in enumerate(step)]

    def dot(self) -> str:
        lines = ["digraph proof {", '  node [shape=box, style=filled, fontname="monospace"];']
        for number, kind in self._kinds.items():
            label = html.escape(self._label(number), quote=False)
            label = label.replace("\\", "\\\\").replace('"', '\\"')
            lines.append(f'  {number} [label="{label}", fillcolor="{COLOURS[kind]}"];')
        for cited, own, major in self._edges():
            lines.append(f"  {cited} -> {own}{'' if major else ' [style=dashed]'};")
        return "\n".join([*lines, "}\n"])

    def svg(self) -> str:
        """A row for each height, in which a node is near its premises."""
        heights, rows = Table(self._proof.problem, self._proof.steps).heights(), defaultdict(list)
        for number in self._kinds:
            rows[heights[number]].append(number)
        widths = {number: 7.3 * len(self._label(number)) + 12 for number in self._kinds}
        total = max(sum(widths[number] + 16 for number in row) for row in rows.values())
        middles: dict[int, float] = {}
        for _, row in sorted(rows.items()):
            row.sort(
                key=lambda n: fmean([middles[cited] for cited in self._steps.get(n, ())] or [n])
            )
            gap, left = (total - sum(widths[number] for number in row)) / len(row), 0.0
            for number in row:
                middles[number] = left + (gap + widths[number]) / 2
                left += gap + widths[number]
        tops = {number: 60 * heights[number] + 10 for number in middles}
        size = f'width="{total:.0f}" height="{60 * max(rows) + 40}"'
        font = 'font-family="monospace" font-size="12"'
        parts = [f'<svg xmlns="http://www.w3.org/2000/svg" {size} {font}>']
        for cited, own, major in self._edges():
            path = f"M{middles[cited]:.0f} {tops[cited] + 20}L{middles[own]:.0f} {tops[own]}"
            dashes = "" if major else ' stroke-dasharray="4 3"'
            parts.append(f'<path d="{path}" stroke="#888"{dashes}/>')
        for number, kind in self._kinds.items():
            width, whole = widths[number], self._formulas[self._notation][number - 1]
            paint = f'fill="{COLOURS[kind]}" stroke="#444"'
            parts.append(
                f'<g transform="translate({middles[number] - width / 2:.0f} {tops[number]})">'
                f"<title>{html.escape(whole)}</title>"
                f'<rect width="{width:.0f}" height="20" rx="4" {paint}/>'
                f'<text x="6" y="14">{html.escape(self._label(number))}</text></g>'
            )
        return "\n".join([*parts, "</svg>\n"])

    def html(self) -> str:
        data = {
            "name": self._proof.problem.name,
            "notation": self._notation,
            "formulas": self._formulas,
            "steps": self._steps,
            "roots": self._proof.roots,
            "marked": [number for number, kind in self._kinds.items() if kind == "lemma"],
        }
        page = Path(__file__).with_name("viewer.html").read_text(encoding="utf-8")
        return page.replace("@PROOF@", json.dumps(data).replace("<", "\\u003c"))
