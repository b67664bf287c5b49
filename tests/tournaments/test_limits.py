"""What one caller may organise and enter, and who pays for the tables."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from cardshed.domain.tournament.commands import Close
from cardshed.service import limits
from cardshed.service.games.live.channel import Channel
from cardshed.service.http.admission import Admission
from cardshed.service.limits.usage import Owner
from cardshed.service.schedule.jobs import Kind
from tests.service.test_budgets import BUDGET, HERE, THERE, limit_of, spent, use_up
from tests.support.api import Caller, ok, refusal
from tests.tournaments.helpers import Event, settle

BODY = {"name": "Cup", "game": "tienlen"}


def test_an_address_organises_only_so_many_at_a_time(make_shed):
    shed = make_shed(rate_limits=True, limits={"unfinished_tournaments": 1})
    event, neighbour = Event(shed), shed.player("Neighbour")
    assert limit_of(neighbour.post("/v1/tournaments", BODY)) == "unfinished_tournaments"
    ok(Caller(shed.http_from(THERE), "Stranger").post("/v1/tournaments", BODY))
    ok(event.organiser.post(event.at("close"), {}))
    settle(shed)
    ok(neighbour.post("/v1/tournaments", BODY))


def test_a_player_is_in_only_so_many_at_a_time_and_can_always_come_back(make_shed):
    limit = "unfinished_tournaments" + limits.PER_PLAYER
    shed = make_shed(rate_limits=True, limits={limit: 1})
    first, second = Event(shed, people=1), Event(shed, public=True)
    (who,) = first.people
    assert (
        limit_of(who.post(second.at("entrants"), {})) == limit_of(who.post("/v1/tournaments", BODY)) == limit
    )
    ok(first.withdraw(who))
    first.enter(who)
    second.enter(second.organiser)
    ok(first.organiser.post(first.at("close"), {}))
    second.enter(who)


@pytest.mark.long
def test_it_ends_with_the_stages_that_its_organisers_budget_reaches_to(make_shed):
    shed = make_shed(rate_limits=True, limits={"tournament_hands": 12})
    event = Event(shed, people=3, rounds=2, stages=5)
    views = [event.start(cut_short=True) for _ in range(3)]
    assert [(view["stage"], view["finish_reason"]) for view in views] == [
        (1, None),
        (2, None),
        (2, "too_long"),
    ]
    another = Event(shed, people=2)
    assert refusal(another.organiser.post(another.at("start"), {}, wait=0)) == (429, "rate_limited")
    assert another.view()["status"] == "waiting"
    assert Event(shed, people=2, organiser=Caller(shed.http_from(THERE), "Stranger")).start()["stage"] == 1


def test_the_default_budget_reaches_to_the_largest_tournament():
    assert limits.defaults()["tournament_hands"] >= 2_000 * 50


@pytest.mark.long
def test_its_bots_turns_count_against_the_organisers_share_of_the_workers(make_shed, monkeypatch):
    shed = make_shed(rate_limits=True)
    event = Event(shed, people=1, bots=["greedy"], organiser=Caller(shed.http_from(THERE), "Organiser"))
    owners, queues = set(), [process.schedule.queue for process in (shed.services, shed.worker)]
    for queue in queues:

        def offer(job, whose=(), *more, offer=queue.offer, **named):
            if job.kind in (Kind.TURNS, Kind.TABLES):
                owners.add(tuple(whose))
            offer(job, whose, *more, **named)

        monkeypatch.setattr(queue, "offer", offer)
    event.start()
    event.play_stage()
    assert owners == {(Owner(limits.Caller(None, THERE).digest, event.id),)}


@pytest.mark.long
def test_entrants_who_have_spent_their_budgets_play_on_and_pay_only_for_their_own_moves(make_shed):
    shed = make_shed(rate_limits=True, limits={"stored_bytes": BUDGET, "late_moves": 1_000})
    event = Event(
        shed, people=1, bots=["greedy"], rounds=2, organiser=Caller(shed.http_from(THERE), "Organiser")
    )
    use_up(shed, 300, HERE)
    event.start()
    before = spent(shed, THERE)
    event.play_stage()
    assert [(game["finish_reason"], game["rounds_finished"]) for game in event.games()] == [("played_out", 2)]
    assert spent(shed, THERE) == before


def test_entrants_at_many_addresses_are_woken_as_if_they_were_at_one(make_shed, monkeypatch):
    shed = make_shed(rate_limits=True)
    event = Event(shed, people=1)
    event.enter(stranger := Caller(shed.http_from(THERE), "Stranger"))
    event.start()
    waiting = next(who for who in event.people if not event.table_of(who)["moves"])
    game, admitted, start = event.table_of(waiting), [], Admission.start
    monkeypatch.setattr(Admission, "start", lambda *call: (admitted.append(call[1].address), start(*call)))
    monkeypatch.setattr(Channel, "wait_until", lambda channel, *_: channel.close())

    waiting.view(game, wait=30)

    assert admitted == [THERE if waiting is stranger else "127.0.0.1", event.id]


def test_a_table_of_bots_alone_is_charged_to_the_organiser_and_ends_when_that_budget_is_spent(make_shed):
    shed = make_shed(rate_limits=True, limits={"stored_bytes": BUDGET})
    event = Event(shed, bots=["greedy"] * 2, rounds=20, stages=1)
    use_up(shed, 100, HERE)
    before = spent(shed, HERE)
    event.start()
    assert event.play_stage()["finish_reason"] == "played_out"
    assert [game["rounds_finished"] <= 1 for game in event.games()] == [True]
    assert spent(shed, HERE) > before


def test_a_tournament_that_is_slow_to_read_holds_up_no_other(shed, monkeypatch):
    event, tournaments = Event(shed, people=1), shed.services.tournaments
    neighbour, answers = event.id[0] + "0" * 23, []  # in the same shard

    def read(*_, **__):
        with ThreadPoolExecutor() as other:
            answers.append(other.submit(tournaments.execute, event.id, Close(event.organiser.id)).result())
        return []

    monkeypatch.setattr(tournaments.store.archive.database, "read", read)
    assert refusal(shed.spectator.get(f"/v1/tournaments/{neighbour}")) == (404, "not_found")
    assert answers[0].is_over


@pytest.mark.parametrize(("rest", "body"), [("entrants", {}), ("start?wait=0", {"stage": 9})])
def test_requests_that_store_only_their_keys_are_charged_and_slowed_down(make_shed, rest, body):
    shed = make_shed(rate_limits=True, limits={"stored_bytes": BUDGET, "late_moves": 1})
    event = Event(shed)
    event.enter(event.organiser)
    use_up(shed, 100, HERE)
    before = spent(shed, HERE)
    first, second = (
        event.organiser.send("POST", event.at(rest), body, headers={"Idempotency-Key": key}) for key in "ab"
    )
    assert (first.status_code, limit_of(second)) == (200, "late_moves")
    assert spent(shed, HERE) > before


def test_a_stream_does_not_queue_for_a_turn_while_it_holds_one(make_shed, monkeypatch):
    event, running, stop = Event(make_shed(rate_limits=True), people=1), set(), Admission.stop
    twice = []
    monkeypatch.setattr(
        Admission, "start", lambda _, caller, ticket: (twice.append(ticket in running), running.add(ticket))
    )
    monkeypatch.setattr(Admission, "stop", lambda *call: (running.discard(call[2]), stop(*call)))

    with event.organiser.stream(event.at("stream")) as views:
        next(views)

    assert twice == [False] * 3
