page-replay-of = { $imported ->
        [true] Runde { $round }, fra fil
       *[false] Reprise av runde { $round }
    }
page-nothing-to-study = En runde kan studeres når den er ferdigspilt.
page-which-round = Runde
page-which-seat = Plass
page-show-all-cards = Vis alle kort
page-position-link = Lenke til stillingen
page-download = Last ned reprisen
page-expires = Serveren beholder kopien til { $date }.

page-position = { $step ->
        [0] Utdeling
       *[other] Trekk { $step }/{ $last }
    }
page-position-before = Før trekk { $move }
page-step-ready = { $name } er klar.
page-to-deal = Til utdelingen
page-previous-move = Forrige trekk
page-autoplay = Spill av
page-pause = Pause
page-next-move = Neste trekk
page-to-end = Til slutten

page-fork = Spill videre herfra
page-fork-help = Et nytt spill starter fra denne stillingen, med de samme kortene. Hvem tar hvilken plass?
page-play-on = Spill videre
page-before-fork = Dette spillet startet selv ved trekk { $move }, så du kan starte der eller senere.

page-review = Analyse
page-review-help = En bot vurderer hvert valg og vet bare det spilleren visste.
page-review-round = Analyser runden
page-review-summary = { $name }: { $mistakes ->
        [one] { $mistakes } klar feil
       *[other] { $mistakes } klare feil
    } på { $decisions } valg.
page-review-chart = Forventede poeng etter hvert valg
page-review-legend = Linjen viser hvor mange poeng plassen kunne vente seg etter hvert valg, fra utdelingen til slutten. En rød prikk er en klar feil.
page-mistake-at = Trekk { $move }: kostet { $loss } poeng
page-previous-decision = Forrige valg
page-next-decision = Neste valg
page-no-decision = Pilene fører til valgene på denne plassen.
page-chosen = Valgt: { $move } (forventet: { $points } p)
page-stand-in-chose = En bot valgte: { $move } (forventet: { $points } p)
page-better = Bedre: { $move } (forventet: { $points } p)
page-as-good = Omtrent like bra: { $move } (forventet: { $points } p)
page-best = Det var det beste trekket.

page-the-deal = Utdelingen
page-no-seed = Kortene ble valgt, ikke stokket, så det er ingen stokking å kontrollere.
page-seed-holds = Nettleseren har kontrollert at frøet stemmer med løftet i reprisen.
page-seed-fails = Nettleseren har kontrollert: frøet stemmer ikke med løftet i reprisen.
page-check = La serveren sjekke trekkene
page-check-holds = Kortene og trekkene ble de samme da serveren spilte spillet på nytt.
page-check-fails = Serverens kontroll fant en feil: { $problem }
page-names-unproven = Kontrollene gjelder kortene og trekkene, ikke hvem som gjorde dem.
page-file-unproven = Kontrollene gjelder bare kortene og trekkene. Navn og tider er det filen påstår: hvem som helst kan skrive dem, eller dikte opp et helt spill som blir godkjent.
page-seed-details = Frø og SHA-256
page-commitment = Løftet
page-seed = Frøet

page-embed-or-save = Bygg inn eller lagre
page-embed-help = Lim inn koden i en blogg eller på en nettside. Den viser reprisen fra denne stillingen.
page-embed-code = Kode til å bygge inn
page-save-help = Eller lagre én fil som åpnes i denne stillingen i hvilken som helst nettleser, uten nett. Den inneholder alle ferdigspilte runder.
page-save = Lagre som nettside
page-open-full = Åpne i Cardshed
page-what-to-show = Hva som vises
page-not-dealt = Kortene er ikke delt ut ennå
page-nothing-played = Spillet sluttet før noen runde var ferdigspilt.
page-saved-unproven = Denne siden kontrollerer bare frøet. For å kontrollere trekkene, last ned reprisen og kjør cardshed verify på den. Navn og tider er det filen påstår: hvem som helst kan skrive dem.
