page-replay-of = { $imported ->
        [true] Omgång { $round }, från fil
       *[false] Repris av omgång { $round }
    }
page-nothing-to-study = En omgång kan studeras när den är färdigspelad.
page-which-round = Omgång
page-which-seat = Plats
page-show-all-cards = Visa alla kort
page-position-link = Länk till ställningen
page-download = Hämta reprisen
page-expires = Servern sparar kopian till { $date }.

page-position = { $step ->
        [0] Given
       *[other] Drag { $step }/{ $last }
    }
page-position-before = Före drag { $move }
page-step-ready = { $name } är klar.
page-to-deal = Till given
page-previous-move = Förra draget
page-autoplay = Spela upp
page-pause = Paus
page-next-move = Nästa drag
page-to-end = Till slutet

page-fork = Spela vidare härifrån
page-fork-help = Ett nytt parti börjar i den här ställningen, med samma kort. Vem tar vilken plats?
page-play-on = Spela vidare
page-before-fork = Det här partiet började självt vid drag { $move }, så du kan börja där eller senare.

page-review = Analys
page-review-help = En bot väger varje beslut och vet bara det som spelaren visste.
page-review-round = Analysera omgången
page-review-summary = { $name }: { $mistakes ->
        [one] { $mistakes } klart misstag
       *[other] { $mistakes } klara misstag
    } på { $decisions } beslut.
page-review-chart = Väntade poäng efter varje beslut
page-review-legend = Linjen visar hur många poäng platsen kunde vänta sig efter varje beslut, från given till slutet. En röd prick är ett klart misstag.
page-mistake-at = Drag { $move }: kostade { $loss } poäng
page-previous-decision = Förra beslutet
page-next-decision = Nästa beslut
page-no-decision = Pilarna leder till den här platsens beslut.
page-chosen = Valt: { $move } (väntat: { $points } p)
page-stand-in-chose = En bot valde: { $move } (väntat: { $points } p)
page-better = Bättre: { $move } (väntat: { $points } p)
page-as-good = Ungefär lika bra: { $move } (väntat: { $points } p)
page-best = Det var bästa draget.

page-the-deal = Given
page-no-seed = Korten är valda, inte blandade, så det finns ingen blandning att kontrollera.
page-seed-holds = Webbläsaren har kontrollerat att slumpfröet stämmer med löftet i reprisen.
page-seed-fails = Webbläsaren har kontrollerat: slumpfröet stämmer inte med löftet i reprisen.
page-check = Låt servern kontrollera dragen
page-check-holds = Korten och dragen blev desamma när servern spelade om partiet.
page-check-fails = Serverns kontroll hittade ett fel: { $problem }
page-names-unproven = Kontrollerna gäller korten och dragen, inte vem som gjorde dem.
page-file-unproven = Kontrollerna gäller bara korten och dragen. Namn och tider är vad filen påstår: vem som helst kan skriva dem, eller hitta på ett helt parti som godkänns.
page-seed-details = Slumpfrö och SHA-256
page-commitment = Löftet
page-seed = Slumpfröet

page-embed-or-save = Bädda in eller spara
page-embed-help = Klistra in koden i en blogg eller på en webbsida. Den visar reprisen från den här ställningen.
page-embed-code = Kod att bädda in
page-save-help = Eller spara en fil som öppnas i den här ställningen i valfri webbläsare, utan nät. Den innehåller alla färdigspelade omgångar.
page-save = Spara som webbsida
page-open-full = Öppna i Cardshed
page-what-to-show = Vad som visas
page-not-dealt = Korten är inte givna än
page-nothing-played = Partiet tog slut innan någon omgång var färdigspelad.
page-saved-unproven = Den här sidan kontrollerar bara slumpfröet. Vill du kontrollera dragen, hämta reprisen och kör cardshed verify på den. Namn och tider är vad filen påstår: vem som helst kan skriva dem.
