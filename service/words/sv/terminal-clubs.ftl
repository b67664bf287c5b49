terminal-club-none = Du är inte med i någon klubb. Gå med via en klubbs länk, eller starta en: cardshed club create NAMN
terminal-club-which = Ange en av dina klubbar med namn eller id:
terminal-club-which-member = ”{ $typed }” är inte namn eller id för en enskild medlem. Se dem med: cardshed club members
terminal-club-not-a-link = Det är inte en klubbs länk eller id. En medlem får länken med: cardshed club invite
terminal-club-not-a-game = Det är en klubbs länk. För att gå med: { $command }
terminal-club-created = Du är arrangör för { $club }.
terminal-club-share = Andra går med genom att öppna länken i en webbläsare, eller ge den till cardshed club join:
terminal-club-joined = Du är medlem i { $club }. Hitta dess bord med: cardshed club games
terminal-club-size =
    { $count ->
        [one] { $count } medlem
       *[other] { $count } medlemmar
    }
terminal-club-organiser = arrangör
terminal-club-tables-found =
    { $count ->
        [0] Inget bord har plats nu. Öppna ett med: cardshed play tienlen --club { $id }
       *[other] Ge ett bords länk till cardshed play för att sätta dig.
    }
terminal-club-score = Resultat
terminal-club-no-standings = Inget parti räknas än. Ett bord behöver två medlemmar och måste öppnas med --club.
terminal-club-dealt = { $about }: korten har delats ut till { $names }.
terminal-club-turn = { $about }: väntar på { $names }.
terminal-club-stage = { $about }: rond { $stage } har börjat.
terminal-club-won =
    { $shared ->
        [true] { $about }: { $names } delar förstaplatsen.
       *[false] { $about }: { $names } vann.
    }
terminal-club-appointed = { $name } är arrangör.
terminal-club-revoked = { $name } är vanlig medlem.
terminal-club-confirm-remove = Ta bort { $name }? Klubbens länk byts ut.
terminal-club-removed = { $name } har tagits bort, och den gamla länken gäller inte längre.
terminal-club-renamed = Klubben heter nu { $club }.
terminal-club-confirm-leave = Lämna { $club }? Du behöver länken för att komma tillbaka.
terminal-club-confirm-end = Du är den sista medlemmen, så { $club } upphör för gott. Lämna klubben?
terminal-club-left = Du har lämnat { $club }.
