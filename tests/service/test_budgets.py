"""What an address may store in a day, and how large a game may grow."""

import pytest

from cardshed.service import limits
from cardshed.service.admin import backup, checking, upgrades
from cardshed.service.limits import sizes
from cardshed.service.outages import LOCKED, DatabaseDown
from cardshed.service.redis import keys
from tests.ladder.club import quick_game
from tests.support.api import Caller, at, hands, ok, play_round, refusal

BUDGET = 1_000_000
DEAL = hands("3S 7S 7H 9D", "4S 9C 9H KD")
HERE, THERE = "127.0.0.1", "127.0.0.2"


@pytest.fixture
def shed(make_shed):
    return make_shed(rate_limits=True, limits={"stored_bytes": BUDGET, "late_moves": 2})


@pytest.fixture
def stranger(shed):
    return Caller(shed.http_from(THERE), "Stranger")


def spent(shed, address=HERE):
    for process in (shed.services, shed.worker):
        process.budgets.flush()
    return int(shed.redis.get(keys.rate("stored_bytes", limits.Caller(None, address).digest)) or 0)


def use_up(shed, percent, address=HERE):
    shed.services.budgets.charge(
        limits.Caller(None, address).digest, BUDGET * percent // 100 - spent(shed, address)
    )
    shed.wait(1)


def limit_of(response):
    assert refusal(response) == (429, "rate_limited")
    return response.json()["message"]["params"]["limit"]


def table_of(host, guest, game="tienlen", **settings):
    table = host.create(["me", "open"], game, **settings)
    guest.join(table)
    return table


def swap(player, game):
    return player.move(game, next(move for move in player.view(game)["moves"] if move["type"] == "swap"))


def stored_bytes(redis):
    """What keys hold, without Redis's own overheads."""
    read = {
        b"string": lambda key: [redis.get(key)],
        b"hash": lambda key: [*redis.hkeys(key), *redis.hvals(key)],
        b"zset": lambda key: redis.zrange(key, 0, -1),
        b"stream": lambda key: [value for _, fields in redis.xrange(key) for value in fields.values()],
    }
    kinds = ("*:game:*", "*:retry:*", "*:chat:*", "*:hint:*", "*:review:*", "*:index", "cardshed:player:*")
    names = [key for kind in kinds for key in redis.keys(kind)]
    return sum(len(key) + sum(map(len, read[redis.type(key)](key))) for key in names)


def test_whatever_an_address_stores_is_charged_for(shed, north, south, monkeypatch):
    monkeypatch.setattr("cardshed.workers.bots.analysis.rank_moves", lambda view, *_, seed: view["moves"])
    monkeypatch.setattr(
        "cardshed.workers.bots.analysis.judge", lambda view, events, played, seed: {"played": played}
    )
    game = table_of(north, south, deal=DEAL, hints=True)
    for deed in (
        lambda: shed.player("East"),
        lambda: north.post("/v1/players/me/codes"),
        lambda: north.post(at(game, "chat"), {"text": "å" * 150}),
        lambda: north.post(at(game, "hints")),
        lambda: north.move(game, "3S", key="once"),
        lambda: play_round(game, north, south),
        lambda: north.post(at(game, "reviews")),
        lambda: north.post("/v1/replays", content=north.get(at(game, "replay")).content),
        lambda: north.create(["bot:greedy"] * 4, rounds=2),
        lambda: north.post("/v1/matches", {"game": "tienlen", "seats": 2}),
        lambda: north.post("/v1/matches", {"game": "tienlen", "seats": 2}, key="while waiting"),
    ):
        charged, stored = spent(shed), stored_bytes(shed.redis)
        deed()
        shed.work()
        assert 0 < stored_bytes(shed.redis) - stored <= spent(shed) - charged


@pytest.fixture
def archived(shed, north, south):
    game = quick_game(north, south)
    for _ in range(20):
        ok(south.post(at(game, "chat"), {"text": "å" * 150}))
    shed.archive()
    return game


def lock_database(shed, monkeypatch):
    def refuse():
        raise DatabaseDown(LOCKED)

    monkeypatch.setattr(shed.services.database, "writing", refuse)


@pytest.mark.parametrize(("deed", "body"), [("chat", {"text": "hej"}), ("rematch", {})])
def test_an_archived_game_comes_back_to_redis_at_the_cost_of_whoever_changes_it(
    shed, north, archived, monkeypatch, deed, body
):
    charged, stored = spent(shed), stored_bytes(shed.redis)
    with monkeypatch.context() as patch:
        lock_database(shed, patch)
        assert north.post(at(archived, deed), body).status_code == 503
    assert spent(shed) - charged < 1_000
    ok(north.post(at(archived, deed), body))
    assert 6_000 < stored_bytes(shed.redis) - stored <= spent(shed) - charged


