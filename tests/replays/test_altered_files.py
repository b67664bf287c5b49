"""A file that does not hold is refused at the first event that is wrong."""

import json
import re
from copy import deepcopy
from functools import cache
from hashlib import sha256
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardshed.domain.cards import NAMES
from cardshed.service.replays.verify import BadReplay
from cardshed.service.words import word
from tests.domain.chance import eventful_match, examples, played_out, tables
from tests.domain.dsl import Game, short_game, tienlen, vandtia_deal
from tests.domain.table.evenings import evening
from tests.replays.files import bytes_of, complaint, file_of, of_type, verified


def two_rounds(table):
    return file_of(played_out(played_out(Game(**table, rounds=2)).all_ready())), Random(table["seed"])


@examples(15)
@given(tables())
def test_an_altered_card_in_a_deal_is_found_at_that_deal(table):
    file, random = two_rounds(table)
    dealt = random.choice(of_type(file, "dealt"))
    piles = [*dealt["hands"], *dealt.get("face_up", ()), *dealt.get("face_down_cards", ())]
    cards = random.choice([*piles, dealt.get("stock_cards") or piles[0]])
    index = random.randrange(len(cards))
    cards[index] = random.choice([name for name in NAMES if name != cards[index]])
    assert complaint(file).event == dealt["version"]


@examples(15)
@given(tables())
def test_an_altered_seed_is_found_at_its_commitment_and_with_a_matching_commitment_at_the_deal(table):
    file, random = two_rounds(table)
    round = random.randrange(2)
    committed, dealt, revealed = (
        of_type(file, type)[round] for type in ("seed_committed", "dealt", "seed_revealed")
    )
    revealed["seed"] = random.randbytes(32).hex()
    assert complaint(file).event == committed["version"]
    committed["commitment"] = sha256(revealed["seed"].encode()).hexdigest()
    assert complaint(file).event == dealt["version"]


@examples(20)
@given(tables(), st.sampled_from(["seat", "twice", "mixed"]))
def test_a_move_against_the_rules_is_found_at_that_move(table, cheat):
    file, random = two_rounds(table)
    played = random.choice(of_type(file, "played"))
    if cheat == "seat":
        played["seat"] = (played["seat"] + 1) % table["seats"]
    elif cheat == "twice":
        played["cards"] *= 3
    else:
        played["cards"] = ["3S", "5S"]
    assert complaint(file).event == played["version"]


def test_a_play_that_is_too_low_is_explained():
    file = file_of(tienlen(["9S KS", "4S QS"], turn=0).play("9S", "QS", "KS"))
    played = of_type(file, "played")[1]
    played["cards"] = ["4S"]
    assert re.match(f"At event {played['version']}: .* beat ", word(complaint(file).message))


def salted():
    game = (
        Game("tienlen", "north open open", turn_seconds=30).join("east", salt="pepper").wait(1).join("south")
    )
    return file_of(game.wait(30).play(game.moves[0], timed_out=True).finish_round())


@pytest.mark.parametrize(
    ("type", "changes", "found_at"),
    [
        ("salted", {"salt": "sugar"}, "dealt"),
        ("created", {"rules": {"pass_locks_out": False, "hand_size": 13}}, "dealt"),
        ("created", {"turn_seconds": 31}, "timed_out"),
        ("round_ended", {"points": [9, 9, 9]}, "round_ended"),
        ("went_out", {"place": 2}, "went_out"),
        ("passed", {"note": "extra"}, "passed"),
        ("passed", {"at": "yesterday"}, "passed"),
    ],
)
def test_any_other_change_is_found_where_it_first_matters(type, changes, found_at):
    file = salted()
    of_type(file, type)[0].update(changes)
    assert complaint(file).event == of_type(file, found_at)[0]["version"]


def test_a_name_with_control_characters_is_refused_as_such():
    file = salted()
    of_type(file, "seated")[0]["name"] = "\x1b[31mNorth"
    assert re.match("At event 2: name: .*control characters", word(complaint(file).message))


@pytest.mark.parametrize(
    ("type", "change", "sentence"),
    [
        ("went_out", {"place": 2}, 'This "went_out" event gives "place" as 2, but by the rules it is 1.'),
        (
            "went_out",
            {"type": "passed"},
            'By the rules, the next event is "went_out", but the file has "passed".',
        ),
        ("went_out", {"note": 1}, 'A "went_out" event has no field called "note".'),
        ("dealt", {"hands": []}, "These are not the cards that the round's seed and salts give."),
    ],
)
def test_a_fault_reads_as_a_sentence(type, change, sentence):
    file = salted()
    event = of_type(file, type)[0]
    event.update(change)
    assert word(complaint(file).message) == f"At event {event['version']}: {sentence}"


