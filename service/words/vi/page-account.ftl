page-a-player = Người chơi
page-a-program = Máy do một người tự chạy
page-rating-of = ± { $deviation }, sau { $games } trận
page-rating-chart = { $games ->
        [1] Trận gần nhất đưa điểm hạng của bạn từ { $from } tới { $to }.
       *[other] { $games } trận gần nhất đưa điểm hạng của bạn từ { $from } tới { $to }.
    }
page-unrated = Chọn “{ page-play-now }” ở trang chủ để có điểm hạng.
page-stats = Ván: { $rounds } · Thắng: { $wins } · Điểm: { $points }
page-not-played = Chưa chơi xong trận nào.
page-results = Kết quả
page-no-results = Các trận bạn chơi xong sẽ hiện ở đây.
page-your-player = Tên và thiết bị
page-rename = Đổi tên
page-this-device = Thiết bị này
page-a-device = Thiết bị khác
page-other-device = Chơi trên thiết bị khác
page-other-device-help = Dùng thiết bị kia quét mã này. Hoặc mở trang này ở đó, chọn “{ page-sign-in }” rồi “{ page-i-have-a-code }” và nhập mã. Mã chỉ dùng một lần. Ai dùng mã sẽ chơi với tư cách là bạn, nên đừng cho ai xem.
page-code-if-signed-in = Trên thiết bị đã có người đăng nhập, hãy chọn “{ page-sign-in-with-code }” trong hồ sơ.
page-code-ended = Mã này đã được dùng hoặc đã hết hiệu lực.
page-new-code = Tạo mã mới
page-make-code = Tạo mã
page-save-code = Lưu thành tệp
page-recovery-about = Ở đây không có mật khẩu. Mã khôi phục giúp bạn lấy lại các trận và điểm hạng trên bất kỳ thiết bị nào.
page-recovery-replaces = Nếu bạn tạo mã mới, mã tạo ngày { $date } sẽ hết hiệu lực.
page-recovery-keep = Mã chỉ hiện lần này. Hãy cất ở nơi khác ngoài thiết bị này và đừng cho ai xem. Để dùng, chọn “{ page-sign-in }” rồi “{ page-i-have-a-recovery-code }”.
page-recovery-made = Bạn có mã khôi phục tạo ngày { $date }.
page-no-recovery = Bạn chưa có mã khôi phục.
page-other-players = Chơi bằng hồ sơ khác
page-sign-in-with-code = Đăng nhập bằng mã
page-sign-out = Đăng xuất
page-sign-out-question = Đăng xuất thiết bị này?
page-sign-out-warning = Thiết bị sẽ cần mã mới để đăng nhập lại.
page-sign-out-last = Đây là thiết bị duy nhất của bạn, nên bạn sẽ mất hẳn các trận và điểm hạng của mình.
page-sign-out-needs-recovery = Đây là thiết bị duy nhất của bạn, nên bạn sẽ cần mã khôi phục để vào lại.
page-sign-out-ends-recovery = Thiết bị này đã tạo mã khôi phục của bạn, nên mã đó cũng hết hiệu lực. Sau đó hãy tạo mã mới.
page-delete = Xóa hồ sơ của tôi
page-delete-question = Xóa hồ sơ của bạn?
page-delete-warning = Bạn mất ghế và điểm hạng. Tin nhắn của bạn bị xóa, và tên bạn được gỡ khỏi mọi trận đã chơi. Không thể hoàn tác.

page-who-is-ranked = Hiện
page-people = Người
page-bots = Máy
page-game-count = { $games } trận
page-fixed-rating = Điểm cố định
page-no-leaders = Bảng này chưa có ai.
page-leaders-help = Chỉ các trận từ “{ page-play-now }” mới tính hạng. Người chơi được lên bảng khi điểm hạng đã ổn định, hoặc sau { $matches } trận.
page-until-listed = Đánh thêm nhiều nhất { $count } trận nữa là bạn có tên trên bảng xếp hạng.

page-no-games = Chưa có trận nào.

page-code = Mã
page-code-help = Trên thiết bị bạn đang chơi, mở hồ sơ và chọn “{ page-other-device }”. Mã khôi phục cũng dùng được ở đây.
page-recovery-code-help = Nhập mã khôi phục bạn đã lưu.
page-own-code-only = Chỉ dùng mã do chính bạn tạo.
page-replace-question = Thôi chơi với tên { $name }?
page-replaces-player = Bạn sẽ trở thành người đã tạo mã, còn các trận và điểm hạng của { $name } không đi theo. Bạn có thể đổi lại trong hồ sơ, nhưng chỉ trên trình duyệt này.
page-switch = Đổi hồ sơ
