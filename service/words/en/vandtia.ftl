# Vändtia: its options, refusals and events.

vandtia-option-no_special_finish = No special finish
vandtia-option-no_special_finish-summary = You may not go out on a 2, a 10 or an ace.
vandtia-option-deal_size = Deal size
vandtia-option-deal_size-summary = How many cards you get face down, face up and in hand.
vandtia-option-invisible_seven = Invisible seven
vandtia-option-invisible_seven-summary = A 7 goes on anything, and the card under it still counts.
vandtia-option-stacking = Stacking
vandtia-option-stacking-summary = Before play, lay hand cards on anyone's matching face-up cards.
vandtia-option-voluntary_chance = Voluntary chance
vandtia-option-voluntary_chance-summary = You may take a chance although you could play.
vandtia-option-voluntary_pick_up = Voluntary pick up
vandtia-option-voluntary_pick_up-summary = You may pick up the pile although you could play.
