"""Drawing lots. They follow from the tournament's secret, so whoever draws them again gets the same."""

from hashlib import sha256

from cardshed.domain.tournament.state import Tournament


def lot(tournament: Tournament, purpose: str, entrant: int) -> bytes:
    """To sort by. Each stage and purpose has lots of its own."""
    return sha256(f"{tournament.setup.seed} {tournament.stage.number} {purpose} {entrant}".encode()).digest()
