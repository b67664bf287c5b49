page-gather = Vào bàn nào
page-finding = Đang tìm người chơi
page-bots-come = Máy sẽ vào ghế trống sau
page-time-left = Còn lại:
page-time-for-moves = Mỗi nước đi có { $time }.
page-stop-waiting = Thôi chờ
page-bots-instead = Tập với máy
page-seats-to-fill = Chờ thêm { $count } người nữa.
page-you-are-hurried = Mọi người đang chờ bạn.
page-round-over = Hết ván { $round }
page-round-won = { $you ->
        [true] Bạn thắng ván { $round }
       *[false] { $name } thắng ván { $round }
    }
page-draw = Hòa
page-game-won = { $count ->
        [1] { $you ->
            [true] Bạn thắng!
           *[false] { $names } thắng!
        }
       *[other] { $names } cùng thắng!
    }
page-standings-after = Tổng sau { $rounds } ván
page-round-result = ván { $round }: { $place }, { $points }
page-you-forfeited = Bạn rời bàn trước khi kết thúc nên bị xếp sau những người ở lại.
page-all-forfeited = Mọi người đều bỏ cuộc, nên ai rời bàn sau cùng thì xếp đầu.
page-only-result = Trận đã bị xóa, chỉ còn lưu kết quả.
page-rating-change = Điểm hạng của bạn: { $before } → { $after }
page-you = bạn
page-host = chủ bàn
page-left = đã rời
page-kept-for = giữ cho { $name }
page-seat-bot = Cho máy ngồi ghế { $number }
page-next-round = Ván tiếp
page-study = Xem lại ván
page-rematch = Đấu lại
page-join-rematch = Vào đấu lại
page-watch-rematch = Xem trận đấu lại
page-rematch-unrated = Trận đấu lại không tính điểm hạng.
page-another-match = Tìm trận mới

page-start-question = Không chờ nữa, bắt đầu luôn?
page-start-with-bots = Chơi với máy
page-start-with-bots-warning = Máy ngồi vào các ghế trống, rồi chia bài.
page-start-without = Chơi luôn
page-start-without-warning = Các ghế trống bị bỏ hẳn, rồi chia bài.
page-deal-now = Chia bài luôn
page-deal-now-warning = Bài được chia cho mọi người, kể cả ai chưa sẵn sàng.
