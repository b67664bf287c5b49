page-at-this-table = Ở bàn này
page-house-rule = { $rule }: { $choice }
page-rules-come-first = Chỗ nào khác với luật bên dưới thì theo luật này.
page-no-house-rules = Không có luật riêng.
page-rules-idle = Đã chọn nhưng không áp dụng được ở bàn như thế này: { $rules }.
page-rules-aim = Mục tiêu
page-rules-turn = Một lượt

page-tienlen-aim = Đánh hết bài trước mọi người. { $scoring ->
        [cards_left] Khi đó ván kết thúc, và mỗi người kia trả bạn một điểm cho mỗi lá còn trên tay.
       *[places] Mỗi người về sau bạn cho bạn một điểm.
    }
page-tienlen-order-title = Lớn và nhỏ
page-tienlen-order = 3 nhỏ nhất, heo (2) lớn nhất. Cùng số thì so chất.
page-tienlen-ranks = Số, từ nhỏ tới lớn
page-tienlen-suits = Chất, từ nhỏ tới lớn
page-tienlen-plays-title = Các bộ được đánh
page-tienlen-plays = Một lá lẻ, vài lá cùng số, hoặc từ ba số liên tiếp trở lên. Sảnh và đôi thông không được có heo.
page-tienlen-pair = Đôi
page-tienlen-triple = Sám cô
page-tienlen-straight = Sảnh
page-tienlen-pair-run = Đôi thông
page-tienlen-turn = Chặn bài vừa đánh bằng bộ cùng loại, cùng số lá và có lá cao nhất lớn hơn, hoặc bỏ lượt. Khi những người khác đều bỏ lượt, người đánh cuối được đi tùy ý. Nước đầu tiên của trận phải có lá nhỏ nhất được chia. Sau đó, ai về nhất thì đi trước ở ván sau.
page-tienlen-pass-lapses = Bỏ lượt rồi, bạn vẫn được đánh lại khi có người đánh tiếp.
page-tienlen-pass-holds = Đã bỏ lượt thì bạn nghỉ hết vòng đó{ $four_pairs ->
        [true] , trừ khi chặt được bằng bốn đôi thông trở lên.
       *[false] {"."}
    }
page-tienlen-bombs-title = Hàng và chặt
page-tienlen-bombs = Tứ quý và đôi thông gọi là hàng. Hàng nào cũng chặt được một con heo. Tứ quý, hoặc từ bốn đôi thông trở lên, chặt được đôi heo. Hàng lớn chặt hàng nhỏ: ba đôi thông, rồi tứ quý, rồi bốn đôi thông, cứ thế tăng lên. Hàng không chặt được gì khác.
page-tienlen-chops = Dùng hàng để đè heo hay đè hàng khác gọi là chặt.
page-tienlen-free-chops = { page-tienlen-chops } Bị chặt không mất điểm, trừ khi bật luật riêng “{ tienlen-option-penalties }”.
page-tienlen-costs-title = Giá của heo và hàng
page-tienlen-worth = Heo đen đáng 1 điểm, heo đỏ 2 điểm. Ba đôi thông đáng 3, tứ quý 4, bốn đôi thông trở lên 6. Tứ quý heo tính theo từng con heo.
page-tienlen-chop-cost = Ai bị chặt sau cùng trong vòng phải trả người chặt mình giá của mọi thứ đã bị chặt trong vòng đó. Đè hàng lên nước bài về của người khác thì không tính là chặt.
page-tienlen-leftovers = { $scoring ->
        [cards_left] Ai còn heo hay hàng trên tay thì bị thối, và trả thêm cho người về nhất.
       *[places] Người về cuối bị thối heo và hàng còn trên tay, và trả cho người về ngay trước mình.
    }
page-tienlen-frozen-cost = Nếu có người về nhất mà bạn chưa đánh lá nào, bạn bị cóng và về cuối. Bạn trả người về nhất giá heo và hàng của mình, và { $scoring ->
        [cards_left] trả gấp đôi cho mỗi lá bài.
       *[places] thêm một điểm cho mỗi đối thủ ở bàn.
    }
page-tienlen-settled = Điểm chỉ thay đổi khi hết ván.
page-tienlen-instant-win = Có người tới trắng thì ván kết thúc ngay. { $scoring ->
        [cards_left] Mỗi người kia trả người thắng 13 điểm, ngoài ra không trả gì thêm.
       *[places] Những người kia cùng về cuối và không được điểm.
    }

page-vandtia-aim = Đánh hết bài trước mọi người: bài trên tay, rồi bài ngửa, rồi các lá úp bên dưới. Mỗi người về sau bạn cho bạn một điểm.
page-vandtia-before-title = Trước khi đánh
page-vandtia-before = Trước hết, đổi bài trên tay với bài ngửa của mình để dành lá tốt cho cuối ván. { $stacking ->
        [false] Sau đó bắt đầu đánh.
       *[true] Sau đó gửi bài trên tay lên lá ngửa cùng số của bất kỳ ai, rồi bốc lá mới.
    }
page-vandtia-turn = Ai có lá nhỏ nhất trên tay thì đi trước. Đánh một hay nhiều lá cùng số, bằng hoặc lớn hơn lá trên cùng của chồng, rồi bốc cho đủ bài. Không tính chất. { $chance ->
        [false] Nếu không đánh được, hãy ôm chồng bài.
       *[true] Nếu không đánh được, hãy ôm chồng bài hoặc bốc thử lá trên cùng của nọc. Lá đó không hợp thì bạn ôm nó cùng cả chồng.
    }
page-vandtia-ranks = Từ nhỏ tới lớn
page-vandtia-special-title = Lá đặc biệt
page-vandtia-special = Lá 2 đè được mọi lá, và lá nào cũng đè được nó. Lá 10 đè được mọi lá và đốt cả chồng; bốn lá cùng số liền nhau cũng đốt. Ai đốt chồng thì được đánh tiếp.
page-vandtia-resets = Về đầu
page-vandtia-burns = Đốt
page-vandtia-burns-too = Cũng đốt
page-vandtia-end-title = Cuối ván
page-vandtia-end = Khi nọc và tay đều hết bài, hãy đánh bài ngửa. Sau đó mỗi lượt lật một lá úp. Không hợp thì bạn ôm lá đó cùng cả chồng. Ván cứ lặp đi lặp lại sẽ kết thúc vì bế tắc, và những ai còn bài { $stalemate ->
        [fewest_cards] được xếp hạng theo số lá, ít hơn thì xếp trên.
       *[shared] cùng về cuối.
    }
