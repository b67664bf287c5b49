field-missing = dette mangler
field-unknown = det finnes ikke noe slikt felt
field-null = her trengs det en verdi
field-invalid = verdien er ikke tillatt
field-not-text = må være tekst
field-not-whole = må være et heltall
field-not-number = må være et tall
field-not-time = skriv et tidspunkt med tidssone, for eksempel 2027-03-05T19:00+01:00
field-not-flag = må være true eller false
field-not-list = må være en liste
field-not-object = må være et JSON-objekt
field-out-of-range = må være fra { $least } til { $most }
field-not-a-choice = { $count ->
        [0] det er ingenting å velge mellom
        [1] må være { $choices }
       *[other] velg en av { $choices }
    }
field-too-many = { $most ->
        [one] det er plass til høyst én verdi her
       *[other] det er plass til høyst { $most } verdier her
    }
field-too-long = bruk høyst { $most } tegn
field-too-large = dette tar mer enn { $most } byte; bruk færre emojier eller aksenter
field-blank = skriv minst ett synlig tegn
field-name-reserved = dette kan forveksles med en innebygd bot, en fjernet spiller eller dem som driver serveren; velg et annet navn
field-name-reserved-at-sign-up = { field-name-reserved } (i terminalen med --name)
field-control-characters = kan ikke inneholde kontrolltegn
field-not-ours = denne koden kommer ikke fra serveren; kopier den på nytt
field-card-not-text = skriv kortet som tekst, for eksempel "10H"
field-not-card = «{ $text }» er ikke et kort; skriv verdi og farge, for eksempel 3S, 10H eller QC
field-not-a-move = et trekk er et objekt der type er en av { $types }

json-broken = dette er ikke gyldig JSON; se linje { $line }, kolonne { $column }
json-not-text = dette er ikke gyldig JSON, siden det ikke er tekst i UTF-8 eller UTF-16
json-too-deep = JSON-teksten er nøstet for dypt
json-number-too-long = et tall i JSON-teksten har for mange sifre
