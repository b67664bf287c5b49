store-disk-full = ổ đĩa lưu các trận đã đầy
store-memory-full = Redis đã chạm giới hạn bộ nhớ (người vận hành có thể tăng maxmemory)
store-cannot-write = Redis không ghi được vào ổ đĩa
store-no-replicas = Redis đang chờ các bản sao
store-forbidden = Redis từ chối mật khẩu hoặc quyền của máy chủ này
store-read-only = Redis này là bản sao nên không nhận lệnh ghi
store-loading = Redis đang khởi động và vẫn đang nạp các trận
store-cluster-changing = Redis Cluster đang ngừng hoạt động hoặc đang được sắp xếp lại
store-slow = Redis không trả lời kịp
store-unreachable = không kết nối được với Redis
store-failed = Redis đã từ chối một lệnh
database-unreachable = không kết nối được với cơ sở dữ liệu
database-slow = cơ sở dữ liệu không trả lời kịp
database-crowded = cơ sở dữ liệu không còn kết nối trống
database-locked = cơ sở dữ liệu đang bị một chương trình khác khóa
database-missing = cơ sở dữ liệu không tồn tại, hoặc đã bị chuyển đi hay xóa trống
database-damaged = cơ sở dữ liệu bị hỏng
database-forbidden = cơ sở dữ liệu từ chối mật khẩu hoặc quyền của máy chủ này
database-cannot-write = không ghi được vào cơ sở dữ liệu
database-not-paired = cơ sở dữ liệu thuộc về một Redis khác
database-filling = kết quả và điểm xếp hạng vẫn đang được tính sau khi nâng cấp

backup-unknown = tệp này không phải do `cardshed admin export` tạo ra, hoặc cần phiên bản mới hơn
backup-utf-16 = tệp này được lưu dạng UTF-16, còn bản sao lưu phải là UTF-8: hãy chuyển bằng `iconv -f UTF-16 -t UTF-8`
backup-cut-short = tệp bị cụt; mọi phần còn nguyên vẹn đã được nhập
backup-lacks-lines = tệp bị thiếu { $count } dòng; mọi phần còn nguyên vẹn đã được nhập
backup-goes-on = bản sao lưu kết thúc trước dòng { $line } và đã được nhập; phần còn lại của tệp đã bị bỏ qua
backup-damaged = { $count ->
        [1] dòng { $line } bị hỏng nên đã bị bỏ qua; mọi phần còn nguyên vẹn đã được nhập
       *[other] dòng { $line } bị hỏng, và { $count } dòng đã bị bỏ qua; mọi phần còn nguyên vẹn đã được nhập
    }

store-draft-lost = Một lần ghi dài bị tạm dừng nhiều lần nên chưa có gì được lưu. Hãy thử lại.
