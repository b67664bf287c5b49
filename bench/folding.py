"""State from stored events, beside the `eventsourcing` package; and views from state."""

from eventsourcing.application import Application
from eventsourcing.domain import Aggregate, event

from bench.figures import Figure, median_ms
from bench.games import played
from cardshed.domain.cards import DECK
from cardshed.domain.table.commands import Moment, bot_occupant
from cardshed.domain.table.events import Created
from cardshed.domain.table.evolve import fold, table_before
from cardshed.domain.table.record import Record
from cardshed.domain.table.view import seat_view
from cardshed.service.games.store.codec import FORMAT, decode, encode

EVENTS = 20_000


class Tally(Aggregate):
    """The least that an aggregate can do with a play."""

    def __init__(self):
        self.cards = 0

    @event("Played")
    def play(self, seat, cards):
        self.cards += len(cards)


def measure():
    peer = _eventsourcing()
    yield Figure("eventsourcing replays, from memory", peer, "events/s")
    for game, rounds in [("tienlen", 100), ("vandtia", 30)]:
        rate = _ours(game, rounds)
        yield Figure(f"Folding {game}, decoding included", rate, "events/s")
        yield Figure(f"Folding {game} against eventsourcing", rate / peer, "×", at_least=2)
    # Six quads in a row and two more cards, on a free lead.
    setup = Created("0", "tienlen", {}, 2, "", "", deal={"hands": (DECK[:26], DECK[26:])}, opener=0)
    table = Record(setup, [bot_occupant("normal")] * 2, Moment(0, "")).table
    yield Figure(
        "The view of a 26-card hand with six quads",
        median_ms(lambda: seat_view(table, 0), 200),
        "ms",
        at_most=5,
    )


def _ours(game, rounds):
    entries, table = played(game, 4, rounds)
    stored = [(b"%d-0" % entry.version, {FORMAT: encode(entry)}) for entry in entries]

    def replay():
        assert fold(table_before(decode(stored[0])), (decode(entry, game) for entry in stored)) == table

    return 1_000 * table.version / median_ms(replay)


def _eventsourcing():
    application, tally = Application(), Tally()
    for number in range(EVENTS - 1):
        tally.play(number % 4, [number % 52])
    application.save(tally)

    def replay():
        assert application.repository.get(tally.id).version == EVENTS

    return 1_000 * EVENTS / median_ms(replay)
