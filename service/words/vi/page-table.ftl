page-card = { $rank ->
        [J] bồi
        [Q] đầm
        [K] già
        [A] át
       *[other] { $rank }
    } { $suit ->
        [S] bích
        [C] chuồn
        [D] rô
       *[H] cơ
    }
page-choosable = { $card }{ $count ->
        [1] {""}
       *[other] , đã chọn { $chosen } trong { $count }
    }{ $playable ->
        [true] , đánh được
       *[false] {""}
    }
page-hand = { $you ->
        [true] Bài của bạn
       *[false] Bài trên tay
    }, { $count } lá
page-provisional = tạm tính
page-open-seat = Ghế trống
page-to-act = tới lượt
page-points = { $points } điểm
page-score = { $points } điểm
page-place = { $place ->
        [1] nhất
        [2] nhì
        [3] ba
        [4] tư
       *[other] thứ { $place }
    }
page-hours-left = { $hours } giờ

page-connection = { $state ->
       *[live] Trực tiếp
        [connecting] Đang nối
        [reconnecting] Mất mạng
        [behind] Bị trễ
        [ended] Đã xong
    }
page-round = { $rounds ->
        [0] Ván { $round }
        [1] Một ván
       *[other] Ván { $round }/{ $rounds }
    }
page-rated = tính hạng
page-preset = bài xếp sẵn

page-play = Đánh
page-move-play = Đánh { $cards }
page-moves = Nước đi
page-hint = Gợi ý
page-thinking = Đang tìm gợi ý…
page-advice = Gợi ý: { $move }.
page-sending = Đang gửi nước đi…
page-cut-off = Mất kết nối nên bàn có thể đã khác. Đang nối lại…
page-behind = Trận đã đi xa hơn đoạn này.
page-jump = Tới hiện tại
page-watching = Bạn đang xem.
page-finished-in = Bạn về { $place }.
page-waiting-for = Đang chờ { $names }.
page-waiting-for-many = Đang chờ { $count } người.

page-gather = Vào bàn nào
page-finding = Đang tìm người chơi
page-bots-come = Máy sẽ vào ghế trống sau
page-stop-waiting = Thôi chờ
page-bots-instead = Tập với máy
page-seats-to-fill = Chờ thêm { $count } người nữa.
page-you-are-hurried = Mọi người đang chờ bạn.
page-round-over = Hết ván { $round }
page-round-won = { $you ->
        [true] Bạn thắng ván { $round }
       *[false] { $name } thắng ván { $round }
    }
page-game-over = Hết trận
page-draw = Hòa
page-game-won = { $count ->
        [1] { $you ->
            [true] Bạn thắng!
           *[false] { $names } thắng!
        }
       *[other] { $names } cùng thắng!
    }
page-rating-change = Điểm hạng của bạn: { $before } → { $after }
page-you = bạn
page-host = chủ bàn
page-left = đã rời
page-ready = sẵn sàng
page-kept-for = giữ cho { $name }
page-seat-bot = Cho máy ngồi ghế { $number }
page-next-round = Ván tiếp
page-study = Xem lại ván
page-rematch = Đấu lại
page-join-rematch = Vào đấu lại
page-watch-rematch = Xem trận đấu lại

page-sit = Vào ghế
page-return = Lấy lại ghế
page-reserve = Giữ chỗ
page-cancel-reservation = Hủy giữ chỗ
page-invite-needed = Muốn chơi ở đây, hãy xin lời mời từ một người trong bàn.
page-invite = Mời bạn bè
page-share-table = Chia sẻ bàn
page-invite-link = Mời vào chơi
page-watch-link = Liên kết để xem
page-local-only = Các liên kết này chỉ dùng được trên máy tính này. Để mời bạn bè, hãy chạy máy chủ với --host 0.0.0.0 và mở địa chỉ mạng của nó.

page-start-question = Không chờ nữa, bắt đầu luôn?
page-start-with-bots = Chơi với máy
page-start-with-bots-warning = Máy ngồi vào các ghế trống, rồi chia bài.
page-start-without = Chơi luôn
page-start-without-warning = Các ghế trống bị bỏ hẳn, rồi chia bài.
page-leave = Rời bàn
page-leave-question = Rời bàn?
page-leave-seat = Ghế của bạn được nhường cho người khác. Điểm đã thắng vẫn là của bạn.
page-leave-round = Máy sẽ đánh thay, và kết quả tính cho bạn. Khi ván chưa hết, bạn vẫn lấy lại ghế được.
page-leave-rated = Máy sẽ đánh thay. Nếu bạn còn bài và không quay lại trước khi kết thúc, bạn xếp cuối. Khi mọi người đã rời bàn thì không ai quay lại được nữa.
page-leave-tournament = Máy sẽ đánh thay. Nếu bạn không quay lại trước khi bàn kết thúc, bạn xếp cuối bàn và bị tạm dừng trong giải.
page-remove = Mời { $name } ra
page-remove-question = Mời { $name } ra khỏi bàn?
page-remove-person = Người này mất ghế và cần lời mời mới để quay lại. Lời mời bạn đã chia sẻ sẽ hết hiệu lực.
page-remove-bot = Ghế được để trống cho người khác.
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

page-chat = Trò chuyện
page-chat-button = { $unread ->
        [0] Trò chuyện
       *[other] Trò chuyện, { $unread } tin chưa đọc
    }
page-message = Tin nhắn
page-send = Gửi
page-said = { $name }: { $text }

page-rules = Luật
page-how-to-play = Cách chơi { $game }
page-at-this-table = Ở bàn này
page-house-rule = { $rule }: { $choice }
page-rules-come-first = Chỗ nào khác với luật bên dưới thì theo luật này.
page-no-house-rules = Không có luật riêng.
page-rules-aim = Mục tiêu
page-rules-turn = Một lượt