def test_an_archived_game_stays_there_for_an_address_without_room_for_it(shed, north, stranger, archived):
    use_up(shed, 79)
    for deed, body in (("chat", {"text": "hej"}), ("rematch", {})):
        assert limit_of(north.post(at(archived, deed), body)) == "stored_bytes"
        assert refusal(stranger.post(at(archived, deed), body)) == (403, "not_seated")
    assert list(shed.services.whole_games.ids()) == []


def test_an_import_without_room_is_charged_for_if_it_cannot_be_deleted(shed, north, south, monkeypatch):
    file = north.get(at(quick_game(north, south), "replay")).content
    monkeypatch.setattr(sizes, "of_import", lambda packed: BUDGET)
    lock_database(shed, monkeypatch)
    ok(north.post("/v1/replays", content=file))
    assert limit_of(north.post("/v1/replays", content=file)) == "stored_bytes"


def test_a_move_makes_one_trip_to_redis(make_shed, monkeypatch):
    shed = make_shed(rate_limits=True)
    north, south = shed.player("North"), shed.player("South")
    game, sent = table_of(north, south, deal=DEAL), []
    shed.wait(600)
    send = shed.redis.execute_command
    monkeypatch.setattr(
        shed.redis,
        "execute_command",
        lambda *command, **more: sent.append(command[0]) or send(*command, **more),
    )
    monkeypatch.setattr(shed.redis, "pipeline", None)
    ok(north.move(game, "3S", key="once"))
    assert sent.count("EVALSHA") == 1
    assert set(sent) <= {"EVALSHA", "HMGET"}  # the token is looked up again every few seconds


def test_an_address_that_has_spent_its_budget_can_begin_nothing_new(shed, make_shed, north, south, stranger):
    finished, playing = table_of(north, south, deal=DEAL), table_of(north, south, deal=DEAL, hints=True)
    play_round(finished, north, south)
    file, public = north.get(at(finished, "replay")).content, stranger.create(["me", "open"], public=True)
    use_up(shed, 80)
    restarted = north.through(make_shed(shed.redis, rate_limits=True, limits={"stored_bytes": BUDGET}).http)
    replies = [
        restarted.post("/v1/games", {"game": "tienlen", "seats": ["me", "open"]}),
        north.post("/v1/players", {"name": "East"}),
        north.post("/v1/matches", {"game": "tienlen", "seats": 2}),
        north.post("/v1/replays", content=file),
        north.post(at(public, "seats")),
        north.post(at(playing, "chat"), {"text": "hej"}),
        north.post(at(playing, "hints")),
        north.post(at(finished, "reviews")),
        north.post(at(finished, "rematch")),
        north.post(at(finished, "forks"), {"at": playing["version"] + 5, "seats": ["me", "open"]}),
    ]
    assert [limit_of(reply) for reply in replies] == ["stored_bytes"] * len(replies)
    assert min(int(reply.headers["Retry-After"]) for reply in replies) > 80_000
    ok(north.post("/v1/players/me/codes"))
    stranger.create(["me", "open"])


def test_its_own_games_finish_their_round_and_end(shed, north, south):
    game = table_of(north, south, deal=DEAL, rounds=None)
    use_up(shed, 80)
    view = play_round(game, north, south)
    assert (view["finish_reason"], view["rounds_finished"]) == ("too_long", 1)
    assert ok(north.get(at(game, "check")))["valid"]


def test_its_budget_comes_back_with_the_next_day(shed, north, south):
    game = table_of(north, south, deal=DEAL, rounds=None)
    use_up(shed, 95)
    shed.redis.delete(*shed.redis.keys(keys.rate("stored_bytes", "*")))  # as when it expires
    assert play_round(game, north, south)["status"] == "between_rounds"
    north.create(["me", "open"])


def test_it_does_not_end_a_game_that_it_shares_with_another_address(shed, north, stranger):
    game = table_of(north, stranger, deal=hands("3S", "4S 9C"), rounds=None)
    use_up(shed, 95)
    assert ok(north.move(game, "3S"))["status"] == "between_rounds"
    ok(north.leave(game, 0))
    ok(north.post(at(game, "seats")))


