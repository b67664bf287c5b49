vandtia-option-no_special_finish = Cấm tới bằng lá đặc biệt
vandtia-option-no_special_finish-summary = Không được hết bài bằng lá 2, lá 10 hay lá át.
vandtia-option-deal_size = Số lá mỗi lớp
vandtia-option-deal_size-summary = Số lá úp, lá ngửa và lá trên tay mà mỗi người được chia.
vandtia-option-deal_size-3 = Ba
vandtia-option-deal_size-4 = Bốn
vandtia-option-invisible_seven = Lá 7 tàng hình
vandtia-option-invisible_seven-summary = Lá 7 đè được mọi lá, và vẫn tính theo lá bên dưới.
vandtia-option-stacking = Gửi bài
vandtia-option-stacking-summary = Trước khi đánh, bạn được gửi bài trên tay lên lá ngửa cùng số của bất kỳ ai.
vandtia-option-voluntary_chance = Bốc thử tùy ý
vandtia-option-voluntary_chance-summary = Được bốc thử dù vẫn có lá đánh được.
vandtia-option-voluntary_pick_up = Ôm bài tùy ý
vandtia-option-voluntary_pick_up-summary = Được ôm chồng bài dù vẫn có lá đánh được.
vandtia-option-chance = Bốc thử
vandtia-option-chance-summary = Khi không lá nào hợp, bạn được thử lá trên cùng của nọc.
vandtia-option-invisible_three = Lá 3 tàng hình
vandtia-option-invisible_three-summary = Lá 3 đè được mọi lá, và vẫn tính theo lá bên dưới.
vandtia-option-invisible_five = Lá 5 tàng hình
vandtia-option-invisible_five-summary = Lá 5 đè được mọi lá, và vẫn tính theo lá bên dưới.
vandtia-option-seven_or_lower = Từ 7 trở xuống
vandtia-option-seven_or_lower-summary = Sau lá 7, phải đánh từ 7 trở xuống hoặc lá đặc biệt.
vandtia-option-eight_skips = Lá 8 cấm lượt
vandtia-option-eight_skips-summary = Mỗi lá 8 bạn đánh làm một người mất lượt.
vandtia-option-two_plays_again = Lá 2 đánh tiếp
vandtia-option-two_plays_again-summary = Đánh lá 2 xong, bạn đánh tiếp lên trên nó.
vandtia-option-stalemate = Bế tắc
vandtia-option-stalemate-summary = Cách xếp hạng những người còn bài khi ván cứ lặp đi lặp lại.
vandtia-option-stalemate-shared = Cùng về bét
vandtia-option-stalemate-fewest_cards = Ít lá hơn xếp trên

vandtia-style-shithead = Shithead
vandtia-style-shithead-summary = Lá 3 tàng hình, sau lá 7 phải đánh từ 7 trở xuống, lá 8 cấm lượt. Lúc nào cũng được ôm bài, nhưng không có gửi bài và bốc thử.

vandtia-seven-twice = Không thể dùng “{ vandtia-option-seven_or_lower }” (seven_or_lower) cùng với “{ vandtia-option-invisible_seven }” (invisible_seven), vì lá 7 tàng hình không bao giờ được tính là lá trên cùng.
vandtia-chance-is-off = “{ vandtia-option-voluntary_chance }” (voluntary_chance) cần có “{ vandtia-option-chance }” (chance), mà luật này đang tắt.
vandtia-layer-wrong = { $layer } cần một danh sách tối đa { $size } lá cho từng ghế trong { $seats } ghế.

vandtia-a-rank = { $rank ->
        [11] lá bồi
        [12] lá đầm
        [13] lá già
        [14] lá át
       *[other] lá { $rank }
    }
vandtia-wrong-phase = { $phase ->
        [swap] Chưa tới lúc đánh. Hãy đổi bài với bài ngửa của bạn, hoặc báo đã xong.
        [stack] Chưa tới lúc đánh. Hãy gửi bài lên lá ngửa cùng số, hoặc báo đã xong.
       *[play] Đã bắt đầu đánh nên không đổi hay gửi bài được nữa.
    }
