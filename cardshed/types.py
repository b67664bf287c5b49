"""The shapes of the API, as TypedDicts.

Made from openapi.yaml by scripts/generate (7d493a3b27664151).
"""

from __future__ import annotations

# ruff: noqa

from typing import Any, Literal, NotRequired, TypeAlias, TypedDict


class AbandonedEvent(TypedDict):
    type: Literal["abandoned"]
    version: int
    at: str


class Admission(TypedDict):
    invite: NotRequired[str | None]


class Announcement(TypedDict):
    id: str
    at: str
    text: str
    """
    Plain text, never markup.
    """


class Bot(TypedDict):
    name: Literal["random", "greedy", "normal", "hard", "expert"]
    title: str
    summary: str


class BotPage(TypedDict):
    items: list[Bot]
    next: str | None
    """
    The next page's `cursor`.
    """


class Brief(TypedDict):
    version: int
    updated_at: str
    turn: list[int]
    deadline: str | None
    hurried: list[str]
    may_hurry: bool


class ChatMessage(TypedDict):
    id: str
    at: str
    player: str
    name: str
    seat: int
    """
    Where they sat when they said it.
    """

    phrase: (
        Literal[
            "hello",
            "good_luck",
            "well_played",
            "thanks",
            "oops",
            "wow",
            "one_moment",
            "good_game",
            "one_more",
            "bye",
        ]
        | None
    )
    """
    Each client words it in its reader's language.
    """

    text: str | None
    """
    Plain text, never markup. Null for a phrase.
    """


class ChatMessagePage(TypedDict):
    items: list[ChatMessage]
    next: str | None
    """
    The next page's `cursor`.
    """


class Check(TypedDict):
    valid: bool
    """
    Every finished round deals and plays again exactly as stored.
    """

    rounds: int
    preset: bool
    """
    The first deal was taken as given.
    """

    problem: str | None


class ClockRestartedEvent(TypedDict):
    type: Literal["clock_restarted"]
    version: int
    at: str


class Club(TypedDict):
    id: str
    name: str
    invite: str | None
    """
    Null in the reply to someone who leaves.
    """

    organisers: list[str]
    """
    Their ids.
    """

    member_count: int
    created_at: str


class ClubMember(TypedDict):
    player: str
    name: str
    """
    With a number, if an earlier member has the same.
    """

    kind: Literal["person", "bot"]
    organiser: bool
    joined_at: str


class ClubMemberPage(TypedDict):
    items: list[ClubMember]
    next: str | None
    """
    The next page's `cursor`.
    """


class ClubName(TypedDict):
    name: str
    """
    At most 40 characters as a reader counts them, and 640 bytes of UTF-8.
    """


class ClubPage(TypedDict):
    items: list[Club]
    next: str | None
    """
    The next page's `cursor`.
    """


class ClubRole(TypedDict):
    organiser: bool


class ClubStanding(TypedDict):
    player: str
    name: str
    rank: int
    """
    Equals share the better one.
    """

    score: float
    """
    For each table, the share of the other members there whom they finished ahead of.
    """

    played: int
    """
    Tables.
    """

    wins: int
    """
    Tables at which no member was ahead of them, and one was behind.
    """

    points: int
    """
    The cards' points.
    """


class ClubStandingPage(TypedDict):
    items: list[ClubStanding]
    next: str | None
    """
    The next page's `cursor`.
    """


class DealtIn(TypedDict):
    name: str
    player: str | None
    bot: str | None


class Device(TypedDict):
    id: str
    device: str | None
    """
    What it was called when it signed in.
    """

    created_at: str | None
    current: bool
    """
    It is the one that asks.
    """


class DevicePage(TypedDict):
    items: list[Device]
    next: str | None
    """
    The next page's `cursor`.
    """


class Entrant(TypedDict):
    id: str
    """
    A person's is their player's id.
    """

    player: str | None
    bot: str | None
    """
    The level.
    """

    name: str
    """
    Today's, with a number if it repeats another.
    """

    rank: int
    """
    Equals share the better rank.
    """

    score: float
    """
    For each table, the share of the others whom they finished ahead of. A bye gives a half.
    """

    points: int
    """
    The cards' points, which part equal scores.
    """

    opponents_score: float
    """
    The mean score of their opponents, which parts equal points.
    """

    played: int
    """
    Tables, without play-offs.
    """

    wins: int
    """
    Tables that they won, alone or jointly.
    """

    byes: int
    paused: bool
    """
    They are not seated until they come back. Also true for someone who was removed.
    """

    removed: bool
    out: bool
    """
    Of a knockout.
    """

    game_id: str | None
    """
    The table at which they play now.
    """

    table: int | None
    """
    Its number in the stage, from 1.
    """

    has_bye: bool
    """
    In the stage that is being played.
    """

    was_seated: bool
    """
    They were given a table in the latest stage, which may have ended.
    """

    in_play_off: bool
    """
    The table at which they play now is a play-off.
    """


class EntrantPage(TypedDict):
    items: list[Entrant]
    next: str | None
    """
    The next page's `cursor`.
    """


ErrorCode: TypeAlias = Literal[
    "malformed_request",
    "unauthorized",
    "forbidden",
    "not_seated",
    "not_found",
    "method_not_allowed",
    "not_your_turn",
    "stale_version",
    "game_not_playing",
    "game_full",
    "cursor_expired",
    "too_large",
    "invalid_request",
    "illegal_move",
    "invalid_replay",
    "idempotency_key_reused",
    "rate_limited",
    "internal_error",
    "unavailable",
]


class FeedStanding(TypedDict):
    player: str | None
    bot: str | None
    name: str
    seat: int | None
    """
    Null once the seat has been dropped.
    """

    score: float
    """
    In a game, the points. In a tournament, the sum of the tables' shares.
    """

    wins: int
    rank: int | None
    """
    Equals share the better rank. Null if the game is over and they finished no round.
    """

    left: bool
    points: NotRequired[int]
    """
    In a tournament: the cards' points.
    """


class FinishedEvent(TypedDict):
    type: Literal["finished"]
    version: int
    at: str
    reason: str


class Health(TypedDict):
    status: Literal["ok"]


class HostChangedEvent(TypedDict):
    type: Literal["host_changed"]
    version: int
    at: str
    host: str
    name: str | None


class HurriedEvent(TypedDict):
    type: Literal["hurried"]
    version: int
    at: str
    seat: int
    """
    Who asked.
    """

    seats: list[int]
    deadline: str


class InviteReplacedEvent(TypedDict):
    type: Literal["invite_replaced"]
    version: int
    at: str


class Leader(TypedDict):
    rating: int
    """
    The `normal` bot has 1500, and 400 more are odds of ten to one.
    """

    deviation: int
    """
    How unsure the rating is: one standard deviation.
    """

    games: int
    """
    Rated games.
    """

    player: str | None
    """
    Null for a bot level, whose rating is fixed.
    """

    bot: str | None
    """
    The level.
    """

    provisional: bool
    """
    Listed for having played 20 matches, though the rating is not settled.
    """

    name: str
    kind: Literal["person", "bot"]


class LeaderPage(TypedDict):
    items: list[Leader]
    next: str | None
    """
    The next page's `cursor`.
    """

    listed_after: int
    """
    So many matches put a player on it, even if their rating has not settled.
    """


class LeftEvent(TypedDict):
    type: Literal["left"]
    version: int
    at: str
    seat: int
    name: str
    """
    The stand-in's.
    """

    bot: str
    """
    The stand-in's level.
    """

    reason: Literal["left", "removed", "absent"] | None
    player: str | None
    """
    The leaver's id.
    """

    who: str | None
    """
    The leaver's name.
    """


class Message(TypedDict):
    id: str
    """
    The name of a sentence in the catalogue.
    """

    params: dict[str, str | int | Message]


class NewAnnouncement(TypedDict):
    text: str
    """
    At most 280 characters as a reader counts them, and 4480 bytes of UTF-8.
    """


class NewChatMessage(TypedDict):
    text: NotRequired[str | None]
    """
    At most 280 characters as a reader counts them, and 4480 bytes of UTF-8.
    """

    phrase: NotRequired[
        Literal[
            "hello",
            "good_luck",
            "well_played",
            "thanks",
            "oops",
            "wow",
            "one_moment",
            "good_game",
            "one_more",
            "bye",
        ]
        | None
    ]


class NewClubMember(TypedDict):
    invite: NotRequired[str | None]