def test_the_address_that_has_room_pays_for_the_bots_at_a_shared_table(shed, north, stranger):
    game = north.create(["me", "bot:greedy", "open"], deal=hands("3S 4D", "4S 9C", "5S 9D"))
    stranger.join(game)
    use_up(shed, 95)
    ok(north.move(game, "3S"))
    own, others = spent(shed), spent(shed, THERE)
    shed.work()
    assert north.view(game)["turn"] == [2]
    assert (spent(shed), spent(shed, THERE) > others) == (own, True)


def test_endless_swaps_slow_to_a_trickle_and_the_player_can_still_leave(shed, north, stranger):
    game, own = table_of(stranger, north, "vandtia"), north.create(["me", "open"])
    use_up(shed, 88)
    assert [swap(north, game).status_code for _ in range(2)] == [200, 200]
    assert limit_of(swap(north, game)) == "late_moves"
    ok(swap(stranger, game))
    ok(north.leave(game, 1))
    assert limit_of(north.post(at(game, "seats"))) == "late_moves"
    ok(north.post(at(own, "close")))
    assert stranger.view(game)["status"] == "playing"


def test_a_move_that_was_stored_can_be_repeated_whatever_the_budget(shed, north, south):
    game = table_of(north, south, "vandtia")
    move = next(move for move in north.view(game)["moves"] if move["type"] == "swap")
    first = ok(north.move(game, move, key="once"))
    use_up(shed, 88)
    assert [swap(north, game).status_code for _ in range(3)][-1] == 429
    assert ok(north.move(game, move, key="once")) == first


def test_a_worker_learns_that_a_table_of_bots_is_out_of_room(shed, north):
    game, games = north.create(["bot:greedy"] * 2, rounds=None), shed.worker.games
    assert not games.moment_at(games.table(game["id"])).out_of_room
    use_up(shed, 80)
    assert games.moment_at(games.table(game["id"])).out_of_room


def test_a_table_of_bots_is_closed_once_the_room_for_finishing_is_gone_too(shed, north):
    game = north.create(["bot:greedy"] * 2, rounds=None, bot_seconds=0.1)
    use_up(shed, 88)
    shed.work()
    view = north.view(game)
    assert (view["finish_reason"], view["rounds_finished"]) == ("closed", 0)


def test_a_game_near_its_largest_size_admits_nobody_and_ends_after_its_round(shed, north, south):
    game = table_of(north, south, deal=hands("3S", "4S 9C"), rounds=None)
    ok(south.leave(game, 1))
    (usage,) = shed.services.usages.of_games([game["id"]])
    shed.services.limits.values["game_bytes"] = usage.size + 1
    assert refusal(south.post(at(game, "seats"))) == (413, "too_large")
    assert ok(north.move(game, "3S"))["finish_reason"] == "too_long"


def test_a_round_that_never_ends_is_closed_at_the_largest_size(shed, north, south):
    shed.services.limits.values["game_bytes"] = 2_000
    game = table_of(north, south, "vandtia")
    views = (ok(swap(north, game)) for _ in range(100))
    assert next(view["finish_reason"] for view in views if view["finish_reason"]) == "closed"
    assert shed.services.usages.stream_size(game["id"]) < 2_000
    assert list(checking.check(shed.services)) == [(game["id"], None)]


def test_an_address_s_unfinished_games_count_until_they_end(shed, north, south, stranger):
    shed.services.limits.values["unfinished_games"] = 2
    north.create(["me", "open"])
    south.create(["bot:greedy"] * 2)
    assert (
        limit_of(north.post("/v1/games", {"game": "tienlen", "seats": ["me", "open"]})) == "unfinished_games"
    )
    table_of(stranger, north)
    shed.work()
    north.create(["me", "open"])


def test_an_import_that_does_not_fit_is_not_kept(shed, north, south):
    game = north.create(["bot:greedy"] * 4, rounds=20)
    shed.work()
    file = north.get(at(game, "replay")).content
    use_up(shed, 79)
    before = spent(shed)
    assert limit_of(south.post("/v1/replays", content=file)) == "stored_bytes"
    assert (ok(south.get("/v1/players/me/games"))["items"], spent(shed)) == ([], before + sizes.GAME)
    shed.services.limits.values["imports_per_player"] = 1
    assert limit_of(south.post("/v1/replays", content=file)) == "imports_per_player"


@pytest.mark.parametrize(("route", "rate"), [("reviews", "reviews"), ("forks", "games")])
def test_a_round_is_not_read_again_and_again_for_an_address_without_room(shed, north, south, route, rate):
    game = table_of(north, south, deal=DEAL)
    body = {"at": north.view(game)["version"], "seats": ["me", "open"]} if route == "forks" else {}
    play_round(game, north, south)
    use_up(shed, 80)
    shed.services.limits.values[f"{rate}_per_player"] = 1
    refused_by = [limit_of(south.post(at(game, route), body)) for _ in range(2)]
    assert refused_by == ["stored_bytes", f"{rate}_per_player"]


