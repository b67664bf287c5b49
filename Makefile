export PYTHON ?= python3
BIN := .venv/bin
# Many images set this. Each of the server's processes would then compile its libraries anew, at every start.
unexport PYTHONDONTWRITEBYTECODE
OTHER_BROWSERS := tests/browser/test_other_browsers.py
IMAGE := tests/deploy/test_image.py

.PHONY: run test test-postgresql test-long test-browsers test-deploy test-image lint faults bench openapi pins

run: .venv/installed
	@scripts/need redis
	@exec $(BIN)/cardshed serve $(ARGS)

test: lint .venv/clients/installed
	@scripts/need redis
	@scripts/need postgresql
	@scripts/need chromium
	$(BIN)/pytest -n 2 --dist loadfile $(ARGS)

# `make test` runs tests/database on both backends, and the rest on SQLite.
test-postgresql: .venv/installed-dev .venv/clients/installed node_modules/installed
	@scripts/need redis
	@scripts/need postgresql
	@scripts/need chromium
	$(BIN)/pytest -n 2 --dist loadfile --database postgresql $(ARGS)

# One test needs Valkey or Redis 7.2 or later. Name it with NEWER_REDIS_SERVER=/path/to/server if it is not on PATH.
test-long: .venv/installed-dev node_modules/installed
	@scripts/need redis
	@scripts/need postgresql
	@scripts/need chromium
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

.venv/installed-dev: pyproject.toml requirements-dev.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --no-compile -r requirements-dev.txt -e .
	@touch $@ .venv/installed

# The pins of the client generator conflict with ours, so it has an environment of its own.
.venv/clients/installed: tests/contract/requirements.txt | $(BIN)/pip
	$(PYTHON) -m venv .venv/clients
	.venv/clients/bin/pip install --quiet --no-compile -r $<
	@touch $@

node_modules/installed: package.json package-lock.json
	@scripts/need node
	npm ci --silent --no-audit --no-fund
	@touch $@

.venv/installed-bench: .venv/installed-dev
	$(BIN)/pip install --quiet -c requirements-dev.txt -e '.[bench]'
	@touch $@
