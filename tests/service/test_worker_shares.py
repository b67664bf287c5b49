"""Workers are shared by address first, and then by player."""

import pytest

from cardshed.service.limits.usage import Owner
from cardshed.service.schedule.fair_queue import JOB_WORKER, TURN_WORKER, FairQueue
from cardshed.service.schedule.jobs import Job, Kind
from tests.support.api import Caller, at, hands, ok, play_round

DEAL = hands("3S 7S 7H 9D", "4S 9C 9H KD")
AT_ONCE = 0.001


@pytest.fixture
def shed(make_shed):
    return make_shed(rate_limits=True)


@pytest.fixture
def jobs(shed):
    return shed.services.schedule.queue


def offer(jobs, address, player="", count=1, kind=Kind.REVIEWS):
    for number in range(count):
        jobs.offer(Job(kind, address, (player, number)), [Owner(address, player)], 200)


def serve_endless_jobs(shed, turns):
    """Each job takes longer than it counts as, and then is queued again."""
    served, jobs = [], shed.services.schedule.queue
    for _ in range(turns):
        job = jobs.take(JOB_WORKER, 1)
        served.append(Owner(job.subject, job.progress[0]))
        shed.wait(1)
        jobs.offer(job, served[-1:], 200)
    return served


def test_an_address_with_one_job_gets_as_much_as_one_with_many_players_and_a_long_backlog(shed, jobs):
    for player in range(20):
        offer(jobs, "greedy", str(player), count=2)
    serve_endless_jobs(shed, 15)
    offer(jobs, "modest")
    served = [owner.address for owner in serve_endless_jobs(shed, 20)]
    assert (served[0], served.count("modest")) == ("modest", 10)


def test_the_players_of_an_address_get_equal_shares(shed, jobs):
    offer(jobs, "club", "greedy", count=20)
    serve_endless_jobs(shed, 5)
    offer(jobs, "club", "modest")
    assert [owner.player for owner in serve_endless_jobs(shed, 20)].count("modest") == 10


def test_hints_come_before_their_own_address_s_reviews_only(jobs):
    offer(jobs, "greedy", "review")
    offer(jobs, "greedy", "hint", count=5, kind=Kind.HINTS)
    offer(jobs, "modest", "other review")
    assert [jobs.take(JOB_WORKER, 1).progress[0] for _ in range(3)] == ["hint", "other review", "hint"]


def test_a_table_that_two_addresses_share_does_not_wait_behind_the_busier(jobs):
    offer(jobs, "greedy", count=5)
    jobs.offer(Job(Kind.REVIEWS, "shared"), [Owner("greedy", ""), Owner("modest", "")])
    assert "shared" in [jobs.take(JOB_WORKER, 1).subject for _ in range(2)]


def test_an_address_gets_every_worker_only_while_no_other_is_about(shed, jobs):
    second = FairQueue(shed.redis)
    offer(jobs, "greedy", count=9, kind=Kind.TURNS)
    assert [worker.take(TURN_WORKER, 1).subject for worker in (jobs, second)] == ["greedy", "greedy"]
    offer(jobs, "modest", kind=Kind.TURNS)
    assert second.take(TURN_WORKER, 1).subject == "modest"
    assert second.take(TURN_WORKER, AT_ONCE) is None
    shed.wait(61)
    assert [worker.take(TURN_WORKER, 1).subject for worker in (jobs, second)] == ["greedy", "greedy"]


def test_no_job_is_lost_while_redis_knows_only_some_of_the_scripts(shed, jobs):
    for known in ([], [jobs._take.script]):
        offer(jobs, "modest")
        shed.redis.script_flush()
        for script in known:  # another worker has loaded it during this one's wait
            shed.redis.script_load(script)
        assert jobs.take(JOB_WORKER, 1).subject == "modest"


@pytest.fixture
def crowd(shed):
    """Four players of one address, each with a table of bots."""
    players = [Caller(shed.http_from("127.0.0.2"), f"Greedy {number}") for number in range(4)]
    return [player.create(["bot:greedy"] * 4, rounds=None) for player in players]


def next_ids(shed, role, count):
    return [shed.worker.schedule.queue.take(role, 1).subject for _ in range(count)]


def test_a_table_of_bots_that_a_worker_queues_again_still_counts_against_its_address(shed, north, crowd):
    game = north.create(["bot:greedy"] * 4, rounds=None)
    for _ in range(8):
        shed.do_job()
    assert next_ids(shed, JOB_WORKER, 2).count(game["id"]) == 1
    assert shed.redis.zcard("cardshed:queue:job-worker:addresses") == 1


def test_the_sweeper_queues_a_clock_ahead_of_another_address_s_overdue_tables(shed, north, crowd):
    shed.wait(3)
    shed.sweeper.sweep()
    game = north.create(["me", "bot:normal"], deal=DEAL, turn_seconds=1)
    shed.wait(1)
    shed.sweeper.sweep()
    assert game["id"] in next_ids(shed, TURN_WORKER, 2)


def test_a_review_goes_ahead_of_another_address_s_tables(shed, north, south, crowd):
    game = north.create(["me", "open"], deal=DEAL)
    south.join(game)
    play_round(game, north, south)
    ok(north.post(at(game, "reviews")))
    kinds = [shed.worker.schedule.queue.take(JOB_WORKER, 1).kind for _ in range(2)]
    assert Kind.REVIEWS in kinds
