"""An option's `void_at` names the tables at which it could never apply."""

from itertools import combinations, product

import pytest

from cardshed.domain.refusals import Invalid
from cardshed.domain.rulesets import RULESETS
from cardshed.domain.tienlen import TIENLEN, instant_wins
from tests.domain.dsl import tienlen


def is_void(ruleset, name, rules, seats=None):
    [option] = (option for option in ruleset.options if option.name == name)
    return any(
        case.rules.items() <= rules.items() and (case.seats is None or seats in case.seats)
        for case in option.void_at
    )


@pytest.mark.parametrize("ruleset", RULESETS.values(), ids=RULESETS)
def test_the_options_declare_every_pair_that_is_refused(ruleset):
    for one, other in combinations(ruleset.options, 2):
        for first, second in product(one.choices, other.choices):
            rules = ruleset.defaults | {one.name: first, other.name: second}
            if any(
                is_void(ruleset, option.name, rules) or (option.needs and not rules[option.needs])
                for option in ruleset.options
                if rules[option.name]
            ):
                with pytest.raises(Invalid):
                    ruleset.check_rules(rules)
            else:
                ruleset.check_rules(rules)


@pytest.mark.parametrize(("seats", "hand_size"), list(product(TIENLEN.players, (None, 13))))
def test_instant_wins_are_void_where_hands_have_another_size(seats, hand_size):
    rules = TIENLEN.new_rules({"hand_size": hand_size})
    hand = TIENLEN.deal(lambda deck: deck, seats, rules)["hands"][0]
    assert is_void(TIENLEN, "instant_wins", rules, seats) == (len(hand) != instant_wins.HAND_SIZE)


@pytest.mark.parametrize("seats", TIENLEN.players)
def test_locking_out_is_void_where_one_pass_ends_the_trick(seats):
    game = tienlen(["3S 9S", "4S 10S", "5S JS", "6S QS"][:seats]).play("3S", "pass")
    has_ended = any(event["type"] == "trick_won" for event in game.last_events())
    assert is_void(TIENLEN, "pass_locks_out", TIENLEN.defaults, seats) == has_ended
