page-loading = Đang xào bài…
page-close = Đóng
page-dismiss = Ẩn
page-cancel = Hủy
page-continue = Tiếp tục
page-go-back = Quay lại
page-first-page = Về trang chủ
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
page-sign-up-key-needed = Máy chủ này không mở cho mọi người. Hãy xin quản trị viên khóa đăng ký.
page-sign-up-key-wrong = Khóa này không đúng.
page-name-reserved = { field-name-reserved }
page-i-have-a-code = Tôi đã chơi trên thiết bị khác
page-i-have-a-recovery-code = Tôi có mã khôi phục
page-i-am-new = Tôi là người mới
page-sign-in = Đăng nhập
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
page-open-replay = Mở tệp bản ghi
page-api = Tài liệu API
page-your-turn = Tới lượt bạn
page-your-turns =
    { $count ->
        [1] Tới lượt bạn
       *[other] Tới lượt bạn ở { $count } trận
    }
page-end-practice = Trận sẽ không còn trong danh sách này.
page-hold-tournament = Tổ chức giải
page-tournaments = Giải đấu
page-has-ended = Đã xong
page-entrant-count = { $count } người dự
page-at-stage =
    { $stage ->
        [0] Chưa bắt đầu
       *[other] Chặng { $stage }
    }
page-new-club = Lập câu lạc bộ
page-your-clubs = Câu lạc bộ của bạn
page-member-count = { $count } thành viên
page-replay = Xem lại
page-seat-kept = Ghế của bạn vẫn còn
page-seats-open = Còn { $count } ghế

page-profile = Hồ sơ của bạn
page-recovery-code = Mã khôi phục

page-leaderboards = Bảng xếp hạng
