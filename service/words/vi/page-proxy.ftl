proxy-too-large = nội dung này quá lớn đối với proxy đứng trước máy chủ: quản trị viên có thể nâng giới hạn đó
proxy-rate-limited = proxy đứng trước máy chủ nhận quá nhiều yêu cầu, hãy chờ một chút
proxy-refuses = proxy đứng trước máy chủ trả về { $status } và có thể cần đăng nhập riêng
proxy-gets-no-answer = proxy trả về { $status } vì máy chủ phía sau đang ngừng hoặc quá chậm
