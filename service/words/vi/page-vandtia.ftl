page-vandtia-tagline = Bài Thụy Điển, lá 10 đốt chồng

page-vandtia-stock = Nọc { $count }
page-vandtia-pile = Chồng { $count }
page-vandtia-burned = Đã đốt { $count }
page-vandtia-table-cards = Bài trên bàn
page-vandtia-face-down = lá úp
page-vandtia-face-down-known = { $card }, đang úp
page-vandtia-done-swapping = Đổi xong
page-vandtia-done-stacking = Gửi xong
page-vandtia-stack = Gửi bài
page-vandtia-stack-where = Gửi vào đâu?
page-vandtia-pick-up = Ôm bài
page-vandtia-chance = Bốc thử
page-vandtia-swap-for = Đổi lấy { $card }
page-vandtia-stack-on = Gửi lên { $card } của bạn
page-vandtia-flip-card = Lật lá { $number }

page-vandtia-move-swap = Đổi { $card } lấy { $taken }
page-vandtia-move-stack = { $own ->
        [true] Gửi { $card } vào bài của mình
       *[false] Gửi { $card } cho { $name }
    }
page-vandtia-move = { $type ->
       *[ready] Báo đã xong
        [chance] Bốc thử
        [pick_up] Ôm chồng bài
    }

page-vandtia-swap-first = Chạm một lá trên tay để đổi.
page-vandtia-swap-second = Giờ chạm lá ngửa muốn lấy.
page-vandtia-no-swap = Bạn không đổi thêm được nữa.
page-vandtia-may-stack = Bạn có thể gửi lên lá đang sáng.
page-vandtia-no-match = Lá này không gửi được vào đâu.
page-vandtia-no-stack = Bạn không có lá nào để gửi.
page-vandtia-open = Tới bạn: đi trước với { $card }.
page-vandtia-play-any = Tới bạn: đánh gì cũng được.
page-vandtia-play-higher = { $rank ->
        [A] Tới bạn: át hoặc lá đặc biệt.
       *[other] Tới bạn: đánh từ { $rank } trở lên.
    }
page-vandtia-play-lower = Tới bạn: đánh từ { $rank } trở xuống.
page-vandtia-play-special = Tới bạn: chỉ lá đặc biệt mới hợp.
page-vandtia-play-face-up = Tới bạn: đánh một lá ngửa.
page-vandtia-flip = Tới bạn: lật một lá úp.
page-vandtia-chance-or-pick-up = Bí rồi: bốc thử hoặc ôm bài.
page-vandtia-must-pick-up = Bí rồi: hãy ôm chồng bài.
page-vandtia-hindered = Bí vì luật riêng “{ $rule }”: { $chance ->
        [true] bốc thử hoặc ôm bài
       *[false] hãy ôm bài
    }.

page-vandtia-tip-swap = Ai hết bài trước là thắng. Bài ngửa đánh sau cùng, nên hãy để lá lớn, lá 2 và lá 10 ở đó.
page-vandtia-tip-stack = Chạm một lá sáng rồi bấm Gửi bài. { $draws ->
        [true] Hãy gửi lá nhỏ đi, bạn sẽ được bốc lá mới.
       *[false] Hãy gửi lá nhỏ đi.
    }
page-vandtia-tip-no-stack = Không lá ngửa nào cùng số với bài trên tay bạn. Hãy bấm Gửi xong.
page-vandtia-tip-open = Lá thường nhỏ nhất đi trước. Chạm một hay vài lá sáng rồi bấm Đánh.
page-vandtia-tip-play = Chạm các lá sáng cùng số rồi bấm Đánh. Lá 2 đè được mọi lá, còn lá 10 đốt cả chồng.
page-vandtia-tip-face-up = Tay đã hết bài, giờ tới bài ngửa. Chạm một lá sáng rồi bấm Đánh.
page-vandtia-tip-flip = Chạm một lá úp bất kỳ. Hợp thì được đánh. Không hợp thì bạn ôm lá đó cùng cả chồng.
page-vandtia-tip-chance = Bốc thử là lật lá trên cùng của nọc. Hợp thì thoát. Không thì ôm lá đó cùng cả chồng.
page-vandtia-tip-pick-up = Khi không có lá nào hợp, bạn ôm cả chồng lên tay, và người sau mở chồng mới.
