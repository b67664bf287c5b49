"""The routes: a Flask blueprint for each subject."""

from dataclasses import replace

from flask import Flask

from cardshed.service.admin import routes as operations
from cardshed.service.analyses import routes as analyses
from cardshed.service.chat import routes as chat
from cardshed.service.games.routes import catalogue, games, play, seats
from cardshed.service.http.routing import Route
from cardshed.service.ladder import routes as ladder
from cardshed.service.players import device_routes as devices
from cardshed.service.players import routes as players
from cardshed.service.replays import routes as replays

BLUEPRINTS = [
    subject.blueprint
    for subject in (
        players,
        devices,
        catalogue,
        games,
        seats,
        play,
        chat,
        ladder,
        replays,
        analyses,
        operations,
    )
]
"""In the order that the reference shows them."""


def documented() -> list[tuple[str, Route]]:
    """Every route with its subject, for the reference."""
    app = Flask(__name__, static_folder=None)
    for blueprint in BLUEPRINTS:
        app.register_blueprint(blueprint)
    return [
        (rule.endpoint.partition(".")[0], replace(route, method=method, rule=rule.rule))
        for endpoint, view in app.view_functions.items()
        for route in [view.route]  # type: ignore[union-attr]
        for rule in app.url_map.iter_rules(endpoint)
        for method in (rule.methods or set()) - {"HEAD", "OPTIONS"}
    ]