class NewCode(TypedDict):
    lasting: NotRequired[bool]
    """
    Make a recovery code, in place of any that you have.
    """


class NewEntrant(TypedDict):
    invite: NotRequired[str | None]
    bot: NotRequired[Literal["random", "greedy", "normal", "hard", "expert"] | None]
    """
    As organiser, enter a bot of this level.
    """


class NewFork(TypedDict):
    rounds: NotRequired[int | None]
    """
    Null plays on until the game is closed. The default is 1.
    """

    turn_seconds: NotRequired[int | None]
    """
    Null is no clock.
    """

    public: NotRequired[bool]
    """
    The default is false.
    """

    hints: NotRequired[bool]
    """
    The default is false.
    """

    shuffle_seats: NotRequired[bool]
    """
    Draw the seats at the first deal.
    """

    bot_seconds: NotRequired[float]
    """
    The least time that a bot takes over a move. The default is 0.
    """

    metadata: NotRequired[dict[str, Any] | None]
    """
    Your own note, at most 1024 bytes. Only you and the operator's webhook see it.
    """

    club: NotRequired[str | None]
    """
    One of your clubs. Its members find this in its lists, and need no invite.
    """

    seats: list[Literal["me", "open", "bot:random", "bot:greedy", "bot:normal", "bot:hard", "bot:expert"]]
    at: int
    """
    The version to play on from.
    """


class NewName(TypedDict):
    name: str
    """
    At most 40 characters as a reader counts them, and 640 bytes of UTF-8.
    """


class NewPlayer(TypedDict):
    name: str
    """
    At most 40 characters as a reader counts them, and 640 bytes of UTF-8.
    """

    kind: NotRequired[Literal["person", "bot"]]
    """
    A program says `bot`. The default is `person`.
    """

    device: NotRequired[str | None]
    """
    What to call this device in your list.
    """


class NewReview(TypedDict):
    round: NotRequired[int]
    """
    By default the latest finished round.
    """


class NewSeat(TypedDict):
    seat: NotRequired[int | None]
    invite: NotRequired[str | None]
    bot: NotRequired[Literal["random", "greedy", "normal", "hard", "expert"] | None]
    salt: NotRequired[str]
    next_round: NotRequired[bool]
    """
    During a round, reserve a seat that will open.
    """


class NewStage(TypedDict):
    cut_short: NotRequired[bool]
    """
    Close the tables that are still playing. They count as they stand. The default is false.
    """

    stage: NotRequired[int | None]
    """
    The view's `stage`. If another has begun since, nothing is done.
    """


class NewStart(TypedDict):
    bots: NotRequired[bool]
    """
    False drops the open seats instead. The default is true.
    """


class NewToken(TypedDict):
    code: str
    device: NotRequired[str | None]
    """
    What to call this device in your list.
    """


class Nothing(TypedDict):
    pass


class OpeningSetEvent(TypedDict):
    type: Literal["opening_set"]
    version: int
    at: str
    seat: int


Payment = TypedDict(
    "Payment",
    {
        "from": int,
        "to": int,
        "points": int,
        "for": Literal["cards", "chop", "leftovers", "frozen", "instant_win"],
    },
)


class PhaseBeganEvent(TypedDict):
    type: Literal["phase_began"]
    version: int
    at: str
    phase: str


class Player(TypedDict):
    id: str
    name: str
    kind: Literal["person", "bot"]


class PlayerRange(TypedDict):
    min: int
    max: int


class PlayerWithToken(TypedDict):
    id: str
    name: str
    kind: Literal["person", "bot"]
    token: str
    """
    Shown only here. Send it as `Authorization: Bearer TOKEN`.
    """


class Progress(TypedDict):
    done: int
    total: int


class Rating(TypedDict):
    rating: int
    """
    The `normal` bot has 1500, and 400 more are odds of ten to one.
    """

    deviation: int
    """
    How unsure the rating is: one standard deviation.
    """

    games: int
    """
    Rated games.
    """

    settled: bool
    """
    The deviation is at most 90.
    """

    matches_until_listed: int
    """
    The most that it can still take to be on the leaderboard. 0 once there.
    """


class RatingChange(TypedDict):
    before: int
    after: int
    deviation: int


class ReadiedEvent(TypedDict):
    type: Literal["readied"]
    version: int
    at: str
    seat: int


Reason: TypeAlias = Literal[
    "bomb_too_weak",
    "cannot_flip_yet",
    "card_not_held",
    "duplicate_card",
    "hand_first",
    "leader_must_play",
    "locked_out",
    "mixed_ranks",
    "must_flip",
    "must_open_with_lowest",
    "must_play",
    "no_cards",
    "no_chance",
    "no_such_pile",
    "not_a_combination",
    "rank_mismatch",
    "special_finish",
    "stock_empty",
    "too_high",
    "too_low",
    "too_many_swaps",
    "wrong_kind",
    "wrong_length",
    "wrong_phase",
]


class RematchOfferedEvent(TypedDict):
    type: Literal["rematch_offered"]
    version: int
    at: str
    seat: int
    name: str
    player: str
    game_id: str


class Reservation(TypedDict):
    player: str
    name: str


class ReservationEndedEvent(TypedDict):
    type: Literal["reservation_ended"]
    version: int
    at: str
    seat: int
    name: str
    player: str
    reason: Literal["left", "removed", "returned"]


class ReservedEvent(TypedDict):
    type: Literal["reserved"]
    version: int
    at: str
    seat: int
    name: str
    player: str


class ReturnedEvent(TypedDict):
    type: Literal["returned"]
    version: int
    at: str
    seat: int
    name: str
    player: str
    takes_over: bool
    """
    The round was dealt to the stand-in, and is now theirs.
    """


class RoundBeganEvent(TypedDict):
    type: Literal["round_began"]
    version: int
    at: str
    round: int
    opener: int | None
    lineup: list[DealtIn]
    """
    By seat.
    """


class RoundEndedEvent(TypedDict):
    type: Literal["round_ended"]
    version: int
    at: str
    places: list[int]
    """
    By seat. Seats that tie share the worst of their places.
    """

    points: list[int]
    """
    By seat: the points for places plus the net payments, unless someone forfeited.
    """

    stalemate: bool
    payments: list[Payment]


class RoundResult(TypedDict):
    standing: int
    """
    Whose it is, as an index into `standings`.
    """

    place: int
    points: int


class SaltedEvent(TypedDict):
    type: Literal["salted"]
    version: int
    at: str
    seat: int
    salt: str


class SeatOpenedEvent(TypedDict):
    type: Literal["seat_opened"]
    version: int
    at: str
    seat: int
    reason: Literal["left", "removed", "absent"] | None
    player: str | None
    """
    The leaver's id.
    """

    who: str | None
    """
    The leaver's name.
    """


class SeatedEntrant(TypedDict):
    id: str
    """
    As in the standings.
    """

    player: str | None
    bot: str | None
    """
    The level.
    """

    name: str
    rank: int | None
    """
    At this table, once it has ended.
    """


class SeatedEvent(TypedDict):
    type: Literal["seated"]
    version: int
    at: str
    seat: int
    name: str
    player: str | None
    bot: str | None
    stand_in: bool | None
    """
    A bot fills an open seat for one round.
    """


class SeatsRearrangedEvent(TypedDict):
    type: Literal["seats_rearranged"]
    version: int
    at: str
    order: list[int]
    """
    Each new seat's old number.
    """

    reason: Literal["shuffled", "dropped"]


class SeedCommittedEvent(TypedDict):
    type: Literal["seed_committed"]
    version: int
    at: str
    commitment: str


class SeedRevealedEvent(TypedDict):
    type: Literal["seed_revealed"]
    version: int
    at: str
    seed: str


class SignInCode(TypedDict):
    code: str
    """
    Send it to `POST /v1/tokens` from the other device.
    """

    expires_at: str | None
    """
    Null for a recovery code.
    """


class StageTable(TypedDict):
    table: int
    """
    Its number in the stage, from 1.
    """

    game_id: str
    play_off: bool
    playing: bool
    entrants: list[SeatedEntrant]
    """
    By seat.
    """


class StageTablePage(TypedDict):
    items: list[StageTable]
    next: str | None
    """
    The next page's `cursor`.
    """


class Standing(TypedDict):
    player: str | None
    bot: str | None
    name: str
    seat: int | None
    """
    Null once the seat has been dropped.
    """

    score: int
    wins: int
    rank: int | None
    """
    Equals share the better rank. Null if the game is over and they finished no round.
    """

    left: bool


