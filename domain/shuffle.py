"""A shuffle that anyone can repeat once its seed is revealed. Replay files depend on every detail."""

from collections.abc import Iterable
from hashlib import sha256
from itertools import count

from cardshed.domain.cards import Cards
from cardshed.domain.ruleset import Shuffle


def commitment(seed: str) -> str:
    return sha256(seed.encode()).hexdigest()


def shuffler(seed: str, salts: Iterable[str]) -> Shuffle:
    """Each card in turn draws the next ticket, and the cards are sorted by ticket."""
    key = "\n".join([seed, *salts])
    tickets = (sha256(f"{key}\n{number}".encode()).digest() for number in count())
    return lambda deck: _by_ticket(deck, tickets)


def _by_ticket(deck: Cards, tickets: Iterable[bytes]) -> Cards:
    return tuple(card for card, _ in sorted(zip(deck, tickets, strict=False), key=lambda drawn: drawn[1]))
