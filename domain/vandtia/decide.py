"""Which moves belong to which phase of Vändtia."""

from cardshed.domain.cards import Card, Cards
from cardshed.domain.events import Event
from cardshed.domain.moves import Move
from cardshed.domain.refusals import IllegalMove
from cardshed.domain.vandtia import play, set_up
from cardshed.domain.vandtia.holding import NO_RANK, rank_of
from cardshed.domain.vandtia.round import Round, by_rank

REASONS = (
    "wrong_phase",
    "card_not_held",
    "no_such_pile",
    "too_many_swaps",
    "rank_mismatch",
    "no_cards",
    "duplicate_card",
    "mixed_ranks",
    "hand_first",
    "must_open_with_lowest",
    "too_low",
    "too_high",
    "special_finish",
    "must_play",
    "stock_empty",
    "no_chance",
    "must_flip",
    "cannot_flip_yet",
)

_PHASES = {
    "swap": {"swap": set_up.swap, "ready": set_up.ready},
    "stack": {"stack": set_up.stack, "ready": set_up.ready},
    "play": {"play": play.play, "chance": play.chance, "pick_up": play.pick_up, "flip": play.flip},
}


def decide(round: Round, seat: int, move: Move) -> list[Event]:
    allowed = _PHASES[round.phase]
    if move.type == "stack" and not round.house.stacking:
        raise IllegalMove("wrong_phase", "vandtia-no-stacking")
    if move.type not in allowed:
        raise IllegalMove("wrong_phase", "vandtia-wrong-phase", phase=round.phase)
    return allowed[move.type](round, seat, move)


def choices(round: Round, seat: int) -> tuple[list[Move], Cards]:
    return play.choices(round, seat) if round.phase == "play" else set_up.choices(round, seat)


def must_open_with(round: Round, seat: int) -> Card | None:
    """Suits mean nothing, so another card of the same rank will do."""
    hand = by_rank(round.players[seat].hand) if round.opening != NO_RANK else ()
    return next((card for card in hand if rank_of(card) == round.opening), None)
