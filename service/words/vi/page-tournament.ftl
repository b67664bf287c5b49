page-tournament-set-up = Tổ chức giải đấu
page-tournament-in-club = Cho { $club }
page-tournament-name = Tên
page-tournament-usual-name = Giải { $game }
page-tournament-game = Trò chơi
page-tournament-format = Thể thức
page-tournament-format-name =
    { $format ->
        [rotation] Vòng tròn
        [knockout] Loại trực tiếp
       *[swiss] Hệ Thụy Sĩ
    }
page-tournament-format-summary =
    { $format ->
        [rotation] Ai cũng chơi mọi chặng, và gặp nhau số lần gần bằng nhau.
        [knockout] Nửa trên của mỗi bàn đi tiếp, cho tới khi còn một bàn đấu chung kết.
       *[swiss] Ai cũng chơi mọi chặng, gặp những người có điểm gần bằng mình.
    }
page-tournament-i-play = Tôi cũng chơi
page-tournament-more = Bàn và thời gian
page-tournament-seats = Mỗi bàn tối đa
page-tournament-stages = Số chặng
page-tournament-enough-stages = Tùy số người
page-tournament-rounds = Mỗi bàn chơi
page-tournament-between = Nghỉ giữa các chặng
page-tournament-until-i-say = Tới khi tôi cho tiếp
page-tournament-starts-at = Giờ bắt đầu
page-tournament-starts-at-summary = Để trống nếu muốn bắt đầu khi mọi người đã tới đủ.
page-tournament-public-summary = Giải hiện ở trang đầu, và ai cũng tham gia được.

page-tournament-about = Về giải đấu
page-tournament-all-yours = Mọi giải đấu của bạn
page-tournament-none-yours = Bạn chưa tổ chức hay tham gia giải đấu nào.
page-tournament-terms = { terminal-tournament-terms }
page-tournament-clock = Mỗi nước đi có { $time }.
page-tournament-organised-by = Người tổ chức là { $name }.
page-tournament-stage = { terminal-tournament-stage }
page-tournament-final = { terminal-tournament-final }
page-tournament-entrant-count = { terminal-tournament-entrants }
page-tournament-invite = Mời tham gia
page-tournament-share = Liên kết và màn hình lớn

page-tournament-awaits-entrants = { terminal-tournament-awaits-entrants }
page-tournament-awaits-organiser = { terminal-tournament-awaits-organiser }
page-tournament-awaits-tables = { terminal-tournament-awaits-tables }
page-tournament-begins-at = { terminal-tournament-begins-at }
page-tournament-awaits-you =
    { $first ->
        [true] Hãy bắt đầu khi mọi người đã vào đủ.
       *[false] Mọi người đang chờ bạn bắt đầu chặng sau.
    }
page-tournament-begins-in =
    { $first ->
        [true] Giải bắt đầu sau
       *[false] Chặng sau bắt đầu sau
    }
page-tournament-seating-now = Đang xếp bàn.
page-tournament-ended = { terminal-tournament-ended }
page-tournament-winners = { terminal-tournament-winners }

page-tournament-enter = Tham gia
page-tournament-pause = Tạm nghỉ
page-tournament-pause-question = Tạm nghỉ?
page-tournament-pause-warning = Bạn sẽ bị loại nếu chặng mới bắt đầu trước khi bạn quay lại.
page-tournament-come-back = Quay lại giải
page-tournament-you-are-in =
    { $slow ->
        [true] Bạn đã vào giải. Bàn của bạn sẽ hiện ở đây khi chia bài.
       *[false] Bạn đã vào giải. Cứ để trang này mở, bạn sẽ được đưa tới bàn.
    }
page-tournament-you-paused =
    { $knockout ->
        [true] Bạn đang tạm nghỉ, và sẽ bị loại nếu chặng mới bắt đầu mà vắng bạn.
       *[false] Bạn đang tạm nghỉ, và không được xếp bàn mới cho tới khi quay lại.
    }
