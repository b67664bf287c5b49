"""The view: a table as one viewer sees it."""

from marshmallow import Schema

from cardshed.domain.rulesets import RULESETS
from cardshed.domain.table.state import STATUSES
from cardshed.service.schemas.shapes import (
    Fields,
    any_object,
    card_list,
    flag,
    list_of,
    nested,
    number,
    one_of,
    page_of,
    ref,
    shape,
    text,
    time,
    whole,
)

_PERSON = shape("Reservation", {"player": text(), "name": text()})

SEAT: Fields = {
    "name": text("Null while the seat is open.", null=True),
    "player": text("The person's id.", null=True),
    "bot": text("The bot's level.", null=True),
    "stand_in": flag("A bot plays for someone who left. The seat opens when the round ends."),
    "stand_in_for": text("The player whose cards the bot holds.", null=True),
    "stand_in_for_bot": text("The level of another bot whose cards the bot holds.", null=True),
    "held_for": text("The player who can take this seat back.", null=True),
    "counts_for_bot": text(
        "If the person came back too late to own this round: its owner's level.", null=True
    ),
    "reserved_for": nested(_PERSON, "Who gets the seat when it opens.", null=True),
    "score": whole(),
    "cards": whole("How many cards are in the hand."),
    "hand": card_list("Null unless you may see it.", null=True),
    "place": whole(null=True),
}


class Standing(Schema):
    player = text(null=True)
    bot = text(null=True)
    name = text()
    seat = whole("Null once the seat has been dropped.", null=True)
    score = whole()
    wins = whole()
    rank = whole(
        "Equals share the better rank. Null if the game is over and they finished no round.", null=True
    )
    left = flag()


class RoundResult(Schema):
    standing = whole("Whose it is, as an index into `standings`.")
    place = whole()
    points = whole()


class View(Schema):
    id = text()
    game = one_of(RULESETS)
    status = one_of(STATUSES)
    version = whole("The number of the last event.")
    round = whole()
    rounds = whole("Null if the game goes on until it is closed.", null=True)
    rounds_finished = whole()
    last_round = flag("No round follows the one that was dealt last.")
    rules = ref("Rules")
    turn_seconds = whole(null=True)
    public = flag()
    hints = flag()
    preset = flag("The first round's cards were chosen, not shuffled.")
    imported = flag("Read from a replay file. Its names and times are the file's word.")
    host = text("The host's player id.", null=True)
    invite = text("For the host and seated players.", null=True)
    you = whole("Your seat.", null=True)
    turn = list_of(whole(), "The seats that may act.")
    deadline = time("When a bot moves for the people in turn.", null=True)
    commitment = text("SHA-256 of the seed of the round being played, else of the next.", null=True)
    seats = list_of(ref("Seat"))
    table = ref("Table", "Null until the first deal.", null=True)
    moves = list_of(ref("Move"), "Your legal moves, one for each distinct strength.")
    playable = card_list("Your cards that are in some legal move.")
    must_open_with = text("The card that your play must hold, if it is the round's first.", null=True)
    created_at = time()
    updated_at = time()
    expires_at = time("When the game will be deleted.", null=True)
    finish_reason = one_of(["played_out", "closed", "deserted", "too_long", "imported", "idle"], null=True)
    standings = list_of(nested(Standing), "Everyone who was ever dealt in, best first.")
    round_results = list_of(nested(RoundResult), "Of the latest round, from its end until the next deal.")
    forfeited = list_of(text(), "Once the game is over: the players whom leaving put after those who stayed.")
    rematch = text("The id of the game that follows this one.", null=True)
    rematch_by = nested(_PERSON, "Who asked for it first.", null=True)
    may_rematch = flag("You may ask for a rematch, or sit down in it.")
    phrases_only = flag("The chat takes only the fixed phrases.")
    metadata = any_object("What the host sent at creation, for that host alone.", null=True)
    style = text(null=True)
    shuffle_seats = flag()
    bot_seconds = number("The least time that a bot takes over a move.")
    match = flag()
    rated = flag()
    quitting_forfeits = flag("Whoever leaves holding cards, and is not back by the end, is last.")
    tournament = text("The id of the tournament whose table this is.", null=True)
    stage = whole("Of that tournament.", null=True)
    club = text("The id of the club in which it is played.", null=True)
    bots_at = time("When bots fill a waiting match.", null=True)
    joinable = flag("A seat can be taken or reserved.")
    removed = list_of(text(), "The players whom the host removed, and who need the present invite.")
    ends_without = text("The player whose leaving would end the game.", null=True)
    seats_droppable = flag("There are open seats, and the host can start without them.")
    may_hurry = flag("You may hurry those whom the table waits for.")
    hurried = list_of(text(), "The players who must act by `deadline`.")


ViewPage = page_of(View)