vandtia-no-stacking = Bàn này không chơi luật “{ vandtia-option-stacking }”.
vandtia-not-in-hand = Trên tay bạn không có { $card }.
vandtia-card-not-held = Bạn không có { $card }.
vandtia-no-face-up-card = Chỗ đó không có lá ngửa.
vandtia-no-face-down-card = Bạn không có lá úp ở chỗ đó.
vandtia-too-many-swaps = Bạn đã dùng hết { $most } lần đổi.
vandtia-rank-mismatch = Không thể gửi { $rank } lên { $under }. Hai lá phải cùng số.
vandtia-no-cards = Hãy chọn ít nhất một lá để đánh.
vandtia-duplicate-card = Bạn chọn { $card } nhiều lần hơn số lá bạn có.
vandtia-mixed-ranks = Các lá đánh cùng lúc phải cùng số.
vandtia-hand-first = Hãy đánh hết bài trên tay rồi mới tới bài ngửa.
vandtia-must-open = Bạn có lá nhỏ nhất nên phải đi trước bằng { $rank }.
vandtia-too-low = Không thể đánh { $rank } lên { $top }. Hãy đánh lá bằng hoặc lớn hơn.
vandtia-too-low-through = Không thể đánh { $rank } lên { $top }, vì lá đó vẫn được tính theo luật “{ $invisible ->
        [3] { vandtia-option-invisible_three }
        [5] { vandtia-option-invisible_five }
       *[7] { vandtia-option-invisible_seven }
    }”.
vandtia-too-high = Theo luật “{ vandtia-option-seven_or_lower }”, không thể đánh { $rank } lên lá 7.
vandtia-special-finish = Theo luật “{ vandtia-option-no_special_finish }”, bạn không được hết bài bằng { $rank }.
vandtia-play-before-chance = Bạn có lá đánh được nên không được bốc thử.
vandtia-play-before-pick-up = Bạn có lá đánh được nên không được ôm bài.
vandtia-pile-empty = Chồng bài đang trống nên bạn phải đánh một lá.
vandtia-stock-empty = Nọc đã hết nên không bốc thử được.
vandtia-no-chance = Bàn này không chơi luật “{ vandtia-option-chance }”.
vandtia-must-flip = Bạn chỉ còn bài úp nên phải lật một lá.
vandtia-cannot-flip-yet = Hãy đánh hết bài trên tay và bài ngửa rồi mới lật bài úp.

vandtia-event-phase_began = { $phase ->
        [swap] Mọi người được đổi bài trên tay với bài ngửa của mình.
        [stack] Mọi người được gửi bài trên tay lên lá ngửa cùng số.
       *[play] Bắt đầu đánh.
    }
vandtia-event-swapped = { $you ->
        [true] Bạn đặt { $card } xuống bàn và lấy { $taken }.
       *[false] { $name } đặt { $card } xuống bàn và lấy { $taken }.
    }
vandtia-event-stacked = { $you ->
        [true] { $other_you ->
            [true] Bạn gửi { $card } vào bài của mình.
           *[false] Bạn gửi { $card } cho { $other }.
        }
       *[false] { $other_you ->
            [true] { $name } gửi { $card } cho bạn.
           *[false] { $name } gửi { $card } vào bài của { $other }.
        }
    }
vandtia-event-played = { $you ->
        [true] { $or_lower ->
            [true] Bạn đánh { $cards }. Lá kế tiếp phải từ 7 trở xuống.
           *[false] Bạn đánh { $cards }.
        }
       *[false] { $or_lower ->
            [true] { $name } đánh { $cards }. Lá kế tiếp phải từ 7 trở xuống.
           *[false] { $name } đánh { $cards }.
        }
    }
vandtia-event-drew = { $you ->
        [true] Bạn bốc { $cards }.
       *[false] { $name } bốc { $count } lá.
    }
vandtia-event-chanced = { $you ->
        [true] { $fits ->
            [true] Bạn bốc thử ra { $card }, đánh được.
           *[false] Bạn bốc thử ra { $card }, không đánh được.
        }
       *[false] { $fits ->
            [true] { $name } bốc thử ra { $card }, đánh được.
           *[false] { $name } bốc thử ra { $card }, không đánh được.
        }
    }
vandtia-event-flipped = { $you ->
        [true] { $fits ->
            [true] Bạn lật ra { $card }, đánh được.
           *[false] Bạn lật ra { $card }, không đánh được.
        }
       *[false] { $fits ->
            [true] { $name } lật ra { $card }, đánh được.
           *[false] { $name } lật ra { $card }, không đánh được.
        }
    }
vandtia-event-picked_up = { $you ->
        [true] { $count ->
            [0] Bạn không đánh được, mà cũng không có gì để ôm.
           *[other] Bạn ôm { $count } lá.
        }
       *[false] { $count ->
            [0] { $name } không đánh được, mà cũng không có gì để ôm.
           *[other] { $name } ôm { $count } lá.
        }
    }
vandtia-event-burned = { $you ->
        [true] Bạn đốt chồng bài.
       *[false] { $name } đốt chồng bài.
    }
vandtia-event-skipped = { $you ->
        [true] Bạn mất lượt.
       *[false] { $name } mất lượt.
    }
vandtia-event-kept_turn = { $you ->
        [true] Bạn đánh tiếp.
       *[false] { $name } đánh tiếp.
    }
vandtia-event-position_repeated = Cùng một thế bài đã lặp lại lần thứ ba.
