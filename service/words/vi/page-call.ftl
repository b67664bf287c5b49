page-notifications = Gửi thông báo
page-notifications-summary = Khi đến lượt bạn mà thẻ này đang mở nhưng bị ẩn.
page-notifications-blocked = Trình duyệt đang chặn thông báo. Hãy cho phép trong phần cài đặt của trang này.
