# `make play` and `make test` set up all that they need, in .venv.

BIN := .venv/bin
# Compiling takes minutes, so it is a step of its own: see build_support/engines.py.
INSTALL := KARIBU_UNCOMPILED=1 $(BIN)/python -m pip install --quiet --disable-pip-version-check --no-compile \
	--constraint constraints.txt --editable
# Someone may have made .venv by hand, with a Python that is too old.
CHECK_PYTHON := $(BIN)/python -c "import build_support"
PAGE_FROM := web/browsers.json web/package-lock.json web/index.html web/vite.config.ts \
	$(shell find src/karibu/text -name '*.ftl') $(shell find web/src web/public -type f ! -name schema.ts)
PYTEST := $(BIN)/pytest -q --numprocesses=auto --maxprocesses=4 --dist=worksteal
# The tests start hundreds of processes, which must not each compile every library afresh.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: play friends terminal started test beside-the-compiler quick browsers check engines page lock

play: started
	@$(BIN)/karibu

friends: started
	@$(BIN)/karibu serve --host 0.0.0.0 --open

terminal: started
	@$(BIN)/karibu play

started: .venv/built
	@$(BIN)/python -m build_support.engines --meanwhile

# The compiler uses one core, so the other steps run beside it.
test: .venv/tools
	$(MAKE) --jobs=2 engines beside-the-compiler
	$(PYTEST)

beside-the-compiler: check
	$(BIN)/python -m build_support.page
	$(BIN)/python scripts/chromium.py
	$(BIN)/python scripts/postgresql.py
	$(BIN)/python scripts/nginx.py

quick: .venv/tools engines
	$(PYTEST) -m "not slow"

# Whole games in Firefox and WebKit, on Debian. It leaves screenshots in build/screenshots.
browsers: .venv/tools
	$(BIN)/python scripts/other_browsers.py
	$(BIN)/pytest -q tests/other_browsers

check: .venv/tools
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	$(BIN)/python -m build_support.checks

engines: .venv/built
	$(BIN)/python -m build_support.engines

page: .venv/tools
	$(BIN)/python -m build_support.page

# Needs uv. Versions that are locked already are kept, unless UPGRADE=1.
lock:
	uv pip compile pyproject.toml --quiet --universal --python-version 3.11 --all-extras --no-annotate \
		--custom-compile-command "make lock" --output-file constraints.txt $(if $(UPGRADE),--upgrade)

$(BIN)/pip:
	@PYTHON="$(PYTHON)" sh scripts/make_venv.sh

.venv/built: pyproject.toml constraints.txt $(PAGE_FROM) | $(BIN)/pip
	@$(CHECK_PYTHON)
	@echo "Installing Karibu. This takes up to a minute, and is not done again until its source changes."
	@$(INSTALL) .
	@touch $@

.venv/tools: pyproject.toml constraints.txt | $(BIN)/pip
	@$(CHECK_PYTHON)
	$(INSTALL) '.[dev]'
	@touch $@ .venv/built
