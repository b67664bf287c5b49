import random
import subprocess
import sys
from functools import cache, reduce
from itertools import count
from operator import or_
from statistics import fmean
from types import SimpleNamespace

import numpy as np
import pytest

from cardshed.domain.cards import DECK, NAMES
from cardshed.domain.events import RoundEnded
from cardshed.domain.moves import write_move
from cardshed.domain.refusals import Refused
from cardshed.domain.seating import mask_of
from cardshed.domain.tienlen import TIENLEN
from cardshed.domain.vandtia import rules as vandtia_rules
from cardshed.service.levels import LEVELS, level_for
from cardshed.workers.bots import SEARCHES, search
from cardshed.workers.bots.analysis import judge, rank_moves
from cardshed.workers.bots.registry import BOTS
from cardshed.workers.bots.search import compiler, race
from cardshed.workers.bots.search.position import WORK_PER_SECOND, Position
from cardshed.workers.bots.search.settings import Manner
from cardshed.workers.bots.search.tienlen import sensible
from tests.bots.tables import TABLE_SEEDS, Game, any_table, cards, move, new_game, positions, tienlen

GAMES = ["tienlen", "vandtia"]
MANNERS = [settings.manner for settings in SEARCHES.values()]


@pytest.fixture(autouse=True, scope="module")
def _compiled():
    search.prepare()


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("seed", TABLE_SEEDS)
def test_every_level_plays_legally_at_every_kind_of_table(name, seed):
    game, levels = any_table(name, seed), list(LEVELS)
    while not game.table.is_over:
        level = levels[(game.seat + seed) % len(levels)]
        game = game.make(game.choice(level, effort=0.1, seed=game.table.version))
    assert max(game.table.places) == len(game.table.seats)


def redealt(game: Game, chance: random.Random) -> Game:
    """The same moves from another deal, where the cards that the seat in turn never saw are shuffled."""
    ruleset, events = game.table.ruleset, game.events
    unseen = [card for card in DECK if f"'{NAMES[card]}'" not in str(events)]
    other = dict(zip(unseen, chance.sample(unseen, len(unseen)), strict=True))

    def changed(part):
        return other.get(part, part) if isinstance(part, int) else tuple(map(changed, part))

    deal = {name: changed(part) for name, part in game.deal.items()}
    start = new_game(ruleset.name, len(game.table.seats), {}, deal=deal, opener=game.table.opener)
    return reduce(Game.make, filter(None, map(ruleset.move_behind, events)), start)


@pytest.mark.parametrize("name", GAMES)
def test_changing_hidden_cards_never_changes_a_seeded_move_or_hint(name):
    chance, compared = random.Random(0), 0
    for seed in range(4):
        for game in list(positions(new_game(name, 3, {}, seed), seed))[:45:3]:
            try:
                twin = redealt(game, chance)
            except Refused:
                continue  # the new cards would have forced other moves
            if twin.table.round == game.table.round or twin.table.turn != game.table.turn:
                continue
            compared += 1
            for level in LEVELS:
                assert twin.choice(level, effort=0.1) == game.choice(level, effort=0.1)
            hints = [rank_moves(each.view, each.events, seed=1, playouts=50) for each in (game, twin)]
            assert hints[0] == hints[1]
    assert compared >= 10


def guesses(game: Game, number: int, manner=MANNERS[0]):
    position = Position(game.view, game.events, seed=1)
    candidate = np.array([position.encode(game.view["moves"][0])])
    for _ in range(number):
        position.play_out(candidate, 1, manner)
        yield position.states[0]


@pytest.mark.parametrize("seed", range(9))
def test_a_guess_at_tienlen_hands_deals_each_seat_its_number_of_unseen_cards(seed):
    for game in list(positions(any_table("tienlen", seed), seed))[::5]:
        true = game.table.round.hands
        played = mask_of(card for event in game.events for card in cards(" ".join(event.get("cards", []))))
        for state in guesses(game, 3, MANNERS[seed % 2]):
            hands = state["hands"][: len(true)].tolist()
            assert hands[game.seat] == true[game.seat]
            assert [hand.bit_count() for hand in hands] == [hand.bit_count() for hand in true]
            assert sum([*hands, played]) == reduce(or_, hands, played)


@pytest.mark.parametrize("manner", MANNERS)
def test_a_seat_that_passed_on_a_low_card_is_guessed_to_hold_lower_ones(manner):
    game = tienlen("9H 5S 5C KS", "3S 4H", "AS 6D 7H 2C").then("9H", "pass", "AS", "pass", "pass", "6D")
    higher = [(int(state["hands"][1]) >> cards("10S")[0]).bit_count() for state in guesses(game, 500, manner)]
    assert fmean(higher) < 0.5  # by chance it would be 1


