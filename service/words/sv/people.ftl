player-unknown = det finns ingen sådan spelare
player-banned = den som driver servern har stängt av den här spelaren
sign-up-key-needed = servern är inte öppen för alla: be den som driver den om registreringsnyckeln och skicka den som din token
code-unknown = koden är fel, använd eller för gammal: kontrollera det du skrev, eller skapa en ny på en inloggad enhet
only-the-page = bara serverns egen sida kan be om det här
no-such-device = ingen av dina enheter har detta id
too-many-devices = högst { $most } enheter kan vara inloggade: logga ut en och skapa en ny kod

seat-has-changed = Någon annan har den platsen nu.
metadata-too-large = får ta högst { $most } byte som JSON
metadata-too-deep = får vara nästlat i högst { $most } nivåer
metadata-not-plain = innehåller ett tal eller ett tecken som JSON inte klarar

chat-text-or-phrase = skicka antingen en text eller en fras
chat-phrases-only = Vid ett bord som är öppet för okända går det bara att chatta med de färdiga fraserna.
chat-not-yours = Bara värden och de som sitter vid bordet kan läsa chatten.
