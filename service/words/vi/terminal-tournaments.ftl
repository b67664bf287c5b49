terminal-tournament-terms =
    { $format ->
        [rotation] { $game }, đấu vòng tròn,
        [knockout] { $game }, loại trực tiếp,
       *[swiss] { $game }, hệ Thụy Sĩ,
    } mỗi bàn tối đa { $seats } người, chơi { $rounds } ván.
terminal-tournament-clock = Mỗi nước đi có { $seconds } giây.
terminal-tournament-entrants =
    { $count ->
        [0] Chưa có ai tham gia.
       *[other] Có { $count } người tham gia.
    }
terminal-tournament-entered = Đã tham gia: { $names }.
terminal-tournament-stage =
    { $stages ->
        [0] Chặng { $stage }
       *[other] Chặng { $stage }/{ $stages }
    }
terminal-tournament-final = Chung kết
terminal-tournament-state =
    { $status ->
        [waiting] Chưa bắt đầu.
        [finished] Đã kết thúc.
       *[playing] { $stage }.
    }
terminal-tournament-has-table = Bạn có bàn đang chơi.
terminal-tournament-found =
    { $count ->
        [0] Không có giải đấu nào. Tạo giải bằng: cardshed tournament create TÊN tienlen
       *[other] Để chơi, hãy đưa id của giải cho cardshed tournament enter.
    }
terminal-tournament-table-over = Đã xong, xếp từ cao xuống: { $names }.
terminal-tournament-no-tables = Không có bàn nào.

terminal-tournament-awaits-entrants =
    { $ends ->
        [true] Đang chờ có ít nhất hai người chơi được. Nếu không ai quay lại, giải sẽ kết thúc tại đây.
       *[false] Đang chờ có ít nhất hai người chơi được.
    }
terminal-tournament-awaits-organiser =
    { $first ->
        [true] Đang chờ { $name } bắt đầu giải.
       *[false] Đang chờ { $name } bắt đầu chặng sau.
    }
terminal-tournament-type-start =
    { $first ->
        [true] Gõ start khi mọi người đã vào đủ.
       *[false] Gõ start để bắt đầu chặng sau.
    }
terminal-tournament-begins-at =
    { $first ->
        [true] Giải bắt đầu lúc { $date }.
       *[false] Chặng sau bắt đầu lúc { $date }.
    }
terminal-tournament-begins-in =
    { $seconds ->
        [0] Đang xếp bàn.
       *[other] Sẽ xếp bàn sau { $seconds } giây.
    }
terminal-tournament-awaits-tables = Đang chờ { $count } bàn chơi xong.
terminal-tournament-awaits-table = Đang chờ bàn { $table }, gồm { $names }.

terminal-tournament-standings-after = Bảng xếp hạng sau chặng { $stage }
terminal-tournament-column-score = Điểm giải
terminal-tournament-column-played = Số bàn
terminal-tournament-remark =
    { $state ->
        [removed] bị mời ra
        [out] bị loại
        [table] ở bàn { $table }
        [has_bye] được miễn đấu
       *[paused] tạm nghỉ
    }
terminal-tournament-ended =
    { $reason ->
        [closed] Người tổ chức đã đóng giải.
        [deserted] Giải kết thúc vì không còn đủ hai người chơi.
        [idle] Giải kết thúc vì quá lâu không có gì diễn ra.
        [too_long] Giải kết thúc vì người tổ chức đã chạm giới hạn trong ngày của máy chủ.
       *[played_out] Giải đấu đã kết thúc.
    }
terminal-tournament-winners =
    { $count ->
        [1] { $names } vô địch.
       *[other] { $names } đồng hạng nhất.
    }
terminal-tournament-your-rank = Bạn xếp hạng { $rank }.
terminal-standings-saved = Bảng xếp hạng đã được lưu vào { $file }.

terminal-tournament-your-table = Bạn chơi ở bàn { $table }.
terminal-tournament-play-off = Bạn hòa ở suất vào chặng sau, nên sẽ đấu thêm một ván để phân định.
terminal-tournament-your-bye = Chặng này bạn được miễn đấu và được nửa điểm.
terminal-tournament-late =
    { $last ->
        [true] Chặng cuối đã bắt đầu khi chưa có bạn, nên có thể bạn không có bàn.
       *[false] Chặng này đã bắt đầu khi chưa có bạn. Bạn sẽ có bàn ở chặng sau.
    }
terminal-tournament-you-out = Bạn đã bị loại.
terminal-tournament-you-removed = Bạn đã bị mời ra khỏi giải.
terminal-tournament-you-paused =
    { $knockout ->
        [true] Bạn đang tạm nghỉ, và sẽ bị loại nếu chặng mới bắt đầu mà vắng bạn. Gõ back để chơi tiếp.
       *[false] Bạn đang tạm nghỉ nên không được xếp bàn mới. Gõ back để chơi tiếp.
    }
terminal-tournament-you-back = Bạn đã trở lại giải.
terminal-tournament-announcement = Người tổ chức: { $text }
terminal-tournament-warn-leave = Nếu rời bàn, bạn sẽ xếp cuối bàn này, kể cả khi đã đánh hết bài. Gõ leave lần nữa để rời.
terminal-tournament-seat-lost =
    { $may_return ->
        [true] Bạn không còn ghế, và sẽ xếp cuối bàn nếu không lấy lại trước khi bàn kết thúc. Nhấn Enter để lấy lại.
       *[false] Bạn không còn ghế và xếp cuối bàn, vì bàn không còn người nào khác.
    }