def test_the_search_remembers_what_each_seat_led_answered_and_passed_on():
    game = tienlen("5S 9H 9D KS", "3S 4H 4D", "7H QS QC 2C").then("5S", "pass", "7H", "KS", "pass", "pass")
    state = Position(game.view, game.events, 0).states[0]
    five, seven, king = 3, 5, 11  # a three is 1
    assert [divmod(lead, 16) for lead in state["last_lead"][:3]] == [(1, five), (0, 0), (0, 0)]
    assert [divmod(answer, 16) for answer in state["last_answer"][:3]] == [
        (seven, king),
        (0, 0),
        (five, seven),
    ]
    assert state["last_declined"][:3].tolist() == [0, king, king]
    assert state["declined"][:9].tolist() == [0, 0, 0, 14 - five, 0, 0, 14 - king, 0, 0]


@pytest.mark.parametrize(
    ("hand", "considered"),
    [
        ("4S 7D JC", ["JC"]),
        ("4S 7S 7D JC", ["7S 7D"]),
        ("4S 7S 7D 2H", ["2H", "7S 7D"]),
    ],
)
@pytest.mark.parametrize("others", [[], ["5S 6S 9H KD"]])
def test_a_single_that_may_lose_is_led_into_a_last_card_only_for_want_of_better(hand, considered, others):
    game = tienlen(hand, "10H", *others)
    moves = [move(text) for text in considered]
    assert sorted(sensible(game.view, game.events), key=str) == moves
    assert all(game.choice(level, effort=0) in moves for level in SEARCHES)


def test_any_lead_is_considered_when_the_next_seat_holds_more_than_one_card():
    game = tienlen("4S 7S 7D JC", "10H 10D", "5S")
    assert sensible(game.view, game.events) == game.view["moves"]


def can_win(round, seat):
    """By plain minimax over `decide`: the moves with which the seat in turn is sure to go out first."""

    @cache
    def winner(round):
        outcomes = (after(round, choice) for choice in TIENLEN.choices(round, round.turn)[0])
        return round.turn if round.turn in outcomes else 1 - round.turn

    def after(round, choice):
        events = TIENLEN.decide(round, round.turn, choice)
        return (
            round.turn
            if isinstance(events[-1], RoundEnded)
            else winner(reduce(TIENLEN.evolve, events, round))
        )

    choices = TIENLEN.choices(round, seat)[0]
    return [
        write_move(choice, TIENLEN.moves[choice.type]) for choice in choices if after(round, choice) == seat
    ]


def test_endgames_without_hidden_cards_are_played_exactly():
    delicate = 0
    for seed in range(25):
        for game in positions(new_game("tienlen", 2, {"pass_locks_out": seed % 2 == 0}, seed), seed):
            if sum(hand.bit_count() for hand in game.table.round.hands) > 11:
                continue
            wins, position = can_win(game.table.round, game.seat), Position(game.view, game.events, 1)
            moves = position.distinct(game.view["moves"])
            proved = position.solve(np.array(list(moves)), 10**7)
            assert proved == {number: int(choice in wins) for number, choice in moves.items() if wins}
            if 0 < len(wins) < len(moves):
                delicate += 1
                assert game.choice("expert") in wins
    assert delicate >= 10


@pytest.fixture
def searched(monkeypatch):
    """The position of each search that is made."""
    made = []
    monkeypatch.setattr(race, "Position", lambda *call: made.append(Position(*call)) or made[-1])
    return made


@pytest.fixture
def no_time(monkeypatch):
    monkeypatch.setattr(race, "time", SimpleNamespace(monotonic=count().__next__))  # a second a glance


@pytest.fixture
def undecided(monkeypatch):
    monkeypatch.setattr(race._Field, "drop_losers", lambda *call: None)


@pytest.mark.usefixtures("no_time", "undecided")
@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("level", SEARCHES)
@pytest.mark.parametrize("effort", [0, 1])
def test_neither_low_effort_nor_the_clock_takes_a_search_under_its_floor(name, level, effort, searched):
    new_game(name, 4, {}, opener=0, deal=new_game(name, 4, {}).deal).choice(level, effort=effort, seed=None)
    assert SEARCHES[level].floor <= searched[0].work < 3 * SEARCHES[level].floor


@pytest.mark.usefixtures("undecided")
def test_at_no_effort_the_expert_stays_near_its_floor_all_through_a_round(searched):
    for game in list(positions(new_game("tienlen", 4, {}), 0))[::5]:
        game.choice("expert", effort=0)
    floor = SEARCHES["expert"].floor
    assert floor <= max(position.work for position in searched) < 1.4 * floor


