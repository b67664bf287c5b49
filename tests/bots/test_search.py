import random
import subprocess
import sys
from functools import cache, reduce
from itertools import count, permutations
from operator import or_
from statistics import fmean
from types import SimpleNamespace

import numpy as np
import pytest

from domain.cards import DECK, NAMES, without
from domain.events import Dealt, RoundEnded
from domain.moves import write_move
from domain.refusals import Refused
from domain.seating import mask_of
from domain.tienlen import TIENLEN
from domain.vandtia.round import holding
from domain.vandtia.rules import ACE, count_of, special_ranks
from service.levels import LEVELS
from tests.bots.tables import Game, any_table, cards, new_game, positions, set_up, tienlen, vandtia
from workers import search
from workers.analysis import rank_moves
from workers.search import compiler, race
from workers.search.position import Position
from workers.search.vandtia.memory import Memory

GAMES = ["tienlen", "vandtia"]


@pytest.fixture(autouse=True, scope="module")
def _compiled():
    search.prepare()


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("seed", range(14))
def test_every_level_plays_legally_at_every_kind_of_table(name, seed):
    game, levels = any_table(name, seed), list(LEVELS)
    while not game.table.is_over:
        level = levels[(game.seat + seed) % len(levels)]
        game = game.make(game.choice(level, effort=0.1, seed=game.table.version))
    assert sorted(game.table.places) == list(range(1, len(game.table.seats) + 1))


def redealt(game: Game, chance: random.Random) -> Game:
    """The same moves from another deal, where the cards that the seat in turn never saw are shuffled."""
    ruleset, events = game.table.ruleset, game.events
    deal = next(event.deal for event in game.entries[0].events if isinstance(event, Dealt))
    unseen = [card for card in DECK if f"'{NAMES[card]}'" not in str(events)]
    other = dict(zip(unseen, chance.sample(unseen, len(unseen)), strict=True))

    def changed(part):
        return other.get(part, part) if isinstance(part, int) else tuple(map(changed, part))

    deal = {name: changed(part) for name, part in deal.items()}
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


def guesses(game: Game, number: int):
    position = Position(game.view, game.events, seed=1)
    candidate = np.array([position.encode(game.view["moves"][0])])
    for _ in range(number):
        position.play_out(candidate, 1)
        yield position.states[0]


@pytest.mark.parametrize("seed", range(9))
def test_a_guess_at_tienlen_hands_deals_each_seat_its_number_of_unseen_cards(seed):
    for game in list(positions(any_table("tienlen", seed), seed))[::5]:
        true = game.table.round.hands
        played = mask_of(card for event in game.events for card in cards(" ".join(event.get("cards", []))))
        for state in guesses(game, 3):
            hands = state["hands"][: len(true)].tolist()
            assert hands[game.seat] == true[game.seat]
            assert [hand.bit_count() for hand in hands] == [hand.bit_count() for hand in true]
            assert sum([*hands, played]) == reduce(or_, hands, played)


@pytest.mark.parametrize("seed", range(14))
def test_what_is_remembered_of_vandtia_hands_is_true(seed):
    for game in list(positions(any_table("vandtia", seed), seed))[::7]:
        memory = Memory(game.events, game.table.round.house)
        for recalled, player in zip(memory.hands, game.table.round.players, strict=True):
            unseen = without(player.hand, cards(" ".join(recalled.known)))
            assert len(unseen) == len(recalled.impossible)
            assert not recalled.impossible or any(
                not any(mask & holding([card]) for mask, card in zip(recalled.impossible, order, strict=True))
                for order in permutations(unseen)
            )


def test_a_pile_that_was_picked_up_is_in_every_guess_at_that_hand():
    game = set_up(vandtia("3S AS AH 9S", "3H 4S 5S")).then("3S", "3H", "AS", "pick_up")
    for state in guesses(game, 50):
        assert count_of(state["known"][1], ACE) == 1
        # Its two other cards did not fit on an ace.
        assert count_of(state["hand"][1], ACE) == 1
        assert not state["hand"][1] & special_ranks(0)


def test_a_seat_that_passed_on_a_low_card_is_guessed_to_hold_lower_ones():
    game = tienlen("9H 5S 5C KS", "3S 4H", "AS 6D 7H 2C").then("9H", "pass", "AS", "pass", "pass", "6D")
    higher = [(int(state["hands"][1]) >> cards("10S")[0]).bit_count() for state in guesses(game, 500)]
    assert fmean(higher) < 0.5  # by chance it would be 1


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
            assert proved == {number: 1 if choice in wins else 2 for number, choice in moves.items()}
            if 0 < len(wins) < len(moves):
                delicate += 1
                assert game.choice("expert") in wins
    assert delicate >= 10


def test_a_search_that_cannot_run_yet_or_has_no_time_plays_as_normal(monkeypatch):
    rounds = list(positions(new_game("tienlen", 4, {}), 0))
    normal = [game.choice("normal") for game in rounds]
    assert [game.choice("hard") for game in rounds] != normal
    assert [game.choice("hard", effort=0.01) for game in rounds] == normal
    monkeypatch.setattr(search, "is_ready", lambda: False)
    assert [game.choice("expert") for game in rounds] == normal


def test_the_clock_ends_a_search_unless_it_is_seeded(monkeypatch):
    game, batches, play_out = new_game("vandtia", 4, {}), [], Position.play_out
    monkeypatch.setattr(Position, "play_out", lambda *call: batches.append(call) or play_out(*call))
    monkeypatch.setattr(race, "time", SimpleNamespace(monotonic=count().__next__))  # a second a glance
    assert game.choice("expert", seed=None) in game.view["moves"]
    assert not batches
    game.choice("expert", seed=1)
    assert batches


def test_importing_the_bots_and_the_analysis_does_not_load_numba():
    code = "import sys, workers.bots, workers.analysis; print({'numba', 'numpy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


def test_the_cache_changes_with_the_rules(monkeypatch, tmp_path):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    before = compiler.cache_folder()
    edited = tmp_path / "rules.py"
    edited.write_text("BURNING_RUN = 5")
    monkeypatch.setattr(compiler.vandtia_rules, "__file__", str(edited))
    assert before.parent == tmp_path
    assert compiler.cache_folder() != before


def test_there_is_no_cache_where_nothing_can_be_written(monkeypatch, tmp_path):
    (tmp_path / "file").touch()
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "file"))
    assert compiler.cache_folder() is None
