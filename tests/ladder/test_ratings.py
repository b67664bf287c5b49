"""What games do to ratings, and who gets on the board."""

import random

import pytest

from cardshed.domain.table.erasure import ERASED_NAME
from cardshed.service.admin import reindexing
from cardshed.service.ladder import anchors
from cardshed.service.ladder.projections import ratings
from cardshed.workers.lab import ladder_fit
from cardshed.workers.lab.arena.match import Outcome
from cardshed.workers.lab.ladder_fit import duels, ratings_from
from tests.ladder.club import rated_game, results
from tests.support.api import ok

LEVELS = anchors.level_ratings("tienlen")


def record(shed, games):
    shed.services.recorder.record(games)


def rating(shed, player):
    return ratings.of_players(shed.services.database, [player]).get((player, "tienlen"))


def board(shed, **query):
    return ok(shed.spectator.get("/v1/leaderboards/tienlen", **query))


def even_games(player, level, count=30):
    return [rated_game(*(player, level)[:: 1 if n % 2 else -1]) for n in range(count)]


def test_ratings_follow_the_places_at_any_table_and_a_shared_place_is_worth_the_same(shed):
    record(shed, [rated_game("a", ("b", "c"), *"defgh")])
    a, b, c, *rest = (rating(shed, player).value for player in "abcdefgh")
    assert a > b == pytest.approx(c)
    assert [c, *rest] == sorted({c, *rest}, reverse=True)


def test_a_tie_with_a_stronger_level_gains_and_with_a_weaker_one_loses(shed):
    record(shed, [rated_game(("a", "expert")), rated_game(("b", "greedy"))])
    assert rating(shed, "a").value > 1500 > rating(shed, "b").value


def test_a_rating_finds_the_odds_that_it_stands_for(shed):
    chance, odds = random.Random(1), 10 ** (-150 / 400)
    won = (chance.random() < odds / (1 + odds) for _ in range(400))
    record(shed, [rated_game("a", "normal") if win else rated_game("normal", "a") for win in won])
    assert rating(shed, "a").value == pytest.approx(1350, abs=60)


def test_the_same_opponent_counts_for_less_and_less(shed):
    record(shed, [rated_game(("a", "b")) for _ in range(11)])
    record(shed, [rated_game(("c", f"other{n}")) for n in range(11)])
    assert rating(shed, "a").deviation > rating(shed, "c").deviation + 10


@pytest.mark.parametrize("victim", ["random", "greedy", "normal", "hard", "second", "new{}"])
def test_beating_weak_bots_or_ones_own_players_never_reaches_the_top(shed, north, victim):
    record(shed, [rated_game(north.id, victim.format(n)) for n in range(150)])
    assert board(shed)["items"][0]["bot"] == "expert"
    assert rating(shed, north.id).value < LEVELS["expert"]


def test_beating_the_best_level_does_reach_the_top(shed, north):
    record(shed, [rated_game(north.id, "expert") for _ in range(10)] + even_games(north.id, "expert", 16))
    record(shed, [rated_game(north.id, "expert") for _ in range(10)])
    assert board(shed)["items"][0]["player"] == north.id


def test_the_board_lists_the_settled_among_the_levels_in_pages(shed, north, south):
    newcomer = shed.player("East")
    record(
        shed,
        [*even_games(north.id, "hard"), *even_games(south.id, "normal"), rated_game(newcomer.id, "hard")],
    )
    assert [row["name"] for row in board(shed, kind="person")["items"]] == ["North", "South"]
    whole, paged, cursor = board(shed)["items"], [], ""
    while cursor is not None:
        page = board(shed, limit=2, cursor=cursor)
        paged, cursor = paged + page["items"], page["next"]
    assert paged == whole == sorted(whole, key=lambda row: -row["rating"])
    assert len(whole) == len(LEVELS) + 2
    assert {row["bot"]: row["games"] for row in board(shed, kind="bot")["items"]}["hard"] == 31


def test_a_player_can_tell_how_many_matches_the_board_takes(shed, north, south):
    record(shed, [*even_games(north.id, "hard"), rated_game(south.id, "hard")])
    left = [
        ok(one.get(f"/v1/players/{one.id}"))["ratings"]["tienlen"]["matches_until_listed"]
        for one in (north, south)
    ]
    assert (board(shed)["listed_after"], left) == (20, [0, 19])


def test_the_fit_turns_shares_into_steps_from_normal():
    shares = {"greedy": 10 / 11, "normal": 0.5, "hard": 10 / 11, "expert": 100 / 101}
    assert list(ratings_from(shares).values()) == [1100, 1500, 1500, 1900, 2700]
    assert sum(duels("tienlen", "greedy", rounds=8, processes=1)) > 4


def test_the_fit_seats_the_levels_in_every_order_and_mostly_at_tables_for_four(monkeypatch):
    def played(match, processes):
        """The stronger level wins only where no seat is beside one of its own level."""
        alternates = match.bots[0] not in (match.bots[1], match.bots[-1])
        points = tuple(int((bot == "hard") == alternates) for bot in match.bots)
        return [Outcome((), points)] * match.rounds if len(points) == 4 else []

    monkeypatch.setattr(ladder_fit, "play_match", played)
    assert sorted(duels("vandtia", "hard", rounds=16, processes=1)) == [0] * 8 + [1] * 4


@pytest.mark.parametrize("game", ["tienlen", "vandtia"])
def test_each_level_is_fitted_above_the_one_before(game):
    fitted = list(anchors.level_ratings(game).values())
    assert fitted == sorted(set(fitted))


def test_a_deleted_or_banned_player_leaves_the_board_and_their_games_still_count(shed, north, south):
    east = shed.player("East")
    record(shed, [game for one in (north, south, east) for game in even_games(one.id, "normal")])
    record(shed, [rated_game(north.id, south.id, at=2)])
    before = rating(shed, north.id)
    assert south.send("DELETE", "/v1/players/me").is_success
    shed.services.players.set_banned(east.id, True)
    shed.work()
    list(reindexing.reindex(shed.services))
    assert [row["name"] for row in board(shed, kind="person")["items"]] == ["North"]
    assert [line["name"] for line in results(north)[0]["standings"]] == ["North", ERASED_NAME]
    assert rating(shed, north.id) == before
