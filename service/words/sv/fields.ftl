field-missing = det här saknas
field-unknown = det finns inget sådant fält
field-null = här behövs ett värde
field-invalid = värdet är inte tillåtet
field-not-text = måste vara text
field-not-whole = måste vara ett heltal
field-not-number = måste vara ett tal
field-not-time = skriv en tid med tidszon, till exempel 2027-03-05T19:00+01:00
field-not-flag = måste vara true eller false
field-not-list = måste vara en lista
field-not-object = måste vara ett JSON-objekt
field-out-of-range = måste vara från { $least } till { $most }
field-not-a-choice = { $count ->
        [0] det finns inget att välja på
        [1] måste vara { $choices }
       *[other] välj något av { $choices }
    }
field-too-many = { $most ->
        [one] högst ett värde får plats här
       *[other] högst { $most } värden får plats här
    }
field-too-long = använd högst { $most } tecken
field-too-large = det här tar mer än { $most } byte; använd färre emojier eller accenter
field-blank = skriv minst ett tecken som syns
field-name-reserved = det här kan tas för en inbyggd bot, en borttagen spelare eller serverns personal; välj ett annat namn
field-name-reserved-at-sign-up = { field-name-reserved } (i terminalen med --name)
field-control-characters = får inte innehålla styrtecken
field-not-ours = den här koden kommer inte från servern; kopiera den igen
field-card-not-text = skriv kortet som text, till exempel "10H"
field-not-card = ”{ $text }” är inget kort; skriv valör och färg, till exempel 3S, 10H eller QC
field-not-a-move = ett drag är ett objekt vars type är någon av { $types }

json-broken = det här är inte giltig JSON; se rad { $line }, kolumn { $column }
json-not-text = det här är inte giltig JSON, eftersom det inte är text i UTF-8 eller UTF-16
json-too-deep = JSON-texten är för djupt nästlad
json-number-too-long = ett tal i JSON-texten har för många siffror
