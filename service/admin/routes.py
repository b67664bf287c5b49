"""Health and metrics."""

from flask import Blueprint, Response
from prometheus_client import generate_latest

from cardshed.domain.moves import Json
from cardshed.domain.refusals import Refused
from cardshed.service import clock
from cardshed.service.admin.prometheus import Everything
from cardshed.service.http.call import Call
from cardshed.service.http.routing import operation
from cardshed.service.redis.heartbeat import API, WORKERS, Heartbeat
from cardshed.service.schedule.jobs import Kind
from cardshed.service.schedule.pending import Schedule
from cardshed.service.schemas.problems import Health
from cardshed.service.wiring import Services

blueprint = Blueprint("operations", __name__)

_LONGEST_LAG = 60
"""In seconds. Job workers have low priority, so a busy machine may keep them waiting."""


@blueprint.get("/healthz")
@operation(Health, token="none", kind="health")
def get_health(call: Call) -> Json:
    """Whether this process answers"""
    return {"status": "ok"}


@blueprint.get("/readyz")
@operation(Health, token="none", kind="health")
def get_readiness(call: Call, *, heartbeat: Heartbeat, schedule: Schedule) -> Json:
    """Whether games can be played: Redis takes writes and jobs get done"""
    heartbeat.beat(API, clock.now())
    if call.api.hub.closed:
        raise Refused("unavailable", "shutting-down")
    if schedule.queue.rq_lag(Kind.TABLES) > _LONGEST_LAG or not heartbeat.is_alive(WORKERS, clock.now()):
        raise Refused("unavailable", "no-worker")
    return {"status": "ok"}


@blueprint.get("/metrics")
@operation(media_type="text/plain", token="none", kind="heavy")
def get_metrics(call: Call, *, services: Services) -> Response:
    """Prometheus metrics, summed over all processes"""
    return Response(generate_latest(Everything(services)), content_type="text/plain; version=0.0.4")
