"""The view: a table as one viewer may see it. Clients and bots get only this and the shown events."""

import json
from datetime import UTC, datetime, timedelta
from functools import lru_cache

from cardshed.domain.cards import NAMES, names
from cardshed.domain.events import Dealt, Entry, PhaseBegan
from cardshed.domain.moves import Json, write_move
from cardshed.domain.shuffle import commitment
from cardshed.domain.sight import SPECTATOR, Sight
from cardshed.domain.table.events import TABLE_EVENTS
from cardshed.domain.table.outcome import Standing, has_forfeited
from cardshed.domain.table.state import PLAYING, Table

EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_NOT_PLAIN = frozenset((*TABLE_EVENTS, Dealt, PhaseBegan))
_UNDEALT = {"cards": 0, "hand": None, "place": None}
# Every viewer's view repeats these two. The caches win 5% and 20% of the time that a move and its views take.
_commitment = lru_cache(maxsize=4096)(commitment)


@lru_cache(maxsize=8192)
def timestamp(at: int) -> str:
    return (EPOCH + timedelta(milliseconds=at)).isoformat(timespec="milliseconds").replace("+00:00", "Z")


def brief(table: Table) -> Json:
    """What a plain move changes in a view without its events saying so. This is a spectator's."""
    deadline = table.deadline
    return {
        "version": table.version,
        "updated_at": timestamp(table.at),
        "turn": list(table.turn),
        "deadline": deadline and timestamp(deadline),
        "hurried": table.hurried,
        "may_hurry": False,
    }


def public_view(table: Table, sight: Sight = SPECTATOR) -> Json:
    """The view of someone without a seat. Any other `sight` is for finished rounds only."""
    setup, bots_at = table.setup, table.bots_at
    return {
        "id": setup.id,
        "game": setup.game,
        "status": table.status,
        "finish_reason": table.finish_reason,
        **brief(table),
        "created_at": timestamp(table.created_at),
        "expires_at": timestamp(setup.expires_at) if setup.expires_at else None,
        "round": table.number or 1,
        "rounds": setup.rounds,
        "rounds_finished": table.rounds_finished,
        "last_round": table.no_round_follows,
        "rules": dict(table.rules),
        "style": setup.style,
        "turn_seconds": setup.turn_seconds,
        "bot_seconds": setup.bot_seconds,
        "shuffle_seats": setup.shuffle_seats,
        "match": setup.match,
        "rated": setup.rated,
        "quitting_forfeits": setup.quitting_forfeits,
        "tournament": setup.tournament,
        "stage": setup.stage,
        "club": setup.club,
        "public": setup.public,
        "hints": setup.hints,
        "preset": setup.deal is not None,
        "imported": setup.imported,
        "host": table.host,
        "invite": None,
        "metadata": None,
        "joinable": table.is_joinable,
        "removed": _removed(table),
        "ends_without": table.ends_without,
        "seats_droppable": _are_seats_droppable(table),
        "rematch": table.rematch,
        "rematch_by": _show_person(table, table.rematch_by) if table.rematch_by else None,
        "may_rematch": False,
        "phrases_only": setup.is_among_strangers,
        "you": None,
        "bots_at": bots_at and timestamp(bots_at),
        "commitment": table.seed and _commitment(table.seed),
        "seats": [_show_seat(table, seat, sight) for seat in range(len(table.seats))],
        "standings": [*map(_show_standing, table.standings)],
        "round_results": _round_results(table) if table.places else [],
        "forfeited": _forfeited(table) if table.is_over else [],
        "table": table.round and table.ruleset.show_table(table.round, sight),
        "moves": [],
        "playable": [],
        "must_open_with": None,
    }


class Views:
    """What each player sees of a table. What they share is built once. `sight` replaces their own cards.

    Most moves change only the cards and the `brief`, and then the rest is taken from the `earlier` views.
    """

    __slots__ = ("_hurriable", "_invite", "_is_over", "_public", "_sight", "_table")

    def __init__(self, table: Table, sight: Sight | None = None, earlier: "Views | None" = None) -> None:
        self._table, self._sight, setup = table, sight, table.setup
        if earlier and sight is earlier._sight is None and table.differs_only_by_moves(earlier._table):
            self._public: Json = _after_moves(table, earlier._public)
        else:
            self._public = public_view(table, SPECTATOR if sight is None else sight)
        self._hurriable = table.could_hurry(None)
        self._is_over = table.is_over
        self._invite = None if self._is_over or setup.imported or setup.is_seated_by_server else table.invite

    def of(self, player: str | None) -> Json:
        table, setup = self._table, self._table.setup
        if (seat := table.seat_of(player)) is not None:
            view = _from_seat(table, seat, self._public, own_cards=self._sight is None)
            view["may_hurry"] = self._hurriable not in ([], [player])
        elif player is not None and (player == table.host or self._is_over):
            view = dict(self._public)
        else:
            return self._public
        if self._is_over and not setup.tournament:
            view["may_rematch"] = table.rematch_seat(player) is not None
        view["invite"] = self._invite
        if setup.metadata and player == table.host == setup.host:  # not for whoever inherits the host's role
            view["metadata"] = json.loads(setup.metadata)
        return view


