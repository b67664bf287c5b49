level-random = Tilfeldig
level-random-summary = Gjør et hvilket som helst lovlig trekk.
level-greedy = Grådig
level-greedy-summary = Kvitter seg med de laveste kortene straks. Andre boter måles mot den, så den endres aldri.
level-normal = Normal
level-normal-summary = Spiller etter gode tommelfingerregler.
level-hard = Sterk
level-hard-summary = Husker kortene og tenker fremover.
level-expert = Ekspert
level-expert-summary = Husker kortene, tenker lenger og planlegger sine neste trekk nøye.

called-bot = Bot { $level }
called-stand-in = Bot for { $name }
called-for-the-bot = { $name } (for boten)
called-deleted = { reserved-name-deleted }
called-banned = { reserved-name-banned }
