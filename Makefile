PYTHON ?= python3
PYTHONS := 3.11 3.12 3.13 3.14
BIN := .venv/bin
WORKERS := -n 2 --dist loadfile --no-loadscope-reorder  # so that the long browser tests do not come last
BIOME_VERSION := 2.6.12
BIOME := .venv/biome-$(BIOME_VERSION)/node_modules/.bin/biome

.PHONY: run test test-quick lint wheels bench

run: .venv/run.stamp
	$(BIN)/python -m labcore serve $(ARGS)

test: .venv/dev.stamp
	$(BIN)/python -m pytest $(WORKERS) $(ARGS)

test-quick: .venv/dev.stamp
	$(BIN)/python -m pytest $(WORKERS) --ignore=tests/browser -m "not postgresql" $(ARGS)

lint: .venv/dev.stamp $(BIOME)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIOME) lint --error-on-warnings

wheels: .venv/dev.stamp
	$(BIN)/python tools/wheels.py $(ARGS)

bench: .venv/dev.stamp
	$(BIN)/python -m benchmarks $(ARGS)

$(BIN)/python:
	@$(PYTHON) -c 'import sys; own, known = "%d.%d" % sys.version_info[:2], sys.argv[1:]; own in known or sys.exit(\
	"Superstep Lab needs Python {0} to {1}, and this is Python {2}. Try: make PYTHON=python{1}".format(known[0], known[-1], own))' $(PYTHONS)
	$(PYTHON) -m venv .venv

.venv/run.stamp: requirements.txt pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet -r requirements.txt -e .
	@touch $@

.venv/dev.stamp: requirements-dev.txt .venv/run.stamp
	$(BIN)/python -m pip install --quiet -r requirements-dev.txt
	@touch $@

$(BIOME): | $(BIN)/python
	@command -v npm >/dev/null || { echo "Linting the JavaScript needs Node.js and npm. Install them." >&2; exit 1; }
	npm install --prefix .venv/biome-$(BIOME_VERSION) --no-save --no-package-lock --no-audit --no-fund @biomejs/biome@$(BIOME_VERSION)
