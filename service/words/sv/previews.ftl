preview-cardshed = Spela Tiến Lên och Vändtia med vänner eller bottar.
preview-waiting = { $seats ->
        [0] Korten ska strax ges.
        [one] Ett bord med { $seats } ledig plats.
       *[other] Ett bord med { $seats } lediga platser.
    }
preview-playing = Partiet pågår, i omgång { $round }. Följ det direkt.
preview-over = { $rounds ->
        [0] Partiet tog slut innan någon omgång var färdigspelad.
        [one] Repris av ett parti på { $rounds } omgång.
       *[other] Repris av ett parti på { $rounds } omgångar.
    }
preview-imported = { $rounds ->
        [one] Repris av { $rounds } omgång, från en fil.
       *[other] Repris av { $rounds } omgångar, från en fil.
    }
preview-won = { $names } vann.
preview-position = En ställning i omgång { $round }.
preview-to-move = { $name } är i tur.
preview-tournament = En turnering i { $game } med { $entrants } deltagare. { $status ->
        [waiting] Den har inte börjat.
        [playing] Den har kommit till rond { $stage }.
       *[finished] Den är slut.
    }