page-tournament-your-table = { terminal-tournament-your-table }
page-tournament-play-off = { terminal-tournament-play-off }
page-tournament-your-bye = { terminal-tournament-your-bye }
page-tournament-late = { terminal-tournament-late }
page-tournament-you-out = { terminal-tournament-you-out }
page-tournament-you-removed = { terminal-tournament-you-removed }
page-tournament-your-rank = { terminal-tournament-your-rank }
page-tournament-announcement = { terminal-tournament-announcement }
page-tournament-announcements = Tin từ người tổ chức
page-tournament-earlier = Tin trước
page-tournament-call =
    { $state ->
        [ready] Bàn của bạn đã sẵn sàng
        [turn] Tới lượt bạn ở bàn mình
        [lost] Máy đang đánh bài của bạn
       *[playing] Bàn của bạn đang chơi
    }
page-tournament-to-table = Về bàn
page-tournament-to-standings = Xem xếp hạng
page-tournament-standings-follow = Bảng xếp hạng sẽ hiện ngay sau đây.
page-tournament-stay = Ở lại đây

page-tournament-entrants = Người tham gia
page-tournament-standings = Bảng xếp hạng
page-tournament-final-standings = Xếp hạng chung cuộc
page-tournament-rank = Hạng
page-tournament-score = { terminal-tournament-column-score }
page-tournament-points = Điểm bài
page-tournament-opponents = Đối thủ
page-tournament-played = { terminal-tournament-column-played }
page-tournament-wins = Thắng
page-tournament-remark = { terminal-tournament-remark }
page-tournament-score-help =
    Mỗi bàn cho từ 0 điểm giải (về cuối) tới 1 (về nhất). { $knockout ->
        [true] Xét ai vào sâu hơn trước, rồi tới điểm giải, điểm bài và điểm trung bình của đối thủ.
       *[false] Bằng điểm giải thì xét điểm bài, rồi tới điểm trung bình của đối thủ.
    }
page-tournament-show-all = Xem cả { $count } người
page-tournament-previous = Trang trước
page-tournament-next = Trang sau
page-tournament-download = Tải tệp CSV
page-tournament-tables = Các bàn
page-tournament-tables-help = Chọn một bàn để xem, hoặc xem kết quả.
page-tournament-which-stage = Xem
page-tournament-table =
    { $playoff ->
        [true] Đấu phụ { $table }
       *[false] Bàn { $table }
    }
page-tournament-table-state =
    { $playing ->
        [true] đang chơi
       *[false] đã xong
    }

page-tournament-organising = Điều hành giải
page-tournament-start =
    { $first ->
        [true] Bắt đầu giải
       *[false] Bắt đầu chặng sau
    }
page-tournament-start-question =
    { $first ->
        [true] Bắt đầu giải ngay?
       *[false] Bắt đầu chặng sau ngay?
    }
page-tournament-start-warning =
    { $knockout ->
        [true] Bài được chia ngay. Ai đang tạm nghỉ sẽ bị loại, và sau đó không ai vào thêm được.
       *[false] Bài được chia ngay. Ai vào sau hoặc đang tạm nghỉ sẽ lỡ chặng này.
    }
page-tournament-announce = Thông báo
page-tournament-message = Tin nhắn cho mọi người tham gia
page-tournament-tell-all = Gửi cho mọi người
page-tournament-add-bot = Thêm máy
page-tournament-cut-short = Dừng chặng sớm
page-tournament-cut-short-question =
    { $last ->
        [true] Dừng sớm chặng cuối và kết thúc giải?
       *[false] Dừng sớm chặng này và bắt đầu chặng sau?
    }
page-tournament-cut-short-warning = { terminal-tournament-warn-cut }
page-tournament-close = Đóng giải
page-tournament-close-question = Đóng giải?
page-tournament-close-warning = { terminal-tournament-warn-close }
page-tournament-remove-person = Người này mất ghế nhưng vẫn giữ kết quả. Lời mời sẽ được thay, nên liên kết và mã QR bạn đã gửi không dùng được nữa.
page-tournament-remove-bot = Máy chơi nốt bàn đang chơi, và không được xếp bàn mới.

page-tournament-big-screen = Màn hình lớn
page-tournament-big-screen-with-invite = Màn hình lớn có lời mời
page-tournament-scan = Quét để tham gia
page-tournament-members-scan = Thành viên quét để vào
page-tournament-show-invite = Hiện lời mời
page-tournament-hide-invite = Ẩn lời mời
page-tournament-full-screen = Toàn màn hình
