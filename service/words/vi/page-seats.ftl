page-game-over = Hết trận
page-ready = sẵn sàng
page-last-place = bét

page-sit = Vào ghế
page-return = Lấy lại ghế
page-reserve = Giữ chỗ
page-cancel-reservation = Hủy giữ chỗ
page-invite-needed = Muốn chơi ở đây, hãy xin lời mời từ một người trong bàn.
page-removed = Chủ bàn đã mời bạn ra. Muốn vào lại, bạn cần lời mời mới.
page-no-seat = { $why ->
        [last] Đây là ván cuối nên sẽ không có ghế trống.
        [bots] Đã hết ghế, nhưng chủ bàn có thể nhường ghế của máy cho bạn.
       *[full] Đã hết ghế.
    }
page-invite = Mời bạn bè
page-share-table = Chia sẻ bàn
page-invite-link = Mời vào chơi
page-watch-link = Liên kết để xem
page-local-only = Các liên kết này chỉ dùng được trên máy tính này. Để mời bạn bè, hãy chạy máy chủ với --host 0.0.0.0 và mở địa chỉ mạng của nó.

page-leave = Rời bàn
page-leave-question = Rời bàn?
page-leave-seat = Ghế của bạn được nhường cho người khác. Điểm đã thắng vẫn là của bạn.
page-leave-round = { $cards ->
        [forfeit] Máy sẽ đánh thay. Nếu không quay lại trước khi kết thúc, bạn xếp sau những người ở lại.
        [final] Máy sẽ đánh thay, và bạn không quay lại được. Bạn xếp sau những ai ở lại, nhưng trước những người bỏ cuộc sớm hơn.
        [none] Máy sẽ ngồi ghế của bạn đến hết ván.
       *[yours] Máy sẽ đánh thay, và kết quả tính cho bạn.
    }
page-leave-return = Khi ván chưa hết, bạn vẫn lấy lại ghế được.
page-leave-tournament = Máy sẽ đánh thay. Nếu bạn không quay lại trước khi bàn kết thúc, bạn xếp cuối bàn và bị tạm dừng trong giải.
page-last-person = { $playing ->
        [true] Bàn không còn ai khác, nên máy sẽ đánh nốt ván ngay và trận kết thúc.
       *[false] Bàn không còn ai khác, nên trận sẽ kết thúc.
    }
page-remove = Mời { $name } ra
page-remove-question = Mời { $name } ra khỏi bàn?
page-remove-person = Người này mất ghế và cần lời mời mới để quay lại. Lời mời bạn đã chia sẻ sẽ hết hiệu lực.
page-remove-bot = { $when ->
        [never] Một máy khác đánh thay. Đây là ván cuối nên không ai vào ghế này được.
        [later] Một máy khác đánh thay. Người khác có thể giữ chỗ và vào ghế khi hết ván.
       *[now] Ghế được để trống cho người khác.
    }
page-free-bots-seat = Lấy ghế của máy
page-end = Kết thúc trận
page-end-question = Kết thúc trận?
page-end-warning = Trận kết thúc với tất cả mọi người. Ván đang chơi dở không được tính điểm.
page-hurry = Giục
page-hurry-question = Giục họ nhanh lên?
page-hurry-warning = Những người bạn đang chờ có ít nhất một phút. Nếu họ không làm gì, bàn sẽ chơi tiếp mà không có họ.

page-menu = Tùy chọn bàn
page-this-table = Bàn này
page-study-any = Xem lại một ván
page-history = Các nước gần đây, mới nhất ở trên
page-pace = Tốc độ bài
page-pace-relaxed = Chậm
page-pace-normal = Vừa
page-pace-brisk = Nhanh
page-pace-instant = Tức thì
page-sound = Âm báo khi tới lượt
page-buzz = Rung khi tới lượt
page-tips = Mẹo cho người mới