def is_plain_move(entry: Entry, after: Table) -> bool:
    """Whether a viewer who knew the table before it needs only its events and the `brief`."""
    return after.status == PLAYING and _NOT_PLAIN.isdisjoint(map(type, entry.events))


def seated_brief(table: Table) -> Json:
    """For someone with a seat who is not awaited."""
    return brief(table) | {"may_hurry": bool(table.could_hurry(None))}


def player_view(table: Table, player: str | None, sight: Sight | None = None) -> Json:
    return Views(table, sight).of(player)


def seat_view(table: Table, seat: int) -> Json:
    """What is seen from a seat, by whoever is playing it now."""
    return _from_seat(table, seat, public_view(table), own_cards=True)


def attribution(table: Table, seat: int, timed_out: bool) -> Json:
    """Whose move a seat's next one is, and whether a bot makes it for them."""
    sitter = table.seats[seat]
    who = sitter if sitter.player else table.dealt_to(seat)
    by_a_bot = timed_out or sitter.bot is not None
    return {"player": who.player, "bot": who.bot, "name": who.name, "stand_in": by_a_bot and bool(who.player)}


def _after_moves(table: Table, earlier: Json) -> Json:
    round, ruleset = table.round, table.ruleset
    view = earlier | brief(table)
    view["seats"] = [seat | ruleset.show_seat(round, n, SPECTATOR) for n, seat in enumerate(earlier["seats"])]
    view["table"] = ruleset.show_table(round, SPECTATOR)
    return view


def _from_seat(table: Table, seat: int, public: Json, own_cards: bool) -> Json:
    view = public.copy()
    view["you"] = seat
    if own_cards and table.seats[seat].dealt_in:
        seats = view["seats"] = view["seats"].copy()
        seats[seat] = seats[seat] | table.ruleset.show_seat(table.round, seat, seat)
        seats[seat]["place"] = public["seats"][seat]["place"]
    if seat in view["turn"]:
        view["moves"], view["playable"] = _choices(table, seat)
        if table.status == PLAYING and (card := table.ruleset.must_open_with(table.round, seat)) is not None:
            view["must_open_with"] = NAMES[card]
    return view


def _choices(table: Table, seat: int) -> tuple[list[Json], list[str]]:
    if table.status != PLAYING:
        return [{"type": "ready"}], []
    moves, playable = table.ruleset.choices(table.round, seat)
    return [write_move(move, table.ruleset.moves[move.type]) for move in moves], names(playable)


def _show_seat(table: Table, number: int, sight: Sight) -> Json:
    seat = table.seats[number]
    shown = {
        "name": seat.name,
        "player": seat.player,
        "bot": seat.bot,
        "stand_in": seat.stand_in,
        "stand_in_for": table.stand_in_for(number) if seat.stand_in else None,
        "stand_in_for_bot": _stand_in_for_bot(table, number) if seat.stand_in else None,
        "held_for": seat.held_for and (seat.held_for if table.takes_people_back else None),
        "counts_for_bot": _counts_for_bot(table, number),
        "reserved_for": seat.reserved and {"player": seat.reserved.player, "name": seat.reserved.name},
        "score": seat.score,
        **(table.ruleset.show_seat(table.round, number, sight) if table.round else _UNDEALT),
    }
    if table.places:
        shown["place"] = table.places[number] if seat.dealt_in else None
    return shown


def _counts_for_bot(table: Table, number: int) -> str | None:
    """The level of the bot whose round a person plays."""
    seat = table.seats[number]
    return table.roster[seat.member].bot if seat.player and seat.member is not None else None


def _stand_in_for_bot(table: Table, number: int) -> str | None:
    seat = table.seats[number]
    level = table.dealt_to(number).bot if seat.dealt_in else None
    return None if level == seat.bot else level


def _removed(table: Table) -> list[str]:
    if table.invite == table.setup.invite:  # a removal replaces it
        return []
    return [member.player for member in table.roster if member.player and member.removed]


def _are_seats_droppable(table: Table) -> bool:
    if table.status == PLAYING or table.is_over:
        return False
    return bool(table.open_seats) and table.has_enough_players and not table.needs_every_seat


def _show_person(table: Table, player: str) -> Json | None:
    member = table.member(player)
    return member and {"player": player, "name": member.name}


def _round_results(table: Table) -> list[Json]:
    results = enumerate(member.result for member, _ in table.standings)
    return [{"standing": row, "place": result[0], "points": result[1]} for row, result in results if result]


def _forfeited(table: Table) -> list[str | None]:
    return [member.player for member, _ in table.standings if has_forfeited(table.setup, member)]


def _show_standing(standing: Standing) -> Json:
    member = standing.member
    return {
        "player": member.player,
        "bot": member.bot,
        "name": member.name,
        "seat": member.seat,
        "score": member.score,
        "wins": member.wins,
        "rank": standing.rank,
        "left": member.left,
    }
