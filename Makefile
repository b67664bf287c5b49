export PYTHON ?= python3
BIN := .venv/bin
# Many images set this. Each of the server's processes would then compile its libraries anew, at every start.
unexport PYTHONDONTWRITEBYTECODE
OTHER_BROWSERS := tests/browser/test_other_browsers.py
IMAGE := tests/deploy/test_image.py
TEST_PACKAGES := .venv/installed-dev node_modules/installed .venv/clients/installed

.PHONY: run test test-postgresql test-lint test-search test-programs test-long test-browsers test-deploy test-image
.PHONY: lint faults bench openapi pins

run: .venv/installed
	@scripts/need redis
	@exec $(BIN)/cardshed serve $(ARGS)

# The three steps run side by side. Node and venv come before them, as a system installs one package at a time.
test: | $(BIN)/pip
	@scripts/need node
	@$(MAKE) --no-print-directory -j5 test-programs test-search test-lint
	$(BIN)/pytest -n 2 --dist loadfile $(ARGS)

# `make test` runs tests/database on both backends, and the rest on SQLite.
test-postgresql: $(TEST_PACKAGES) test-programs
	$(BIN)/pytest -n 2 --dist loadfile --database postgresql $(ARGS)

# Biome walks the whole checkout and fails if a file vanishes, so it waits for every install, and the search writes
# no bytecode (-B). Collecting writes that once for both of pytest's processes, which will report any error in it.
test-lint: $(TEST_PACKAGES)
	@$(MAKE) --no-print-directory lint
	@$(BIN)/pytest --collect-only >/dev/null 2>&1 || true

# With -P the package is found where the commands find it, or the search would be compiled for two paths.
test-search: .venv/installed-dev
	$(BIN)/python -B -P -c 'from cardshed.workers.bots import search; search.prepare()'

test-programs:
	@scripts/need redis
	@scripts/need postgresql
	@scripts/need chromium

# One test needs Valkey or Redis 7.2 or later. Name it with NEWER_REDIS_SERVER=/path/to/server if it is not on PATH.
test-long: .venv/installed-dev node_modules/installed test-programs
	@scripts/need bubblewrap
	$(BIN)/pytest -m long --ignore $(OTHER_BROWSERS) --ignore tests/deploy $(ARGS)

test-browsers: .venv/installed-dev
	@scripts/need redis
	@scripts/need firefox
	@scripts/need webkit
	$(BIN)/pytest -m long $(OTHER_BROWSERS) $(ARGS)

test-deploy: .venv/installed-dev
	@for program in redis caddy nginx openssl systemd; do scripts/need $$program || exit; done
	$(BIN)/pytest -m long tests/deploy --ignore $(IMAGE) $(ARGS)

test-image: .venv/installed-dev
	@scripts/need builder
	$(BIN)/pytest -m long $(IMAGE) $(ARGS)

lint: .venv/installed-dev node_modules/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run --silent lint

faults: .venv/installed-dev
	@scripts/need redis
	@scripts/need postgresql
	$(BIN)/python -m tests.faults $(ARGS)

bench: .venv/installed-bench
	@scripts/need redis
	$(BIN)/python -m bench $(ARGS)

openapi: .venv/installed-dev node_modules/installed
	$(BIN)/python scripts/generate

# Needs uv. Add ARGS=--upgrade to move to the newest releases that pyproject.toml allows.
PIN := uv pip compile --quiet --no-header --no-annotate --universal --python-version 3.11 pyproject.toml
pins:
	$(PIN) $(ARGS) -o requirements.txt
	$(PIN) $(ARGS) --extra dev --extra learn --extra postgresql -c requirements.txt -o requirements-dev.txt

$(BIN)/pip:
	@scripts/need venv
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml requirements.txt | $(BIN)/pip
	@echo "Installing Cardshed's Python packages into .venv"
	@$(BIN)/pip install --quiet -r requirements.txt -e .
	@touch $@

# uv installs in a fifth of pip's time. It does not read pip's settings, so pip takes over where only a mirror answers.
install = $(BIN)/uv pip install --quiet --python $1/bin/python $2 || \
	$(BIN)/pip --python $1/bin/python install --quiet --no-compile $2

$(BIN)/uv: | $(BIN)/pip
	$(BIN)/pip install --quiet uv==0.14.0

.venv/installed-dev: pyproject.toml requirements-dev.txt | $(BIN)/uv
	@echo "Installing the Python packages for development into .venv"
	@$(call install,.venv,-r requirements-dev.txt -e .)
	@touch $@ .venv/installed

# The pins of the client generator conflict with ours, so it has an environment of its own.
.venv/clients/installed: tests/contract/requirements.txt | $(BIN)/uv
	$(PYTHON) -m venv --without-pip .venv/clients
	@$(call install,.venv/clients,-r $<)
	@touch $@

node_modules/installed: package.json package-lock.json
	@scripts/need node
	npm ci --silent --no-audit --no-fund
	@touch $@

.venv/installed-bench: .venv/installed-dev
	$(BIN)/pip install --quiet -c requirements-dev.txt -e '.[bench]'
	@touch $@
