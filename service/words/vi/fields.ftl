field-missing = còn thiếu
field-unknown = không có trường này
field-null = cần có giá trị
field-invalid = giá trị này không được phép
field-not-text = phải là văn bản
field-not-whole = phải là số nguyên
field-not-number = phải là số
field-not-time = hãy ghi thời điểm kèm múi giờ, ví dụ 2027-03-05T19:00+07:00
field-not-flag = phải là true hoặc false
field-not-list = phải là danh sách
field-not-object = phải là đối tượng JSON
field-out-of-range = phải từ { $least } đến { $most }
field-not-a-choice = { $count ->
        [0] không có gì để chọn
        [1] phải là { $choices }
       *[other] hãy chọn một trong { $choices }
    }
field-too-many = chỉ chứa được tối đa { $most } mục
field-too-long = chỉ dùng tối đa { $most } ký tự
field-too-large = dài quá { $most } byte; hãy bớt biểu tượng cảm xúc hoặc chữ có dấu
field-blank = hãy viết ít nhất một ký tự nhìn thấy được
field-name-reserved = tên này dễ bị nhầm với máy chơi có sẵn, người chơi đã bị gỡ hoặc ban quản trị máy chủ; hãy chọn tên khác
field-name-reserved-at-sign-up = { field-name-reserved } (trong terminal, dùng --name)
field-control-characters = không được chứa ký tự điều khiển
field-not-ours = mã này không phải do máy chủ cấp; hãy chép lại
field-card-not-text = hãy viết lá bài dạng văn bản, ví dụ "10H"
field-not-card = “{ $text }” không phải lá bài; hãy viết số và chất, ví dụ 3S, 10H hoặc QC
field-not-a-move = nước đi là một đối tượng có type là một trong { $types }

json-broken = JSON không hợp lệ; hãy xem dòng { $line }, cột { $column }
json-not-text = JSON không hợp lệ vì không phải văn bản UTF-8 hay UTF-16
json-too-deep = JSON lồng nhau quá sâu
json-number-too-long = một số trong JSON có quá nhiều chữ số
