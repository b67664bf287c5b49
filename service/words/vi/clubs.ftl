no-such-club = Không có câu lạc bộ này, hoặc bạn không phải thành viên.
