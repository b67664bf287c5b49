terminal-club-none = Du er ikke med i noen klubb. Bli med via en klubbs lenke, eller start en: cardshed club create NAVN
terminal-club-which = Oppgi en av klubbene dine med navn eller id:
terminal-club-which-member = «{ $typed }» er ikke navnet eller id-en til ett medlem. Se dem med: cardshed club members
terminal-club-not-a-link = Det er ikke en klubbs lenke eller id. Et medlem får lenken med: cardshed club invite
terminal-club-not-a-game = Det er en klubbs lenke. For å bli med: { $command }
terminal-club-created = Du er arrangør for { $club }.
terminal-club-share = Andre blir med ved å åpne lenken i en nettleser, eller gi den til cardshed club join:
terminal-club-joined = Du er medlem av { $club }. Finn bordene med: cardshed club games
terminal-club-size =
    { $count ->
        [one] { $count } medlem
       *[other] { $count } medlemmer
    }
terminal-club-organiser = arrangør
terminal-club-tables-found =
    { $count ->
        [0] Ingen bord har plass nå. Åpne et med: cardshed play tienlen --club { $id }
       *[other] Gi lenken til et bord til cardshed play for å sette deg.
    }
terminal-club-score = Resultat
terminal-club-no-standings = Ingen spill teller ennå. Et bord trenger to medlemmer og må åpnes med --club.
terminal-club-dealt = { $about }: kortene er delt ut til { $names }.
terminal-club-turn = { $about }: venter på { $names }.
terminal-club-stage = { $about }: etappe { $stage } har begynt.
terminal-club-won =
    { $shared ->
        [true] { $about }: { $names } deler førsteplassen.
       *[false] { $about }: { $names } vant.
    }
terminal-club-appointed = { $name } er arrangør.
terminal-club-revoked = { $name } er vanlig medlem.
terminal-club-confirm-remove = Fjerne { $name }? Klubbens lenke blir byttet ut.
terminal-club-removed = { $name } er fjernet, og den gamle lenken virker ikke lenger.
terminal-club-renamed = Klubben heter nå { $club }.
terminal-club-confirm-leave = Forlate { $club }? Du trenger lenken for å komme tilbake.
terminal-club-confirm-end = Du er det siste medlemmet, så { $club } opphører for godt. Forlate klubben?
terminal-club-left = Du har forlatt { $club }.
