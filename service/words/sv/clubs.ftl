no-such-club = Klubben finns inte, eller så är du inte medlem i den.
