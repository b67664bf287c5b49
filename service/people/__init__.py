"""What people do apart from playing cards: opening tables, taking seats, chatting, and keeping a player."""
