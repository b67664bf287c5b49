highcard-option-hand_size = Hand size
highcard-option-hand_size-summary = This is how many tricks a round has.
highcard-card-not-held = You do not hold that card.
highcard-event-laid = { $name } lays { $card }.
highcard-event-took = { $name } takes the trick.
