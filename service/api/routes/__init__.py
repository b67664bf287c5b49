"""The routes: a Flask blueprint for each subject."""

from dataclasses import replace

from flask import Flask

from service.api.routes import (
    analyses,
    catalogue,
    chat,
    devices,
    games,
    ladder,
    operations,
    play,
    players,
    replays,
    seats,
)
from service.api.routing import Route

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
