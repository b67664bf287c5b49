page-set-up = Tạo bàn
page-set-up-in-club = Mở bàn trong { $club }
page-players = Người chơi
page-table-for = Bàn cho
page-player-count = { $count } người
page-seat = Ghế { $number }
page-me = Tôi
page-a-friend = Bạn bè
page-style = Kiểu chơi
page-classic = Cơ bản
page-classic-summary = Chơi theo luật thông thường, không có luật riêng.
page-house-rules = { $count ->
        [0] Luật riêng
       *[other] Luật riêng (đã đổi { $count })
    }
page-void-by-seats = Luật này không có tác dụng ở bàn { $seats } người.
page-void-by-rule = Luật này không có tác dụng khi chọn “{ $rule }”.
page-void-by-both = Ở bàn { $seats } người, luật này không có tác dụng khi chọn “{ $rule }”.
page-evening = Trận đấu
page-length = Số ván
page-round-count = { $count ->
        [0] Tới khi nghỉ
       *[other] { $count } ván
    }
page-clock = Giờ mỗi lượt
page-clock-choice = { $count ->
        [0] Không tính giờ
        [60] 1 phút
        [300] 5 phút
        [3600] 1 giờ
        [43200] 12 giờ
        [86400] 1 ngày
        [172800] 2 ngày
        [259200] 3 ngày
        [604800] 7 ngày
        [1209600] 14 ngày
       *[other] { $count } giây
    }
page-slow-summary = Mọi người không cần có mặt cùng lúc. Trang chủ cho biết trận nào tới lượt bạn, và máy sẽ đánh thay người trễ giờ.
page-bot-pace = Máy chờ
page-bot-pace-choice = { $count ->
        [0] Không chờ
       *[other] { $count } giây
    }
page-shuffle-seats = Bốc thăm chỗ ngồi
page-shuffle-seats-summary = Chỗ ngồi được xếp ngẫu nhiên trước ván đầu.
page-hints = Gợi ý
page-hints-summary = Ai cũng có thể hỏi nước nào hay nhất.
page-public = Công khai
page-public-summary = Bàn hiện trên trang chủ, ai cũng vào được.
page-create-and-invite = Tạo và mời
page-open-to-club = Mở bàn
page-deal = Chia bài
