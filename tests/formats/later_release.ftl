level-master = Master
level-beginner = Beginner