@pytest.mark.long
def test_the_network_guesses_the_hands_of_players_like_itself_better_than_chance_or_hard_does():
    errors = {"chance": [], **{level: [] for level in SEARCHES}}
    for seed in range(200):
        game = new_game("tienlen", 4, {}, seed)
        while sum(hand.bit_count() for hand in game.table.round.hands) > 32 and not game.table.is_over:
            game = game.make(game.choice("hard", effort=0))
        true = by_rank(game.table.round.hands)
        manners = {"chance": Manner(temperature=1e9)} | {level: one.manner for level, one in SEARCHES.items()}
        for name, manner in manners.items():
            guessed = np.mean(
                [by_rank(state["hands"].tolist()) for state in guesses(game, 200, manner)], axis=0
            )
            errors[name].append(((guessed - true) ** 2).sum())
    assert fmean(errors["expert"]) < min(fmean(errors["hard"]), fmean(errors["chance"]))


def by_rank(hands):
    return np.array([[(hand >> 4 * rank & 15).bit_count() for rank in range(13)] for hand in hands])


@pytest.mark.parametrize(("seats", "by_network"), [(4, True), (2, False)])
def test_the_expert_guesses_by_the_network_until_two_are_left(seats, by_network, monkeypatch):
    manners, play_out = set(), Position.play_out
    monkeypatch.setattr(Position, "play_out", lambda *call: manners.add(call[-1]) or play_out(*call))
    for game in list(positions(new_game("tienlen", seats, {}), 0))[:4]:
        game.choice("expert", effort=0)
    assert [manner.guesses_by_network for manner in manners] == [by_network]


@pytest.mark.usefixtures("no_time", "undecided")
def test_the_clock_does_not_end_a_seeded_search(searched):
    new_game("vandtia", 4, {}).choice("hard", seed=1)
    assert searched[0].work >= SEARCHES["hard"].seconds * WORK_PER_SECOND


def test_a_level_that_searches_waits_for_the_search(monkeypatch, searched):
    waited = []
    monkeypatch.setattr(search, "prepare", lambda: waited.append(len(searched)))
    new_game("vandtia", 4, {}).choice("hard")
    assert (waited, len(searched)) == ([0], 1)


def test_a_stored_level_that_is_unknown_plays_as_normal():
    assert [level_for(name) for name in ("hard", "wizard")] == ["hard", "normal"]
    game = tienlen("4H 3C 5C 7C 8C 10C QC KC", "5S 6S 7S 8S JH").then("4H")
    assert game.choice("greedy") != game.choice("normal") == game.choice("wizard")


def test_each_level_thinks_for_less_than_its_fixed_time():
    for level, settings in SEARCHES.items():
        assert settings.floor / WORK_PER_SECOND < settings.seconds < LEVELS[level] / 1000 / 1.4


def test_a_game_without_a_search_has_no_hints_and_its_best_bot_plays_the_higher_levels(monkeypatch):
    monkeypatch.setitem(BOTS, "tienlen", BOTS["tienlen"]._replace(normal=lambda view: "best", searches=False))
    game = tienlen("4S 5S", "3S")
    assert [game.choice(level) for level in ("normal", "hard", "expert")] == ["best"] * 3
    assert rank_moves(game.view, game.events, seed=1) == []
    assert judge(game.view, game.events, game.view["moves"][0], seed=1) is None


def test_numba_still_honours_the_option_that_turns_off_its_memory_management():
    def allocate():
        return np.zeros(3)[0]

    with pytest.raises(Exception, match="Only accept returning of array passed into the function"):
        compiler.numba.njit(**compiler.OPTIONS)(allocate)()


def test_numba_keeps_compiled_code_in_the_folder_for_this_source():
    assert list(compiler.cache_folder().rglob("*simulate*"))


def test_importing_the_bots_and_the_analysis_does_not_load_numba():
    code = "import sys, cardshed.workers.bots.analysis; print({'numba', 'numpy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


def test_the_cache_changes_with_the_rules(monkeypatch, tmp_path):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    before = compiler.cache_folder()
    edited = tmp_path / "rules.py"
    edited.write_text("BURNING_RUN = 5")
    monkeypatch.setattr(vandtia_rules, "__file__", str(edited))
    assert before.parent == tmp_path
    assert compiler.cache_folder() != before


def test_there_is_no_cache_where_nothing_can_be_written(monkeypatch, tmp_path):
    (tmp_path / "file").touch()
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "file"))
    assert compiler.cache_folder() is None
