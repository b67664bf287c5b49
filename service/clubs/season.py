"""A club's members by name, and their standings. Both are made in small steps, for `Call.in_turns`."""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from itertools import tee

from cardshed.domain.moves import Json
from cardshed.domain.table.view import timestamp
from cardshed.domain.tournament import scoring
from cardshed.domain.tournament.scoring import Finish, Tally
from cardshed.service.clubs.store import ORGANISER, Member
from cardshed.service.ladder.projections.club_games import People
from cardshed.service.limits.shares import few_at_a_time
from cardshed.service.players import names
from cardshed.service.players.store import Players


def named(members: Sequence[Member], players: Players) -> Iterator[tuple[Member, str]]:
    """Of two with one name, the later to join gets a number. Whoever was just deleted or banned is left out."""

    def present() -> Iterator[tuple[Member, str]]:
        for some in few_at_a_time(members):
            known = players.many(member.player for member in some)
            for member in some:
                if (player := known.get(member.player)) and not player.banned:
                    yield member, names.shown_name(player)

    whose, plain = tee(present())
    return zip((member for member, _ in whose), names.numbered(name for _, name in plain), strict=True)


def shown(member: Member, name: str) -> Json:
    return {
        "player": member.player,
        "name": name,
        "kind": member.kind,
        "organiser": member.role == ORGANISER,
        "joined_at": timestamp(member.joined_at),
    }


def standings(members: Sequence[tuple[Member, str]], pages: Iterable[list[People]]) -> Iterator[Json | None]:
    """Those who have played, best first. None marks a step of the work."""
    places = {member.player: place for place, (member, _) in enumerate(members)}
    tallies = [Tally()] * len(members)
    # A tally's own opponents are copied at every table, so they are moved here, where each takes two bytes.
    opponents = [array("H") for _ in members]
    for games in pages:
        yield None
        for people in games:
            finishes = [Finish(places[id], rank, points) for id, rank, points in people if id in places]
            if len(finishes) > 1:
                scoring.add_table(tallies, finishes, scoring.shares(finishes))
                for who, _, _ in finishes:
                    opponents[who].extend(tallies[who].opponents)
                    tallies[who] = tallies[who]._replace(opponents=())
            yield None
    scores, merits = [tally.score for tally in tallies], {}
    for who, tally in enumerate(tallies):
        if tally.played:
            merits[who] = scoring.merit(tally, scores, opponents[who])
            yield None
    for who, rank, _ in scoring.ranked(merits):
        (member, name), tally = members[who], tallies[who]
        yield {
            "player": member.player,
            "name": name,
            "rank": rank,
            "score": scoring.shown_score(tally.score),
            "played": tally.played,
            "wins": tally.wins,
            "points": tally.points,
        }