class StartedEvent(TypedDict):
    type: Literal["started"]
    version: int
    at: str


class Stats(TypedDict):
    rounds: int
    wins: int
    points: int


TienlenChop = TypedDict(
    "TienlenChop",
    {
        "from": int,
        "to": int,
        "points": int,
    },
)


class TienlenChoppedEvent(TypedDict):
    type: Literal["chopped"]
    version: int
    at: str
    seat: int
    onto: int
    """
    A seat.
    """

    points: int
    """
    What it owes if the bomb stands.
    """


Hand: TypeAlias = list[str]


class TienlenDeal(TypedDict):
    hands: NotRequired[list[Hand]]


class TienlenDealtEvent(TypedDict):
    type: Literal["dealt"]
    version: int
    at: str
    counts: list[int]
    """
    How many cards each seat got in hand.
    """

    hands: list[list[str] | None]
    """
    By seat. Null unless you may see it.
    """


class TienlenFrozenEvent(TypedDict):
    type: Literal["frozen"]
    version: int
    at: str
    seat: int
    place: int


class TienlenInstantWin(TypedDict):
    seat: int
    kind: Literal["dragon", "four_twos", "five_pairs", "six_pairs", "one_colour", "four_threes"]
    cards: list[str]


class TienlenNewRules(TypedDict):
    pass_locks_out: NotRequired[bool]
    """
    Once you pass, you sit out the rest of the trick.
    """

    hand_size: NotRequired[Literal[13] | None]
    """
    Deal the whole deck, or 13 cards each however few are playing.
    """

    scoring: NotRequired[Literal["places", "cards_left"]]
    """
    Play on for places, or stop when someone goes out and pay them a point for each card you hold (đếm lá).
    """

    instant_wins: NotRequired[bool]
    """
    A hand of 13 wins as it is dealt if it has every rank from 3 to ace, all four 2s, five pairs in a row or any six pairs (tới trắng).
    """

    penalties: NotRequired[bool]
    """
    You pay when your 2 or bomb is chopped, when you are left holding one, and when someone goes out before you have played (chặt, thối, cóng).
    """

    four_pairs_after_pass: NotRequired[bool]
    """
    Even after you have passed, four or more pairs in a row may chop a 2, a pair of 2s or a bomb. Everyone with eight cards or more is asked, so no hand is given away (bốn đôi thông).
    """

    more_instant_wins: NotRequired[bool]
    """
    Thirteen cards of one colour also win at once, and so do all four 3s in a round that the lowest card would open.
    """


TienlenPaidEvent = TypedDict(
    "TienlenPaidEvent",
    {
        "type": Literal["paid"],
        "version": int,
        "at": str,
        "from": int,
        "to": int,
        "points": int,
        "for": Literal["cards", "chop", "leftovers", "frozen", "instant_win"],
    },
)


class TienlenPartialRules(TypedDict):
    pass_locks_out: NotRequired[bool]
    """
    Once you pass, you sit out the rest of the trick.
    """

    hand_size: NotRequired[Literal[13] | None]
    """
    Deal the whole deck, or 13 cards each however few are playing.
    """

    scoring: NotRequired[Literal["places", "cards_left"]]
    """
    Play on for places, or stop when someone goes out and pay them a point for each card you hold (đếm lá).
    """

    instant_wins: NotRequired[bool]
    """
    A hand of 13 wins as it is dealt if it has every rank from 3 to ace, all four 2s, five pairs in a row or any six pairs (tới trắng).
    """

    penalties: NotRequired[bool]
    """
    You pay when your 2 or bomb is chopped, when you are left holding one, and when someone goes out before you have played (chặt, thối, cóng).
    """

    four_pairs_after_pass: NotRequired[bool]
    """
    Even after you have passed, four or more pairs in a row may chop a 2, a pair of 2s or a bomb. Everyone with eight cards or more is asked, so no hand is given away (bốn đôi thông).
    """

    more_instant_wins: NotRequired[bool]
    """
    Thirteen cards of one colour also win at once, and so do all four 3s in a round that the lowest card would open.
    """


class TienlenPassMove(TypedDict):
    type: Literal["pass"]
    version: NotRequired[int | None]
    """
    Refuse the move if the game has gone on from this version.
    """


class TienlenPassedEvent(TypedDict):
    type: Literal["passed"]
    version: int
    at: str
    seat: int


class TienlenPlay(TypedDict):
    seat: int
    kind: Literal["single", "pair", "triple", "quad", "straight", "pair_run"]
    cards: list[str]


class TienlenPlayMove(TypedDict):
    type: Literal["play"]
    cards: list[str]
    version: NotRequired[int | None]
    """
    Refuse the move if the game has gone on from this version.
    """


class TienlenPlayedEvent(TypedDict):
    type: Literal["played"]
    version: int
    at: str
    seat: int
    kind: Literal["single", "pair", "triple", "quad", "straight", "pair_run"]
    cards: list[str]
    passed: list[int]
    """
    The seats whose pass still holds.
    """


class TienlenReadyMove(TypedDict):
    type: Literal["ready"]
    salt: NotRequired[str]
    """
    Between rounds: text that goes into the next shuffle.
    """

    version: NotRequired[int | None]
    """
    Refuse the move if the game has gone on from this version.
    """


class TienlenRules(TypedDict):
    pass_locks_out: bool
    """
    Once you pass, you sit out the rest of the trick.
    """

    hand_size: Literal[13] | None
    """
    Deal the whole deck, or 13 cards each however few are playing.
    """

    scoring: Literal["places", "cards_left"]
    """
    Play on for places, or stop when someone goes out and pay them a point for each card you hold (đếm lá).
    """

    instant_wins: bool
    """
    A hand of 13 wins as it is dealt if it has every rank from 3 to ace, all four 2s, five pairs in a row or any six pairs (tới trắng).
    """

    penalties: bool
    """
    You pay when your 2 or bomb is chopped, when you are left holding one, and when someone goes out before you have played (chặt, thối, cóng).
    """

    four_pairs_after_pass: bool
    """
    Even after you have passed, four or more pairs in a row may chop a 2, a pair of 2s or a bomb. Everyone with eight cards or more is asked, so no hand is given away (bốn đôi thông).
    """

    more_instant_wins: bool
    """
    Thirteen cards of one colour also win at once, and so do all four 3s in a round that the lowest card would open.
    """


class TienlenSeat(TypedDict):
    name: str | None
    """
    Null while the seat is open.
    """

    player: str | None
    """
    The person's id.
    """

    bot: str | None
    """
    The bot's level.
    """

    stand_in: bool
    """
    A bot plays for someone who left. The seat opens when the round ends.
    """

    stand_in_for: str | None
    """
    The player whose cards the bot holds.
    """

    stand_in_for_bot: str | None
    """
    The level of another bot whose cards the bot holds.
    """

    held_for: str | None
    """
    The player who can take this seat back.
    """

    counts_for_bot: str | None
    """
    If the person came back too late to own this round: its owner's level.
    """

    reserved_for: Reservation | None
    """
    Who gets the seat when it opens.
    """

    score: int
    cards: int
    """
    How many cards are in the hand.
    """

    hand: list[str] | None
    """
    Null unless you may see it.
    """

    place: int | None


TienlenStyleName: TypeAlias = Literal["southern", "count_cards"]


class TienlenTable(TypedDict):
    to_beat: TienlenPlay | None
    """
    Null when a trick is to be led.
    """

    passed: list[int]
    """
    The seats whose pass still holds.
    """

    chop: NotRequired[TienlenChop | None]
    """
    With `penalties`: what is owed.
    """

    frozen: NotRequired[list[int]]
    """
    With `penalties`: the seats that dropped out.
    """

    payments: NotRequired[list[Payment]]
    """
    With `penalties`: the round's so far.
    """

    won_at_once: NotRequired[TienlenInstantWin | None]
    """
    With `instant_wins`.
    """


class TienlenTournament(TypedDict):
    id: str
    name: str
    game: Literal["tienlen"]
    status: Literal["waiting", "playing", "finished"]
    finish_reason: Literal["played_out", "closed", "deserted", "idle", "too_long"] | None
    version: int
    """
    The number of its last event.
    """

    organiser: str
    """
    Their player's id.
    """

    organiser_name: str
    invite: str | None
    """
    For the organiser and the entrants, until it is over.
    """

    format: Literal["swiss", "rotation", "knockout"]
    seats: int
    """
    The most at a table.
    """

    rounds: int
    turn_seconds: int
    bot_seconds: float
    style: str | None
    rules: TienlenRules
    starts_at: str | None
    pause_seconds: float | None
    public: bool
    club: str | None
    created_at: str
    updated_at: str
    stage: int
    """
    The latest that has begun, and 0 before the first.
    """

    stages: int | None
    """
    How many there are to be, as far as is known. Null for a knockout.
    """

    stages_finished: int
    is_last_stage: bool
    """
    No stage follows the latest. In a knockout, it is the final.
    """

    takes_newcomers: bool
    """
    False once it is full or over, and once a knockout has begun.
    """

    takes_bots: bool
    """
    The organiser can enter one more.
    """

    entrants: int
    """
    How many there are, with those who are paused.
    """

    ranked: int
    """
    How many rows the standings have. Someone who is removed keeps a row that has a result.
    """

    tables: int
    """
    How many the latest stage has.
    """

    tables_playing: int
    waits_for: Literal["organiser", "entrants", "time", "tables"] | None
    """
    `entrants` while fewer than two can play. Null once it is over.
    """

    next_stage_at: str | None
    """
    Null during a stage, and if the next waits for the organiser.
    """

    your_game: str | None
    """
    The id of the game that you are to play now.
    """

    you: Entrant | None
    """
    Your own row of the standings.
    """

    standings: list[Entrant]
    """
    The first 20.
    """

    announcements: list[Announcement]
    """
    The latest 10, oldest first. For the organiser and the entrants.
    """


class TienlenTrickWonEvent(TypedDict):
    type: Literal["trick_won"]
    version: int
    at: str
    seat: int


class TienlenWonAtOnceEvent(TypedDict):
    type: Literal["won_at_once"]
    version: int
    at: str
    seat: int
    kind: Literal["dragon", "four_twos", "five_pairs", "six_pairs", "one_colour", "four_threes"]
    cards: list[str]


class TimedOutEvent(TypedDict):
    type: Literal["timed_out"]
    version: int
    at: str
    seat: int


class TurnBeganEvent(TypedDict):
    type: Literal["turn_began"]
    version: int
    at: str
    seat: int


class VandtiaBurnedEvent(TypedDict):
    type: Literal["burned"]
    version: int
    at: str
    seat: int
    count: int


class VandtiaChanceMove(TypedDict):
    type: Literal["chance"]
    version: NotRequired[int | None]
    """
    Refuse the move if the game has gone on from this version.
    """


class VandtiaChancedEvent(TypedDict):
    type: Literal["chanced"]
    version: int
    at: str
    seat: int
    card: str
    fits: bool
    """
    If not, the seat picks up the pile.
    """

    top: NotRequired[str | None]
    """
    The rank that counts as the top of the pile, if any does.
    """

    or_lower: bool
    """
    An ordinary card must be no higher than `top`.
    """


FaceUpItem: TypeAlias = list[str]


FaceDownItem: TypeAlias = list[str]


class VandtiaDeal(TypedDict):
    hands: NotRequired[list[Hand]]
    face_up: NotRequired[list[FaceUpItem]]
    face_down: NotRequired[list[FaceDownItem]]
    stock: NotRequired[list[str]]


class VandtiaDealtEvent(TypedDict):
    type: Literal["dealt"]
    version: int
    at: str
    counts: list[int]
    """
    How many cards each seat got in hand.
    """

    hands: list[list[str] | None]
    """
    By seat. Null unless you may see it.
    """

    face_up: list[list[str]]
    """
    By seat.
    """

    face_down: list[int]
    """
    How many each seat got.
    """

    stock: int
    face_down_cards: NotRequired[list[list[str]]]
    """
    When nothing is hidden.
    """

    stock_cards: NotRequired[list[str]]
    """
    When nothing is hidden: in the order in which they are drawn.
    """


class VandtiaDrewEvent(TypedDict):
    type: Literal["drew"]
    version: int
    at: str
    seat: int
    count: int
    cards: list[str] | None
    """
    Null unless yours.
    """


class VandtiaFlipMove(TypedDict):
    type: Literal["flip"]
    position: int
    version: NotRequired[int | None]
    """
    Refuse the move if the game has gone on from this version.
    """


class VandtiaFlippedEvent(TypedDict):
    type: Literal["flipped"]
    version: int
    at: str
    seat: int
    position: int
    card: str
    fits: bool
    """
    If not, the seat picks up the pile.
    """

    top: NotRequired[str | None]
    """
    The rank that counts as the top of the pile, if any does.
    """

    or_lower: bool
    """
    An ordinary card must be no higher than `top`.
    """


class VandtiaKeptTurnEvent(TypedDict):
    type: Literal["kept_turn"]
    version: int
    at: str
    seat: int


class VandtiaNewRules(TypedDict):
    no_special_finish: NotRequired[bool]
    """
    You may not go out on a 2, a 10 or an ace.
    """

    deal_size: NotRequired[Literal[3, 4]]
    """
    This is how many cards you get face down, face up and in hand.
    """

    invisible_seven: NotRequired[bool]
    """
    A 7 goes on anything, and the card under it still counts.
    """

    stacking: NotRequired[bool]
    """
    Before play, you may lay hand cards on anyone's matching face-up cards.
    """

    voluntary_chance: NotRequired[bool]
    """
    You may take a chance although you could play.
    """

    voluntary_pick_up: NotRequired[bool]
    """
    You may pick up the pile although you could play.
    """

    chance: NotRequired[bool]
    """
    When nothing fits, you may try the top card of the stock.
    """

    invisible_three: NotRequired[bool]
    """
    A 3 goes on anything, and the card under it still counts.
    """

    invisible_five: NotRequired[bool]
    """
    A 5 goes on anything, and the card under it still counts.
    """

    seven_or_lower: NotRequired[bool]
    """
    On a 7 you must play a 7 or lower, or a special card.
    """

    eight_skips: NotRequired[bool]
    """
    Each 8 that you lay makes one player miss their turn.
    """

    two_plays_again: NotRequired[bool]
    """
    After laying a 2, you play again on top of it.
    """

    stalemate: NotRequired[Literal["shared", "fewest_cards"]]
    """
    This decides the places of those who still hold cards when a round goes in circles.
    """


class VandtiaPartialRules(TypedDict):
    no_special_finish: NotRequired[bool]
    """
    You may not go out on a 2, a 10 or an ace.
    """

    deal_size: NotRequired[Literal[3, 4]]
    """
    This is how many cards you get face down, face up and in hand.
    """

    invisible_seven: NotRequired[bool]
    """
    A 7 goes on anything, and the card under it still counts.
    """

    stacking: NotRequired[bool]
    """
    Before play, you may lay hand cards on anyone's matching face-up cards.
    """

    voluntary_chance: NotRequired[bool]
    """
    You may take a chance although you could play.
    """

    voluntary_pick_up: NotRequired[bool]
    """
    You may pick up the pile although you could play.
    """

    chance: NotRequired[bool]
    """
    When nothing fits, you may try the top card of the stock.
    """

    invisible_three: NotRequired[bool]
    """
    A 3 goes on anything, and the card under it still counts.
    """

    invisible_five: NotRequired[bool]
    """
    A 5 goes on anything, and the card under it still counts.
    """

    seven_or_lower: NotRequired[bool]
    """
    On a 7 you must play a 7 or lower, or a special card.
    """

    eight_skips: NotRequired[bool]
    """
    Each 8 that you lay makes one player miss their turn.
    """

    two_plays_again: NotRequired[bool]
    """
    After laying a 2, you play again on top of it.
    """

    stalemate: NotRequired[Literal["shared", "fewest_cards"]]
    """
    This decides the places of those who still hold cards when a round goes in circles.
    """


class VandtiaPhaseBeganEvent(TypedDict):
    type: Literal["phase_began"]
    version: int
    at: str
    phase: Literal["swap", "stack", "play"]


class VandtiaPickUpMove(TypedDict):
    type: Literal["pick_up"]
    version: NotRequired[int | None]
    """
    Refuse the move if the game has gone on from this version.
    """


class VandtiaPickedUpEvent(TypedDict):
    type: Literal["picked_up"]
    version: int
    at: str
    seat: int
    cards: list[str]


class VandtiaPlayMove(TypedDict):
    type: Literal["play"]
    cards: list[str]
    version: NotRequired[int | None]
    """
    Refuse the move if the game has gone on from this version.
    """


VandtiaPlayedEvent = TypedDict(
    "VandtiaPlayedEvent",
    {
        "type": Literal["played"],
        "version": int,
        "at": str,
        "seat": int,
        "cards": list[str],
        "from": Literal["hand", "face_up"],
        "top": NotRequired[str | None],
        "or_lower": bool,
    },
)


class VandtiaPositionRepeatedEvent(TypedDict):
    type: Literal["position_repeated"]
    version: int
    at: str


class VandtiaReadyMove(TypedDict):
    type: Literal["ready"]
    salt: NotRequired[str]
    """
    Between rounds: text that goes into the next shuffle.
    """

    version: NotRequired[int | None]
    """
    Refuse the move if the game has gone on from this version.
    """


class VandtiaRules(TypedDict):
    no_special_finish: bool
    """
    You may not go out on a 2, a 10 or an ace.
    """

    deal_size: Literal[3, 4]
    """
    This is how many cards you get face down, face up and in hand.
    """

    invisible_seven: bool
    """
    A 7 goes on anything, and the card under it still counts.
    """

    stacking: bool
    """
    Before play, you may lay hand cards on anyone's matching face-up cards.
    """

    voluntary_chance: bool
    """
    You may take a chance although you could play.
    """

    voluntary_pick_up: bool
    """
    You may pick up the pile although you could play.
    """

    chance: bool
    """
    When nothing fits, you may try the top card of the stock.
    """

    invisible_three: bool
    """
    A 3 goes on anything, and the card under it still counts.
    """

    invisible_five: bool
    """
    A 5 goes on anything, and the card under it still counts.
    """

    seven_or_lower: bool
    """
    On a 7 you must play a 7 or lower, or a special card.
    """

    eight_skips: bool
    """
    Each 8 that you lay makes one player miss their turn.
    """

    two_plays_again: bool
    """
    After laying a 2, you play again on top of it.
    """

    stalemate: Literal["shared", "fewest_cards"]
    """
    This decides the places of those who still hold cards when a round goes in circles.
    """


class VandtiaSeat(TypedDict):
    name: str | None
    """
    Null while the seat is open.
    """

    player: str | None
    """
    The person's id.
    """

    bot: str | None
    """
    The bot's level.
    """

    stand_in: bool
    """
    A bot plays for someone who left. The seat opens when the round ends.
    """

    stand_in_for: str | None
    """
    The player whose cards the bot holds.
    """

    stand_in_for_bot: str | None
    """
    The level of another bot whose cards the bot holds.
    """

    held_for: str | None
    """
    The player who can take this seat back.
    """

    counts_for_bot: str | None
    """
    If the person came back too late to own this round: its owner's level.
    """

    reserved_for: Reservation | None
    """
    Who gets the seat when it opens.
    """

    score: int
    cards: int
    """
    How many cards are in the hand.
    """

    hand: list[str] | None
    """
    Null unless you may see it.
    """

    place: int | None
    face_up: NotRequired[list[list[str]]]
    """
    The piles by position, once cards are dealt.
    """

    face_down: NotRequired[list[bool]]
    """
    Where a card lies, once cards are dealt.
    """

    face_down_cards: NotRequired[list[str | None]]
    """
    When nothing is hidden.
    """


class VandtiaSkippedEvent(TypedDict):
    type: Literal["skipped"]
    version: int
    at: str
    seat: int


class VandtiaStackMove(TypedDict):
    type: Literal["stack"]
    card: str
    seat: int
    position: int
    version: NotRequired[int | None]
    """
    Refuse the move if the game has gone on from this version.
    """


class VandtiaStackedEvent(TypedDict):
    type: Literal["stacked"]
    version: int
    at: str
    seat: int
    card: str
    onto: int
    """
    A seat.
    """

    position: int


VandtiaStyleName: TypeAlias = Literal["shithead"]


class VandtiaSwapMove(TypedDict):
    type: Literal["swap"]
    card: str
    position: int
    version: NotRequired[int | None]
    """
    Refuse the move if the game has gone on from this version.
    """


class VandtiaSwappedEvent(TypedDict):
    type: Literal["swapped"]
    version: int
    at: str
    seat: int
    card: str
    position: int
    taken: str


class VandtiaTable(TypedDict):
    phase: Literal["swap", "stack", "play"]
    pile: list[str]
    """
    From bottom to top.
    """

    stock: int
    """
    How many cards are left to draw.
    """

    burned: int
    """
    How many cards are out of the round.
    """

    stock_cards: NotRequired[list[str]]
    """
    When nothing is hidden: in the order in which they are drawn.
    """

    top: str | None
    """
    The rank that counts as the top of the pile, if any does.
    """

    or_lower: bool
    """
    An ordinary card must be no higher than `top`.
    """

    special: list[str]
    """
    The ranks that go on anything.
    """

    idle_turns: int
    """
    How many turns in a row have ended without progress.
    """


class VandtiaTournament(TypedDict):
    id: str
    name: str
    game: Literal["vandtia"]
    status: Literal["waiting", "playing", "finished"]
    finish_reason: Literal["played_out", "closed", "deserted", "idle", "too_long"] | None
    version: int
    """
    The number of its last event.
    """

    organiser: str
    """
    Their player's id.
    """

    organiser_name: str
    invite: str | None
    """
    For the organiser and the entrants, until it is over.
    """

    format: Literal["swiss", "rotation", "knockout"]
    seats: int
    """
    The most at a table.
    """

    rounds: int
    turn_seconds: int
    bot_seconds: float
    style: str | None
    rules: VandtiaRules
    starts_at: str | None
    pause_seconds: float | None
    public: bool
    club: str | None
    created_at: str
    updated_at: str
    stage: int
    """
    The latest that has begun, and 0 before the first.
    """

    stages: int | None
    """
    How many there are to be, as far as is known. Null for a knockout.
    """

    stages_finished: int
    is_last_stage: bool
    """
    No stage follows the latest. In a knockout, it is the final.
    """

    takes_newcomers: bool
    """
    False once it is full or over, and once a knockout has begun.
    """

    takes_bots: bool
    """
    The organiser can enter one more.
    """

    entrants: int
    """
    How many there are, with those who are paused.
    """

    ranked: int
    """
    How many rows the standings have. Someone who is removed keeps a row that has a result.
    """

    tables: int
    """
    How many the latest stage has.
    """

    tables_playing: int
    waits_for: Literal["organiser", "entrants", "time", "tables"] | None
    """
    `entrants` while fewer than two can play. Null once it is over.
    """

    next_stage_at: str | None
    """
    Null during a stage, and if the next waits for the organiser.
    """

    your_game: str | None
    """
    The id of the game that you are to play now.
    """

    you: Entrant | None
    """
    Your own row of the standings.
    """

    standings: list[Entrant]
    """
    The first 20.
    """

    announcements: list[Announcement]
    """
    The latest 10, oldest first. For the organiser and the entrants.
    """


class WentOutEvent(TypedDict):
    type: Literal["went_out"]
    version: int
    at: str
    seat: int
    place: int


class WorkingCode(TypedDict):
    lasting: bool
    """
    It is your recovery code.
    """

    made_by: str | None
    """
    The `id` of the device that made it.
    """

    created_at: str
    expires_at: str | None


class WorkingCodePage(TypedDict):
    items: list[WorkingCode]
    next: str | None
    """
    The next page's `cursor`.
    """


Deal: TypeAlias = TienlenDeal | VandtiaDeal


class FeedItem(TypedDict):
    game_id: str | None
    """
    Null if it tells of a tournament.
    """

    game: Literal["tienlen", "vandtia"]
    rated: bool
    standings: list[FeedStanding]
    """
    Best first, under today's names. Of a tournament, the first ten.
    """

    id: str
    """
    The same in every feed and webhook that tells of this.
    """

    type: Literal[
        "game_started", "round_ended", "game_ended", "stage_began", "tournament_ended", "turn_began"
    ]
    at: str
    path: str
    """
    The address of its page on this server.
    """

    tournament: str | None
    """
    The id of the tournament that it tells of, or whose table the game is.
    """

    club: str | None
    version: int
    """
    The game's or the tournament's version then.
    """

    round: int | None
    places: NotRequired[list[int]]
    """
    With `round_ended`: by seat.
    """

    points: NotRequired[list[int]]
    """
    With `round_ended`: by seat.
    """

    players: NotRequired[list[str]]
    """
    With `turn_began`: the ids of the people who are awaited.
    """

    names: NotRequired[list[str]]
    """
    With `turn_began`: their names today, in the same order.
    """

    deadline: NotRequired[str]
    """
    With `turn_began`: as in the view then.
    """

    name: NotRequired[str]
    """
    With `stage_began` and `tournament_ended`: the tournament's.
    """

    stage: NotRequired[int]
    """
    With those two: the latest.
    """

    finish_reason: NotRequired[Literal["played_out", "closed", "deserted", "too_long", "imported", "idle"]]
    """
    With `game_ended` and `tournament_ended`.
    """


class FeedPage(TypedDict):
    items: list[FeedItem]
    next: str
    """
    The `cursor` to go on from, also when there is nothing new.
    """


NewRules: TypeAlias = TienlenNewRules | VandtiaNewRules


PartialRules: TypeAlias = TienlenPartialRules | VandtiaPartialRules


class Problem(TypedDict):
    type: str
    title: str
    status: int
    code: ErrorCode
    detail: str
    """
    A sentence that a player can act on, in the language of `Accept-Language`.
    """

    message: Message
    """
    `detail` before it is worded.
    """

    reason: NotRequired[Reason]
    """
    With `illegal_move`: the rule that the move breaks.
    """

    version: NotRequired[int]
    """
    With `stale_version`: the current one.
    """

    errors: NotRequired[dict[str, list[str]]]
    """
    With `invalid_request`: what is wrong, by field.
    """

    event: NotRequired[int | None]
    """
    With `invalid_replay`: the first event that does not hold.
    """

    retry_after: NotRequired[int]
    """
    Seconds, as in the `Retry-After` header.
    """


class Profile(TypedDict):
    id: str
    name: str
    kind: Literal["person", "bot"]
    stats: dict[str, Stats]
    """
    By game.
    """

    ratings: dict[str, Rating]
    """
    By game.
    """


class Result(TypedDict):
    game_id: str
    game: Literal["tienlen", "vandtia"]
    rated: bool
    standings: list[Standing]
    """
    Everyone who was dealt in, best first, under today's names.
    """

    finished_at: str
    finish_reason: Literal["played_out", "closed", "deserted", "too_long", "imported", "idle"]
    rounds_finished: int
    rating: RatingChange | None
    """
    What a rated game did to your rating.
    """


class ResultPage(TypedDict):
    items: list[Result]
    next: str | None
    """
    The next page's `cursor`.
    """


Rules: TypeAlias = TienlenRules | VandtiaRules


Seat: TypeAlias = TienlenSeat | VandtiaSeat


class Style(TypedDict):
    name: str
    title: str
    summary: str
    rules: PartialRules
    """
    The options that it sets.
    """


StyleName: TypeAlias = TienlenStyleName | VandtiaStyleName


Table: TypeAlias = TienlenTable | VandtiaTable


class TableCase(TypedDict):
    rules: PartialRules
    """
    The table has all of these.
    """

    seats: list[int] | None
    """
    It has one of these numbers of seats. Null is any number.
    """


TienlenMove: TypeAlias = TienlenPlayMove | TienlenPassMove | TienlenReadyMove


class TienlenNewGame(TypedDict):
    rounds: NotRequired[int | None]
    """
    Null plays on until the game is closed. The default is 1.
    """

    turn_seconds: NotRequired[int | None]
    """
    Null is no clock.
    """

    public: NotRequired[bool]
    """
    The default is false.
    """

    hints: NotRequired[bool]
    """
    The default is false.
    """

    shuffle_seats: NotRequired[bool]
    """
    Draw the seats at the first deal.
    """

    bot_seconds: NotRequired[float]
    """
    The least time that a bot takes over a move. The default is 0.
    """

    metadata: NotRequired[dict[str, Any] | None]
    """
    Your own note, at most 1024 bytes. Only you and the operator's webhook see it.
    """

    club: NotRequired[str | None]
    """
    One of your clubs. Its members find this in its lists, and need no invite.
    """

    seats: list[Literal["me", "open", "bot:random", "bot:greedy", "bot:normal", "bot:hard", "bot:expert"]]
    game: Literal["tienlen"]
    style: NotRequired[TienlenStyleName | None]
    """
    A named set of `rules`.
    """

    rules: NotRequired[TienlenNewRules]
    """
    These override the style's.
    """

    deal: NotRequired[TienlenDeal | None]
    """
    The first round's cards.
    """


class TienlenNewMatch(TypedDict):
    game: Literal["tienlen"]
    seats: int
    """
    How many play.
    """

    style: NotRequired[TienlenStyleName | None]
    """
    A named set of `rules`.
    """

    bots_after_seconds: NotRequired[float | None]
    """
    Bots fill the table after at most this long. Null never. The default is 20.0.
    """

    rated: NotRequired[bool]
    """
    The default is true.
    """


class TienlenNewTournament(TypedDict):
    name: str
    """
    At most 40 characters as a reader counts them, and 640 bytes of UTF-8.
    """

    game: Literal["tienlen"]
    format: NotRequired[Literal["swiss", "rotation", "knockout"]]
    """
    The default is "swiss".
    """

    seats: NotRequired[int]
    """
    The most at a table. The default is 4.
    """

    stages: NotRequired[int | None]
    """
    Null is enough for the entrants. Not for `knockout`.
    """

    rounds: NotRequired[int]
    """
    At each table. The default is 1.
    """

    turn_seconds: NotRequired[int]
    """
    Every table has a clock. The default is 30.
    """

    bot_seconds: NotRequired[float]
    """
    The least time that a bot takes over a move. The default is 0.0.
    """

    style: NotRequired[TienlenStyleName | None]
    """
    A named set of `rules`.
    """

    rules: NotRequired[TienlenNewRules]
    """
    These override the style's.
    """

    starts_at: NotRequired[str | None]
    """
    At most 366 days ahead. Null waits for the organiser.
    """

    pause_seconds: NotRequired[float | None]
    """
    Between stages. Null waits for the organiser. The default is 15.0.
    """

    public: NotRequired[bool]
    """
    The default is false.
    """

    club: NotRequired[str | None]
    """
    A club of yours. Its members need no invite.
    """


class TienlenView(TypedDict):
    id: str
    game: Literal["tienlen"]
    status: Literal["waiting", "playing", "between_rounds", "finished", "abandoned"]
    version: int
    """
    The number of the last event.
    """

    round: int
    rounds: int | None
    """
    Null if the game goes on until it is closed.
    """

    rounds_finished: int
    last_round: bool
    """
    No round follows the one that was dealt last.
    """

    rules: TienlenRules
    turn_seconds: int | None
    public: bool
    hints: bool
    preset: bool
    """
    The first round's cards were chosen, not shuffled.
    """

    imported: bool
    """
    Read from a replay file. Its names and times are the file's word.
    """

    host: str | None
    """
    The host's player id.
    """

    invite: str | None
    """
    For the host and seated players.
    """

    you: int | None
    """
    Your seat.
    """

    turn: list[int]
    """
    The seats that may act.
    """

    deadline: str | None
    """
    When a bot moves for the people in turn.
    """

    commitment: str | None
    """
    SHA-256 of the seed of the round being played, else of the next.
    """

    seats: list[TienlenSeat]
    table: TienlenTable | None
    """
    Null until the first deal.
    """

    moves: list[TienlenMove]
    """
    Your legal moves, one for each distinct strength.
    """

    playable: list[str]
    """
    Your cards that are in some legal move.
    """

    must_open_with: str | None
    """
    The card that your play must hold, if it is the round's first.
    """

    created_at: str
    updated_at: str
    expires_at: str | None
    """
    When the game will be deleted.
    """

    finish_reason: Literal["played_out", "closed", "deserted", "too_long", "imported", "idle"] | None
    standings: list[Standing]
    """
    Everyone who was ever dealt in, best first.
    """

    round_results: list[RoundResult]
    """
    Of the latest round, from its end until the next deal.
    """

    forfeited: list[str]
    """
    Once the game is over: the players whom leaving put after those who stayed.
    """

    rematch: str | None
    """
    The id of the game that follows this one.
    """

    rematch_by: Reservation | None
    """
    Who asked for it first.
    """

    may_rematch: bool
    """
    You may ask for a rematch, or sit down in it.
    """

    phrases_only: bool
    """
    The chat takes only the fixed phrases.
    """

    metadata: dict[str, Any] | None
    """
    What the host sent at creation, for that host alone.
    """

    style: str | None
    shuffle_seats: bool
    bot_seconds: float
    """
    The least time that a bot takes over a move.
    """

    match: bool
    rated: bool
    quitting_forfeits: bool
    """
    Whoever leaves holding cards, and is not back by the end, is last.
    """

    tournament: str | None
    """
    The id of the tournament whose table this is.
    """

    stage: int | None
    """
    Of that tournament.
    """

    club: str | None
    """
    The id of the club in which it is played.
    """

    bots_at: str | None
    """
    When bots fill a waiting match.
    """

    joinable: bool
    """
    A seat can be taken or reserved.
    """

    removed: list[str]
    """
    The players whom the host removed, and who need the present invite.
    """

    ends_without: str | None
    """
    The player whose leaving would end the game.
    """

    seats_droppable: bool
    """
    There are open seats, and the host can start without them.
    """

    may_hurry: bool
    """
    You may hurry those whom the table waits for.
    """

    hurried: list[str]
    """
    The players who must act by `deadline`.
    """


Tournament: TypeAlias = TienlenTournament | VandtiaTournament


class TournamentPage(TypedDict):
    items: list[Tournament]
    next: str | None
    """
    The next page's `cursor`.
    """


VandtiaMove: TypeAlias = (
    VandtiaSwapMove
    | VandtiaStackMove
    | VandtiaReadyMove
    | VandtiaPlayMove
    | VandtiaChanceMove
    | VandtiaPickUpMove
    | VandtiaFlipMove
)


class VandtiaNewGame(TypedDict):
    rounds: NotRequired[int | None]
    """
    Null plays on until the game is closed. The default is 1.
    """

    turn_seconds: NotRequired[int | None]
    """
    Null is no clock.
    """

    public: NotRequired[bool]
    """
    The default is false.
    """

    hints: NotRequired[bool]
    """
    The default is false.
    """

    shuffle_seats: NotRequired[bool]
    """
    Draw the seats at the first deal.
    """

    bot_seconds: NotRequired[float]
    """
    The least time that a bot takes over a move. The default is 0.
    """

    metadata: NotRequired[dict[str, Any] | None]
    """
    Your own note, at most 1024 bytes. Only you and the operator's webhook see it.
    """

    club: NotRequired[str | None]
    """
    One of your clubs. Its members find this in its lists, and need no invite.
    """

    seats: list[Literal["me", "open", "bot:random", "bot:greedy", "bot:normal", "bot:hard", "bot:expert"]]
    game: Literal["vandtia"]
    style: NotRequired[VandtiaStyleName | None]
    """
    A named set of `rules`.
    """

    rules: NotRequired[VandtiaNewRules]
    """
    These override the style's.
    """

    deal: NotRequired[VandtiaDeal | None]
    """
    The first round's cards.
    """


class VandtiaNewMatch(TypedDict):
    game: Literal["vandtia"]
    seats: int
    """
    How many play.
    """

    style: NotRequired[VandtiaStyleName | None]
    """
    A named set of `rules`.
    """

    bots_after_seconds: NotRequired[float | None]
    """
    Bots fill the table after at most this long. Null never. The default is 20.0.
    """

    rated: NotRequired[bool]
    """
    The default is true.
    """


class VandtiaNewTournament(TypedDict):
    name: str
    """
    At most 40 characters as a reader counts them, and 640 bytes of UTF-8.
    """

    game: Literal["vandtia"]
    format: NotRequired[Literal["swiss", "rotation", "knockout"]]
    """
    The default is "swiss".
    """

    seats: NotRequired[int]
    """
    The most at a table. The default is 4.
    """

    stages: NotRequired[int | None]
    """
    Null is enough for the entrants. Not for `knockout`.
    """

    rounds: NotRequired[int]
    """
    At each table. The default is 1.
    """

    turn_seconds: NotRequired[int]
    """
    Every table has a clock. The default is 30.
    """

    bot_seconds: NotRequired[float]
    """
    The least time that a bot takes over a move. The default is 0.0.
    """

    style: NotRequired[VandtiaStyleName | None]
    """
    A named set of `rules`.
    """

    rules: NotRequired[VandtiaNewRules]
    """
    These override the style's.
    """

    starts_at: NotRequired[str | None]
    """
    At most 366 days ahead. Null waits for the organiser.
    """

    pause_seconds: NotRequired[float | None]
    """
    Between stages. Null waits for the organiser. The default is 15.0.
    """

    public: NotRequired[bool]
    """
    The default is false.
    """

    club: NotRequired[str | None]
    """
    A club of yours. Its members need no invite.
    """


class VandtiaView(TypedDict):
    id: str
    game: Literal["vandtia"]
    status: Literal["waiting", "playing", "between_rounds", "finished", "abandoned"]
    version: int
    """
    The number of the last event.
    """

    round: int
    rounds: int | None
    """
    Null if the game goes on until it is closed.
    """

    rounds_finished: int
    last_round: bool
    """
    No round follows the one that was dealt last.
    """

    rules: VandtiaRules
    turn_seconds: int | None
    public: bool
    hints: bool
    preset: bool
    """
    The first round's cards were chosen, not shuffled.
    """

    imported: bool
    """
    Read from a replay file. Its names and times are the file's word.
    """

    host: str | None
    """
    The host's player id.
    """

    invite: str | None
    """
    For the host and seated players.
    """

    you: int | None
    """
    Your seat.
    """

    turn: list[int]
    """
    The seats that may act.
    """

    deadline: str | None
    """
    When a bot moves for the people in turn.
    """

    commitment: str | None
    """
    SHA-256 of the seed of the round being played, else of the next.
    """

    seats: list[VandtiaSeat]
    table: VandtiaTable | None
    """
    Null until the first deal.
    """

    moves: list[VandtiaMove]
    """
    Your legal moves, one for each distinct strength.
    """

    playable: list[str]
    """
    Your cards that are in some legal move.
    """

    must_open_with: str | None
    """
    The card that your play must hold, if it is the round's first.
    """

    created_at: str
    updated_at: str
    expires_at: str | None
    """
    When the game will be deleted.
    """

    finish_reason: Literal["played_out", "closed", "deserted", "too_long", "imported", "idle"] | None
    standings: list[Standing]
    """
    Everyone who was ever dealt in, best first.
    """

    round_results: list[RoundResult]
    """
    Of the latest round, from its end until the next deal.
    """

    forfeited: list[str]
    """
    Once the game is over: the players whom leaving put after those who stayed.
    """

    rematch: str | None
    """
    The id of the game that follows this one.
    """

    rematch_by: Reservation | None
    """
    Who asked for it first.
    """

    may_rematch: bool
    """
    You may ask for a rematch, or sit down in it.
    """

    phrases_only: bool
    """
    The chat takes only the fixed phrases.
    """

    metadata: dict[str, Any] | None
    """
    What the host sent at creation, for that host alone.
    """

    style: str | None
    shuffle_seats: bool
    bot_seconds: float
    """
    The least time that a bot takes over a move.
    """

    match: bool
    rated: bool
    quitting_forfeits: bool
    """
    Whoever leaves holding cards, and is not back by the end, is last.
    """

    tournament: str | None
    """
    The id of the tournament whose table this is.
    """

    stage: int | None
    """
    Of that tournament.
    """

    club: str | None
    """
    The id of the club in which it is played.
    """

    bots_at: str | None
    """
    When bots fill a waiting match.
    """

    joinable: bool
    """
    A seat can be taken or reserved.
    """

    removed: list[str]
    """
    The players whom the host removed, and who need the present invite.
    """

    ends_without: str | None
    """
    The player whose leaving would end the game.
    """

    seats_droppable: bool
    """
    There are open seats, and the host can start without them.
    """

    may_hurry: bool
    """
    You may hurry those whom the table waits for.
    """

    hurried: list[str]
    """
    The players who must act by `deadline`.
    """


View: TypeAlias = TienlenView | VandtiaView


class ViewPage(TypedDict):
    items: list[View]
    next: str | None
    """
    The next page's `cursor`.
    """


Move: TypeAlias = TienlenMove | VandtiaMove


NewGame: TypeAlias = TienlenNewGame | VandtiaNewGame


NewMatch: TypeAlias = TienlenNewMatch | VandtiaNewMatch


