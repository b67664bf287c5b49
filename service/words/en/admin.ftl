## Why the store failed

store-disk-full = the disk that holds the games is full
store-memory-full = Redis has reached its memory limit (the operator can raise its maxmemory)
store-cannot-write = Redis cannot write to its disk
store-no-replicas = Redis is waiting for its replicas
store-forbidden = Redis refuses this server's password or permissions
store-read-only = this Redis is a replica, and takes no writes
store-loading = Redis is starting, and is still loading the games
store-cluster-changing = the Redis Cluster is down or being rearranged
store-slow = Redis does not answer in time
store-unreachable = Redis cannot be reached
store-failed = Redis refused a command
database-unreachable = the database cannot be reached
database-slow = the database does not answer in time
database-crowded = the database has no connection to spare
database-locked = the database is locked by another program
database-missing = the database does not exist, or has been moved or emptied
database-damaged = the database is damaged
database-forbidden = the database refuses this server's password or permissions
database-cannot-write = the database cannot be written to
database-not-paired = the database belongs to another Redis
database-filling = results and ratings are still being worked out after an upgrade

## Restoring a backup

backup-unknown = this is not a file from `cardshed admin export`, or it needs a newer release
backup-utf-16 = this file was saved as UTF-16, and a backup must be UTF-8: convert it with `iconv -f UTF-16 -t UTF-8`
backup-cut-short = the file is cut short; all that is whole in it was imported
backup-lacks-lines = the file lacks { $count } of its lines; all that is whole in it was imported
backup-goes-on = the backup ends before line { $line }, and was imported; the rest of the file was left out
backup-damaged = { $count ->
        [one] line { $line } is damaged, and was left out; all that is whole in the file was imported
       *[other] line { $line } is damaged, and { $count } lines were left out; all that is whole in the file was imported
    }

store-draft-lost = A long write was paused again and again, and nothing was stored. Try again.
