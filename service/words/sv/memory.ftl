store-private-memory-full = Redis har nått sin minnesgräns (den som driver servern kan höja --redis-memory)
