x-cardshed: &cardshed
  build: .
  init: true
  restart: unless-stopped
  environment:
    CARDSHED_REDIS_URL: redis://redis:6379
  depends_on:
    redis:
      condition: service_healthy

services:
  redis:
    image: redis:7
    command: >-
      redis-server --appendonly yes --appendfsync always --maxmemory-policy noeviction
      --stream-node-max-bytes 2048 --save ""
    restart: unless-stopped
    volumes:
      - games:/data
    healthcheck:
      test: ["CMD-SHELL", "redis-cli ping | grep -q PONG"]
      interval: 2s
      retries: 150

  api:
    <<: *cardshed
    command: api
    ports:
      - "127.0.0.1:8000:8000"

  worker:
    <<: *cardshed
    command: worker
    healthcheck:
      disable: true # it serves no HTTP; the API's /readyz fails when no worker is alive

volumes:
  games:
