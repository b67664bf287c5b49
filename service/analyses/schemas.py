"""Hints and reviews."""

from marshmallow import Schema

from cardshed.domain.table.rounds import MAX_ROUNDS
from cardshed.service.schemas.fields import Whole
from cardshed.service.schemas.queries import wait_until
from cardshed.service.schemas.shapes import flag, list_of, nested, number, one_of, ref, text, whole

_STATUS = one_of(["running", "done", "failed"])


class NewReview(Schema):
    round = Whole(1, MAX_ROUNDS, "By default the latest finished round.")


class ResultQuery(Schema):
    wait = wait_until("the result is ready")


class RankedMove(Schema):
    move = ref("Move")
    expected_points = number()


class Hint(Schema):
    status = _STATUS
    version = whole()
    moves = list_of(nested(RankedMove), "The best comes first.")


class Decision(Schema):
    version = whole("The position before the move.")
    seat = whole()
    player = text("Whose move it was.", null=True)
    bot = text(null=True)
    name = text()
    stand_in = flag("A bot made this move for them.")
    played = ref("Move")
    best = ref("Move")
    played_points = number()
    best_points = number()
    loss = number()
    mistake = flag("The loss stands clear of sampling noise.")


class Progress(Schema):
    done = whole()
    total = whole()


class Review(Schema):
    status = _STATUS
    round = whole()
    progress = nested(Progress, "In moves.")
    decisions = list_of(nested(Decision))
