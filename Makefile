# Every target but gpu-report sets up what it needs in .venv first.
PYTHON ?= python3
ID ?= non-scalar-backward/empty-loss
# The release that development and the tests use. The package itself accepts any.
TORCH := 2.13.0
LIBRARIES ?= pinned
RELEASE ?= 2.5.1
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check

.PHONY: demo test lint site serve schema matrix gpu-report results.patch bench test-libraries test-stand-in test-tracer mutants

demo: .venv/runs
	$(BIN)/python -m repro $(ID)

test: lint
	$(BIN)/python -m repro verify --against-results
	$(BIN)/python -m pytest --quiet --numprocesses auto --dist loadgroup

test-stand-in: .venv/tests
	$(BIN)/python tests/stand_in/building.py
	$(BIN)/python -m pytest --quiet --numprocesses auto --dist loadgroup tests/stand_in

# On another release of torch, in an environment of its own.
test-tracer: .venv-tracer-$(RELEASE)/ready
	$(<D)/bin/python -m pytest --quiet --numprocesses auto --dist loadgroup tests/tracing

lint: .venv/tests
	$(BIN)/ruff check .
	$(BIN)/ruff format --check --quiet .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

# With the libraries, so that the fixes which need them are spoiled too.
mutants: .venv-libraries/$(LIBRARIES)
	.venv-libraries/bin/python -m repro verify --mutants --timeout 120 $(ARGS)

site: .venv/docs
	$(BIN)/mkdocs build --strict

serve: .venv/docs
	$(BIN)/mkdocs serve

schema: .venv/tools
	$(BIN)/python -m repro.authoring.schema > catalog/entry.schema.json

matrix: .venv/tools
	$(BIN)/python -m repro matrix $(ARGS)

# With the Python and the torch that are there.
gpu-report:
	$(PYTHON) tools/gpu_report.py $(ARGS)

# Lays the reports over the committed results, and keeps what that changed.
results.patch: .venv/tools
	$(if $(wildcard reports/*.json),$(BIN)/python -m repro record reports/*.json)
	git add --intent-to-add -- 'catalog/*/results.json'
	git diff -- 'catalog/*/results.json' > $@

bench: .venv/runs
	$(BIN)/python tests/benchmarks/speed.py
	$(BIN)/python tests/benchmarks/trace_overhead.py
	$(BIN)/python tests/benchmarks/fix_programs.py --speed
	$(BIN)/python tests/benchmarks/audit_overhead.py

test-libraries: .venv-libraries/$(LIBRARIES)
	.venv-libraries/bin/python -m repro verify --libraries --against-results --timeout 120
	.venv-libraries/bin/python -m pytest --quiet --confcutdir tests/libraries tests/libraries

# The package without torch, which is enough to drive other interpreters.
.venv/tools: pyproject.toml
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	$(PIP) pyyaml msgspec rich filelock uv
	$(PIP) --no-deps --editable .
	$(BIN)/python -m compileall -q repro
	touch $@

.venv/runs: .venv/tools
	$(BIN)/python tools/install_torch.py $(TORCH)
	$(PIP) torch==$(TORCH) --editable .
	touch $@

.venv/docs: .venv/runs
	$(PIP) --editable ".[docs]"
	touch $@

.venv/tests: .venv/docs requirements-dev.txt
	$(PIP) --requirement requirements-dev.txt
	touch $@

.venv-libraries/pinned .venv-libraries/newest: pyproject.toml requirements-libraries.txt
	rm -f .venv-libraries/pinned .venv-libraries/newest
	$(PYTHON) -m venv .venv-libraries
	.venv-libraries/bin/python tools/install_torch.py $(TORCH)
	.venv-libraries/bin/python -m pip install --quiet torch==$(TORCH) --editable . \
		--upgrade pytest $$(sed '/^#/d$(if $(filter newest,$(@F)),;s/==.*//)' requirements-libraries.txt)
	touch $@

.venv-tracer-$(RELEASE)/ready: pyproject.toml
	$(PYTHON) -m venv $(@D)
	$(@D)/bin/python tools/install_torch.py $(RELEASE)
	$(@D)/bin/python -m pip install --quiet torch==$(RELEASE) --editable . \
		pytest pytest-xdist hypothesis nbclient ipykernel
	touch $@
