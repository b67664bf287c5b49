preview-cardshed = Spill Tiến Lên og Vändtia med venner eller boter.
preview-waiting = { $seats ->
        [0] Kortene deles straks ut.
        [one] Et bord med { $seats } ledig plass.
       *[other] Et bord med { $seats } ledige plasser.
    }
preview-playing = Spillet pågår, i runde { $round }. Følg det direkte.
preview-over = { $rounds ->
        [0] Spillet sluttet før noen runde var ferdigspilt.
        [one] Reprise av et spill på { $rounds } runde.
       *[other] Reprise av et spill på { $rounds } runder.
    }
preview-imported = { $rounds ->
        [one] Reprise av { $rounds } runde, fra en fil.
       *[other] Reprise av { $rounds } runder, fra en fil.
    }
preview-won = { $names } vant.
preview-position = En stilling i runde { $round }.
preview-to-move = { $name } har tur.
preview-tournament = En turnering i { $game } med { $entrants ->
        [one] { $entrants } deltaker
       *[other] { $entrants } deltakere
    }. { $status ->
        [waiting] Den har ikke begynt.
        [playing] Den har kommet til etappe { $stage }.
       *[finished] Den er over.
    }
