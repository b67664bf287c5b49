terminal-time-per-move = Mỗi nước đi có { $span }.
terminal-time-until = Hết giờ { $when } ({ $date }).
terminal-time-up = Đã hết giờ, nhưng nước đi vẫn được tính cho đến khi máy chủ đi thay.
terminal-may-go = Bạn không cần chờ ở đây: quit vẫn giữ ghế của bạn, và cardshed games cho biết trận nào đến lượt bạn.
terminal-your-turn = Đến lượt bạn.
terminal-games-found = { $count ->
        [0] Bạn không có trận nào đang dở. Bắt đầu một trận bằng: cardshed play
       *[other] Để vào một trận, đưa id của trận cho cardshed play.
    }
