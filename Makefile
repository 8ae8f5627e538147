# Each target sets up .venv first, so Python 3.11 or later and make are all that is needed.
PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: run test lint validate platforms bench reports docs wheel

run: $(VENV)/.simkit
	$(BIN)/simkit run blackjack --hands 1e7

test: $(VENV)/.dev
	$(BIN)/pytest -q -n auto --dist loadgroup

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

validate: $(VENV)/.dev
	$(BIN)/pytest -q -n auto --dist loadgroup -m validate

platforms: $(VENV)/.dev
	$(BIN)/python -m scripts.platforms $(ONLY)

bench: $(VENV)/.bench
	$(BIN)/python -m benchmarks $(ONLY)

reports: $(VENV)/.simkit
	$(BIN)/python -m scripts.reports $(ONLY)

docs: $(VENV)/.simkit
	$(BIN)/python -m scripts.game_pages

wheel: $(VENV)/.simkit
	$(BIN)/pip wheel -q --no-deps -w dist .

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.simkit: pyproject.toml | $(BIN)/python
	$(BIN)/pip install -q -e .
	touch $@

$(VENV)/.dev: pyproject.toml | $(BIN)/python
	$(BIN)/pip install -q -e ".[dev]"
	touch $(VENV)/.simkit $@

$(VENV)/.bench: $(VENV)/.dev
	$(BIN)/pip install -q -e ".[bench]"
	touch $@
