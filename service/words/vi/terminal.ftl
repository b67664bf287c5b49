terminal-you = { $name } (bạn)
terminal-open-seat = ghế trống
terminal-kept-for = giữ cho { $name }
terminal-seat-number = Ghế { $seat }
terminal-cards = { $count } lá
terminal-points = { $count } điểm
terminal-wins = { $count } ván thắng
terminal-place = { $place ->
        [1] nhất
        [2] nhì
        [3] ba
        [4] tư
       *[other] thứ { $place }
    }

terminal-board-title = { $rounds ->
        [0] { $game }, ván { $round }
        [1] { $game }
       *[other] { $game }, ván { $round }/{ $rounds }
    }
terminal-your-hand = Bài của bạn
terminal-standings = Bảng điểm
terminal-no-standings = Chưa chia bài nên chưa có bảng điểm.
terminal-has-left = đã rời bàn
terminal-round-points = Điểm ván này: { $points }.

terminal-house-rules = Luật riêng: { $rules }.
terminal-no-house-rules = Bàn này chơi theo luật thông thường.
terminal-rule-switch = { $on ->
        [true] { $rule }
       *[false] { $rule } (tắt)
    }
terminal-rule-choice = { $rule } ({ $choice })
terminal-style-sets = Kiểu này đặt { $rules }.
terminal-option-default = Mặc định là { $value }.

terminal-type-help = Gõ help để xem bạn làm được gì.
terminal-counts-for-bot = Máy đã đánh bài từ tay bài này rồi, nên ván này tính cho máy.
terminal-next-round = Hết ván. Nhấn Enter để chơi ván sau, hoặc gõ leave.
terminal-time-left = Bạn còn { $seconds } giây.
terminal-waiting-for = Đang chờ { $names }.
terminal-waiting-for-seats = Đang chờ đủ người.
terminal-game-over = Trận đã kết thúc.
terminal-choose-a-move = Bạn có nhiều lựa chọn. Gõ một nước đi, hoặc moves để xem danh sách.
terminal-not-a-move = “{ $typed }” không phải nước đi. Hãy gõ các lá như 3s 3c, hoặc help.
terminal-no-such-rank = { $other ->
        [true] Bạn không còn lá { $rank } nào khác.
       *[false] Bạn không có lá { $rank } nào.
    }
terminal-no-such-seat = Trận này có các ghế từ 0 đến { $last }.
terminal-thinking = Đang nghĩ…
terminal-hint-expects = kỳ vọng { $points } điểm
terminal-no-hint = Lúc này không có gì để gợi ý.
terminal-preparing-bots = Máy đang chuẩn bị. Lần đầu trên một máy tính sẽ mất khoảng một phút.
terminal-enter-to-finish = Nhấn Enter để kết thúc.

terminal-share-link = Bạn bè có thể mở liên kết này, hoặc đưa nó cho cardshed play:
terminal-offer-start = Gõ start để chia bài ngay và cho máy vào ghế trống, hoặc start without bots.
terminal-offer-hurry-host = Chủ bàn có thể chia bài bất cứ lúc nào. Gõ hurry nếu chủ bàn có vẻ đi vắng.
terminal-offer-hurry = Gõ hurry nếu họ có vẻ đi vắng.
terminal-offer-back = Bạn không còn ghế. Nhấn Enter để lấy lại, hoặc gõ quit.
terminal-reserved = Hết ván này bạn sẽ được vào. Trong lúc chờ, bạn có thể xem hoặc gõ leave.
terminal-offer-rematch = { $asked ->
        [true] Có trận đấu lại đang chờ. Gõ rematch để vào, hoặc quit.
       *[false] Gõ rematch để chơi trận nữa, hoặc quit.
    }
terminal-match-waiting = { $seconds ->
        [never] Đang tìm đối thủ. Gõ leave để thôi.
       *[other] Đang tìm đối thủ. Máy sẽ vào ghế trống sau { $seconds } giây.
    }
terminal-say-what = Gõ say rồi tới tin nhắn của bạn.
terminal-chat-phrases = Ở bàn công khai, bạn có thể nói một trong các câu: { $phrases }

terminal-seat-kept = Ghế của bạn vẫn được giữ. Để quay lại: { $command }
terminal-seat-held = Khi trận chưa hết, bạn vẫn lấy lại ghế được: { $command }
terminal-see-replay = Để xem lại với mọi lá bài ngửa: { $command }

terminal-help =
    { "" }  Enter      đi nước duy nhất, hoặc báo sẵn sàng cho ván sau
    { "" }  moves      xem các nước hợp lệ
    { "" }  hint       hỏi máy mạnh nhất
    { "" }  table      xem lại bàn
    { "" }  rules      giải thích luật riêng của bàn
    { "" }  standings  xem điểm của mọi người
    { "" }  quit       tạm nghỉ
