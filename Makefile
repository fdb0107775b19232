PYTHON_VERSION := $(shell cat .python-version)
PYTHON ?= $$(scripts/find-python.sh $(PYTHON_VERSION))
BIN := .venv/bin
VENV := $(BIN)/python$(PYTHON_VERSION)
# The pinned versions are those that CI tests, and some have no wheels for other systems.
PINS := $(if $(filter Linux-x86_64,$(shell uname -s)-$(shell uname -m)),--constraint constraints.txt)
# Without --compile-bytecode, commands start twice as slowly where Python may not write bytecode.
INSTALL := $(BIN)/uv pip install --python $(BIN)/python --compile-bytecode $(PINS) --editable
STUBS ?= pyserver
SERVICE_PROTOS := $(patsubst protos/%,%,$(wildcard protos/inkdigits/v1/*.proto))

.PHONY: run install test test-java lint protos constraints
.DELETE_ON_ERROR:

run: .venv/.serving  ## Open the window with its server; with no display, read the examples.
	$(BIN)/inkdigits draw

install: .venv/.training  ## Make .venv with the command and the [train] extra.

test: .venv/.developing  ## Lint, and run the Java and Python tests.
	$(MAKE) --jobs 2 lint test-java
	$(BIN)/pytest --numprocesses 2 --dist worksteal

test-java: .venv/.developing
	$(BIN)/python -m inkdigits.window.build check

lint: .venv/.developing
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	$(BIN)/python -m inkdigits.window.conda buf lint protos

protos: .venv/.developing  ## Regenerate the Python stubs. Gradle makes Java's as it builds.
	PATH="$(BIN):$$PATH" $(BIN)/python -m grpc_tools.protoc -Iinkdigits/third_party=protos/third_party -Iprotos \
		--python_out=$(STUBS) --mypy_out=quiet:$(STUBS) \
		$(SERVICE_PROTOS) inkdigits/triton/v1/model_config.proto \
		inkdigits/third_party/open_inference_grpc.proto
	$(BIN)/python -m grpc_tools.protoc -Iprotos --grpc_python_out=$(STUBS) $(SERVICE_PROTOS)

constraints: | $(VENV)  ## Pin the latest release of each library.
	$(BIN)/uv pip compile --quiet pyproject.toml --all-extras --upgrade --python $(BIN)/python \
		--no-annotate --custom-compile-command 'make constraints' --output-file constraints.txt

# Also replaces a .venv that has another Python version, or whose interpreter was removed.
$(VENV):
	python="$(PYTHON)" && "$$python" -m venv --clear .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt uv

.venv/.serving: pyproject.toml constraints.txt | $(VENV)
	$(INSTALL) .
	@touch $@

.venv/.training: pyproject.toml constraints.txt | $(VENV)
	$(INSTALL) '.[train]'
	@touch $@ .venv/.serving

.venv/.developing: pyproject.toml constraints.txt | $(VENV)
	$(INSTALL) '.[train,dev]'
	@touch $@ .venv/.training .venv/.serving
