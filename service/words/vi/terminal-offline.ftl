offline-choose-one = { $count ->
        [0] trò chơi này không có
       *[other] hãy chọn một trong { $choices }
    }
