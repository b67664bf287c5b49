page-tournament = Giải đấu
page-tournament-enter = Trang này không ghi danh hay hiển thị giải đấu được. Để chơi, hãy chạy lệnh này trong terminal:
page-tournament-watch = Để theo dõi mà không chơi:
