tienlen-option-pass_locks_out = Bỏ lượt là mất vòng
tienlen-option-pass_locks_out-summary = Đã bỏ lượt thì phải chờ hết vòng.
tienlen-option-hand_size = Số lá mỗi người
tienlen-option-hand_size-summary = Chia hết cả bộ, hoặc mỗi người 13 lá dù ít người chơi.
tienlen-option-hand_size-none = Chia hết bộ
tienlen-option-hand_size-13 = Mỗi người 13 lá
tienlen-option-scoring = Cách tính điểm
tienlen-option-scoring-summary = Đánh tiếp để phân nhất nhì ba bét, hoặc dừng khi có người tới và chung mỗi lá còn lại một điểm (đếm lá).
tienlen-option-scoring-places = Nhất nhì ba bét
tienlen-option-scoring-cards_left = Đếm lá
tienlen-option-instant_wins = Tới trắng
tienlen-option-instant_wins-summary = Bài 13 lá thắng ngay khi chia nếu có sảnh rồng từ 3 tới át, tứ quý heo, năm đôi thông hoặc sáu đôi bất kỳ.
tienlen-option-penalties = Chặt, thối, cóng
tienlen-option-penalties-summary = Bạn phải chung điểm khi heo hay hàng bị chặt, khi để thối heo hay hàng, và khi bị cóng vì có người tới mà bạn chưa đánh lá nào.
tienlen-option-four_pairs_after_pass = Bốn đôi thông chặt không cần vòng
tienlen-option-four_pairs_after_pass-summary = Dù đã bỏ lượt, từ bốn đôi thông trở lên vẫn chặt được heo, đôi heo hoặc hàng. Ai còn từ tám lá trở lên cũng được hỏi, nên không ai bị lộ bài.
tienlen-option-more_instant_wins = Thêm kiểu tới trắng
tienlen-option-more_instant_wins-summary = Bài 13 lá đồng màu cũng tới trắng, và tứ quý 3 cũng vậy trong ván mà lá nhỏ nhất đi trước.
tienlen-only-together = Luật { $option } cần có { $needed }. Hãy bật cả hai hoặc tắt cả hai.

tienlen-style-southern = Miền Nam
tienlen-style-southern-summary = Tiến lên miền Nam: mỗi người 13 lá, bỏ lượt là mất vòng trừ khi chặt bằng bốn đôi thông, có tới trắng, chặt, thối và cóng.
tienlen-style-count_cards = Đếm lá
tienlen-style-count_cards-summary = Luật miền Nam, nhưng có người tới là hết ván, những người khác chung theo số lá còn lại.

card = { $rank }{ $suit ->
        [S] ♠
        [C] ♣
        [D] ♦
       *[H] ♥
    }
tienlen-rank = { $rank ->
        [J] bồi
        [Q] đầm
        [K] già
        [A] át
       *[number] { $rank }
    }
tienlen-ranks = { $rank ->
        [J] bồi
        [Q] đầm
        [K] già
        [A] át
       *[number] { $rank }
    }
tienlen-play = { $kind ->
       *[single] lá { $card }
        [pair] đôi { $ranks }
        [triple] sám cô { $ranks }
        [quad] tứ quý { $ranks }
        [straight] sảnh từ { $low } tới { $high }
        [pair_run] đôi thông từ { $low } tới { $high }
    }

tienlen-no-cards = Hãy chọn ít nhất một lá để đánh.
tienlen-duplicate-card = Bạn đã chọn một lá hai lần.
tienlen-card-not-held = Bạn không có lá { $card }.
tienlen-not-a-combination = Các lá đó không thành bộ. Hãy đánh các lá cùng số, sảnh từ ba lá, hoặc từ ba đôi thông trở lên.
tienlen-two-in-a-run = Heo không được nằm trong sảnh hay đôi thông.
tienlen-must-open-with-lowest = Nước đầu tiên phải có lá { $card }.
tienlen-leader-must-play = Bạn mở vòng nên không bỏ lượt được.
tienlen-locked-out = Bạn đã bỏ lượt ở vòng này, nên chỉ được đánh từ bốn đôi thông trở lên và phải chặt được { $to_beat }.
tienlen-too-low = Không thể chặn { $to_beat } bằng { $play }.
tienlen-suit-too-low = Lá { $card } của bạn nhỏ hơn { $to_beat }. Cùng số thì so chất: ♠ nhỏ nhất, rồi tới ♣, ♦ và ♥.
tienlen-bomb-too-weak = Phải có hàng lớn hơn { $play } mới chặt được { $to_beat }.
tienlen-wrong-length = Muốn chặn { $to_beat }, bạn cần sảnh đúng { $count } lá.
tienlen-wrong-kind = Muốn chặn { $to_beat }, bạn cần { $kind ->
       *[single] một lá lẻ lớn hơn
        [pair] một đôi lớn hơn
        [triple] một sám cô lớn hơn
        [straight] một sảnh { $count } lá lớn hơn
    }.
tienlen-needs-two-or-bomb = Muốn chặn { $to_beat }, bạn cần { $kind ->
       *[single] heo lớn hơn hoặc hàng
        [pair] đôi heo lớn hơn, tứ quý hoặc bốn đôi thông
    }.
tienlen-needs-bomb = Chỉ hàng đủ lớn mới chặt được { $to_beat }.
tienlen-unbeatable = Không gì chặn được { $to_beat }, nên bạn phải bỏ lượt.

terminal-tienlen-may-chop = Bạn đã bỏ lượt nhưng vẫn được chặt bằng bốn đôi thông trở lên, hoặc bỏ lượt tiếp.
terminal-tienlen-cannot-chop = Đã bỏ lượt thì chỉ bốn đôi thông mới chặt được. Nhấn Enter để bỏ lượt tiếp.

tienlen-event-played = { $you ->
        [true] Bạn đánh { $cards }.
       *[false] { $name } đánh { $cards }.
    }
tienlen-event-passed = { $you ->
        [true] Bạn bỏ lượt.
       *[false] { $name } bỏ lượt.
    }
tienlen-event-trick_won = { $you ->
        [true] Bạn thắng vòng này.
       *[false] { $name } thắng vòng này.
    }
tienlen-event-chopped = { $you ->
        [true] Bạn chặt { $other }, { tienlen-at-stake }.
       *[false] { $other_you ->
            [true] { $name } chặt bạn, { tienlen-at-stake }.
           *[false] { $name } chặt { $other }, { tienlen-at-stake }.
        }
    }
tienlen-at-stake = đang treo { $points } điểm
tienlen-event-frozen = { $you ->
        [true] Bạn chưa đánh được lá nào nên bị cóng.
       *[false] { $name } chưa đánh được lá nào nên bị cóng.
    }
tienlen-event-won_at_once = { $you ->
        [true] Bạn tới trắng với { tienlen-winning-hand }: { $cards }.
       *[false] { $name } tới trắng với { tienlen-winning-hand }: { $cards }.
    }
tienlen-winning-hand = { $kind ->
        [dragon] sảnh rồng từ 3 tới át
        [four_twos] tứ quý heo
        [five_pairs] năm đôi thông
        [one_colour] 13 lá đồng màu
        [four_threes] tứ quý 3
       *[six_pairs] sáu đôi
    }
