"""Workers are shared by address first, and then by player."""

import pytest

from cardshed.service.limits.usage import Owner
from cardshed.service.schedule.fair_queue import ASSISTANT, BACKGROUND, HINTS, PLAYER, TURNS, Jobs, Task
from tests.support.api import Caller, at, hands, ok, play_round

DEAL = hands("3S 7S 7H 9D", "4S 9C 9H KD")
AT_ONCE = 0.001


@pytest.fixture
def shed(make_shed):
    return make_shed(rate_limits=True)


@pytest.fixture
def jobs(shed):
    return shed.services.jobs


def offer(jobs, address, player="", tasks=1, line=BACKGROUND):
    for number in range(tasks):
        jobs.offer(line, Task(address, (player, number)), [Owner(address, player)], 200)


def serve_endless_tasks(shed, turns):
    """Each task takes longer than it counts as, and then goes back in line."""
    served, jobs = [], shed.services.jobs
    for _ in range(turns):
        task = jobs.take(ASSISTANT, 1)
        served.append(Owner(task.function, task.arguments[0]))
        shed.wait(1)
        jobs.offer(BACKGROUND, task, served[-1:], 200)
    return served


def test_an_address_with_one_task_gets_as_much_as_one_with_many_players_and_a_long_backlog(shed, jobs):
    for player in range(20):
        offer(jobs, "greedy", str(player), tasks=2)
    serve_endless_tasks(shed, 15)
    offer(jobs, "modest")
    served = [owner.address for owner in serve_endless_tasks(shed, 20)]
    assert (served[0], served.count("modest")) == ("modest", 10)


def test_the_players_of_an_address_get_equal_shares(shed, jobs):
    offer(jobs, "club", "greedy", tasks=20)
    serve_endless_tasks(shed, 5)
    offer(jobs, "club", "modest")
    assert [owner.player for owner in serve_endless_tasks(shed, 20)].count("modest") == 10


def test_hints_come_before_their_own_address_s_reviews_only(jobs):
    offer(jobs, "greedy", "review")
    offer(jobs, "greedy", "hint", tasks=5, line=HINTS)
    offer(jobs, "modest", "other review")
    assert [jobs.take(ASSISTANT, 1).arguments[0] for _ in range(3)] == ["hint", "other review", "hint"]


def test_a_table_that_two_addresses_share_does_not_wait_behind_the_busier(jobs):
    offer(jobs, "greedy", tasks=5)
    jobs.offer(BACKGROUND, Task("shared"), [Owner("greedy", ""), Owner("modest", "")])
    assert "shared" in [jobs.take(ASSISTANT, 1).function for _ in range(2)]


def test_an_address_gets_every_worker_only_while_no_other_is_about(shed, jobs):
    second = Jobs(shed.redis)
    offer(jobs, "greedy", tasks=9, line=TURNS)
    assert [worker.take(PLAYER, 1).function for worker in (jobs, second)] == ["greedy", "greedy"]
    offer(jobs, "modest", line=TURNS)
    assert second.take(PLAYER, 1).function == "modest"
    assert second.take(PLAYER, AT_ONCE) is None
    shed.wait(61)
    assert [worker.take(PLAYER, 1).function for worker in (jobs, second)] == ["greedy", "greedy"]


@pytest.fixture
def crowd(shed):
    """Four players of one address, each with a table of bots."""
    players = [Caller(shed.http_from("127.0.0.2"), f"Greedy {number}") for number in range(4)]
    return [player.create(["bot:greedy"] * 4, rounds=None) for player in players]


def next_ids(shed, role, count):
    return [shed.worker.schedule.queue.take(role, 1).arguments[0] for _ in range(count)]


def test_a_table_of_bots_that_a_worker_puts_back_in_line_still_counts_against_its_address(shed, north, crowd):
    game = north.create(["bot:greedy"] * 4, rounds=None)
    for _ in range(8):
        shed.do_job()
    assert next_ids(shed, ASSISTANT, 2).count(game["id"]) == 1
    assert shed.redis.zcard("cardshed:line:assistant:addresses") == 1


def test_the_sweeper_queues_a_clock_ahead_of_another_address_s_overdue_tables(shed, north, crowd):
    shed.wait(3)
    shed.sweeper.sweep()
    game = north.create(["me", "bot:normal"], deal=DEAL, turn_seconds=1)
    shed.wait(1)
    shed.sweeper.sweep()
    assert game["id"] in next_ids(shed, PLAYER, 2)


def test_a_review_goes_ahead_of_another_address_s_tables(shed, north, south, crowd):
    game = north.create(["me", "open"], deal=DEAL)
    south.join(game)
    play_round(game, north, south)
    ok(north.post(at(game, "reviews")))
    tasks = [
        shed.worker.schedule.queue.take(ASSISTANT, 1).function for _ in range(3)
    ]  # one of them packs the game
    assert "cardshed.workers.jobs.analyses.review" in tasks
