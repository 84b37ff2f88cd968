# `make play` and `make test` set up all that they need, in .venv.

PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --editable
BUILT_FROM := pyproject.toml setup.py web/package-lock.json \
	$(shell find src/karibu/engine src/karibu/games src/karibu/bots src/karibu/adapters/core -name '*.py') \
	$(shell find src/karibu/text -name '*.ftl') $(shell find web/src -type f ! -name schema.ts)

.PHONY: play friends terminal test check engines page

play: .venv/built
	@$(BIN)/karibu

friends: .venv/built
	@$(BIN)/karibu serve --host 0.0.0.0 --open

terminal: .venv/built
	@$(BIN)/karibu play

test: check engines page
	$(BIN)/python scripts/chromium.py
	$(BIN)/python scripts/postgresql.py
	$(BIN)/pytest -q --numprocesses=auto --maxprocesses=4

check: .venv/tools
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	$(BIN)/python -m build_support.checks

engines: .venv/tools
	$(BIN)/python -c 'import karibu._compiled as built; exit(not built.is_running())' || \
		$(BIN)/python setup.py --quiet build_ext --inplace

page: .venv/tools
	$(BIN)/python -m build_support.page

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/built: $(BUILT_FROM) | $(BIN)/python
	@echo "Building Karibu. This takes a few minutes, and is not done again until its source changes."
	@$(INSTALL) .
	@touch $@

.venv/tools: pyproject.toml | $(BIN)/python
	$(INSTALL) '.[dev]'
	@touch $@ .venv/built
