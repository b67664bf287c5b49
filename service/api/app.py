"""The Flask application."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from ipaddress import ip_network
from typing import Any

from flask import Flask, Request
from flask.sessions import NullSession, SessionInterface
from flask_cors import CORS
from werkzeug.routing import MapAdapter

from cardshed.service.api.blueprints import blueprints
from cardshed.service.api.origins import pattern_for
from cardshed.service.api.pages import pages
from cardshed.service.games.live.hub import Hub
from cardshed.service.http import middleware, problems, routing
from cardshed.service.http.call import Api
from cardshed.service.http.guard import Guard
from cardshed.service.limits import Caller
from cardshed.service.limits.shares import Shares
from cardshed.service.wiring import Services


class _NoSessions(SessionInterface):
    """A token says who is calling, so no request needs a session of its own."""

    _none = NullSession()

    def open_session(self, app: Flask, request: Request) -> NullSession:
        return self._none


class _App(Flask):
    session_interface = _NoSessions()

    def ensure_sync(self, func: Callable[..., Any]) -> Callable[..., Any]:
        """No view or hook is a coroutine, so none is inspected for each request."""
        return func

    def create_url_adapter(self, request: Request | None) -> MapAdapter | None:
        """No rule depends on the host's name, so it is not parsed for each request."""
        return (
            MapAdapter(self.url_map, "", "/", "", "http", request.path, request.method) if request else None
        )


def create_app(services: Services) -> Flask:
    app = _App(__name__, static_folder=None)
    app.extensions["cardshed"] = _api(services)
    app.url_map.merge_slashes = app.url_map.redirect_defaults = False
    for blueprint in (*blueprints(), pages):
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
            expose_headers=["Location", "Retry-After", "X-Request-ID"],
            max_age=7_200,
        )
    return app


def _api(services: Services) -> Api:
    shares, settings = Shares(), services.settings
    hub = Hub(services.streams, services.wake_ups, services.players, shares)
    # Shares of their own, since whoever meets a long round may already hold a turn of the others.
    services.streams.folding.in_slices = partial(Shares().in_turns, Caller(None, "long rounds"))
    proxies = tuple(ip_network(proxy, strict=False) for proxy in settings.trusted_proxies)
    parts, games = vars(services) | {"services": services}, replace(services.games, on_append=hub.on_append)
    return Api(
        parts, settings, services.players, games, services.lists, hub, Guard(services.limits), shares, proxies
    )
