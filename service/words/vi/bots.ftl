level-random = Đánh bừa
level-random-summary = Đi bất kỳ nước nào hợp lệ.
level-greedy = Háu ăn
level-greedy-summary = Xả ngay các lá nhỏ nhất. Đây là thước đo cho các máy khác nên không bao giờ thay đổi.
level-normal = Khá
level-normal-summary = Đánh theo kinh nghiệm.
level-hard = Giỏi
level-hard-summary = Biết nhớ bài và tính trước.
level-expert = Cao thủ
level-expert-summary = Biết nhớ bài, nghĩ lâu hơn và tính kỹ các nước sau của mình.

called-bot = Máy { $level }
called-stand-in = Máy thay { $name }
called-for-the-bot = { $name } (thay máy)
called-deleted = { reserved-name-deleted }
called-banned = { reserved-name-banned }
