BIN := .venv/bin
UV := .tools/bin/uv
INSTALL := $(UV) pip install --python $(BIN)/python --compile-bytecode
# Naming rasa once more keeps its marker off every package that it brings.
COMPILE := echo rasa | $(UV) pip compile pyproject.toml - --quiet --python-version 3.10 --universal --no-header --no-annotate

.PHONY: run test lint bench pins

run: .venv/run.installed  ## Start the assistant. Options go in ARGS, such as ARGS="--port 8000".
	@exec $(BIN)/sofra up $(ARGS)

test: .venv/test.installed
	$(BIN)/pytest $(ARGS)

lint: .venv/test.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/test.installed  ## Time everything, on an idle machine. It takes about ten minutes.
	for name in interfaces catalogue_size page turn; do $(BIN)/python -m benchmarks.$$name || exit; done

pins:  ## Write the requirements files anew from pyproject.toml.
	@scripts/make_venv
	$(COMPILE) --all-extras --output-file requirements/test.txt
	$(COMPILE) --constraint requirements/test.txt --output-file requirements/run.txt

.venv/%.installed: requirements/%.txt pyproject.toml
	@scripts/make_venv
	@echo "Installing the packages of $<..."
	@$(INSTALL) --requirement $< --editable .
	@touch $@
