"""Setting up the Prolog runtime, where that cannot or must not happen."""

import pytest
from lemmata import SetupError
from lemmata.bridge import compiled, runtime


@pytest.fixture
def bare(tmp_path, monkeypatch):
    monkeypatch.setattr(runtime, "FOLDER", tmp_path / "runtime")
    monkeypatch.setenv("PATH", str(tmp_path))
    return tmp_path


@pytest.mark.parametrize(
    ("version", "shared", "usable"),
    [(90004, "yes", False), (90209, "no", False), (90209, "yes", True)],
)
def test_only_a_recent_shared_prolog_will_do(bare, version, shared, usable):
    variables = f'PLVERSION="{version}";\nPLSHARED="{shared}";\nPLBASE="/b";\nPLLIBSWIPL="/l";'
    (bare / "swipl").write_text(f"#!/bin/sh\necho '{variables}'\n")
    (bare / "swipl").chmod(0o755)
    assert bool(runtime.find_swipl()) == usable


def test_users_can_turn_set_up_off(bare, monkeypatch):
    monkeypatch.setenv("LEMMATA_NO_SETUP", "1")
    with pytest.raises(SetupError, match="lemmata setup"):
        runtime.require_swipl()
    assert not runtime.FOLDER.exists()


def test_an_unwritable_environment_gets_advice(bare):
    runtime.FOLDER.write_text("in the way")
    with pytest.raises(SetupError, match="virtual environment"):
        runtime.setup()


def test_an_offline_machine_gets_advice(bare, monkeypatch):
    async def unreachable(*_, **__):
        raise OSError("no route")

    monkeypatch.setattr("rattler.solve", unreachable)
    with pytest.raises(SetupError, match=r"offline.*by hand"):
        runtime.setup()


def test_the_compiled_library_is_not_used_once_a_source_has_changed(tmp_path, monkeypatch):
    monkeypatch.setattr(compiled, "LIBRARY", tmp_path)
    (tmp_path / "a.pl").write_text("a.")
    before = compiled.compiled_file(1)
    assert compiled.compiled_file(1) == before != compiled.compiled_file(2)
    (tmp_path / "a.pl").write_text("ab.")
    assert compiled.compiled_file(1) != before
