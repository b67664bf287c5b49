terminal-bot-goes-on = I parti { $id } gör greedy det här draget åt botten, som sedan spelar vidare.
terminal-bot-gives-up = Botten har misslyckats { $count } gånger i rad och stoppas därför.
terminal-bot-failures = Drag som greedy gjorde åt botten: { $count }.
