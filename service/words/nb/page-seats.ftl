page-game-over = Spillet er over
page-ready = klar
page-last-place = { page-place }

page-sit = Sett deg
page-return = Ta plassen tilbake
page-reserve = Hold av en plass
page-cancel-reservation = Gi fra deg plassen
page-invite-needed = Be en spiller om invitasjonen hvis du vil være med.
page-removed = Verten fjernet deg. Du trenger den nye invitasjonen for å bli med igjen.
page-no-seat = { $why ->
        [last] Dette er siste runde, så ingen plass blir ledig.
        [bots] Alle plassene er tatt, men verten kan gi deg plassen til en bot.
       *[full] Alle plassene er tatt.
    }
page-invite = Inviter venner
page-share-table = Del bordet
page-invite-link = Invitasjon til å spille
page-watch-link = Lenke for tilskuere
page-local-only = Lenkene virker bare på denne maskinen. For å få med venner starter du serveren med --host 0.0.0.0 og åpner nettverksadressen dens.

page-leave = Forlat bordet
page-leave-question = Forlate bordet?
page-leave-seat = Plassen din blir ledig for andre. Du beholder poengene du har vunnet.
page-leave-round = { $cards ->
        [forfeit] En bot spiller kortene dine. Er du ikke tilbake før slutten, havner du bak alle som ble.
        [final] En bot spiller kortene dine, og du kan ikke komme tilbake. Du havner bak dem som ble, men foran dem som ga opp tidligere.
        [none] En bot tar plassen din resten av runden.
       *[yours] En bot spiller kortene dine, og resultatet regnes som ditt.
    }
page-leave-return = Du kan ta plassen tilbake så lenge runden varer.
page-leave-tournament = En bot spiller kortene dine. Er du ikke tilbake når bordet er ferdig, kommer du sist ved det, og settes på pause i turneringen.
page-last-person = { $playing ->
        [true] Ingen andre sitter ved bordet, så botene spiller ferdig runden straks, og spillet slutter.
       *[false] Ingen andre sitter ved bordet, så spillet slutter.
    }
page-remove = Fjern { $name }
page-remove-question = Fjerne { $name }?
page-remove-person = Spilleren mister plassen og trenger en ny invitasjon for å komme tilbake. Invitasjonen du har delt, slutter å virke.
page-remove-bot = { $when ->
        [never] En vikar spiller kortene. Dette er siste runde, så ingen andre kan ta plassen.
        [later] En vikar spiller kortene. Noen kan holde av plassen, og får den når runden er over.
       *[now] Plassen blir ledig for andre.
    }
page-free-bots-seat = Frigjør plassen til en bot
page-end = Avslutt spillet
page-end-question = Avslutte spillet?
page-end-warning = Spillet slutter for alle. En runde som pågår, gir ingen poeng.
page-hurry = Purr
page-hurry-question = Be dem skynde seg?
page-hurry-warning = De du venter på, får minst ett minutt. Gjør de ingenting, fortsetter bordet uten dem.

page-menu = Bordmeny
page-this-table = Dette bordet
page-study-any = Studer en runde
page-history = Siste trekk, nyeste først
page-pace = Tempo på kortene
page-pace-relaxed = Rolig
page-pace-normal = Vanlig
page-pace-brisk = Raskt
page-pace-instant = Straks
page-sound = Lyd ved din tur
page-buzz = Vibrering ved din tur
page-tips = Tips for nybegynnere
