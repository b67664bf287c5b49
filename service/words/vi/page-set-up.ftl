page-set-up = Tạo bàn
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
        [86400] 1 ngày
       *[other] { $count } giây
    }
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
page-deal = Chia bài