def test_what_names_an_address_expires_and_is_in_no_backup(shed, north, south):
    game = table_of(north, south, deal=DEAL)
    play_round(game, north, south)
    ok(north.post(at(game, "reviews")))
    north.create(["me", "open"])
    while shed.worker.schedule.queue.take("job-worker", 0.001):
        pass
    digest = limits.Caller(None, HERE).digest.encode()
    holding = [key for key in shed.redis.scan_iter() if digest in key + shed.redis.dump(key)]
    assert {keys.review(game["id"], 1).encode(), keys.unfinished(digest.decode()).encode()} < set(holding)
    assert [key for key in holding if shed.redis.ttl(key) == -1] == []
    assert digest not in b"".join(backup.export(shed.services))
    assert not shed.redis.exists(keys.usage(game["id"]))


def test_a_review_that_an_earlier_release_stored_expires_too(shed, north):
    review = keys.review("0" * 24, 1)
    shed.redis.hset(review, "total", 0)
    list(upgrades.upgrade(shed.before_upgrades()))
    assert 0 < shed.redis.ttl(review) <= 7 * 86_400
    assert shed.redis.ttl(keys.player(north.id)) == -1


def test_the_steps_that_are_kept_for_a_game_s_followers_are_counted_in_bytes(shed, north, monkeypatch):
    monkeypatch.setattr("cardshed.service.games.live.channel._MAX_KEPT_BYTES", 10_000)
    game = north.create(["me", "bot:greedy"], "vandtia")
    with shed.app.extensions["cardshed"].hub.channel(game["id"]) as channel:
        versions = [ok(swap(north, game))["version"] - 1 for _ in range(5)]
        assert [bool(channel.update_after(version)) for version in versions] == [False] * 3 + [True] * 2


def test_a_table_of_bots_that_is_out_of_room_ends_with_its_round(shed, north):
    game = north.create(["bot:greedy"] * 2, rounds=None)
    use_up(shed, 81)
    shed.services.budgets.flush()
    shed.work()
    assert [north.view(game)[field] for field in ("finish_reason", "rounds_finished")] == ["too_long", 1]


def test_spending_a_budget_does_not_spare_a_quitter_the_loss_of_a_match(shed, north, south):
    game = [ok(who.post("/v1/matches", {"game": "tienlen", "seats": 2})) for who in (north, south)][-1]
    use_up(shed, 90)
    shed.services.budgets.flush()
    for who in (north, south):
        ok(who.leave(game, who.view(game)["you"]))
    shed.work()
    assert [row["rank"] for row in north.view(game)["standings"]] == [1, 2]


def test_its_people_can_return_to_their_seats_at_a_table_of_their_own(shed, north, south):
    game = table_of(north, south, deal=DEAL, rounds=None)
    ok(south.leave(game, 1))
    use_up(shed, 80)
    assert ok(south.post(at(game, "seats")))["you"] == 1


def test_a_game_goes_on_when_its_player_has_moved_to_an_address_with_room(shed, north):
    game = north.create(["me", "bot:greedy"], deal=hands("3S 7S 9D 2H", "4S 9C KD 5D"), rounds=None)
    ok(north.move(game, "3S"))
    shed.work()
    use_up(shed, 95)
    shed.services.budgets.flush()
    ok(north.through(shed.http_from(THERE)).move(game, "7S"))
    shed.work()
    assert (north.view(game)["status"], north.view(game)["turn"]) == ("playing", [0])


def test_a_guest_who_is_seated_for_the_next_round_brings_no_budget_of_their_own(shed, north, south):
    east, game = shed.player("East"), table_of(north, south, deal=hands("3S", "4S 9C"), rounds=None)
    ok(south.leave(game, 1))
    east.join(game, next_round=True)
    ok(north.move(game, "3S"))
    owners = shed.worker.budgets.owners(shed.worker.games.table(game["id"]))
    here = limits.Caller(None, HERE).digest
    assert owners == [(here, north.id), (here, east.id)]


@pytest.mark.parametrize(("packed", "measured"), [(753, 2_290), (5_865, 9_805), (140_675, 181_400)])
def test_an_import_is_charged_what_redis_was_measured_to_take(packed, measured):
    assert measured <= sizes.GAME + sizes.of_import(packed) <= 1.25 * measured
