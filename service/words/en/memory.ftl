# It takes the place of a cause in admin.ftl, when the store is the private Redis.
store-private-memory-full = Redis has reached its memory limit (the operator can raise --redis-memory)
