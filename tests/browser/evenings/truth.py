"""What the page must say in English. It is read from the table itself, so a fault in the view shows too."""

from babel.lists import format_list

from cardshed.domain.events import RoundEnded
from cardshed.domain.sight import SPECTATOR


def ordinal(place):
    return {None: "", 1: "1st", 2: "2nd", 3: "3rd"}.get(place, f"{place}th")


def plates(table):
    return [_plate(table, number) for number in range(len(table.seats))]


def _plate(table, number):
    seat, shown = table.seats[number], _shown(table, number)
    named = table.member(seat.player) if seat.player else table.dealt_to(number)
    return {
        "seat": number,
        "name": seat_name(table, number, is_short=True),
        "score": "" if table.setup.rounds == 1 else str(named.score),
        "place": ordinal(table.places[number] if table.places else shown["place"]),
        "cards": shown["cards"],
    }


def _shown(table, number):
    try:
        return table.ruleset.show_seat(table.round, number, SPECTATOR)
    except ValueError:  # between a seat's last play and its going out, where no command ends
        return {"cards": 0, "place": None}


def _other_owner(table, number):
    """Whose result a seat's cards make, if that is not whoever plays them."""
    seat = table.seats[number]
    owner = table.dealt_to(number) if seat.dealt_in else seat
    return None if (owner.player, owner.bot) == (seat.player, seat.bot) else owner


def seat_name(table, number, is_short=False):
    seat = table.seats[number]
    if seat.is_open:
        return "Open seat"
    if owner := _other_owner(table, number):
        return f"{seat.name} (for the bot)" if seat.player else f"Bot for {owner.name}"
    alike = [
        n for n, other in enumerate(table.seats) if other.name == seat.name and not _other_owner(table, n)
    ]
    name = seat.name.removesuffix(" bot") if is_short else seat.name
    return f"{name} {number + 1}" if len(alike) > 1 else name


def _member_name(table, who, seat):
    seats = {member.seat for member, _ in table.standings if member.bot == who.bot}
    seats |= {n for n, other in enumerate(table.seats) if other.bot == who.bot and not other.stand_in}
    return f"{who.name} {seat + 1}" if who.bot and seat is not None and seats - {seat} else who.name


def last_ending(evening, table):
    """How the latest round ended and the table then, until the next deal."""
    if not table.places:
        return None, None
    for entry in reversed(evening.entries):
        for index, event in enumerate(entry.events):
            if isinstance(event, RoundEnded) and entry.version <= table.version:
                return event, evening.table_at(entry.version - len(entry.events) + index + 1)
    raise AssertionError


def results(evening, table):
    """Each member's place and points in the latest round."""
    ended, then = last_ending(evening, table)
    return (
        {seat.member: (ended.places[n], ended.points[n]) for n, seat in enumerate(then.seats)}
        if ended
        else {}
    )


def rows(evening, table, viewer):
    """Each is a name, the facts below it, a rank and a total."""
    standings = table.standings if table.rounds_finished else ()
    made, seated, latest = [], set(), results(evening, table)
    for member, rank in standings:
        here = [
            n
            for n, seat in enumerate(table.seats)
            if (seat.player, seat.bot) == (member.player, member.bot)
            and n == member.seat
            and not table.is_over
        ]
        seated.update(here)
        facts = [member.player and member.player == viewer and "you", member.left and not here and "left"]
        facts += _seat_facts(table, *here) if here else []
        place, points = latest.get(member.id, (None, 0))
        if place and (table.setup.rounds != 1 or place != rank):
            facts.append(f"round {table.number}: {ordinal(place)}, {f'{points:+}' if points else 0}")
        made.append(
            [_member_name(table, member, member.seat), _joined(facts), ordinal(rank), f"{member.score} pt"]
        )
    for number, seat in enumerate(() if standings and table.is_over else table.seats):
        if number not in seated:
            name = _member_name(table, seat, number) if standings and seat.name else seat_name(table, number)
            facts = [seat.player and seat.player == viewer and "you", *_seat_facts(table, number)]
            made.append([name, _joined([*facts, seat.reserved and f"kept for {seat.reserved.name}"]), "", ""])
    return made


def _seat_facts(table, number):
    seat = table.seats[number]
    if not seat.player or table.is_over:
        return []
    return [seat.player == table.host and "host", table.status == "between_rounds" and seat.ready and "ready"]


def _joined(facts):
    return " · ".join(filter(None, facts))


def headline(evening, table, viewer):
    if table.status == "waiting":
        return "Looking for players" if table.setup.match else "Gather round"
    if not table.is_over:
        first = [table.roster[id] for id, (place, _) in results(evening, table).items() if place == 1]
        return (
            f"{_wins(table, *first, viewer)} round {table.number}"
            if first
            else f"Round {table.number} is over"
        )
    ranked = [standing for standing in table.standings if standing.rank]
    winners = [member for member, rank in ranked if rank == 1]
    if not table.rounds_finished or any(has_quit(table, winner) for winner in winners):
        return "Game over"
    if len(winners) == len(ranked):
        return "It is a draw"
    if len(winners) == 1:
        return f"{_wins(table, *winners, viewer)}!"
    return (
        f"{format_list([_member_name(table, one, one.seat) for one in winners], locale='en')} share the win!"
    )


def _wins(table, member, viewer):
    return (
        "You win"
        if viewer and member.player == viewer
        else f"{_member_name(table, member, member.seat)} wins"
    )


def has_quit(table, member):
    is_gone = member.left if table.setup.tournament else table.setup.quitting_forfeits and member.forfeited
    return bool(member.player and is_gone)


def have_all_quit(table):
    is_ranked = table.is_over and table.rounds_finished > 0 and not table.setup.tournament
    return is_ranked and all(has_quit(table, member) for member, _ in table.standings)


def payments(evening, table, viewer):
    """How each payment's sentence begins."""
    ended, then = last_ending(evening, table)

    def name(seat):
        is_own = viewer and then.dealt_to(seat).player == then.seats[seat].player == viewer
        return "you" if is_own else seat_name(then, seat)

    return [
        f"{'You pay' if name(payer) == 'you' else name(payer) + ' pays'} {name(payee)} {points} point"
        for payer, payee, points, _ in (ended.payments if ended else ())
    ]
