store-private-memory-full = Redis đã chạm giới hạn bộ nhớ (người vận hành có thể tăng --redis-memory)
