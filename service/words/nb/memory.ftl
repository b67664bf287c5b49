store-private-memory-full = Redis har nådd minnegrensen (den som drifter serveren, kan øke --redis-memory)
