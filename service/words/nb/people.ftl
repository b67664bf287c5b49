player-unknown = det finnes ingen slik spiller
player-banned = den som driver serveren, har utestengt denne spilleren
sign-up-key-needed = serveren er ikke åpen for alle: be den som driver den, om registreringsnøkkelen, og send den som token
code-unknown = koden er feil, brukt eller for gammel: sjekk det du skrev, eller lag en ny på en enhet som er logget inn
only-the-page = bare serverens egen side kan be om dette
no-such-device = ingen av enhetene dine har denne id-en
too-many-devices = høyst { $most } enheter kan være logget inn: logg ut én, og lag en ny kode

seat-has-changed = Noen andre har den plassen nå.
metadata-too-large = kan ta høyst { $most } byte som JSON
metadata-too-deep = kan være nøstet i høyst { $most } nivåer
metadata-not-plain = inneholder et tall eller et tegn som JSON ikke kan gjengi

chat-text-or-phrase = send enten en tekst eller en frase
chat-phrases-only = Ved et bord som er åpent for fremmede, kan du bare chatte med de faste frasene.
chat-not-yours = Bare verten og de som sitter ved bordet, kan lese chatten.
