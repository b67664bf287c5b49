"""Events at a table, each with the English sentence that both the terminal and the page must tell."""

from typing import NamedTuple


class Example(NamedTuple):
    view: dict
    event: dict
    sentence: str


def seat(name, bot=None, **more):
    return {"name": name, "bot": bot, "stand_in_for": None, "counts_for_bot": None} | more


def at(game, *others, **more):
    """Makes examples at a table where the reader has seat 0."""
    standings = [{"player": "away", "name": "Dung"}]
    view = {"game": game, "you": 0, "seats": [seat("Ann"), *others], "standings": standings} | more
    return lambda type, sentence, **fields: Example(view, {"type": type, **fields}, sentence)


def name_of_last(name, *others):
    return at("tienlen", *others)("passed", f"{name} passed.", seat=len(others))


def payment(reason, payer, paid, sentence):
    return tienlen("paid", sentence, points=2, **{"for": reason, "from": payer, "to": paid})


NORMAL, HARD = seat("Normal bot", "normal"), seat("Hard bot", "hard")
STAND_IN = NORMAL | {"stand_in_for": "away"}
tienlen, vandtia = (at(game, seat("Bo"), seat("Chi"), HARD) for game in ("tienlen", "vandtia"))
for_the_bot = at("tienlen", seat("Bo", counts_for_bot="normal"), you=1)
in_tournament = at("tienlen", seat("Bo"), tournament="a" * 24)

NAMES = [
    name_of_last("Normal bot", HARD, NORMAL),
    name_of_last("Normal bot #3", NORMAL, HARD, NORMAL),
    name_of_last("Normal bot", STAND_IN, NORMAL),
    name_of_last("Bot for Dung", NORMAL, STAND_IN),
    name_of_last("Bo (for the bot)", seat("Bo", counts_for_bot="normal")),
    name_of_last("Bot for Hard bot", NORMAL, NORMAL | {"stand_in_for_bot": "hard"}),
    name_of_last("Deleted player", seat("Deleted player")),
    name_of_last("Banned player (2)", seat("Banned player (2)")),
    name_of_last("Bo #2", seat("Bo"), seat("Bo")),
    name_of_last("Master bot", seat("Master bot", "a level of a later release")),
]
TABLE = [
    tienlen("seated", "Eva sat down.", seat=1, name="Eva", stand_in=False),
    tienlen("seated", "A bot takes the open seat for this round.", seat=3, name="Hard bot", stand_in=True),
    tienlen("left", "Bo left. A bot plays their cards.", seat=1, reason="left", who="Bo"),
    tienlen("seat_opened", "Bo seems to be away, so their seat is open.", seat=1, reason="absent", who="Bo"),
    tienlen("seat_opened", "The host removed Hard bot.", seat=1, reason="removed", who="Hard bot"),
    tienlen("seat_opened", "Deleted player left the table.", seat=5, reason="left", who="Deleted player"),
    tienlen("returned", "Bo is back, and takes over this round.", seat=1, name="Bo", takes_over=True),
    tienlen("reserved", "A seat is kept for Eva.", seat=1, name="Eva"),
    tienlen("reservation_ended", "The seat is no longer kept for Eva.", seat=1, name="Eva"),
    tienlen("invite_replaced", "The table has a new invite. The old one no longer works."),
    tienlen("host_changed", "Bo is now the host.", name="Bo"),
    tienlen("host_changed", "The table has a new host.", name=None),
    tienlen("seats_rearranged", "The seats were drawn at random.", order=[1, 0, 2, 3], reason="shuffled"),
    tienlen("started", "The host started the round."),
    tienlen("timed_out", "You ran out of time.", seat=0),
    tienlen("hurried", "Bo asked the host to hurry.", seat=1, seats=[]),
    tienlen("hurried", "Ann asked Bo, Chi, and Hard bot to hurry.", seat=0, seats=[1, 2, 3]),
    tienlen("clock_restarted", "The server was away for a moment, so the clock starts again."),
    tienlen("round_began", "Round 2 is dealt.", round=2, opener=None),
    tienlen("opening_set", "Bo has the lowest card and opens.", seat=1),
    tienlen("went_out", "You went out first and win the round!", seat=0, place=1),
    tienlen("went_out", "Bo went out in place 2.", seat=1, place=2),
    for_the_bot("went_out", "Bo (for the bot) went out first and wins the round.", seat=1, place=1),
    tienlen("round_ended", "The round is over.", stalemate=False, payments=[]),
    tienlen("finished", "The host closed the game.", reason="closed"),
    tienlen("abandoned", "The game is over, because nobody played for too long."),
    tienlen("rematch_offered", "Bo wants a rematch.", name="Bo"),
    tienlen("turn_began", "", seat=1),
    in_tournament("finished", "The table was closed before its end.", reason="closed"),
    in_tournament("left", "Bo was removed from the tournament.", seat=1, reason="removed", who="Bo"),
    in_tournament("seat_opened", "Bo was removed from the tournament.", seat=1, reason="removed", who="Bo"),
    in_tournament(
        "reservation_ended", "The seat is no longer kept for Bo.", seat=1, reason="removed", name="Bo"
    ),
]
TIENLEN = [
    tienlen("played", "You played 10♠ 10♥.", seat=0, cards=["10S", "10H"]),
    tienlen("trick_won", "Hard bot won the trick.", seat=3),
    tienlen("chopped", "Bo chopped you, with 1 point at stake.", seat=1, onto=0, points=1),
    tienlen("frozen", "Bo has not played a card, and is frozen out of the round.", seat=1),
    tienlen("won_at_once", "Bo won at once with all four 2s: 2♣.", seat=1, kind="four_twos", cards=["2C"]),
    payment("cards", 0, 1, "You pay Bo 2 points for the cards you still hold."),
    payment("chop", 1, 0, "Bo owes you 2 points for the chop, due at the round's end."),
    payment("leftovers", 1, 2, "Bo pays Chi 2 points for the 2s and bombs left in their hand."),
    payment("frozen", 3, 0, "Hard bot pays you 2 points for being frozen out."),
    payment("instant_win", 0, 3, "You pay Hard bot 2 points for the instant win."),
]
VANDTIA = [
    vandtia("phase_began", "Play begins.", phase="play"),
    vandtia("swapped", "Bo puts A♦ on the table and takes 3♣.", seat=1, card="AD", taken="3C"),
    vandtia("stacked", "Bo stacks 9♥ on Chi's pile.", seat=1, card="9H", onto=2),
    vandtia("played", "Bo plays 7♠. The next card must be 7 or lower.", seat=1, cards=["7S"], or_lower=True),
    vandtia("drew", "You draw 4♦.", seat=0, cards=["4D"], count=1),
    vandtia("drew", "Bo draws 2 cards.", seat=1, cards=None, count=2),
    vandtia("chanced", "You take a chance on 5♣, and it fits.", seat=0, card="5C", fits=True),
    vandtia("flipped", "Bo flips 5♣, but cannot play it.", seat=1, card="5C", fits=False),
    vandtia("picked_up", "Bo picks up 2 cards.", seat=1, cards=["5C", "KH"]),
    vandtia("burned", "You burn the pile.", seat=0),
    vandtia("skipped", "Chi is skipped.", seat=2),
    vandtia("kept_turn", "Bo plays again.", seat=1),
    vandtia("position_repeated", "The same position has come up for the third time."),
]
EXAMPLES = [*NAMES, *TABLE, *TIENLEN, *VANDTIA]
