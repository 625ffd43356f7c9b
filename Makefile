PYTHON ?= $(if $(filter Windows_NT,$(OS)),python,python3)
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
READY := .venv/.installed
# Three processes keep two cores busy, since many tests wait for a server or the disk.
PYTEST := OMP_NUM_THREADS=1 $(BIN)/pytest --numprocesses 3 --dist loadfile -ra

.PHONY: install demo test test-quick lint format docs

install: $(READY)

$(READY): pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Loadplan needs Python 3.11 or later: make PYTHON=python3.11 ...")'
	@echo "Installing Loadplan and its development tools into .venv (a few minutes, once)."
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint constraints.txt --editable ".[dev]"
	@touch $@

demo: $(READY)
	@$(BIN)/python demo.py

test: test-quick
	$(PYTEST) --tier rest

# The tests marked `quick`. One that loads a model fails.
test-quick: $(READY)
	$(PYTEST) --tier quick

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

format: $(READY)
	$(BIN)/ruff check --fix --select I .
	$(BIN)/ruff format .

# Rewrites the generated parts of the manual, and builds it into site/.
docs: $(READY)
	$(BIN)/python -m tests.docs.reference
	$(BIN)/python -m tests.models.conformance
	$(BIN)/zensical build --strict
	@echo "Open site/index.html."
