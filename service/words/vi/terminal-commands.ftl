terminal-unreachable = Không kết nối được với { $url } ({ $cause }). Hãy chạy máy chủ bằng `cardshed serve`, hoặc cho đúng địa chỉ bằng --url.
terminal-needs-sign-up-key = Máy chủ này yêu cầu người mới có khóa đăng ký. Hãy xin quản trị viên rồi nhập bằng --sign-up-key.
terminal-token-forgotten = Máy chủ không còn nhận ra thiết bị này, nên bạn chơi như một người mới. Hồ sơ cũ được cất lại, phòng khi máy chủ có lại dữ liệu.
terminal-token-refused = { $url } không còn nhận ra thiết bị này là { $name }. Thiết bị đã bị đăng xuất, hoặc máy chủ đang dùng dữ liệu khác. Có mã thì bạn vào lại được: cardshed account sign-in
terminal-other-player = Thiết bị này còn cất một hồ sơ tên { $name }. Để chơi bằng hồ sơ đó: cardshed account switch
terminal-code-prompt = Mã
terminal-no-player = Thiết bị này không có người chơi tên { $name } trên { $url }. Hãy chọn tên khác bằng --name, hoặc chơi một trận trước.
terminal-cannot-keep-token = Không lưu được token của bạn: { $cause }
terminal-flag-clashes = Không dùng { $flag } cùng với { $other } được.
terminal-flag-needs = { $flag } chỉ dùng được cùng với { $other }.

terminal-menu-new = Trận { $game } mới
terminal-menu-resume = Quay lại { $table }
terminal-menu-join = Vào { $table }
terminal-menu-which = Chọn
terminal-table = { $dealt ->
        [true] { $game }, ván { $round }: { $names }.
       *[false] { $game }, chưa chia bài: { $names }.
    }
terminal-tables-found = { $count ->
        [0] Hiện không bàn công khai nào còn chỗ. Mở bàn mới bằng: cardshed play tienlen --public --friends 3
       *[other] Để vào bàn, hãy chạy cardshed play kèm id của bàn.
    }
terminal-no-such-game = Hãy chọn { $games }.
terminal-nothing-to-play = “{ $typed }” không phải { $games }, cũng không phải một trận trên { $url }.

terminal-replay-version = Phiên bản { $version }/{ $last }
terminal-replay-keys = ← → nước  ↑ ↓ ván  g G đầu, cuối  0-{ $last } một ghế  a ngửa hết  n úp hết  q thoát
terminal-replay-holds = Bản ghi hợp lệ: { $rounds } ván { $game }, tất cả đều đúng luật.
terminal-replay-preset = Ván 1 dùng bài xếp sẵn, được chấp nhận nguyên như vậy.
terminal-replay-fair = { $preset ->
        [true] Các lần chia bài còn lại đều đúng với mã xào bài đã cam kết và các salt.
       *[false] Mọi lần chia bài đều đúng với mã xào bài đã cam kết và các salt.
    }

terminal-renamed = Từ giờ, ở các bàn mới vào, tên bạn là { $name }.
terminal-code =
    Mã của bạn là { $code }. Mã dùng được một lần, trong mười phút. Ai dùng mã sẽ trở thành bạn, nên đừng đưa cho ai.
    Hãy nhập mã vào trang web trên thiết bị kia, hoặc chạy: { $command }
terminal-recovery-code =
    Mã khôi phục của bạn là { $code }. Mã chỉ hiện lần này, nên hãy cất ở nơi an toàn. Ai có mã đều có thể trở thành bạn, bao nhiêu lần cũng được.
    Để vào lại, hãy nhập mã trên trang, hoặc chạy: { $command }
terminal-confirm-new-recovery-code = Mã khôi phục tạo ngày { $date } sẽ hết hiệu lực. Tạo mã mới?
terminal-recovery-code-ended = Mã khôi phục của bạn đã hết hiệu lực. Hãy tạo mã mới bằng: cardshed account recovery-code
terminal-confirm-only-recovery-code = Đây là thiết bị duy nhất của bạn. Đăng xuất rồi thì bạn cần mã khôi phục để vào lại. Tiếp tục?
terminal-switched = Giờ bạn chơi với tên { $name } ({ $id }). Chạy lại lệnh này để đổi tiếp.
terminal-nobody-set-aside = Không có hồ sơ nào máy chủ nhận ra được cất dưới tên { $name }.
terminal-name-in-use = Thiết bị này đã có người chơi tên { $name }. Hãy dùng --name với tên khác để giữ cả hai. Mã chưa bị dùng.
terminal-signed-in = Bạn đã đăng nhập với tên { $name }. Để chơi: { $command }
terminal-device-unnamed = thiết bị chưa đặt tên
terminal-device-current = thiết bị này
terminal-confirm-last-device = Đây là thiết bị duy nhất của bạn. Đăng xuất rồi thì không ai vào lại hồ sơ này được nữa. Tiếp tục?
terminal-signed-out = Thiết bị đã được đăng xuất.
terminal-others-signed-out = Mọi thiết bị khác đã được đăng xuất, và các mã của bạn hết hiệu lực.
terminal-confirm-delete = Xóa hẳn { $name }? Bạn mất ghế, điểm hạng và tin nhắn, và tên bạn được gỡ khỏi các trận.
terminal-deleted = Hồ sơ của bạn đã được xóa.

terminal-bot-one-server = Mọi trận phải ở cùng một máy chủ.
terminal-bot-result = { $status ->
        [lost_seat] { $id }  mất ghế: { $scores }
        [abandoned] { $id }  bỏ dở: { $scores }
       *[finished] { $id }  đã xong: { $scores }
    }
terminal-bot-mean = { $games } trận, { $points } điểm mỗi trận

terminal-column-game = Trò chơi
terminal-column-rounds = Ván
terminal-column-wins = Thắng
terminal-column-points = Điểm
terminal-column-rating = Điểm hạng
terminal-column-finished = Kết thúc
terminal-column-place = Hạng
terminal-column-against = Đối thủ
terminal-column-name = Tên
terminal-column-games = Trận
terminal-rating = { $settled ->
        [true] { $rating }
       *[false] { $rating }, chưa ổn định
    }
terminal-rating-change = Điểm hạng của bạn từ { $before } thành { $after }.
terminal-no-record = Chưa có trận nào chơi xong.
terminal-no-leaders = Chưa ai có điểm hạng ổn định. Chơi trận tính hạng bằng: cardshed play --match
