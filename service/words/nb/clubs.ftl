no-such-club = Klubben finnes ikke, eller du er ikke medlem av den.
