## Why the store failed

store-disk-full = the disk that holds the games is full
store-memory-full = Redis has reached its memory limit
store-cannot-write = Redis cannot write to its disk
store-no-replicas = Redis is waiting for its replicas
store-forbidden = Redis refuses this server's password or permissions
store-read-only = this Redis is a replica, and takes no writes
store-loading = Redis is starting, and is still loading the games
store-cluster-changing = the Redis Cluster is down or being rearranged
store-slow = Redis does not answer in time
store-unreachable = Redis cannot be reached
store-failed = Redis refused a command
