terminal-review-round = Ván { $round }
terminal-review-nothing = Không có quyết định nào để đánh giá.
terminal-review-move = Nước { $move }
terminal-review-version = (phiên bản { $version })
terminal-review-see = Để xem một thế bài, hãy thêm số phiên bản vào sau: { $command }
terminal-review-no-such-round = Ván cuối cùng trong tệp này là ván { $last }.
terminal-review-no-such-player = Không có ai tên { $name } đánh nước nào ở đây. Hãy chọn { $names }.
terminal-review-no-search = Máy không đánh giá được các nước đi của { $game }.
