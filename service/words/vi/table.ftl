table-event-seated = { $stand_in ->
        [true] Máy ngồi vào ghế trống trong ván này.
       *[other] { $name } đã vào bàn.
    }
table-event-left = { $reason ->
        [left] { $who } đã rời bàn. Máy đánh thay.
        [absent] { $who } hình như đi vắng. Máy đánh thay tới khi quay lại.
        [removed] Chủ bàn đã mời { $who } ra. Máy đánh thay.
       *[other] Có người rời bàn. Máy đánh thay.
    }
table-event-seat_opened = { $reason ->
        [left] { $who } đã rời bàn.
        [absent] { $who } hình như đi vắng nên ghế được để trống.
        [removed] Chủ bàn đã mời { $who } ra.
       *[other] Có một ghế trống.
    }
table-event-returned =
    { $takes_over ->
        [true] { $name } đã quay lại và nhận ván này.
       *[other] { $name } đã quay lại.
    }
table-event-reserved = Đã giữ một ghế cho { $name }.
table-event-reservation_ended = Ghế không còn được giữ cho { $name }.
table-event-invite_replaced = Bàn có lời mời mới. Lời mời cũ hết hiệu lực.
table-event-host_changed = { $name ->
        [none] Bàn đã có chủ mới.
       *[other] { $name } giờ là chủ bàn.
    }
table-event-seats_rearranged = { $reason ->
        [shuffled] Chỗ ngồi đã được bốc thăm.
       *[other] Các ghế trống đã được bỏ đi.
    }

table-event-started = Chủ bàn đã bắt đầu ván.
table-event-timed_out = { $you ->
        [true] Bạn đã hết giờ.
       *[false] { $name } đã hết giờ.
    }
table-event-hurried = { $count ->
        [0] { $name } giục chủ bàn.
       *[other] { $name } giục { $names }.
    }
table-event-clock_restarted = Máy chủ vừa gián đoạn nên đồng hồ chạy lại từ đầu.

table-event-round_began = Đã chia bài ván { $round }.
table-event-opening_set = { $you ->
        [true] Bạn có lá nhỏ nhất nên đi trước.
       *[false] { $name } có lá nhỏ nhất nên đi trước.
    }
table-event-went_out = { $you ->
        [true] { $place ->
            [1] Bạn về nhất, thắng ván này!
            [2] Bạn về nhì.
            [3] Bạn về ba.
            [4] Bạn về thứ tư.
           *[other] Bạn về thứ { $place }.
        }
       *[false] { $place ->
            [1] { $name } về nhất, thắng ván này.
            [2] { $name } về nhì.
            [3] { $name } về ba.
            [4] { $name } về thứ tư.
           *[other] { $name } về thứ { $place }.
        }
    }
table-event-round_ended = { $stalemate ->
        [true] Không ai tiến thêm được nên ván kết thúc vì bế tắc.
       *[false] Hết ván.
    }

table-event-finished = { $reason ->
        [closed] Chủ bàn đã kết thúc trận.
        [deserted] Trận kết thúc vì mọi người đã rời bàn.
        [too_long] Trận kết thúc vì đã dài tới mức tối đa.
        [imported] Bản ghi dừng ở đây.
       *[played_out] Trận đã kết thúc.
    }
table-event-abandoned = Trận kết thúc vì đã quá lâu không ai đánh.
table-tournament-event-hostless =
    { $reason ->
        [removed] { $who } đã bị mời ra khỏi giải.
       *[closed] Bàn đã bị đóng sớm.
    }
table-event-rematch_offered = { $name } muốn đấu lại.

table-payment-cards = { $from_you ->
        [true] Bạn chung { $points } điểm đếm lá cho { $to }.
       *[false] { $to_you ->
            [true] { $from } chung { $points } điểm đếm lá cho bạn.
           *[false] { $from } chung { $points } điểm đếm lá cho { $to }.
        }
    }
table-payment-chop = { $from_you ->
        [true] Bạn bị chặt, chung { $points } điểm cho { $to }.
       *[false] { $to_you ->
            [true] { $from } bị chặt, chung { $points } điểm cho bạn.
           *[false] { $from } bị chặt, chung { $points } điểm cho { $to }.
        }
    }
table-payment-chop-due = { $from_you ->
        [true] Bạn bị chặt, hết ván sẽ chung { table-points-owed } cho { $to }.
       *[false] { $to_you ->
            [true] { $from } bị chặt, hết ván sẽ chung { table-points-owed } cho bạn.
           *[false] { $from } bị chặt, hết ván sẽ chung { table-points-owed } cho { $to }.
        }
    }
table-points-owed = { $points } điểm
table-payment-leftovers = { $from_you ->
        [true] Bạn thối heo hoặc hàng, chung { $points } điểm cho { $to }.
       *[false] { $to_you ->
            [true] { $from } thối heo hoặc hàng, chung { $points } điểm cho bạn.
           *[false] { $from } thối heo hoặc hàng, chung { $points } điểm cho { $to }.
        }
    }
