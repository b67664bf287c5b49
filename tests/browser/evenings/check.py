"""Showing an evening, and holding what the page drew and sent against the table."""

import json
from collections import Counter
from pathlib import Path

import orjson

from cardshed.domain.table.view import player_view
from tests.browser.evenings import commands, truth
from tests.replays.files import bytes_of

_TAB = Path(__file__).with_name("tab.js").read_text()
_STRIDE = 9


class Checker:
    def __init__(self, visitor):
        visitor.open("code/spare")
        visitor.page.locator("main form").wait_for()
        self._show = visitor.page.evaluate_handle(_TAB)
        self._tried = set()
        self.faults = []
        self.met = Counter()
        """What the evenings held, and what was compared."""

    def check(self, evening):
        visits = [(viewer, [*self._scenes(evening, viewer)]) for viewer in evening.viewers]
        last = evening.game.table
        readers = [viewer.player for viewer in evening.viewers if viewer.player in (None, *last.people)]
        script = {
            "visits": [
                viewer._asdict() | {"scenes": [each for _, each, _ in scenes]} for viewer, scenes in visits
            ],
            "replay": bytes_of(evening.game).decode(),
            "studies": [
                {"player": player, "view": player_view(last, player), "stride": 0 if player else _STRIDE}
                for player in (readers if last.rounds_finished else ())
            ],
        }
        seen = json.loads(
            self._show.evaluate("(show, script) => show(script)", orjson.dumps(script).decode())
        )
        self._note(evening)
        for (viewer, scenes), shown in zip(visits, seen["visits"], strict=True):
            saw_the_end = False
            for (table, scene, ways), one in zip(scenes, shown, strict=True):
                types = [event["type"] for event in scene["message"]["events"]]
                saw_the_end = not scene["opens"] and (saw_the_end or "round_ended" in types)
                for frame in one["frames"]:
                    self._check_frame(evening, viewer.player, frame, saw_the_end)
                if scene["presses"]:
                    self._check_buttons(evening, table, viewer, ways, one["pressed"])
        for frames in seen["studies"]:
            for frame in frames:
                self._check_frame(evening, None, frame, False)

    def _scenes(self, evening, viewer):
        invite = None
        for table, message, opens in evening.scenes(viewer):
            if opens and viewer.is_invited and not table.setup.is_seated_by_server:
                invite = table.invite
            ways = commands.allowed(table, viewer, invite) if viewer.player else {}
            situation = viewer.player and _situation(table, viewer, invite, ways)
            presses = bool(situation) and situation not in self._tried
            self._tried.add(situation)
            yield table, {"message": message, "opens": opens, "invite": invite, "presses": presses}, ways

    def _check_frame(self, evening, player, frame, saw_the_end):
        table = evening.table_at(frame["version"])

        def compare(what, shown, true):
            self.met[f"{frame['kind']} {what}"] += 1
            if shown != true:
                self.faults.append((what, evening.seed, table.version, player, frame["kind"], shown, true))

        if frame["kind"] == "study" or frame["plates"] or table.status == "playing":
            plates = truth.plates(table)
            for shown, true in zip(frame["plates"], plates, strict=False):
                if true["cards"] and not shown["place"]:  # "passed" or "frozen" may stand there instead
                    true["place"] = ""
            compare("plates", frame["plates"], plates)
        elif frame["kind"] == "settled":
            compare("standings", frame["rows"], truth.rows(evening, table, player))
            compare("headline", frame["headline"], truth.headline(evening, table, player))
            # A page that was opened after the round may not know of them.
            paid = [line.partition(" point")[0] + " point" for line in frame["told"] if " pay" in line]
            if paid or saw_the_end:
                compare("payments", paid, truth.payments(evening, table, player))
            told, member = " ".join(frame["told"]), player and table.member(player)
            has_quit = member and table.is_over and table.rounds_finished and truth.has_quit(table, member)
            have_all = truth.have_all_quit(table)
            compare("forfeit", "You left before the end" in told, bool(has_quit) and not have_all)
            compare("all quit", "the last to leave comes first" in told, have_all)
            asker = table.rematch_by not in (None, player) and table.member(table.rematch_by).name
            compare("rematch", f"{asker or ''} wants a rematch" in told, bool(asker))

    def _check_buttons(self, evening, table, viewer, ways, pressed):
        def fault(kind, what):
            self.faults.append((kind, evening.seed, table.version, viewer, what))

        offered = set()
        for one in pressed:
            if not one.get("path"):
                fault("does nothing", one)
            elif one["path"] != "matches":  # that is no command to this table
                command = commands.command_behind(table, viewer, one)
                offered.add(done := commands.effect(table, command))
                if not done:
                    fault("refused", one)
                elif wrong := commands.false_warnings(table, command, one["warning"]):
                    fault("warning", (one, wrong))
        for name, done in ways.items():
            self.met[name.split()[0]] += 1
            if done not in offered:
                fault("no way", name)

    def _note(self, evening):
        for entry, table in zip(evening.entries, evening.tables[1:], strict=True):
            for event in entry.events:
                self.met[f"{event.type} {getattr(event, 'reason', '')}".strip()] += 1
            ranks = [rank for _, rank in table.standings if rank and table.places]
            self.met["tie"] += len(set(ranks)) < len(ranks)
            self.met["leaver's win"] += any(
                one.left and one.player and (one.result or [0])[0] == 1 for one in table.roster
            )


def _situation(table, viewer, invite, ways):
    """Pressing every button is slow, so it is done once for all the moments that are alike in these ways."""
    setup, player = table.setup, viewer.player
    seat, member = table.find_seat(player), table.member(player)
    is_playing = seat is not None and table.status == "playing"
    return (
        *(table.status, setup.match, setup.tournament, table.no_round_follows),
        frozenset(name.split()[0] for name in ways),
        (
            table.ends_without and table.ends_without == player,
            player == table.host and table.open_seats != [],
        ),
        is_playing and (table.holds_cards(seat), table.dealt_to(seat).player == player),
        seat is None
        and (
            *(
                table.is_joinable,
                setup.public,
                setup.club and viewer.is_member,
                invite and invite == table.invite,
            ),
            member and (member.removed, member.dealt_in),
        ),
    )