terminal-tournament-not-here = Trong giải đấu không dùng được { $typed }.
terminal-tournament-no-table =
    { $organises ->
        [true] Bạn đang không ở bàn nào. Gõ announce rồi tới tin nhắn để báo cho mọi người, hoặc help.
       *[false] Bạn đang không ở bàn nào. Gõ help để xem bạn làm được gì.
    }

terminal-tournament-gone =
    { $how ->
        [slow] Bạn vẫn ở trong giải, và đồng hồ vẫn chạy khi tới lượt bạn.
        [unheard] Không báo được cho máy chủ là bạn đã đi, nên bạn vẫn có thể được xếp bàn.
       *[paused]
            { $knockout ->
                [true] Bạn đang tạm nghỉ, và sẽ bị loại nếu chặng mới bắt đầu mà vắng bạn.
               *[false] Bạn đang tạm nghỉ, và không được xếp bàn mới cho tới khi quay lại.
            }
    }
terminal-tournament-seat-kept = Bàn của bạn vẫn chơi tiếp. Nếu mất ghế vì hết giờ và không quay lại trước khi bàn kết thúc, bạn sẽ xếp cuối.
terminal-tournament-way-back = Để quay lại: { $command }
terminal-tournament-may-watch = Để theo dõi: { $command }

terminal-tournament-share = Người tham gia mở liên kết này trong trình duyệt, hoặc đưa cho cardshed tournament enter:
terminal-tournament-next-steps =
    Để vừa chơi vừa điều hành: { $enter }
    Để điều hành mà không chơi: { $run }
terminal-tournament-warn-close = Đóng giải là kết thúc với tất cả mọi người, và chặng chưa xong sẽ không được tính.
terminal-tournament-warn-cut = Các bàn đang chơi sẽ bị đóng, và được tính theo những ván đã xong. Bàn nào chưa xong ván nào thì mọi người đồng hạng.
terminal-tournament-again = Gõ { $typed } lần nữa để xác nhận.
terminal-tournament-confirm-close = Đóng giải { $name }?
terminal-tournament-announced = Đã báo cho người tham gia.
terminal-tournament-removed = Đã mời { $name } ra khỏi giải.
terminal-tournament-link-replaced = Người mới không vào được bằng liên kết cũ nữa.
terminal-tournament-nobody-called = Không có ai tên “{ $name }”. Hãy ghi đủ tên như trong bảng xếp hạng.
terminal-tournament-namesakes = Có nhiều người trùng tên này. Hãy dùng id, theo thứ tự trong bảng xếp hạng: { $ids }.
terminal-tournament-not-yourself = Bạn không thể tự mời mình ra. Hãy dùng pause để tạm nghỉ.
terminal-tournament-no-such-level = Cấp của máy là { $levels }.

terminal-tournament-today = hôm nay
terminal-tournament-tomorrow = ngày mai
terminal-tournament-unclear-time = Hãy ghi giờ như 19:30, "ngày mai 19h30", "thứ sáu 19:00", "2027-03-05 19:00" hoặc "sau 10m".
terminal-tournament-past-time = { $date } đã qua rồi.
terminal-tournament-other-link =
    { $kind ->
        [game] Đó là liên kết của một trận. Hãy đưa nó cho cardshed play hoặc cardshed watch.
        [club] Đó là liên kết của câu lạc bộ. Để xem các giải, hãy đưa nó cho cardshed tournament list --club.
       *[tournament] Hãy cho id hoặc liên kết của giải đấu.
    }
terminal-tournament-bot-flag = Đó là liên kết của giải đấu. Hãy đưa nó cho --tournament.

terminal-tournament-help-table =
    { "" }  Enter      đi nước duy nhất, hoặc sẵn sàng cho ván sau
    { "" }  moves      liệt kê các nước đi hợp lệ
    { "" }  table      xem lại bàn
    { "" }  rules      giải thích luật riêng
    { "" }  say hello  nhắn trong bàn này
    { "" }  leave      bỏ ghế, và xếp cuối bàn này
terminal-tournament-help =
    Trong giải đấu:
    { "" }  standings  xem bảng xếp hạng
    { "" }  tables     liệt kê các bàn của chặng này, kèm liên kết để xem
    { "" }  link       xem liên kết để người khác tham gia
terminal-tournament-help-entrant =
    { "" }  pause      tạm nghỉ các chặng tới
    { "" }  back       quay lại sau khi nghỉ, hoặc lấy lại ghế
    { "" }  quit       tạm dừng, { $slow ->
        [true] nhưng vẫn ở trong giải
       *[false] và tạm nghỉ tới khi quay lại
    }
terminal-tournament-help-organiser =
    Với người tổ chức:
    { "" }  start         bắt đầu chặng sau ngay
    { "" }  cut short     đóng các bàn đang chơi và đi tiếp
    { "" }  announce TEXT báo tin cho mọi người tham gia
    { "" }  bot hard      thêm một máy ở cấp đó
    { "" }  remove NAME   mời một người ra khỏi giải
    { "" }  close         kết thúc giải với các chặng đã chơi
