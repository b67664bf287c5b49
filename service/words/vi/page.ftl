page-loading = Đang xào bài…
page-close = Đóng
page-dismiss = Ẩn
page-cancel = Hủy
page-continue = Tiếp tục
page-go-back = Quay lại
page-first-page = Về trang chủ
page-tournament = Giải đấu
page-tournament-enter = Trang này không ghi danh hay hiển thị giải đấu được. Để chơi, hãy chạy lệnh này trong terminal:
page-tournament-watch = Để theo dõi mà không chơi:
page-show-more = Xem thêm
page-language = Ngôn ngữ
page-share = Chia sẻ
page-copy = Sao chép
page-qr = Mã QR của liên kết
page-on = bật
page-off = tắt

page-cannot-open = Không mở được trang này
page-unreachable = Không kết nối được với máy chủ.
page-back = Vừa rồi không có phản hồi, nhưng máy chủ đã hoạt động lại. Hãy thử lại.
page-no-database = Hiện chưa thể xem các trận đã kết thúc, xem kết quả hay đấu lại. Bạn vẫn có thể chơi.
page-broken = Trang gặp lỗi. Hãy tải lại để tiếp tục.
page-reload = Một phần của trang chưa tải được. Hãy tải lại để tiếp tục.
page-work-failed = Máy chủ không tính được việc này.
page-no-such-game = Trang này không biết trò chơi đó.

page-who = Gọi bạn là gì?
page-your-name = Tên của bạn
page-name-needed = Hãy nhập tên để mọi người biết bạn là ai.
page-sign-up-key = Khóa đăng ký của máy chủ
page-i-have-a-code = Tôi đã chơi trên thiết bị khác
page-i-have-a-recovery-code = Tôi có mã khôi phục
page-i-am-new = Tôi là người mới
page-sign-in = Đăng nhập
page-code = Mã
page-code-help = Trên thiết bị bạn đang chơi, mở hồ sơ và chọn “{ page-other-device }”. Mã khôi phục cũng dùng được ở đây.
page-recovery-code-help = Nhập mã khôi phục bạn đã lưu.
page-own-code-only = Chỉ dùng mã do chính bạn tạo.
page-replace-question = Thôi chơi với tên { $name }?
page-replaces-player = Bạn sẽ trở thành người đã tạo mã, còn các trận và điểm hạng của { $name } không đi theo. Bạn có thể đổi lại trong hồ sơ, nhưng chỉ trên trình duyệt này.
page-switch = Đổi hồ sơ
page-play-as = Chơi với tên { $name }
page-not-signed-in = Bạn không còn đăng nhập.
page-signed-out = Bạn không còn đăng nhập với tên { $name }. Thiết bị này đã bị đăng xuất, hoặc máy chủ tạm dùng dữ liệu khác.
page-player-is-back = Máy chủ đã nhận ra lại hồ sơ cũ { $name } của bạn.
page-recovery-offer = Giữ được hồ sơ kể cả khi mất thiết bị này.
page-get-recovery-code = Lấy mã khôi phục

page-play-now = Chơi ngay
page-with-friends = Với bạn bè
page-with-bots = Tập chơi
page-your-games = Trận của bạn
page-live-tables = Bàn đang chơi
page-no-tables = Hiện không có bàn công khai nào đang chơi.
page-show-all = Xem cả { $count }
page-all-games = Mọi trận của bạn
page-no-games = Bạn chưa có trận nào.
page-open-replay = Mở tệp bản ghi
page-api = Tài liệu API
page-your-turn = Tới lượt bạn
page-seat-kept = Ghế của bạn vẫn còn
page-seats-open = Còn { $count } ghế

page-set-up = Tạo bàn
page-players = Người chơi
page-table-for = Bàn cho
page-player-count = { $count } người
page-seat = Ghế { $number }
page-me = Tôi
page-a-friend = Bạn bè
page-style = Kiểu chơi
page-classic = Cơ bản
page-classic-summary = Chơi theo luật thông thường, không có luật riêng.
page-house-rules = { $count ->
        [0] Luật riêng
       *[other] Luật riêng (đã đổi { $count })
    }
page-evening = Trận đấu
page-length = Số ván
page-round-count = { $count ->
        [0] Tới khi nghỉ
       *[other] { $count } ván
    }
page-clock = Giờ mỗi lượt
page-clock-choice = { $count ->
        [0] Không tính giờ
        [60] 1 phút
        [300] 5 phút
        [86400] 1 ngày
       *[other] { $count } giây
    }
page-bot-pace = Máy chờ
page-bot-pace-choice = { $count ->
        [0] Không chờ
       *[other] { $count } giây
    }
page-shuffle-seats = Bốc thăm chỗ ngồi
page-shuffle-seats-summary = Chỗ ngồi được xếp ngẫu nhiên trước ván đầu.
page-hints = Gợi ý
page-hints-summary = Ai cũng có thể hỏi nước nào hay nhất.
page-public = Công khai
page-public-summary = Bàn hiện trên trang chủ, ai cũng vào được.
page-create-and-invite = Tạo và mời
page-deal = Chia bài

page-profile = Hồ sơ của bạn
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
page-code-ended = Mã này đã được dùng hoặc đã hết hiệu lực.
page-new-code = Tạo mã mới
page-make-code = Tạo mã
page-save-code = Lưu thành tệp
page-recovery-code = Mã khôi phục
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

page-leaderboards = Bảng xếp hạng
page-who-is-ranked = Hiện
page-people = Người
page-bots = Máy
page-game-count = { $games } trận
page-fixed-rating = Điểm cố định
page-no-leaders = Bảng này chưa có ai.
page-leaders-help = Chỉ các trận từ “{ page-play-now }” mới tính hạng. Người chơi được lên bảng khi điểm hạng đã ổn định, hoặc sau 20 trận.
