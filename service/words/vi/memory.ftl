store-private-memory-full = Redis đã chạm giới hạn bộ nhớ (người vận hành có thể tăng --redis-memory, hoặc dừng máy chủ rồi xóa các trận cũ bằng `cardshed admin reindex --keep-days`)
