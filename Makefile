HOST ?= 127.0.0.1
PORT ?= 8000
VENV ?= .venv
BIN = $(VENV)/bin
# Most of the installed modules are never imported, so each is compiled only when it is.
INSTALL = $(BIN)/pip install --quiet --disable-pip-version-check --no-compile
# Tests spend much of their time waiting for servers, so there are more workers than a small machine has cores.
PYTEST = $(BIN)/pytest -n 4 --dist loadfile --no-loadscope-reorder
PYTHON ?= $(shell for python in python3 python3.14 python3.13 python3.12 python3.11 python; do \
	$$python -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && echo $$python && break; done)

# Tests start many servers, and each would compile every module again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test test-portable test-faults bench lint shapes messages tools pins

# Serve Gamehall. HOST=0.0.0.0 lets other devices join; ARGS go to `serve`.
run: $(VENV)/.runtime
	@exec $(BIN)/python manage.py serve --host "$(HOST)" --port "$(PORT)" $(ARGS)

# Every test, on SQLite and daphne. Those that lack a browser or a service are listed as skipped.
test: tools
	$(PYTEST) $(ARGS)

# The database and protocol tests again, on PostgreSQL and uvicorn. The cost of input is the same on both.
test-portable: tools
	GAMEHALL_TEST_DATABASE=postgresql GAMEHALL_TEST_SERVER=uvicorn $(PYTEST) -m portable \
		--ignore tests/hosting/test_cost.py $(ARGS)

# The long runs of faults, and the planted bugs which prove that their checkers can fail.
test-faults: tools
	$(PYTEST) -m long $(ARGS)

# The load benchmarks, beside two other servers from npm. ARGS=--help lists them.
bench: $(VENV)/.dev benchmarks/node_modules/.package-lock.json
	$(BIN)/python -m benchmarks.load $(ARGS)

lint: export GAMEHALL_DATA_DIR = $(VENV)/lint-data
lint: tools
	@status=0; for check in "ruff check ." "ruff format --check ." "lint-imports --no-logo" \
		"python manage.py makemigrations --check --dry-run" "python manage.py shapes --check" \
		"biome check --error-on-warnings" tsc "tsc -p tsconfig.node.json" \
		"node devtools/browsers/check.js" mypy; do \
		echo "== $$check"; PATH="$(abspath $(BIN)):node_modules/.bin:$$PATH" $$check || status=1; done; exit $$status

# After changing what the server sends, or adding a game: writes the clients' types, and tsc's list of folders.
shapes: export GAMEHALL_DATA_DIR = $(VENV)/lint-data
shapes: $(VENV)/.runtime
	@$(BIN)/python manage.py shapes

# After adding or changing text that people see: lists it in locale/, to be translated. Needs gettext.
messages: export GAMEHALL_DATA_DIR = $(VENV)/lint-data
messages: $(VENV)/.runtime
	@$(BIN)/python manage.py makemessages --all --domain django
	@$(BIN)/python manage.py makemessages --all --domain djangojs

tools: $(VENV)/.dev $(if $(shell command -v npm),node_modules/.package-lock.json)

# After changing dependencies in pyproject.toml. Needs uv; ARGS=--upgrade moves every pin.
pins:
	uv pip compile -q --universal --python-version 3.11 --no-annotate --custom-compile-command "make pins" \
		pyproject.toml --extra uvicorn -o requirements.txt $(ARGS)
	uv pip compile -q --universal --python-version 3.11 --no-annotate --custom-compile-command "make pins" \
		--group dev -c requirements.txt -o requirements-dev.txt $(ARGS)

$(BIN)/pip:
	@$(or $(PYTHON),$(error Gamehall needs Python 3.11 or newer)) -m venv $(VENV)

$(VENV)/.runtime: requirements.txt | $(BIN)/pip
	@echo "Installing Gamehall's dependencies into $(VENV). This takes a minute, once."
	@$(INSTALL) -r requirements.txt
	@touch $@

# RLCard unpacks its tables when it is first imported, and two test workers would do so at once.
$(VENV)/.dev: requirements-dev.txt $(VENV)/.runtime
	@echo "Installing the test tools into $(VENV)."
	@$(INSTALL) -r requirements-dev.txt
	@$(BIN)/python -c "import rlcard.games.doudizhu.utils"
	@touch $@

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund

benchmarks/node_modules/.package-lock.json: benchmarks/package-lock.json
	cd benchmarks && npm ci --no-audit --no-fund
