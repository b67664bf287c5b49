"""What holds in every round, at every table size and under every option."""

from collections import Counter
from itertools import chain, combinations, islice, product
from random import Random

from hypothesis import assume, given
from hypothesis import strategies as st

from cardshed.domain.cards import DECK, NAMES, names
from cardshed.domain.moves import Move
from cardshed.domain.refusals import Refused
from cardshed.domain.seating import mask_of, members_of
from cardshed.domain.sight import ALL, SPECTATOR
from cardshed.domain.table.commands import Act
from cardshed.domain.table.events import RoundBegan
from cardshed.domain.table.evolve import fold, table_before
from cardshed.domain.table.show import show_entry
from cardshed.domain.table.view import public_view, seat_view
from cardshed.service.replays.file import write_replay
from cardshed.service.replays.verify import verify
from tests.domain.chance import eventful_match, examples, played_out, positions, random_act, seeds, tables
from tests.domain.dsl import Game


def cards_in_sight(game):
    view = public_view(game.table, ALL)
    found = Counter(view["table"].get("pile", []) + view["table"].get("stock_cards", []))
    for seat in view["seats"]:
        found.update(
            chain(seat["hand"], *seat.get("face_up", ()), filter(None, seat.get("face_down_cards", ())))
        )
    return found


@examples(30)
@given(tables())
def test_cards_are_conserved_and_every_round_ends(table):
    game = Game(**table)
    before, pile = cards_in_sight(game), []
    assert set(before.values()) <= {1, 2}
    for number, _ in enumerate(islice(positions(game), 1, None)):
        assert number < 25_000
        first, *rest = game.last_events()
        laid = first.get("cards") or [first.get("card")]
        if table["game"] == "tienlen":
            gone = first.get("cards", [])
        else:
            gone = pile + laid if any(event["type"] == "burned" for event in rest) else []
            pile = game.pile.split()
        after = cards_in_sight(game)
        assert after + Counter(gone) == before
        before = after
    assert game.status == "finished"


@examples(60)
@given(tables())
def test_ties_share_their_worst_place_payments_add_up_to_zero_and_the_replay_verifies(table):
    game = played_out(Game(**table))
    events = shown(game, SPECTATOR)
    (ended,) = (event for event in events if event["type"] == "round_ended")
    places, seats = ended["places"], table["seats"]
    assert places == [sum(other <= place for other in places) for place in places]
    net = Counter()
    for payment in ended["payments"]:
        assert payment["points"] > 0
        assert payment["from"] != payment["to"]
        net.update({payment["from"]: -payment["points"], payment["to"]: payment["points"]})
    for_places = [0 if table["rules"].get("scoring") == "cards_left" else seats - place for place in places]
    assert ended["points"] == game.column("score") == [for_places[seat] + net[seat] for seat in range(seats)]
    paid = [
        {field: event[field] for field in ("from", "to", "points", "for")}
        for event in events
        if event["type"] == "paid"
    ]
    assert paid == ended["payments"]
    *_, (_, proven) = verify(b"".join(write_replay(game.table.ruleset, game.entries)))
    assert list(proven.places) == places


def subsets(cards):
    return chain.from_iterable(combinations(cards, size) for size in range(1, len(cards) + 1))


