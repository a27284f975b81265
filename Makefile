PYTHON ?= python3
BIN := .venv/bin
export PATH := $(CURDIR)/$(BIN):$(PATH)

PROFILE ?= sample
PROFILES := $(patsubst pipelines/%/params.yaml,%,$(wildcard pipelines/*/params.yaml))

.PHONY: default sample $(PROFILES) tables diff ui test test-all lint setup neural neural-cpu dev lock

default: $(PROFILE)

sample: setup
	$(BIN)/xentail pipelines --profile sample
	$(BIN)/dvc repro

$(PROFILES): setup
	$(if $(shell grep -x 'neural: true' pipelines/$@/params.yaml),$(MAKE) neural)
	$(BIN)/xentail check --profile $@
	$(BIN)/xentail pipelines --profile $@
	$(BIN)/dvc repro pipelines/$@/dvc.yaml

tables diff ui: setup
	$(BIN)/xentail $@

test: dev
	$(BIN)/pytest -m "not slow"

test-all: dev neural
	$(BIN)/pytest

lint: dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

setup: .venv/setup.done
neural: .venv/neural.done
dev: .venv/dev.done

# On Linux, the torch that pip finds by itself brings gigabytes of CUDA libraries.
TORCH_CPU_INDEX ?= https://download.pytorch.org/whl/cpu
neural-cpu: setup
	$(BIN)/pip install --quiet --no-deps --constraint requirements.txt \
		--index-url $(TORCH_CPU_INDEX) torch
	$(MAKE) neural

.venv/setup.done: pyproject.toml requirements.txt
	@$(PYTHON) -c 'import sys; (3, 11) <= sys.version_info < (3, 14) or sys.exit("xentail needs Python 3.11 to 3.13: make PYTHON=python3.11")'
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint requirements.txt --editable .
	$(BIN)/xentail setup
	touch $@

.venv/neural.done .venv/dev.done: .venv/%.done: .venv/setup.done
	$(BIN)/pip install --quiet --constraint requirements.txt --editable '.[$*]'
	touch $@

# Pins what .venv holds, without the build tags that differ between machines.
lock: dev neural
	$(BIN)/pip freeze --exclude-editable | sed 's/+.*//' > requirements.txt
