"""First-order lemmas: cuts and leapfrogging, with E. `docs/clauses.md` is the guide."""

from .classifiers import ClauseModel
from .comparison import compare, read_data_set
from .eprover import E
from .labels import Budget, label, label_files
from .leapfrog import CutOutcome, Plan, prove
from .problem import ClauseProblem, problem_files, split
from .training import evaluate, train

__all__ = [
    "Budget",
    "ClauseModel",
    "ClauseProblem",
    "CutOutcome",
    "E",
    "Plan",
    "compare",
    "evaluate",
    "label",
    "label_files",
    "problem_files",
    "prove",
    "read_data_set",
    "split",
    "train",
]
