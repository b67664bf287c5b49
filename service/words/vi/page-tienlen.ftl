page-tienlen-tagline = Ai hết bài trước thì tới

page-tienlen-new-trick = Vòng mới
page-tienlen-to-beat = Bài cần chặn
page-tienlen-passed = Bỏ
page-tienlen-frozen = Cóng
page-tienlen-pass = Bỏ lượt
page-tienlen-move-pass = Bỏ lượt

page-tienlen-open = Tới bạn: đi trước với { $card }.
page-tienlen-lead = Tới bạn: đánh gì cũng được.
page-tienlen-beat = Tới bạn: chặn { $kind ->
       *[single] lá này
        [pair] đôi này
        [triple] sám cô
        [quad] tứ quý
        [straight] sảnh này
        [pair_run] đôi thông
    } hoặc bỏ lượt.
page-tienlen-chop = Tới bạn: chặt bằng hàng hoặc bỏ lượt.
page-tienlen-cannot-beat = Không chặn được, hãy bỏ lượt.
page-tienlen-may-chop = Tới bạn: đã bỏ lượt nhưng vẫn được chặt bằng bốn đôi thông trở lên.
page-tienlen-cannot-chop = Đã bỏ lượt thì chỉ bốn đôi thông mới chặt được. Hãy bỏ lượt tiếp.

page-tienlen-tip-open = Ai hết bài trước là thắng. Chạm lá nhỏ nhất, đi lẻ, đôi hay sảnh đều được, rồi bấm Đánh.
page-tienlen-tip-lead = Đánh một lá, vài lá cùng số, hoặc sảnh từ ba lá. Nên xả lá nhỏ sớm.
page-tienlen-tip-beat = { $kind ->
       *[single] Chạm một lá sáng rồi bấm Đánh. Bài xếp từ nhỏ tới lớn: 3 nhỏ nhất, heo (2) lớn nhất.
        [pair] Chạm hai lá sáng cùng số rồi bấm Đánh. Hoặc bỏ lượt để dành bài.
        [triple] Chạm ba lá sáng cùng số rồi bấm Đánh. Hoặc bỏ lượt để dành bài.
        [straight] Chạm { $count } lá sáng liên tiếp có lá cuối lớn hơn, rồi bấm Đánh. Hoặc bỏ lượt.
        [quad] Đây là hàng. Chỉ hàng lớn hơn mới chặt được, và các lá sáng của bạn đủ để chặt.
        [pair_run] Đây là hàng. Chỉ hàng lớn hơn mới chặt được, và các lá sáng của bạn đủ để chặt.
    }
page-tienlen-tip-chop = { $chops ->
        [some] Đè bằng heo lớn hơn, hoặc chạm đủ một hàng: tứ quý hay đôi thông. Hoặc bỏ lượt.
       *[all] Chỉ có hàng mới chặt được. Chạm đủ các lá của tứ quý hay đôi thông rồi bấm Đánh.
    }
page-tienlen-tip-pass = { $kind ->
        [quad] Bạn cần hàng lớn hơn.
        [pair_run] Bạn cần hàng lớn hơn.
       *[other] { $twos ->
            [true] Bạn cần heo lớn hơn hoặc hàng đủ mạnh.
           *[false] Bạn cần bộ cùng loại mà lớn hơn.
        }
    } Khi ai cũng bỏ lượt, người đánh cuối mở vòng mới.
page-tienlen-tip-locked-out = Bốn đôi thông chặt không cần vòng. Ai còn từ tám lá trở lên cũng được hỏi, nên không ai biết người nào có.
