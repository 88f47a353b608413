PYTHON ?= python3
BIN := .venv/bin
PROLOG_SOURCES := $(shell find prolog bridge tests -name '*.pl')

.PHONY: setup demo test lint clean

setup: .venv/installed
	@$(BIN)/python -m compileall -q py/lemmata py/lemmata/bridge/
	@$(BIN)/lemmata setup

demo: setup
	@echo; echo "== Generate lemmas from Lukasiewicz's single axiom, and select for the syllogism"
	$(BIN)/lemmata lemmas LCL038-1 --count 1500 --select 25 --out .venv/demo-lemmas.json --force
	@echo; echo "== Apply them"
	$(BIN)/lemmata prove LCL038-1 --lemmas .venv/demo-lemmas.json

test: setup .venv/installed-dev
	$(BIN)/pytest -q --numprocesses 2 --dist loadfile

lint: setup .venv/installed-dev
	$(BIN)/ruff check py bridge tests
	$(BIN)/ruff format --check py bridge tests
	$(BIN)/mypy
	$(BIN)/lemmata swipl -q --on-warning=status --on-error=status -p lemmata=prolog \
		-g 'current_prolog_flag(argv, [_|Files]), load_files(Files, [imports([]), if(not_loaded)])' \
		-g check -t halt -- $(PROLOG_SOURCES)

clean:
	rm -rf .venv build py/*.egg-info

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/installed-dev: .venv/installed
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@
