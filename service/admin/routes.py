"""Health and metrics."""

from flask import Blueprint, Response
from prometheus_client import generate_latest

from cardshed.domain.moves import Json
from cardshed.domain.refusals import Refused
from cardshed.service import clock
from cardshed.service.admin.prometheus import Everything
from cardshed.service.http.call import Call
from cardshed.service.http.routing import operation
from cardshed.service.redis.heartbeat import API, WORKERS
from cardshed.service.schedule.jobs import ASSISTANT
from cardshed.service.schemas.problems import Health

blueprint = Blueprint("operations", __name__)

_LONGEST_LAG = 60
"""In seconds. Assistants have low priority, so a busy machine may keep them waiting."""


@blueprint.get("/healthz")
@operation(Health, token="none", kind="health")
def get_health(call: Call) -> Json:
    """Whether this process answers"""
    return {"status": "ok"}


@blueprint.get("/readyz")
@operation(Health, token="none", kind="health")
def get_readiness(call: Call) -> Json:
    """Whether games can be played: Redis takes writes and jobs get done"""
    services = call.api.services
    services.heartbeat.beat(API, clock.now())
    if call.api.hub.closed:
        raise Refused("unavailable", "shutting-down")
    if services.jobs.shift_lag(ASSISTANT) > _LONGEST_LAG or not services.heartbeat.is_alive(
        WORKERS, clock.now()
    ):
        raise Refused("unavailable", "no-worker")
    return {"status": "ok"}


@blueprint.get("/metrics")
@operation(media_type="text/plain", token="none", kind="heavy")
def get_metrics(call: Call) -> Response:
    """Prometheus metrics, summed over all processes"""
    return Response(generate_latest(Everything(call.api.services)), content_type="text/plain; version=0.0.4")
