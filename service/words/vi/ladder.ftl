match-too-busy = đang có quá nhiều người tìm trận: hãy thử lại
no-such-profile = không có người chơi này
no-such-result = bạn không có kết quả trong trận này
no-such-leaderboard = chỉ có bảng xếp hạng cho { $games }
feed-cursor-expired = các mục sau con trỏ này không còn được lưu: hãy đọc kết quả của bạn rồi hỏi lại mà không kèm con trỏ
feed-cursor-unknown = nguồn tin này chưa bao giờ tới con trỏ đó: hãy hỏi lại mà không kèm con trỏ
