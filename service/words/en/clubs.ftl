no-such-club = There is no such club, or you are not a member of it.
