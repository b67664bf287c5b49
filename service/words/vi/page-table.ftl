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
page-clear-choice = Bỏ chọn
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
