invalid-field = { $field }: { $problem }
request-not-understood = không hiểu được yêu cầu này
no-such-route = địa chỉ này không có gì; /docs liệt kê các đường dẫn
method-not-allowed = địa chỉ này không nhận phương thức đó
token-missing = hãy gửi token theo dạng Authorization: Bearer TOKEN
token-unknown = máy chủ không biết token này; POST /v1/players sẽ tạo token mới
body-too-large = nội dung chỉ được tối đa { $bytes } byte
body-too-slow = nội dung không tới trong vòng { $seconds } giây
body-cut-short = nội dung không tới đầy đủ: hãy gửi lại, tối thiểu là {"{}"}
key-too-long = tối đa { $most } ký tự
key-reused = Idempotency-Key này đã dùng cho yêu cầu khác: hãy tạo khóa mới
internal-error = máy chủ gặp lỗi; quản trị viên có thể tra theo X-Request-ID

usual-forbidden = bạn không được làm vậy ở bàn này
usual-not-your-turn = hãy chờ tới lượt
usual-stale-version = trận đã đi tiếp, hãy chọn lại nước đi
usual-game-not-playing = trận hiện không diễn ra
usual-game-full = bàn đã hết chỗ
usual-too-large = vượt quá mức máy chủ nhận
usual-invalid-request = có trường bị thiếu hoặc sai
usual-illegal-move = luật không cho đi nước này
usual-invalid-replay = tệp này không đúng luật
usual-rate-limited = bạn gửi quá nhiều yêu cầu, hãy chờ một chút

usual-unavailable = máy chủ tạm thời không hoạt động, hãy thử lại
store-unavailable = { $cause }: hãy thử lại với cùng Idempotency-Key
table-too-busy = bàn này đang quá bận: hãy thử lại
shutting-down = tiến trình này đang tắt
no-worker = không có worker nào đang xử lý việc: hãy chạy `cardshed worker` hoặc xem nhật ký của nó

rate-exceeded = { $rate ->
        [requests] tối đa { $most } yêu cầu trong mười giây
        [files] tối đa { $most } tệp của trang mỗi phút
        [at_once] tối đa { $most } yêu cầu cùng lúc
        [stored_bytes] địa chỉ của bạn đã dùng hết dung lượng hôm nay, tối đa { $most } byte: các ván đang chơi vẫn chơi xong được
        [late_moves] địa chỉ của bạn đã dùng hết dung lượng hôm nay, nên tối đa { $most } nước đi mỗi phút
        [players] tối đa { $most } người chơi và token mới mỗi phút
        [games] tối đa { $most } trận mới mỗi phút
        [seats] tối đa { $most } lần xin ghế mỗi phút
        [hints] tối đa { $most } gợi ý mỗi phút
        [reviews] tối đa { $most } lần phân tích mỗi phút
        [imports] tối đa { $most } lần nhập và kiểm tra mỗi phút
        [replays] tối đa { $most } lần tải bản ghi mỗi phút
        [clubs] tối đa { $most } thay đổi về câu lạc bộ mỗi phút
        [chat] tối đa { $most } tin nhắn mỗi phút
        [codes] tối đa { $most } mã đăng nhập mỗi phút
        [events_read] mỗi phút chỉ đọc được tối đa { $most } sự kiện cũ
        [events_checked] mỗi phút chỉ kiểm tra được tối đa { $most } sự kiện
        [tournament_hands] các giải từ địa chỉ của bạn mỗi ngày được chia tối đa { $most } tay bài, mỗi người mỗi ván một tay
        [bytes_imported] mỗi ngày chỉ nhập được tối đa { $most } byte bản ghi
       *[other] tối đa { $most } yêu cầu loại này mỗi phút
    } (giới hạn: { $limit })
too-many-games = tối đa { $most } trận đang dở: hãy chơi xong, kết thúc hoặc rời một trận (giới hạn: { $limit })
too-many-open = tối đa { $most } luồng đang mở và yêu cầu đang chờ: hãy đóng bớt (giới hạn: { $limit })

no-such-game = không có trận này
not-seated = bạn không có ghế ở bàn này
version-ahead = trận này mới tới phiên bản { $version }
version-too-early = trận này chỉ xem được từ phiên bản { $version }
no-such-sight = bàn này có các ghế từ 0 đến { $last }
sight-too-soon = hết ván mới xem được bài của người khác
fork-too-soon = hết ván mới chơi tiếp được từ một thế bài
fork-outside-round = hãy chọn một phiên bản lúc ván đang diễn ra
fork-seat-count = thế bài này có { $seats } ghế
replay-too-soon = hết một ván mới có bản ghi
review-too-soon = hết ván mới phân tích được
hints-off = bàn này đã tắt gợi ý
hint-no-move = không có nước đi nào để gợi ý
hint-not-your-turn = tới lượt bạn mới xin gợi ý được
analysis-not-asked = chưa ai yêu cầu việc này

import-too-many-values = một bản ghi chỉ được chứa tối đa { $most } giá trị
import-quota = các bản ghi bạn nhập sẽ vượt quá { $bytes } byte: hãy xóa bớt hoặc chờ một bản hết hạn
import-not-yours = chỉ người đã nhập bản ghi mới xóa được nó
check-too-long = trận này quá dài để kiểm tra ở đây: hãy chạy cardshed verify với bản ghi của nó