table-payment-frozen = { $from_you ->
        [true] Bạn bị cóng, chung { $points } điểm cho { $to }.
       *[false] { $to_you ->
            [true] { $from } bị cóng, chung { $points } điểm cho bạn.
           *[false] { $from } bị cóng, chung { $points } điểm cho { $to }.
        }
    }
table-payment-instant_win = { $from_you ->
        [true] { $to } tới trắng, bạn chung { $points } điểm.
       *[false] { $to_you ->
            [true] Bạn tới trắng, { $from } chung { $points } điểm.
           *[false] { $to } tới trắng, { $from } chung { $points } điểm.
        }
    }

chat-phrase-hello = Xin chào!
chat-phrase-good_luck = Chúc may mắn!
chat-phrase-well_played = Đánh hay!
chat-phrase-thanks = Cảm ơn!
chat-phrase-oops = Ấy chết!
chat-phrase-wow = Ghê quá!
chat-phrase-one_moment = Chờ chút nhé.
chat-phrase-good_game = Chơi vui quá!
chat-phrase-one_more = Ván nữa nhé?
chat-phrase-bye = Tạm biệt!

table-wrong-size = { $game } cần từ { $least } đến { $most } người chơi.
table-one-seat-each = Mỗi người chỉ được ngồi một ghế.
table-shuffled-preset = Đã xếp sẵn bài thì không bốc thăm chỗ ngồi được.
table-not-a-match = Trận ghép có chỗ ngồi bốc thăm, không có chủ bàn, gợi ý hay bài xếp sẵn. Chỉ trận ghép mới được tính hạng.
table-not-of-tournament = Bàn của giải đấu không có chủ bàn, gợi ý hay bài xếp sẵn, và không phải trận ghép.
table-fork-moves = Các nước dẫn tới thế bài phải đúng lượt và không được làm hết ván.

table-game-over = Trận đã kết thúc.
table-not-dealt = Đủ người mới chia bài.
table-stale-version = Trận đã đi tiếp kể từ lúc bạn chọn nước này.
table-round-over = Ván đã hết. Hãy báo sẵn sàng cho ván sau.
table-round-running = Ván vẫn đang chơi. Hết ván bạn mới báo sẵn sàng và thêm salt được.
table-nothing-to-ready = Lúc này không có gì cần báo sẵn sàng.
table-not-your-turn = Chưa tới lượt bạn.
table-time-left = Vẫn chưa hết giờ.
table-cannot-deal = Bàn chưa sẵn sàng cho ván mới.

table-not-seated = Bạn không có ghế ở bàn này.
table-already-seated = Bạn đã có ghế ở bàn này.
table-already-reserved = Đã có ghế giữ cho bạn. Hết ván này bạn sẽ được ngồi.
table-private = Đây là bàn riêng. Hãy xin lời mời từ một người trong bàn.
table-old-invite = Lời mời này đã hết hiệu lực vì bàn có lời mời mới. Hãy xin lại từ một người trong bàn.
table-match-only = Trận ghép không cho chọn ghế. Hãy dùng tìm trận.
table-tournament-only = Bàn này dành cho những người đã được xếp vào, ai ngồi ghế nấy.
table-tournament-no-rematch = Bàn của giải đấu không có đấu lại.
table-match-decided = Mọi người đã rời trận này nên thứ hạng đã được chốt.
table-removed = Chủ bàn đã mời bạn ra. Bạn cần lời mời mới để vào lại.
table-too-long = Trận đã dài tới mức tối đa nên không ai vào thêm được.
table-too-many-people = Đã có { $most } người từng ngồi bàn này, là mức tối đa của một trận.
table-no-such-seat = Bàn này có các ghế từ 0 đến { $last }.
table-seat-taken = Ghế { $seat } đã có người.
table-seat-given-up = Người ở ghế { $seat } đã rời đi rồi.
table-full = Bàn đã đủ người.
table-full-for-now = Bàn đã đủ người, nhưng hết ván này sẽ trống một ghế. Bạn có thể giữ chỗ.
table-host-seats-bots = Chỉ chủ bàn mới thêm được máy.
table-host-removes = Chỉ chủ bàn mới mời được người khác ra.
table-host-starts = Chỉ chủ bàn mới bắt đầu được trận.
table-host-closes = Chỉ chủ bàn mới kết thúc được trận.
table-already-started = Ván đã bắt đầu rồi.
table-too-few = { $game } cần ít nhất { $least } người chơi. Hãy chờ thêm hoặc chơi với máy.
table-preset-needs-all = Bài đã xếp sẵn cho mọi ghế nên không bỏ ghế nào được.

table-has-clock = Bàn này có đồng hồ nên không cần giục.
table-nobody-to-hurry = Bàn không chờ ai khác.
table-already-hurried = Đã giục rồi.
table-not-over = Hết trận bạn mới rủ đấu lại được.
table-has-rematch = Trận này đã có trận đấu lại.

deal-needs-hands = Cả { $seats } ghế đều cần có bài.
deal-repeats-card = Lá { $card } được chia { $copies } lần.
unknown-style = { $game } không có kiểu chơi nào tên như vậy.
