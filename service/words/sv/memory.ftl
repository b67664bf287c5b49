store-private-memory-full = Redis har nått sin minnesgräns (den som driver servern kan höja --redis-memory, eller stoppa servern och radera gamla partier med `cardshed admin reindex --keep-days`)
