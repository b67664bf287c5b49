preview-cardshed = Chơi Tiến Lên và Vändtia với bạn bè hoặc với máy.
preview-waiting = { $seats ->
        [0] Sắp chia bài.
       *[other] Bàn còn { $seats } ghế trống.
    }
preview-playing = Trận đang diễn ra, ván { $round }. Vào xem trực tiếp.
preview-over = { $rounds ->
        [0] Trận kết thúc khi chưa có ván nào chơi xong.
       *[other] Xem lại một trận gồm { $rounds } ván.
    }
preview-imported = Xem lại { $rounds } ván, từ một tệp.
preview-won = Người thắng: { $names }.
preview-position = Một thế bài trong ván { $round }.
preview-to-move = Tới lượt { $name }.
preview-tournament = Giải { $game } với { $entrants } người dự. { $status ->
        [waiting] Giải chưa bắt đầu.
        [playing] Giải đã tới chặng { $stage }.
       *[finished] Giải đã kết thúc.
    }
