# What a chat shows of a link to a game or a tournament.

preview-cardshed = Play Tiến Lên and Vändtia with friends or bots.
preview-waiting =
    { $seats ->
        [0] The cards are about to be dealt.
        [one] A table with { $seats } open seat.
       *[other] A table with { $seats } open seats.
    }
preview-playing = The game is on, in round { $round }. Watch it live.
preview-over =
    { $rounds ->
        [0] The game ended before any round was played out.
        [one] The replay of a game of { $rounds } round.
       *[other] The replay of a game of { $rounds } rounds.
    }
preview-imported =
    { $rounds ->
        [one] A replay of { $rounds } round, from a file.
       *[other] A replay of { $rounds } rounds, from a file.
    }
preview-won = { $names } won.
preview-position = A position in round { $round }.
preview-to-move = { $name } to move.
preview-tournament =
    A { $game } tournament with { $entrants ->
        [one] { $entrants } entrant
       *[other] { $entrants } entrants
    }. { $status ->
        [waiting] It has not begun.
        [playing] It has come to stage { $stage }.
       *[finished] It is over.
    }
