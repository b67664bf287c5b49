terminal-club-none = Bạn chưa ở câu lạc bộ nào. Hãy tham gia bằng đường dẫn, hoặc lập mới: cardshed club create TÊN
terminal-club-which = Hãy ghi tên hoặc id một câu lạc bộ của bạn:
terminal-club-which-member = “{ $typed }” không phải là tên hay id của đúng một thành viên. Xem danh sách bằng: cardshed club members
terminal-club-not-a-link = Đó không phải là đường dẫn hay id của câu lạc bộ. Thành viên lấy đường dẫn bằng: cardshed club invite
terminal-club-not-a-game = Đó là đường dẫn của câu lạc bộ. Để tham gia: { $command }
terminal-club-created = Bạn là người tổ chức của { $club }.
terminal-club-share = Người khác tham gia bằng cách mở đường dẫn này trong trình duyệt, hoặc đưa nó cho cardshed club join:
terminal-club-joined = Bạn là thành viên của { $club }. Tìm bàn bằng: cardshed club games
terminal-club-size = { $count } thành viên
terminal-club-organiser = người tổ chức
terminal-club-tables-found =
    { $count ->
        [0] Hiện không bàn nào còn chỗ. Mở bàn bằng: cardshed play tienlen --club { $id }
       *[other] Để ngồi vào, hãy đưa đường dẫn của bàn cho cardshed play.
    }
terminal-club-score = Điểm số
terminal-club-no-standings = Chưa có trận nào được tính. Bàn cần có hai thành viên và phải được mở với --club.
terminal-club-dealt = { $about }: đã chia bài cho { $names }.
terminal-club-turn = { $about }: đang chờ { $names }.
terminal-club-stage = { $about }: chặng { $stage } đã bắt đầu.
terminal-club-won =
    { $shared ->
        [true] { $about }: { $names } đồng hạng nhất.
       *[false] { $about }: { $names } đã thắng.
    }
terminal-club-appointed = { $name } là người tổ chức.
terminal-club-revoked = { $name } là thành viên thường.
terminal-club-confirm-remove = Loại { $name }? Đường dẫn của câu lạc bộ sẽ được thay mới.
terminal-club-removed = { $name } đã bị loại, và đường dẫn cũ hết hiệu lực.
terminal-club-renamed = Câu lạc bộ nay có tên là { $club }.
terminal-club-confirm-leave = Rời { $club }? Bạn cần đường dẫn để quay lại.
terminal-club-confirm-end = Bạn là thành viên cuối cùng, nên { $club } sẽ giải thể vĩnh viễn. Vẫn rời?
terminal-club-left = Bạn đã rời { $club }.
