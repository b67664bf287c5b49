"""What one caller may organise and enter. A tournament counts against the address that created it."""

from dataclasses import dataclass

from cardshed.domain.refusals import Refused
from cardshed.domain.tournament.events import StageBegan
from cardshed.domain.tournament.state import Tournament
from cardshed.service import clock
from cardshed.service.games.store import lists
from cardshed.service.games.store.lists import Lists
from cardshed.service.limits import MINUTE, PER_PLAYER, Caller, Limits
from cardshed.service.limits.usage import Owner, Usages

_UNFINISHED = "unfinished_tournaments"


@dataclass
class TournamentBudget:
    limits: Limits
    usages: Usages
    lists: Lists

    def require_room_to_enter(self, player: str) -> None:
        limits, limit = self.limits, _UNFINISHED + PER_PLAYER
        if (
            limits.enabled
            and self.lists.count(lists.of_player(player, unfinished=True)) >= limits.values[limit]
        ):
            raise limits.exceeded(limit, MINUTE)

    def require_room_to_organise(self, caller: Caller) -> None:
        self.require_room_to_enter(caller.player or "")
        limits, organised = self.limits, _organised_from(caller.digest)
        if (
            limits.enabled
            and self.usages.count_unfinished(organised, clock.now()) >= limits.values[_UNFINISHED]
        ):
            raise limits.exceeded(_UNFINISHED, MINUTE)

    def open(self, id: str, caller: Caller) -> None:
        if self.limits.enabled:
            self.usages.note_creator(id, caller.digest)
            self.usages.add_unfinished(_organised_from(caller.digest), id, clock.now())

    def close(self, id: str) -> None:
        self.usages.remove_unfinished(_organised_from(self.owner(id).address), id)

    def owner(self, id: str) -> Owner:
        """Its own jobs do not queue behind those of its tables."""
        (usage,) = self.usages.of_games([id])
        return Owner(usage.creator or id, "director")

    def require_room_for_stage(self, tournament: Tournament) -> None:
        """So that an organiser hears of it, and the tournament does not just end."""
        owner, hands = self.owner(tournament.id), len(tournament.field) * tournament.setup.rounds
        self.limits.spend(owner, {"tournament_hands": hands})
        self.limits.refund(owner, {"tournament_hands": hands})

    def pay_for(self, tournament: Tournament, stage: StageBegan) -> bool:
        """False if the day's budget does not reach."""
        hands = sum(map(len, stage.tables)) * tournament.setup.rounds
        try:
            self.limits.spend(self.owner(tournament.id), {"tournament_hands": hands})
        except Refused:
            return False
        return True


def _organised_from(address: str) -> str:
    return f"{address}:tournaments"
