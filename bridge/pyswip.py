"""The library in pyswip, for programs that already use it. Needs the extra `pyswip`."""

import importlib
import os
from typing import Any

from .compiled import LIBRARY
from .runtime import require_swipl


def prolog() -> Any:
    """pyswip's class `Prolog`, with `library(lemmata)` loaded into the module `user`.

    pyswip loses the identity of variables, so take formulas out through `formula_text/3`.
    """
    swipl = require_swipl()
    os.environ.setdefault("LIBSWIPL_PATH", swipl.library)
    os.environ.setdefault("SWI_HOME_DIR", swipl.home)
    engine = importlib.import_module("pyswip").Prolog
    codes = [ord(character) for character in str(LIBRARY / "lemmata.pl")]
    list(engine.query(f"atom_codes(File, {codes}), use_module(File)"))
    return engine
