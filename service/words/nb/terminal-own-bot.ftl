terminal-bot-goes-on = I spill { $id } gjør greedy dette trekket for boten, som så spiller videre.
terminal-bot-gives-up = Boten har feilet { $count } ganger på rad, og stoppes derfor.
terminal-bot-failures = Trekk som greedy gjorde for boten: { $count }.
