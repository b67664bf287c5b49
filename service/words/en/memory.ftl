# It takes the place of a cause in admin.ftl, when the store is the private Redis.
store-private-memory-full = Redis has reached its memory limit (the operator can raise --redis-memory, or stop the server and delete old games with `cardshed admin reindex --keep-days`)
