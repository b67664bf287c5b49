"""Who is told what, when a tournament changes."""

from cardshed.domain.tournament.scoring import shown_score
from cardshed.domain.tournament.state import ACTIVE, Tournament
from cardshed.service.games.store import outbox
from cardshed.service.games.summary import STAGE_BEGAN, TOURNAMENT_ENDED, Leader, TournamentSummary

_LEADERS = 10


def for_feed(before: Tournament | None, after: Tournament) -> list[bytes]:
    """A stage is told of once its tables exist."""
    happened = {
        STAGE_BEGAN: before and after.stage.dealt and not before.stage.dealt,
        TOURNAMENT_ENDED: after.is_over,
    }
    types = [type for type, did in happened.items() if did]
    return [outbox.pack(types, _summary(after), [after.setup.organiser, *after.people])] if types else []


def whom_to_wake(before: Tournament | None, after: Tournament) -> list[str]:
    """Those who may be waiting for this: for their table, or for the end."""
    if not before or after.is_over:
        return [after.setup.organiser, *after.people]
    tables = after.stage.tables[before.stage.dealt : after.stage.dealt]
    seated = [after.entrants[number].player for table in tables for number in table.entrants]
    return [after.setup.organiser, *filter(None, seated)] if tables else []


def _summary(tournament: Tournament) -> TournamentSummary:
    setup, leaders = tournament.setup, []
    for who, rank, _ in tournament.standings()[:_LEADERS]:
        entrant, tally = tournament.entrants[who], tournament.tallies[who]
        score, left = shown_score(tally.score), entrant.status != ACTIVE
        leaders.append(Leader(entrant.player, entrant.bot, rank, score, tally.points, tally.wins, left))
    return TournamentSummary(
        setup.id,
        setup.name,
        setup.game,
        tournament.at,
        tournament.version,
        tournament.stage.number,
        setup.club,
        tournament.finish_reason,
        tuple(leaders),
    )
