"""What a round of self-play teaches the networks.

The critic learns by TD(λ). The policy learns by policy gradient against the critic, and from trials. A trial
plays out a move that was not made, as the search would, and so finds good moves that the policy never risks.
"""

from typing import NamedTuple

import numpy as np

from cardshed.domain.tienlen.rules import MAX_PLAYS
from cardshed.workers.bots.search import games, network, playouts
from cardshed.workers.bots.search.basics import Array, State, below, outcome, uniform
from cardshed.workers.bots.search.compiler import compilable, compiled
from cardshed.workers.bots.search.network import MOVE, Decision, Network
from cardshed.workers.bots.search.tools import Tools, new_tools
from cardshed.workers.lab.training.deals import seat_greedy_players
from cardshed.workers.lab.training.gradients import draw, to_slopes
from cardshed.workers.lab.training.learner import Learner, teach_critic, teach_policy

_GREEDY_SEATS = 0.05
_LESSONS = 25
"""Decisions of one round are much alike, so after this many the critic learns from ever fewer."""
_LONGEST = 5_000
"""The lists of facts that there is room for in one round."""
_REACH = 4.5
"""The chance of a move's trial falls by a factor of e for each such step down in score."""
_HORIZON = 6
"""The decisions of a trial before the critic judges it."""
_NO_TRIAL = -1
_NOTE = np.dtype(
    [
        *((name, "i8") for name in ("seat", "start", "count")),  # `start` is where its facts begin
        *((name, "i8") for name in ("best", "chosen", "tried")),  # indexes of moves
        *((name, "f8") for name in ("worth", "points")),  # as the critic foresees them
        ("trial", "f8"),  # what the tried move was worth
        ("gap", "f8"),  # the chosen move's score less the tried one's
    ]
)


class Method(NamedTuple):
    variety: float
    """What a unit of score is to be worth."""
    temperature: float
    """How loosely the policy is followed."""
    trace: float
    """The λ of TD(λ). The longer a game's rounds, the nearer to 1 it must be, or the policy grows short-sighted."""
    trials: float
    """How keen it is on trials. At 1, a move that the policy likes as much as its favourite is sure of one."""


class Notebook(NamedTuple):
    """Room for one round."""

    notes: Array
    decisions: Decision
    """One after another."""
    returns: Array
    """For each seat: the outcome that the decision in hand is taught."""
    moves: Array
    tools: Tools
    """For trials."""


def new_notebook(weights: Array, networks: Network) -> Notebook:
    moves, tools = np.empty(MAX_PLAYS, np.int64), new_tools(weights, networks)
    return Notebook(np.empty(_LONGEST, _NOTE), network.new_decision(_LONGEST), np.empty((8, 2)), moves, tools)


@compiled
def learn(states: Array, spare: Array, learner: Learner, notebook: Notebook, method: Method) -> None:
    """Play each round, and add to the gradients. `spare` has room for two states."""
    for table in range(len(states)):
        spare[0] = states[table]
        seat_greedy_players(spare[0], _GREEDY_SEATS)
        _look_back(spare[0], learner, notebook, _play(spare, notebook, method), method)


@compilable
def _play(states: Array, notebook: Notebook, method: Method) -> int:
    """Play the first state's round, and return how many decisions were noted."""
    state, moves, tools, noted, start = states[0], notebook.moves, notebook.tools, 0, 0
    while state.remaining:
        count = games.legal_moves(state, moves)
        if count == 1 or state.like_greedy >> state.turn & 1 or start + MOVE + count > _LONGEST:
            games.make(state, playouts.greedy_move(state, moves, count))
            continue
        note, scores = notebook.notes[noted], notebook.decisions.scores[start : start + count]
        decision = Decision(notebook.decisions.facts[start:], scores)
        note.seat, note.start, note.count = state.turn, start, count
        note.best = network.rate(state, tools.weights, tools.networks, moves, count, decision)
        note.worth, note.points = network.foresee(state, tools.networks, moves, note.best, decision)
        rated = tools.decision.scores[:count]
        for index in range(count):
            rated[index] = scores[index]
            scores[index] /= method.temperature
        note.chosen = draw(state, scores)
        note.tried = _worth_a_trial(state, rated, note.chosen, rated[note.best], method)
        if note.tried != _NO_TRIAL:
            note.gap = rated[note.chosen] - rated[note.tried]
            states[1] = state
            note.trial = playouts.look_ahead(states[1], moves[note.tried], tools, _HORIZON)[1][0]
        noted, start = noted + 1, start + MOVE + count
        games.make(state, moves[note.chosen])
    return noted


@compilable
def _worth_a_trial(state: State, scores: Array, chosen: int, highest: float, method: Method) -> int:
    tried, total = _NO_TRIAL, 0.0
    for index in range(len(scores)):
        if index != chosen:
            chance = method.trials * np.exp((scores[index] - highest) / _REACH)
            total += chance
            tried = index if uniform(state) * total < chance else tried
    return tried if uniform(state) < total else _NO_TRIAL


@compilable
def _look_back(state: State, learner: Learner, notebook: Notebook, noted: int, method: Method) -> None:
    returns, trace = notebook.returns, method.trace
    for seat in range(state.players):
        returns[seat, 0], returns[seat, 1] = outcome(state, seat)
    for decision in range(noted - 1, -1, -1):
        note = notebook.notes[decision]
        seat, facts = note.seat, notebook.decisions.facts[note.start :]
        slopes = notebook.decisions.scores[note.start : note.start + note.count]
        advantage, surplus = returns[seat, 0] - note.worth, returns[seat, 1] - note.points
        to_slopes(slopes, note.chosen, advantage, method.variety * method.temperature)
        if note.tried != _NO_TRIAL:
            made = _worth_after(state, notebook.notes[decision:noted])
            error = made - note.trial - method.variety * note.gap
            slopes[note.chosen] += error
            slopes[note.tried] -= error
        teach_policy(learner, facts, slopes, uniform(state))
        if below(state, decision + 1) < _LESSONS:
            teach_critic(learner, facts, note.best, (advantage, surplus))
        returns[seat, 0], returns[seat, 1] = note.worth + trace * advantage, note.points + trace * surplus


@compilable
def _worth_after(ended: State, notes: Array) -> float:
    """What the move of the first note was worth, judged as far ahead as a trial is."""
    for index in range(_HORIZON + 1, len(notes)):
        if notes[index].seat == notes[0].seat:
            return float(notes[index].worth)
    return outcome(ended, notes[0].seat)[0]