terminal-help-company =
    { "" }  leave      bỏ ghế, còn quit thì vẫn giữ ghế
    { "" }  back       lấy lại ghế từ máy
    { "" }  say chào   gửi tin nhắn
    { "" }  hurry      ra hạn cho những người cả bàn đang chờ
    { "" }  rematch    đấu lại khi trận kết thúc
terminal-help-host =
    Khi là chủ bàn:
    { "" }  start      chia bài ngay, cho máy vào ghế trống
    { "" }  start without bots
    { "" }  bot hard   cho máy ở cấp đó vào một ghế trống
    { "" }  remove 2   mời một người ra, theo số ghế hoặc tên
    { "" }  close      kết thúc trận

terminal-generic-help = Gõ nước đi đúng như moves liệt kê.
terminal-generic-advice = Bạn có thể gõ { $moves }.

terminal-tienlen-help =
    Đánh các lá cùng số, sảnh từ 3 lá, hoặc từ 3 đôi thông trở lên.
    Chặn bằng bộ cùng loại có lá cao nhất lớn hơn. Số tăng dần 3 … K A 2,
    chất tăng dần ♠ ♣ ♦ ♥. Tứ quý và đôi thông là hàng, chặt được heo.
    { "" }  3s 3c      đánh các lá này (s ♠, c ♣, d ♦, h ♥)
    { "" }  4 5 6      đánh các số này, với chất nhỏ nhất đủ dùng
    { "" }  pass, p    bỏ lượt
terminal-tienlen-passed = bỏ lượt
terminal-tienlen-frozen = cóng
terminal-tienlen-to-beat = Cần chặn
terminal-tienlen-played-by = của { $name }
terminal-tienlen-chop = Chặt
terminal-tienlen-chop-owed = { $payer } phải chung { $points } điểm cho { $paid } nếu không ai chặt chồng
terminal-tienlen-open = Bạn đi trước, phải đánh bộ có { $card }.
terminal-tienlen-lead = Bạn mở vòng mới.
terminal-tienlen-beat = Chặn hoặc bỏ lượt.
terminal-tienlen-cannot-beat = Bạn không chặn được. Nhấn Enter để bỏ lượt.

terminal-vandtia-help =
    Đánh các lá cùng số, bằng hoặc lớn hơn chồng bài. Lá 2 đè được mọi lá.
    Lá 10, hoặc bốn lá cùng số liền nhau, đốt cả chồng. Hết bài trên tay thì đánh
    bài ngửa, rồi lật bài úp: [K♠] nằm trên một lá úp, còn [?] là một lá úp.
    { "" }  swap a 4   đổi lá át trên tay lấy lá 4 ngửa của bạn
    { "" }  stack 5 2  gửi lá 5 của bạn lên lá 5 ngửa của ghế 2
    { "" }  ready, r   báo đã đổi hoặc gửi xong
    { "" }  9 9        đánh hai lá 9; không tính chất
    { "" }  chance, c  bốc thử lá trên cùng của nọc
    { "" }  pick up, p ôm chồng bài
    { "" }  flip 1, f  lật lá úp ở vị trí 1 (tính từ 0), hoặc lá đầu tiên
terminal-vandtia-stock = Nọc
terminal-vandtia-pile = Chồng
terminal-vandtia-pile-size = { $count ->
        [0] trống
       *[other] { $count } lá
    }
terminal-vandtia-counts-as = { $or_lower ->
        [true] Đánh từ 7 trở xuống.
       *[false] { $top ->
            [none] Đánh gì cũng được.
           *[other] Vẫn tính theo lá { $top }.
        }
    }
terminal-vandtia-swap = Đổi bài trên tay lấy bài ngửa của bạn, ví dụ “{ $example }”. Xong thì gõ ready.
terminal-vandtia-stack = Bạn có thể gõ { $moves }. Xong thì gõ ready.
terminal-vandtia-nothing-to-do = { $phase ->
        [swap] Bạn không có gì để đổi. Nhấn Enter để tiếp tục.
       *[stack] Bạn không có gì để gửi. Nhấn Enter để tiếp tục.
    }
terminal-vandtia-open = Bạn đi trước, với lá { $rank }.
terminal-vandtia-new-pile = Hãy mở chồng mới.
terminal-vandtia-play = Tới lượt bạn.
terminal-vandtia-play-or = Hãy đánh bài, hoặc gõ { $moves }.
terminal-vandtia-flip = Lật một lá úp: { $moves }.
terminal-vandtia-nothing-fits = { $count ->
        [1] Không lá nào hợp. Nhấn Enter để ôm chồng bài.
       *[other] Không lá nào hợp. Hãy gõ { $moves }.
    }
terminal-vandtia-swap-what = Sau swap, hãy ghi một lá trên tay và một lá ngửa của bạn.
terminal-vandtia-stack-nowhere = { $there ->
        [true] Ghế đó không có lá { $rank } ngửa nào để gửi lên.
       *[false] Lúc này không có lá { $rank } ngửa nào để gửi lên.
    }
terminal-vandtia-stack-where = Hãy cho biết gửi cho ai: { $moves }.
