## When a user's bot fails in `cardshed bot`

terminal-bot-goes-on = In game { $id }, greedy moves for the bot this once, and the bot plays on.
terminal-bot-gives-up = The bot has failed { $count } times in a row, so it stops.
terminal-bot-failures = Moves that greedy made for the bot: { $count }.