def test_a_field_that_every_release_wrote_may_not_be_absent_and_a_later_one_may_not_be_wrong():
    file = salted()
    began, dealt = of_type(file, "round_began", "dealt")
    del dealt["hands"]
    assert complaint(file).event == dealt["version"]
    began["lineup"].reverse()
    assert complaint(file).event == began["version"]


def test_nobody_can_be_written_down_as_absent_who_was_not():
    file = file_of(short_game(turn_seconds=30).leave("north").finish_round())
    left = of_type(file, "left")[0]
    left["reason"] = "absent"
    assert complaint(file).event == left["version"]


def test_one_player_cannot_be_written_into_two_seats():
    file = salted()
    seated = of_type(file, "seated")[-1]
    seated["player"] = "east"
    assert complaint(file).event == seated["version"]


def test_a_round_whose_seed_is_never_revealed_is_refused_even_if_it_was_dealt_from_an_empty_one():
    file = file_of(Game("tienlen", 2).finish_round())
    file["events"].pop()
    committed = of_type(file, "seed_committed")[0]
    committed["commitment"] = sha256(b"").hexdigest()
    assert complaint(file).event == committed["version"]


@pytest.mark.parametrize(
    "game",
    [
        tienlen(["3S 5S", "4S 9S", "6S"]).finish_round(),
        vandtia_deal(["3S 10S", "4S 9S"], stock="5S").finish_round(),
        Game("tienlen", 2, deal={"hands": ((0,), (1,))}, rules={"hand_size": 13}, rounds=2)
        .finish_round()
        .all_ready()
        .finish_round(),
    ],
)
def test_a_file_that_lost_its_last_events_is_refused_unless_whole_rounds_remain(game):
    file = file_of(game)
    whole = {of_type(file, "round_ended")[0]["version"]}
    for kept in set(range(len(file["events"]))) - whole:
        assert complaint(file | {"events": file["events"][:kept]}).code == "invalid_replay"


def test_a_file_cut_at_any_byte_is_refused():
    data = bytes_of(tienlen(["3S", "4S"]).finish_round()).strip()
    assert {complaint(data[:length]).event for length in range(len(data))} == {None}


@pytest.mark.parametrize(
    ("heading", "words"),
    [
        ({"format": "other"}, "not a replay"),
        ({"format_version": 2}, "newer"),
        ({"game": "vandtia"}, "another game"),
    ],
)
def test_the_heading_must_name_this_format_and_this_game(heading, words):
    assert words in word(complaint(salted() | heading).message)


@cache
def samples():
    fork = Game("tienlen", 2, deal={"hands": ((0, 8), (4, 12))}, moves=((0, "play", (0,), 0, 0),))
    table_cards = vandtia_deal(["3S 5S", "4S 9S"], ["5D KD", "6D"], ["2S", "3H"], "7S 8S")
    table_cards.play("swap 3S 1").all_ready().play("stack 5S 0 0")
    *_, match = eventful_match("tienlen", 3, {"hand_size": 13}, seed=3, rounds=2)
    *_, eventful = evening("tienlen", 3)
    return [file_of(game.finish_round()) for game in (fork, table_cards, match, eventful)]


def slots(value):
    """Every place in a JSON value, as its container and its key."""
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from slots(value[key])


awkward = st.sampled_from(
    [
        "\x1b[2J\n",
        "\ud800",
        "\u202e",
        "3S",
        "ready",
        "seated",
        "timed_out",
        "0001-01-01T00:00+23:59",
        -1,
        1,
        7,
        10**30,
    ]
)
json_values = st.recursive(
    awkward | st.none() | st.booleans() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(awkward.map(str), inner, max_size=2),
    max_leaves=4,
)


def check_is_read_or_refused_printably(file):
    try:
        verified(file)
    except BadReplay as bad:
        detail = word(bad.message)
    else:
        detail = ""
    assert detail.isprintable()


@examples(150)
@given(st.integers(0, 2**32), json_values)
def test_a_file_with_any_value_in_any_place_is_read_or_refused_printably(seed, value):
    random = Random(seed)
    file = deepcopy(random.choice(samples()))
    by_type = {event["type"]: event for event in random.sample(file["events"], len(file["events"]))}
    part = random.choice([file, file["events"][0], *by_type.values()])
    container, key = random.choice(list(slots(part)))
    match random.randrange(5):
        case 0:
            del container[key]
        case 1 if isinstance(container, dict):
            container[str(value)] = value
        case 2:
            part["type"] = random.choice(sorted(by_type))
        case _:
            container[key] = value
    check_is_read_or_refused_printably(file)


@examples(100)
@given(st.binary(max_size=30) | json_values.map(lambda value: json.dumps(value).encode()))
def test_any_bytes_are_refused_printably(data):
    assert word(complaint(data).message).isprintable()


def test_endless_nesting_is_refused():
    assert "nested" in word(complaint(b"[" * 200_000).message)
