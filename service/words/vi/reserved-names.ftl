reserved-name-deleted = Người chơi đã xóa
reserved-name-banned = Người chơi bị cấm
reserved-name-titles = quản trị viên, ban quản trị, điều hành viên, kiểm duyệt viên
reserved-name-staff = Cardshed, nhân viên, hỗ trợ viên, hệ thống, người điều hành
reserved-name-bot = máy
