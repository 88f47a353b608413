"""The table and the cactus plot of a benchmark."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from matplotlib.figure import Figure

from ..files import write_plot, write_whole
from ..journal import Record
from .runs import Results

HEADER = ("Prover", "Solved", "Unsolved", "Only this", "Seconds on common", "Peak MB")


def write(results: Results, out: Path) -> str:
    """Writes `table.md` and `cactus.png` in `out`, and gives the table."""
    text = table(results)
    write_whole(out / "table.md", text.encode())
    runs = {entrant.label: records for entrant, records in results.items()}
    write_plot(out / "cactus.png", cactus(runs, max(entrant.seconds for entrant in results)))
    return text


def table(results: Results) -> str:
    solved = {
        entrant: {place for place, record in enumerate(records) if record["solved"]}
        for entrant, records in results.items()
    }
    common = set.intersection(*solved.values())
    rows: list[tuple[object, ...]] = [HEADER]
    for entrant, records in results.items():
        rivals = (places for other, places in solved.items() if other.prover != entrant.prover)
        rows.append(
            (
                entrant.label,
                len(solved[entrant]),
                len(records) - len(solved[entrant]),
                len(solved[entrant].difference(*rivals)),
                f"{sum(records[place]['seconds'] for place in common):.1f}",
                max(record["megabytes"] for record in records),
            )
        )
    note = f"Common: the {len(common)} problems that all solved. A peer's answers are its own word."
    return f"{markdown(rows)}\n{note}\n"


def markdown(rows: Sequence[Sequence[object]]) -> str:
    """A table whose first row is its header."""
    widths = [max(len(str(cell)) for cell in column) for column in zip(*rows, strict=True)]
    ruled = [rows[0], ["-" * width for width in widths], *rows[1:]]
    return "".join(
        f"| {' | '.join(map(str.ljust, map(str, row), widths, strict=True))} |\n" for row in ruled
    )


def cactus(runs: Mapping[str, Sequence[Record]], seconds: float) -> Figure:
    """For each label, the time within which it solves each count of problems."""
    figure = Figure(figsize=(7, 4.5), layout="constrained")
    axes = figure.subplots()
    for label, records in runs.items():
        times = sorted(max(record["seconds"], 0.001) for record in records if record["solved"])
        plain = label.replace("$", r"\$")
        axes.plot(range(1, len(times) + 1), times, marker=".", markersize=3, label=plain)
    axes.set_ylim(0.001, 1.5 * seconds)
    axes.set(xlabel="problems solved", ylabel="wall seconds", yscale="log")
    axes.grid(alpha=0.3)
    axes.legend()
    return figure
