# Everything installs itself on first use, into .venv and the user's cache.

PYTHON ?= python3
VENV ?= .venv
PORT ?= 8000
WORKERS ?= 2
BIN := $(VENV)/bin
# A file's tests share what they build. Files go out in order, so the slow ones start first.
PYTEST := $(BIN)/python -m pytest -n $(WORKERS) --dist loadfile --no-loadscope-reorder

.PHONY: serve test test-rules test-webkit sweep lint lint-python lint-js format bench

serve: $(VENV)/.has-product ## Build both languages and serve them on this computer
	$(BIN)/greywing serve --port $(PORT)

test: $(VENV)/.has-test ## Run the tests, those in a browser included
	$(BIN)/python -m site_tests.chromium
	$(BIN)/python -m site_tests.programs firefox geckodriver nginx
	$(PYTEST) $(ARGS)

test-webkit: $(VENV)/.has-test ## Try the main journeys in WebKitGTK, on Linux
	$(BIN)/python -m site_tests.programs WebKitWebDriver xvfb-run
	timeout --kill-after 10 480 xvfb-run -a $(BIN)/python -m pytest -m webkit site_tests/browser/runtime $(ARGS)

test-rules: $(VENV)/.has-test ## Test the rules and the tools, with no browser and no build
	$(PYTEST) site_tests/rules $(ARGS)

sweep: $(VENV)/.has-test ## Run the cases that `test` only samples
	$(BIN)/python -m site_tests.chromium
	$(PYTEST) --dist worksteal -m sweep $(ARGS)

lint: lint-python lint-js

lint-python: $(VENV)/.has-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

lint-js: ## Needs Node.js
	$(PYTHON) .ci/lint_js.py $(ARGS)

format: $(VENV)/.has-lint
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .
	$(PYTHON) .ci/lint_js.py --write

bench: $(VENV)/.has-test $(VENV)/.has-bench ## Measure speed and sizes beside the peers
	$(BIN)/python -m site_tests.bench $(ARGS)

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Greywing needs Python 3.11 or newer. Name one with: make PYTHON=python3.12")'
	$(PYTHON) -m venv $(VENV) || { rm -f $(BIN)/python; exit 1; }

$(VENV)/.has-product: pyproject.toml | $(BIN)/python
	@echo "Installing Greywing into $(VENV)…"
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	@touch $@

$(VENV)/.has-%: pyproject.toml | $(BIN)/python
	@echo "Installing the $* tools into $(VENV)…"
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[$*]'
	@touch $@
