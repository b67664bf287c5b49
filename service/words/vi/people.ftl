player-unknown = không có người chơi này
player-banned = quản trị viên máy chủ đã cấm người chơi này
sign-up-key-needed = máy chủ này không mở cho mọi người: hãy xin quản trị viên khóa đăng ký và gửi nó làm token
code-unknown = mã này sai, đã dùng hoặc đã hết hiệu lực: hãy kiểm tra lại, hoặc tạo mã mới trên một thiết bị đang đăng nhập
only-the-page = chỉ trang của chính máy chủ này mới yêu cầu được việc này
no-such-device = bạn không có thiết bị nào mang id này
too-many-devices = chỉ đăng nhập được tối đa { $most } thiết bị: hãy đăng xuất một thiết bị rồi tạo mã mới

seat-has-changed = Ghế đó giờ đã có người khác ngồi.
metadata-too-large = chỉ được tối đa { $most } byte ở dạng JSON
metadata-too-deep = chỉ được lồng tối đa { $most } tầng
metadata-not-plain = có số hoặc ký tự mà JSON không biểu diễn được

chat-text-or-phrase = hãy gửi văn bản hoặc câu có sẵn, chỉ một trong hai
chat-phrases-only = Ở bàn mở cho người lạ, chỉ gửi được các câu có sẵn.
chat-not-yours = Chỉ chủ bàn và người ngồi ở bàn mới đọc được tin nhắn.
