"""What the table needs to know of a game."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

from cardshed.domain.cards import Card, Cards
from cardshed.domain.events import Deal, Event
from cardshed.domain.moves import Json, Move, a_card
from cardshed.domain.refusals import Invalid
from cardshed.domain.sight import Sight

Rules: TypeAlias = Mapping[str, Any]
"""A value for each of a game's options."""
Shuffle: TypeAlias = Callable[[Cards], Cards]
"""Each call gives a new, independent order."""
R = TypeVar("R")


class Case(NamedTuple):
    """The tables that have these rules and one of these numbers of seats. None is any number."""

    rules: Rules
    seats: tuple[int, ...] | None = None


class Option(NamedTuple):
    """A house rule. Its title and summary are in the catalogue."""

    name: str
    choices: tuple[Any, ...]
    default: Any
    when_absent: Any
    """What games were played under before the option existed. Stored games depend on it, so it never changes."""
    needs: str | None = None
    """For a switch: an earlier switch, without which this one cannot be on. `check_rules` refuses that."""
    void_at: tuple[Case, ...] = ()
    """For a switch: the tables at which it could never apply, so that no form offers it there."""


@dataclass(frozen=True)
class Ruleset(Generic[R]):
    """One game. `R` is the state of one of its rounds."""

    name: str
    title: str
    players: range
    options: tuple[Option, ...]
    moves: Mapping[str, tuple[str, ...]]
    """Each type of move, and its fields."""
    reasons: tuple[str, ...]
    """Why a move can be illegal."""
    events: tuple[type[Event], ...]
    """Those that only this game has."""
    private_events: frozenset[type[Event]]
    """Those of a round that show a seat more than they show a spectator."""
    deal_parts: Mapping[str, bool]
    """Each part of a deal, and whether it is given per seat."""

    deal: Callable[[Shuffle, int, Rules], Deal]
    preset: Callable[[Deal, int, Rules], Deal]
    """Check a deal that someone chose, and fill in the parts left out."""
    opener: Callable[[int, int, int | None, R | None], int | None]
    """From the round's number, the number of seats, the last winner if still seated, and the last round."""
    begin: Callable[[Deal, int | None, Rules], list[Event]]
    """The events that follow the deal. They may end the round."""
    new_round: Callable[[Deal, int | None, Rules], R]

    decide: Callable[[R, int, Move], list[Event]]
    """The outcome of a move by a seat that is in turn. Raises IllegalMove."""
    evolve: Callable[[R, Event], R]
    turn: Callable[[R], tuple[int, ...]]
    choices: Callable[[R, int], tuple[list[Move], Cards]]
    """For a seat in turn: a move of each distinct strength, and the cards that are in some legal move."""
    must_open_with: Callable[[R, int], Card | None]
    """For a seat in turn: the card that its play must hold, if this is the round's first."""

    show_table: Callable[[R, Sight], Json]
    show_seat: Callable[[R, int, Sight], Json]
    show_event: Callable[[Event, Sight], Json]
    move_behind: Callable[[Json], Json | None]
    """The move, as posted, whose outcome starts with this shown event."""

    playing_no_card: frozenset[type[Event]] = frozenset()
    """The first events of moves such as a pass. Until a stand-in makes another, its round can be taken over."""
    round_bytes: Callable[[R], int] = lambda round: 2_000
    """About how much memory a round's state takes, for caches."""
    styles: Mapping[str, Rules] = field(default_factory=dict)
    """Named sets of options."""
    check_rules: Callable[[Rules], None] = lambda rules: None
    """Refuse options that cannot be combined."""

    @property
    def defaults(self) -> Json:
        return {option.name: option.default for option in self.options}

    def new_rules(self, chosen: Rules, style: str | None = None) -> Json:
        """Every option of a new game: its default, then what the style sets, then what was chosen.

        An option that was not chosen goes off with the one that it needs.
        """
        if style and style not in self.styles:
            raise Invalid("style", "unknown-style", game=self.title)
        rules = {**self.defaults, **(self.styles[style] if style else {}), **chosen}
        for option in self.options:
            if option.needs and not rules[option.needs] and option.name not in chosen:
                rules[option.name] = False
        self.check_rules(rules)
        return rules

    def played_under(self, stored: Rules) -> Json:
        """Every option of a stored game, which may be older than some of them."""
        return {option.name: stored.get(option.name, option.when_absent) for option in self.options}


def check_preset(hands: Sequence[Cards], seats: int, cards: Iterable[Card], decks: int = 1) -> None:
    """Refuse a chosen deal that leaves a seat without a hand, or holds more than the decks do."""
    if len(hands) != seats or not all(hands):
        raise Invalid("deal", "deal-needs-hands", seats=seats)
    card, copies = Counter(cards).most_common(1)[0]
    if copies > decks:
        raise Invalid("deal", "deal-repeats-card", card=a_card(card), copies=copies)
