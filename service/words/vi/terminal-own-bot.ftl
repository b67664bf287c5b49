terminal-bot-goes-on = Ở trận { $id }, greedy đánh thay bot nước này, rồi bot chơi tiếp.
terminal-bot-gives-up = Bot đã lỗi { $count } lần liên tiếp nên dừng lại.
terminal-bot-failures = Số nước greedy đã đánh thay bot: { $count }.
