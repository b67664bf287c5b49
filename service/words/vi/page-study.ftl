page-replay-of = { $imported ->
        [true] Ván { $round }, từ tệp
       *[false] Xem lại ván { $round }
    }
page-nothing-to-study = Chơi hết ván mới xem lại được.
page-which-round = Ván
page-which-seat = Ghế
page-show-all-cards = Ngửa hết bài
page-position-link = Liên kết tới thế bài này
page-download = Tải bản ghi
page-expires = Máy chủ giữ bản này đến { $date }.

page-position = { $step ->
        [0] Chia bài
       *[other] Nước { $step }/{ $last }
    }
page-position-before = Trước nước { $move }
page-step-ready = { $name } đã xong.
page-to-deal = Về lúc chia bài
page-previous-move = Nước trước
page-autoplay = Tự chạy
page-pause = Tạm dừng
page-next-move = Nước sau
page-to-end = Tới cuối

page-fork = Chơi tiếp từ đây
page-fork-help = Một trận mới bắt đầu từ thế bài này, với đúng các lá này. Ai ngồi ghế nào?
page-play-on = Chơi tiếp
page-before-fork = Trận này vốn được chơi tiếp từ nước { $move }, nên bạn chỉ bắt đầu được từ đó trở đi.

page-review = Phân tích
page-review-help = Máy cân nhắc từng quyết định, chỉ dựa vào những gì người chơi đó biết.
page-review-round = Phân tích ván này
page-review-summary = { $name }: { $mistakes } lỗi rõ ràng trong { $decisions } quyết định.
page-review-chart = Điểm kỳ vọng sau mỗi quyết định
page-review-legend = Đường này là số điểm mà ghế này có thể kỳ vọng sau mỗi quyết định, từ lúc chia bài tới hết ván. Chấm đỏ là một lỗi rõ ràng.
page-mistake-at = Nước { $move }: mất { $loss } điểm
page-previous-decision = Quyết định trước
page-next-decision = Quyết định sau
page-no-decision = Bấm mũi tên để tới các quyết định của ghế này.
page-chosen = Đã chọn: { $move } (kỳ vọng { $points } điểm)
page-stand-in-chose = Máy đã chọn: { $move } (kỳ vọng { $points } điểm)
page-better = Hay hơn: { $move } (kỳ vọng { $points } điểm)
page-as-good = Ngang nhau: { $move } (kỳ vọng { $points } điểm)
page-best = Đó là nước hay nhất.

page-the-deal = Chia bài
page-no-seed = Bài này được xếp sẵn chứ không xào, nên không có gì để kiểm tra.
page-seed-holds = Trình duyệt đã kiểm tra: mã xào bài khớp với cam kết trong bản ghi.
page-seed-fails = Trình duyệt đã kiểm tra: mã xào bài không khớp với cam kết trong bản ghi.
page-check = Nhờ máy chủ kiểm tra
page-check-holds = Khi máy chủ chơi lại trận này, bài và các nước đi đều ra y như cũ.
page-check-fails = Máy chủ phát hiện sai: { $problem }
page-names-unproven = Việc kiểm tra xác nhận bài và nước đi, không xác nhận ai đã đánh.
page-file-unproven = Việc kiểm tra chỉ xác nhận bài và nước đi. Tên và thời gian là do tệp tự ghi: ai cũng có thể viết ra, hoặc bịa cả một trận mà vẫn qua được.
page-seed-details = Mã xào bài và SHA-256
page-commitment = Cam kết
page-seed = Mã xào bài

page-embed-or-save = Nhúng hoặc lưu
page-embed-help = Dán mã này vào blog hoặc trang web. Ván bài sẽ hiện ra từ thế bài này.
page-embed-code = Mã nhúng
page-save-help = Hoặc lưu một tệp mở được bằng mọi trình duyệt, không cần mạng, ngay tại thế bài này. Tệp có đủ các ván đã chơi xong.
page-save = Lưu thành trang web
page-open-full = Mở trong Cardshed
page-what-to-show = Chọn cách xem
page-not-dealt = Chưa chia bài
page-nothing-played = Trận này kết thúc khi chưa có ván nào chơi xong.
page-saved-unproven = Trang này chỉ kiểm tra mã xào bài. Muốn kiểm tra các nước đi, hãy tải bản ghi rồi chạy cardshed verify với tệp đó. Tên và thời gian là do tệp tự ghi: ai cũng có thể viết ra.
