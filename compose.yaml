x-cardshed: &cardshed
  build: .
  init: true
  restart: unless-stopped
  environment:
    CARDSHED_REDIS_URL: redis://redis:6379
    CARDSHED_DATABASE_URL: postgresql://cardshed@postgresql/cardshed
    # To choose another, set POSTGRES_PASSWORD in .env before PostgreSQL's first start.
    PGPASSWORD: &password ${POSTGRES_PASSWORD:-cardshed}
  depends_on:
    redis:
      condition: service_healthy
    postgresql:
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

  postgresql:
    image: postgres:17 # another major version cannot open this one's volume
    restart: unless-stopped
    environment:
      POSTGRES_USER: cardshed
      POSTGRES_PASSWORD: *password
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the server that sets up a new volume answers on the socket, and then stops.
      test: ["CMD", "pg_isready", "--quiet", "--host", "127.0.0.1", "--username", "cardshed"]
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
  database:
