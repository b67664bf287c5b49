# Tiến Lên: its options, refusals and events.

tienlen-option-pass_locks_out = Pass locks out
tienlen-option-pass_locks_out-summary = Once you pass, you sit out the rest of the trick.
tienlen-option-hand_size = Hand size
tienlen-option-hand_size-summary = Deal 13 cards each, however few are playing.
