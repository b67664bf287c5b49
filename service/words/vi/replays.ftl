replay-refused = Tệp này không phải bản ghi hợp lệ nên không mở được. Lỗi: { $problem }
replay-at-event = Tại sự kiện { $event }: { $problem }
replay-not-one = Đây không phải bản ghi trận: "format" phải là "{ $format }".
replay-other-version = "format_version" phải là số { $version }. Phiên bản cao hơn cần Cardshed mới hơn.
replay-empty = Bản ghi không có sự kiện nào.
replay-not-an-event = Mỗi sự kiện phải là một đối tượng có "type".
replay-other-game = Phần đầu tệp và sự kiện đầu tiên ghi hai trò chơi khác nhau.
replay-no-beginning = Một trận phải bắt đầu bằng sự kiện "created".
replay-no-seed = Cam kết này không có mã xào bài nào được công bố. Tệp có bị cụt không?
replay-cut-short = Tệp phải dừng ở cuối một ván. Tệp có bị cụt không?
replay-no-cause = Không hành động nào của người chơi dẫn tới sự kiện loại "{ $type }" ở đây.
replay-against-rules = Tệp ghi một việc mà luật không cho phép. Lẽ ra người chơi đó đã được báo: “{ $refusal }”
replay-wrong-commitment = Cam kết không khớp với mã xào bài được công bố cho ván này.
replay-wrong-deal = Đây không phải các lá bài mà mã xào bài và các salt của ván tạo ra.
replay-wrong-event = Theo luật, sự kiện kế tiếp là "{ $expected }", nhưng tệp ghi "{ $found }".
replay-wrong-number = Sự kiện được đánh số liên tục từ 1, nên "version" ở đây phải là { $expected }.
replay-extra-field = Sự kiện "{ $type }" không có trường nào tên "{ $field }".
replay-missing-field = Sự kiện "{ $type }" này thiếu "{ $field }".
replay-wrong-value = Sự kiện "{ $type }" này ghi "{ $field }" khác với luật.
replay-wrong-field = Sự kiện "{ $type }" này ghi "{ $field }" là { $found }, nhưng theo luật phải là { $expected }.

replay-bad-time = Phải là một thời điểm, ví dụ 2027-01-01T12:00:00.000Z.
replay-bad-seat = Bàn này không có ghế đó.
replay-player-or-bot = Mỗi ghế chỉ có một người chơi hoặc một máy.

saved-page-needs = Cần trình duyệt từ năm 2024 trở đi, có bật JavaScript, để xem lại trận này. Nếu đây là bản xem trước, hãy mở tệp bằng trình duyệt.
saved-page-over-replay = trang web sẽ ghi đè lên bản ghi, hãy chọn tên khác