NewTournament: TypeAlias = TienlenNewTournament | VandtiaNewTournament


class Option(TypedDict):
    name: str
    title: str
    summary: str
    default: bool | int | str | None
    choices: list[bool | int | str | None]
    needs: str | None
    """
    The option that must be on for this one to be on.
    """

    void_at: list[TableCase]
    """
    The tables at which this switch could never apply.
    """


class PastMove(TypedDict):
    seat: int
    move: Move


class RankedMove(TypedDict):
    move: Move
    expected_points: float


class Ruleset(TypedDict):
    name: Literal["tienlen", "vandtia"]
    title: str
    players: PlayerRange
    options: list[Option]
    defaults: Rules
    """
    Each option's default.
    """

    styles: list[Style]


class RulesetPage(TypedDict):
    items: list[Ruleset]
    next: str | None
    """
    The next page's `cursor`.
    """


class TienlenCreatedEvent(TypedDict):
    type: Literal["created"]
    version: int
    at: str
    game: Literal["tienlen"]
    seats: int
    host: str | None
    rounds: int | None
    turn_seconds: int | None
    public: bool
    hints: bool
    rules: TienlenPartialRules
    """
    The options that there were when the game was created.
    """

    style: str | None
    shuffle_seats: bool
    bot_seconds: float
    match: bool
    rated: bool
    bots_after_seconds: float | None
    edition: int
    """
    Of the rules for seats, clocks and standings. A game keeps the one it began under.
    """

    quitting_forfeits: bool
    """
    Whoever leaves holding cards, and is not back by the end, is last.
    """

    tournament: str | None
    stage: int | None
    preset: bool
    deal: NotRequired[TienlenDeal]
    """
    The chosen cards, when nothing is hidden.
    """

    opener: NotRequired[int | None]
    moves: NotRequired[list[PastMove]]
    """
    How a fork's position arose.
    """


TienlenEvent: TypeAlias = (
    TienlenCreatedEvent
    | SeedCommittedEvent
    | SeedRevealedEvent
    | SeatedEvent
    | SaltedEvent
    | LeftEvent
    | SeatOpenedEvent
    | ReturnedEvent
    | ReservedEvent
    | ReservationEndedEvent
    | InviteReplacedEvent
    | SeatsRearrangedEvent
    | HostChangedEvent
    | StartedEvent
    | RoundBeganEvent
    | TimedOutEvent
    | HurriedEvent
    | ClockRestartedEvent
    | FinishedEvent
    | AbandonedEvent
    | RematchOfferedEvent
    | TienlenDealtEvent
    | OpeningSetEvent
    | PhaseBeganEvent
    | TurnBeganEvent
    | ReadiedEvent
    | WentOutEvent
    | RoundEndedEvent
    | TienlenPlayedEvent
    | TienlenPassedEvent
    | TienlenTrickWonEvent
    | TienlenChoppedEvent
    | TienlenFrozenEvent
    | TienlenWonAtOnceEvent
    | TienlenPaidEvent
)


class TienlenReplay(TypedDict):
    format: Literal["cardshed-replay"]
    format_version: Literal[1]
    game: Literal["tienlen"]
    events: list[TienlenEvent]


class VandtiaCreatedEvent(TypedDict):
    type: Literal["created"]
    version: int
    at: str
    game: Literal["vandtia"]
    seats: int
    host: str | None
    rounds: int | None
    turn_seconds: int | None
    public: bool
    hints: bool
    rules: VandtiaPartialRules
    """
    The options that there were when the game was created.
    """

    style: str | None
    shuffle_seats: bool
    bot_seconds: float
    match: bool
    rated: bool
    bots_after_seconds: float | None
    edition: int
    """
    Of the rules for seats, clocks and standings. A game keeps the one it began under.
    """

    quitting_forfeits: bool
    """
    Whoever leaves holding cards, and is not back by the end, is last.
    """

    tournament: str | None
    stage: int | None
    preset: bool
    deal: NotRequired[VandtiaDeal]
    """
    The chosen cards, when nothing is hidden.
    """

    opener: NotRequired[int | None]
    moves: NotRequired[list[PastMove]]
    """
    How a fork's position arose.
    """


VandtiaEvent: TypeAlias = (
    VandtiaCreatedEvent
    | SeedCommittedEvent
    | SeedRevealedEvent
    | SeatedEvent
    | SaltedEvent
    | LeftEvent
    | SeatOpenedEvent
    | ReturnedEvent
    | ReservedEvent
    | ReservationEndedEvent
    | InviteReplacedEvent
    | SeatsRearrangedEvent
    | HostChangedEvent
    | StartedEvent
    | RoundBeganEvent
    | TimedOutEvent
    | HurriedEvent
    | ClockRestartedEvent
    | FinishedEvent
    | AbandonedEvent
    | RematchOfferedEvent
    | VandtiaDealtEvent
    | OpeningSetEvent
    | VandtiaPhaseBeganEvent
    | TurnBeganEvent
    | ReadiedEvent
    | WentOutEvent
    | RoundEndedEvent
    | VandtiaSwappedEvent
    | VandtiaStackedEvent
    | VandtiaPlayedEvent
    | VandtiaDrewEvent
    | VandtiaChancedEvent
    | VandtiaFlippedEvent
    | VandtiaPickedUpEvent
    | VandtiaBurnedEvent
    | VandtiaSkippedEvent
    | VandtiaKeptTurnEvent
    | VandtiaPositionRepeatedEvent
)


class VandtiaReplay(TypedDict):
    format: Literal["cardshed-replay"]
    format_version: Literal[1]
    game: Literal["vandtia"]
    events: list[VandtiaEvent]


CreatedEvent: TypeAlias = TienlenCreatedEvent | VandtiaCreatedEvent


class Decision(TypedDict):
    version: int
    """
    The position before the move.
    """

    seat: int
    player: str | None
    """
    Whose move it was.
    """

    bot: str | None
    name: str
    stand_in: bool
    """
    A bot made this move for them.
    """

    played: Move
    best: Move
    played_points: float
    best_points: float
    loss: float
    mistake: bool
    """
    The loss stands clear of sampling noise.
    """


Event: TypeAlias = (
    TienlenCreatedEvent
    | VandtiaCreatedEvent
    | LeftEvent
    | SeatedEvent
    | VandtiaDealtEvent
    | VandtiaFlippedEvent
    | SeatOpenedEvent
    | ReturnedEvent
    | ReservationEndedEvent
    | RematchOfferedEvent
    | RoundEndedEvent
    | TienlenPlayedEvent
    | TienlenPaidEvent
    | VandtiaSwappedEvent
    | VandtiaStackedEvent
    | VandtiaPlayedEvent
    | VandtiaChancedEvent
    | ReservedEvent
    | RoundBeganEvent
    | HurriedEvent
    | TienlenChoppedEvent
    | TienlenWonAtOnceEvent
    | VandtiaDrewEvent
    | SaltedEvent
    | SeatsRearrangedEvent
    | HostChangedEvent
    | TienlenDealtEvent
    | WentOutEvent
    | TienlenFrozenEvent
    | VandtiaPickedUpEvent
    | VandtiaBurnedEvent
    | SeedCommittedEvent
    | SeedRevealedEvent
    | TimedOutEvent
    | FinishedEvent
    | OpeningSetEvent
    | PhaseBeganEvent
    | TurnBeganEvent
    | ReadiedEvent
    | TienlenPassedEvent
    | TienlenTrickWonEvent
    | VandtiaPhaseBeganEvent
    | VandtiaSkippedEvent
    | VandtiaKeptTurnEvent
    | InviteReplacedEvent
    | StartedEvent
    | ClockRestartedEvent
    | AbandonedEvent
    | VandtiaPositionRepeatedEvent
)


class EventPage(TypedDict):
    items: list[Event]
    next: str | None
    """
    The next page's `cursor`.
    """


class Hint(TypedDict):
    status: Literal["running", "done", "failed"]
    version: int
    moves: list[RankedMove]
    """
    The best comes first.
    """


Replay: TypeAlias = TienlenReplay | VandtiaReplay


class Review(TypedDict):
    status: Literal["running", "done", "failed"]
    round: int
    progress: Progress
    """
    In moves.
    """

    decisions: list[Decision]


class Update(TypedDict):
    events: list[Event]
    view: View


class BriefUpdate(TypedDict):
    events: list[Event]
    brief: Brief
