store-private-memory-full = Redis har nådd minnegrensen (den som drifter serveren, kan øke --redis-memory, eller stoppe serveren og slette gamle spill med `cardshed admin reindex --keep-days`)