def combination(cards):
    """Tiến Lên's combinations, written apart from the rules under test: kind, size and top card."""
    ranks = Counter(card // 4 for card in cards)
    if len(ranks) == 1:
        return ("single", "pair", "triple", "quad")[len(cards) - 1], len(cards), max(cards)
    in_a_row = len(ranks) >= 3 and max(ranks) - min(ranks) == len(ranks) - 1 and max(ranks) < 12
    kind = {(1,): "straight", (2,): "pair_run"}.get(tuple(set(ranks.values())))
    return (kind, len(cards), max(cards)) if in_a_row and kind else None


def beats(play, led):
    bombs = [("pair_run", 6), ("quad", 4), *(("pair_run", size) for size in range(8, 26, 2))]
    if play[:2] == led[:2]:
        return play[2] > led[2]
    if led[:2] in bombs:
        return play[:2] in bombs[bombs.index(led[:2]) + 1 :]
    return NAMES[led[2]][0] == "2" and play[:2] in {"single": bombs, "pair": bombs[1:]}.get(led[0], [])


def crowded_hands(random):
    """Two hands from few ranks each, so that runs and bombs are common."""
    deck = list(DECK)
    for _ in range(2):
        low = random.choice([*range(0, len(deck) - 12, 4), len(deck) - 12, len(deck) - 12])
        hand = random.sample(deck[low : low + random.choice([12, 16, 20])], 10)
        deck = [card for card in deck if card not in hand]
        yield tuple(hand)


@examples(40)
@given(seeds, st.sampled_from([None, 0]))
def test_tienlen_accepts_lists_and_marks_exactly_what_brute_force_finds(seed, opener):
    random = Random(seed)
    hands = tuple(crowded_hands(random))
    game = Game("tienlen", 2, deal={"hands": hands}, opener=opener)
    required = set() if opener == 0 else {min(chain(*hands))}
    while game.status == "playing":
        (seat,), round = game.turn, game.table.round
        hand, led = members_of(round.hands[seat]), round.to_beat and combination(round.to_beat)
        legal = [
            cards
            for cards in subsets(hand)
            if (play := combination(cards)) and required <= set(cards) and (not led or beats(play, led))
        ]
        assert [cards for cards in subsets(hand) if game.accepts(Act(seat, Move("play", cards)))] == legal
        lowest_suits = {combination(cards): cards for cards in reversed(legal)}
        expected = [Move("play", cards) for cards in lowest_suits.values()] + [Move("pass")] * bool(led)
        assert sorted(game.listed()) == sorted(expected)
        assert seat_view(game.table, seat)["playable"] == names(sorted(set(chain(*legal))))
        game.do(Act(seat, random.choice(expected)))
        required = set()


def conceivable_vandtia_moves(game, seat):
    player = game.table.round.players[seat]
    own = [*player.hand, *player.face_up_cards, *(card for card in player.face_down if card is not None)]
    yield from map(Move, ("ready", "chance", "pick_up"))
    yield from (Move("flip", position=position) for position in range(5))
    for rank in range(13):
        yield from (Move("play", cards) for cards in subsets([card for card in own if card // 4 == rank]))
    if game.table.round.phase != "play":
        for card, position in product(own, range(5)):
            yield Move("swap", (card,), position=position)
            yield from (Move("stack", (card,), onto, position) for onto in range(len(game.table.seats) + 1))


def without_suits(move):
    return move._replace(cards=tuple(card // 4 for card in move.cards))


@examples(30)
@given(tables("vandtia"))
def test_vandtia_lists_one_equal_of_each_accepted_move_and_marks_exactly_their_cards(table):
    game = Game(**table)
    for random in positions(game):
        if random.random() < 0.1:
            seat = random.choice(game.turn)
            accepted = {
                move for move in conceivable_vandtia_moves(game, seat) if game.accepts(Act(seat, move))
            }
            listed = game.listed(seat)
            assert all(game.accepts(Act(seat, move)) for move in listed)
            assert sorted(map(without_suits, listed)) == sorted(set(map(without_suits, accepted)))
            playable = {NAMES[card] for move in accepted for card in move.cards}
            assert set(seat_view(game.table, seat)["playable"]) == playable


@examples(20)
@given(tables())
def test_the_first_event_and_the_latest_round_fold_to_the_same_table_as_all_events(table):
    for match in eventful_match(**table):
        latest = match.entries[-1]
        if len(match.entries) == 1 or any(isinstance(event, RoundBegan) for event in latest.events):
            short = table_before(match.entries[0])
        short = fold(short, [latest])
        assert short == match.table


def with_hidden_cards_shuffled(table, viewer, random):
    round = table.round
    if table.setup.game == "tienlen":
        hidden = list(members_of(mask_of(DECK) & ~(round.hands[viewer] if viewer != SPECTATOR else 0)))
        random.shuffle(hidden)
        hands = [
            hand if seat == viewer else mask_of(hidden.pop() for _ in range(hand.bit_count()))
            for seat, hand in enumerate(round.hands)
        ]
        return table._replace(round=round._replace(hands=tuple(hands)))

    def others(cards):
        return tuple(None if card is None else random.choice(DECK) for card in cards)

    players = [
        player._replace(
            hand=player.hand if seat == viewer else others(player.hand), face_down=others(player.face_down)
        )
        for seat, player in enumerate(round.players)
    ]
    return table._replace(round=round._replace(players=tuple(players), stock=others(round.stock)))


def refusal_of(table, seat, move):
    try:
        table.ruleset.decide(table.round, seat, move)
    except Refused as refused:
        return vars(refused)
    return None


@examples(30)
@given(tables())
def test_changing_hidden_cards_changes_no_view_and_no_refusal(table):
    game = Game(**table)
    for random in positions(game):
        if random.random() < 0.15:
            real, seat = game.table, random.choice(game.turn)
            assert public_view(with_hidden_cards_shuffled(real, SPECTATOR, random)) == public_view(real)
            for viewer in (random.randrange(table["seats"]), seat):
                other = with_hidden_cards_shuffled(real, viewer, random)
                assert seat_view(other, viewer) == seat_view(real, viewer)
            for type, fields in real.ruleset.moves.items():
                for card in random.sample(DECK, 8 if fields else 1):
                    move = Move(type, (card,), position=card % 3)
                    assert refusal_of(other, seat, move) == refusal_of(real, seat, move)


def shown(game, sight):
    return [event for entry in game.entries for event in show_entry(game.table.ruleset, entry, sight)]


@examples(20)
@given(tables())
def test_only_a_private_event_shows_a_seat_more_than_a_spectator(table):
    game = Game(**table)
    for _ in positions(game):
        pass
    events, public = [event for entry in game.entries for event in entry.events], shown(game, SPECTATOR)
    for seat in range(table["seats"]):
        pairs = zip(events, shown(game, seat), public, strict=True)
        assert {
            type(event) for event, own, to_all in pairs if own != to_all
        } <= game.table.ruleset.private_events


def relabelled(cards, labels):
    return (
        labels.get(cards, cards)
        if isinstance(cards, int)
        else tuple(relabelled(each, labels) for each in cards)
    )


@examples(40)
@given(tables(), st.integers(0, 30))
def test_exchanging_cards_that_were_never_turned_up_changes_no_shown_event(table, length):
    if table["rules"].get("instant_wins"):
        # Other hidden cards could win at once.
        table["rules"] |= {"instant_wins": False, "more_instant_wins": False}
    deal = next(event for event in Game(**table).entries[0].events if event.type == "dealt").deal
    # With the opener given, or suits that mean nothing, the same moves stay legal.
    game, random, acts = Game(**table, deal=deal, opener=0), Random(table["seed"]), []
    while game.status == "playing" and len(acts) < length:
        acts.append(random_act(game, random))
        game.do(acts[-1])
    assume(game.status == "playing" or not table["rules"].get("penalties"))  # leftovers tell of the cards
    viewer = random.randrange(SPECTATOR, table["seats"])
    known = set(cards_known_to(viewer, deal, game.entries))
    labels = {}
    for group in [DECK] if table["game"] == "tienlen" else [DECK[low : low + 4] for low in DECK[::4]]:
        hidden = [card for card in group if card not in known]
        labels |= zip(hidden, hidden[1:] + hidden[:1], strict=True)
    other = Game(**table, deal={part: relabelled(cards, labels) for part, cards in deal.items()}, opener=0)
    for act in acts:
        other.do(act)
    assert shown(other, viewer) == shown(game, viewer)


def cards_known_to(viewer, deal, entries):
    yield from chain(*deal.get("face_up", ()), deal["hands"][viewer] if viewer != SPECTATOR else ())
    for event in chain.from_iterable(entry.events for entry in entries):
        if event.type in ("swapped", "stacked", "chanced", "flipped"):
            yield event.card
        elif event.type == "played" or (event.type == "drew" and event.seat == viewer):
            yield from event.cards
