"""Tournaments."""

from marshmallow import Schema

from cardshed.domain.rulesets import RULESETS
from cardshed.domain.table.state import MAX_ROUNDS
from cardshed.domain.tournament.events import FINISH_REASONS
from cardshed.domain.tournament.seating import FORMATS, SWISS
from cardshed.domain.tournament.stages import MAX_STAGES
from cardshed.domain.tournament.state import PAUSE_SECONDS, STATUSES
from cardshed.domain.tournament.view import WAITS
from cardshed.service.games.schemas.requests import LONGEST_TURN, club_id
from cardshed.service.games.schemas.rules import MAX_SEATS
from cardshed.service.levels import LEVELS
from cardshed.service.players.schemas import own_name
from cardshed.service.schemas.fields import ChatLine, Choice, Code, Flag, Number, Seconds, Time, Whole
from cardshed.service.schemas.queries import PageQuery, wait_until
from cardshed.service.schemas.shapes import (
    Either,
    flag,
    list_of,
    nested,
    number,
    one_of,
    page_of,
    ref,
    text,
    time,
    whole,
)
from cardshed.service.settings import DAY
from cardshed.service.tournaments.announcements import KEPT
from cardshed.service.tournaments.shown import FIRST_PAGE

START_SECONDS = 5
MAX_DAYS_AHEAD = 366


class NewTournament(Schema):
    name = own_name()
    game = Choice(RULESETS, required=True)
    format = Choice(FORMATS, load_default=SWISS)
    seats = Whole(2, MAX_SEATS, "The most at a table.", load_default=4)
    stages = Whole(1, MAX_STAGES, "Null is enough for the entrants. Not for `knockout`.", load_default=None)
    rounds = Whole(1, MAX_ROUNDS, "At each table.", load_default=1)
    turn_seconds = Whole(1, LONGEST_TURN, "Every table has a clock.", load_default=30)
    bot_seconds = Seconds(0, 10, "The least time that a bot takes over a move.", load_default=0.0)
    style = Either("StyleName", allow_none=True, metadata={"description": "A named set of `rules`."})
    rules = Either("NewRules", load_default=dict, metadata={"description": "These override the style's."})
    starts_at = Time(f"At most {MAX_DAYS_AHEAD} days ahead. Null waits for the organiser.", load_default=None)
    pause_seconds = Seconds(
        0,
        31 * DAY,
        "Between stages. Null waits for the organiser.",
        load_default=PAUSE_SECONDS,
        allow_none=True,
    )
    public = Flag(load_default=False)
    club = club_id("A club of yours. Its members need no invite.", load_default=None)


class NewEntrant(Schema):
    invite = Code(allow_none=True)
    bot = Choice(
        LEVELS, allow_none=True, metadata={"description": "As organiser, enter a bot of this level."}
    )


class Admission(Schema):
    invite = Code(allow_none=True)


class NewStage(Schema):
    cut_short = Flag(
        load_default=False,
        metadata={"description": "Close the tables that are still playing. They count as they stand."},
    )
    stage = Whole(
        0, MAX_STAGES, "The view's `stage`. If another has begun since, nothing is done.", load_default=None
    )


class NewAnnouncement(Schema):
    text = ChatLine(required=True)


class TournamentQuery(Schema):
    wait = wait_until("you have a table to play at or the tournament is over")


class StartQuery(Schema):
    wait = Seconds(0, 60, f"How long the reply may wait for the tables. The default is {START_SECONDS}.")


class TournamentsQuery(PageQuery):
    status = Choice(STATUSES)


class TablesQuery(PageQuery):
    stage = Number(1, MAX_STAGES, "Only the tables of this stage.")


class Entrant(Schema):
    id = text("A person's is their player's id.")
    player = text(null=True)
    bot = text("The level.", null=True)
    name = text("Today's, with a number if it repeats another.")
    rank = whole("Equals share the better rank.")
    score = number("For each table, the share of the others whom they finished ahead of. A bye gives a half.")
    points = whole("The cards' points, which part equal scores.")
    opponents_score = number("The mean score of their opponents, which parts equal points.")
    played = whole("Tables, without play-offs.")
    wins = whole("Tables that they won, alone or jointly.")
    byes = whole()
    paused = flag("They are not seated until they come back. Also true for someone who was removed.")
    removed = flag()
    out = flag("Of a knockout.")
    game_id = text("The table at which they play now.", null=True)
    table = whole("Its number in the stage, from 1.", null=True)
    has_bye = flag("In the stage that is being played.")
    was_seated = flag("They were given a table in the latest stage, which may have ended.")
    in_play_off = flag("The table at which they play now is a play-off.")


class SeatedEntrant(Schema):
    id = text("As in the standings.")
    player = text(null=True)
    bot = text("The level.", null=True)
    name = text()
    rank = whole("At this table, once it has ended.", null=True)


class StageTable(Schema):
    table = whole("Its number in the stage, from 1.")
    game_id = text()
    play_off = flag()
    playing = flag()
    entrants = list_of(nested(SeatedEntrant), "By seat.")


class Announcement(Schema):
    id = text()
    at = time()
    text = text("Plain text, never markup.")


class Tournament(Schema):
    id = text()
    name = text()
    game = one_of(RULESETS)
    status = one_of(STATUSES)
    finish_reason = one_of(FINISH_REASONS, null=True)
    version = whole("The number of its last event.")
    organiser = text("Their player's id.")
    organiser_name = text()
    invite = text("For the organiser and the entrants, until it is over.", null=True)
    format = one_of(FORMATS)
    seats = whole("The most at a table.")
    rounds = whole()
    turn_seconds = whole()
    bot_seconds = number()
    style = text(null=True)
    rules = ref("Rules")
    starts_at = time(null=True)
    pause_seconds = number(null=True)
    public = flag()
    club = text(null=True)
    created_at = time()
    updated_at = time()
    stage = whole("The latest that has begun, and 0 before the first.")
    stages = whole("How many there are to be, as far as is known. Null for a knockout.", null=True)
    stages_finished = whole()
    is_last_stage = flag("No stage follows the latest. In a knockout, it is the final.")
    takes_newcomers = flag("False once it is full or over, and once a knockout has begun.")
    takes_bots = flag("The organiser can enter one more.")
    entrants = whole("How many there are, with those who are paused.")
    ranked = whole("How many rows the standings have. Someone who is removed keeps a row that has a result.")
    tables = whole("How many the latest stage has.")
    tables_playing = whole()
    waits_for = one_of(WAITS, "`entrants` while fewer than two can play. Null once it is over.", null=True)
    next_stage_at = time("Null during a stage, and if the next waits for the organiser.", null=True)
    your_game = text("The id of the game that you are to play now.", null=True)
    you = nested(Entrant, "Your own row of the standings.", null=True)
    standings = list_of(nested(Entrant), f"The first {FIRST_PAGE}.")
    announcements = list_of(
        nested(Announcement), f"The latest {KEPT}, oldest first. For the organiser and the entrants."
    )


TournamentPage, EntrantPage, StageTablePage = page_of(Tournament), page_of(Entrant), page_of(StageTable)
