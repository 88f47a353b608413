"""An experiment's results as a table, as CSV, and as a self-contained page."""

import csv
import html
import io
from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import median

from matplotlib.figure import Figure

from ..bench.report import cactus, markdown
from ..files import write_plot, write_whole
from ..journal import Record
from .tautologies import Sized, growth
from .trials import Results

FILES = ("report.html", "results.csv", "growth.png")
HEADER = ("Condition", "Solved", "Unsolved", "Gained", "Lost", "With a checked proof")
GROWTH = ("Implications", "Proved", "Not", "Median s", "Most s", "Median steps", "Most steps")
STYLE = (
    "body{font-family:sans-serif;max-width:50em;margin:2em auto}svg{max-width:100%;height:auto}"
    "table{border-collapse:collapse}td,th{padding:.2em .8em;border-bottom:1px solid #ccc}"
)


def write(title: str, method: str, results: Results, seconds: float, out: Path) -> str:
    """Writes `report.html` and `results.csv` in `out`, and gives the table as text."""
    method += " Gains and losses are against the prover's first row."
    method += " A peer's answers without a checked proof are its own word."
    runs = {each.label: records for each, records in results.items()}
    return _write(title, method, [HEADER, *summary(results)], cactus(runs, seconds), runs, out)


def write_growth(method: str, results: Sized, out: Path) -> str:
    """The same for tautologies of growing size, with the plot also as `growth.png`."""
    rows: list[Sequence[object]] = [GROWTH]
    for size, records in results.items():
        proved = [record for record in records if record["solved"]]
        times = [record["seconds"] for record in proved] or [0]
        steps = [record["proof"]["compacted_size"] for record in proved] or [0]
        spread = f"{median(times):.2f}", f"{max(times):.2f}", round(median(steps)), max(steps)
        rows.append((size, len(proved), len(records) - len(proved), *spread))
    plot = growth(results)
    write_plot(out / "growth.png", plot)
    runs = {f"{size} implications": records for size, records in results.items()}
    return _write("Random tautologies", method, rows, plot, runs, out)


def _write(
    title: str,
    method: str,
    rows: Sequence[Sequence[object]],
    plot: Figure,
    runs: Mapping[str, Sequence[Record]],
    out: Path,
) -> str:
    figure = io.StringIO()
    plot.savefig(figure, format="svg")
    cells = "".join(
        f"<tr>{''.join(f'<{tag}>{html.escape(str(cell))}</{tag}>' for cell in row)}</tr>\n"
        for tag, row in [("th", rows[0]), *(("td", row) for row in rows[1:])]
    )
    page = (
        f'<!doctype html>\n<meta charset="utf-8">\n<title>{html.escape(title)}</title>\n'
        f"<style>{STYLE}</style>\n<h1>{html.escape(title)}</h1>\n<p>{html.escape(method)}</p>\n"
        f"<table>\n{cells}</table>\n<svg{figure.getvalue().partition('<svg')[2]}"
    )
    write_whole(out / "report.html", page.encode())
    write_whole(out / "results.csv", _csv(runs).encode())
    return f"{markdown(rows)}\n{method}\n"


def summary(results: Results) -> list[tuple[object, ...]]:
    first: dict[str, set[int]] = {}
    rows: list[tuple[object, ...]] = []
    for each, records in results.items():
        solved = {place for place, record in enumerate(records) if record["solved"]}
        base = first.setdefault(each.prover, solved)
        checked = sum(bool(records[place]["proof"]) for place in solved)
        changes = len(solved - base), len(base - solved)
        rows.append((each.label, len(solved), len(records) - len(solved), *changes, checked))
    return rows


def _csv(runs: Mapping[str, Sequence[Record]]) -> str:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["condition", "problem", "solved", "seconds", "checked"])
    for label, records in runs.items():
        for record in records:
            names = map(_inert, (label, record["problem"]))
            checked = int(bool(record["proof"]))
            writer.writerow([*names, int(record["solved"]), record["seconds"], checked])
    return text.getvalue()


def _inert(name: str) -> str:
    """A spreadsheet would take some names for formulas."""
    return f"'{name}" if name.startswith(tuple("=+-@\t\r")) else name
