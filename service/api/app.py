"""The Flask application."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from ipaddress import ip_network
from typing import Any

from flask import Flask
from flask_cors import CORS

from cardshed.service.api.blueprints import blueprints
from cardshed.service.api.origins import pattern_for
from cardshed.service.api.reference import reference
from cardshed.service.games.live.hub import Hub
from cardshed.service.http import middleware, problems, routing
from cardshed.service.http.call import Api
from cardshed.service.http.guard import Guard
from cardshed.service.limits import Caller
from cardshed.service.limits.shares import Shares
from cardshed.service.wiring import Services


class _App(Flask):
    def ensure_sync(self, func: Callable[..., Any]) -> Callable[..., Any]:
        """Nothing here is a coroutine. Flask would find that out five times for each request."""
        return func


def create_app(services: Services) -> Flask:
    app = _App(__name__, static_folder=None)
    app.extensions["cardshed"] = _api(services)
    app.url_map.merge_slashes = app.url_map.redirect_defaults = False
    for blueprint in (*blueprints(), reference):
        app.register_blueprint(blueprint)
    app.register_error_handler(Exception, problems.answer)
    middleware.install(app, services.settings, services.metrics)
    routing.guard_every_request(app)
    if origins := services.settings.cors_origins:
        CORS(
            app,
            origins=[pattern_for(origin) for origin in origins],
            send_wildcard=True,
            always_send=False,
            expose_headers=["Location", "Retry-After", "X-Request-ID", routing.VERSION_HEADER],
            max_age=7_200,
        )
    return app


def _api(services: Services) -> Api:
    shares = Shares()
    hub = Hub(services.streams, services.wake_ups, services.players, shares)
    # Shares of their own, since whoever meets a long round may already hold a turn of the others.
    services.streams.folding.in_slices = partial(Shares().in_turns, Caller(None, "long rounds"))
    proxies = tuple(ip_network(proxy, strict=False) for proxy in services.settings.trusted_proxies)
    parts = vars(services) | {"services": services, "games": replace(services.games, on_append=hub.on_append)}
    return Api(parts, hub, Guard(services.limits), shares, proxies)
