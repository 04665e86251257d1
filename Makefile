PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test lint mutants bench

demo: .venv/.installed  ## Open the sample library
	$(BIN)/workbench demo

test: .venv/.installed-dev  ## Run the tests
	$(BIN)/pytest -q -n auto

lint: .venv/.installed-dev  ## Check style, types and the direction of imports
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

mutants: .venv/.installed-dev  ## Mutation-test the review rules and the gate; slow, so not in CI
	PYTEST_DISABLE_PLUGIN_AUTOLOAD=1 nice $(BIN)/mutmut run --max-children 1
	$(BIN)/mutmut results

bench: .venv/.installed-dev  ## Measure speed; LIBRARY=path adds a real library
	$(BIN)/python -m benchmarks $(LIBRARY)

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or later is needed: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/.installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	$(BIN)/python -m compileall -q src
	@touch $@

.venv/.installed-dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]'
	$(BIN)/python -m compileall -q src
	@touch $@ .venv/.installed
