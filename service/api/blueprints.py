"""The routes. Each feature's are found in its `routes.py`, or in the files of its `routes/`."""

from dataclasses import replace
from importlib import import_module
from pathlib import Path

from flask import Blueprint, Flask

from cardshed import service
from cardshed.service.http.routing import Route

_TAGS = ("players", "devices", "catalogue", "games", "seats", "play", "chat", "ladder", "replays", "analyses")
"""The order of the reference. A blueprint's name is its tag, and any other tag comes last."""
_SHARED_TAGS = {
    "deletion": "players",
    "my_games": "players",
    "feed": "ladder",
    "entrants": "tournaments",
    "following_tournaments": "tournaments",
}
"""Generated clients name their modules after the tags, so a route keeps the one that it was released with."""
_FOR_THE_PAGE = ("browsers", "pages", "links")


def blueprints() -> list[Blueprint]:
    root = Path(service.__file__).parent
    files = sorted([*root.glob("*/routes.py"), *root.glob("*/routes/[a-z]*.py")])
    modules = (".".join(file.relative_to(root).with_suffix("").parts) for file in files)
    return sorted((import_module(f"{service.__name__}.{name}").blueprint for name in modules), key=_place)


def _place(blueprint: Blueprint) -> tuple[int, bool]:
    tag = _tag(blueprint.name)
    return _TAGS.index(tag) if tag in _TAGS else len(_TAGS), tag != blueprint.name


def _tag(name: str) -> str:
    return _SHARED_TAGS.get(name, name)


def documented() -> list[tuple[str, Route]]:
    """Every route with its tag, for the reference."""
    app = Flask(__name__, static_folder=None)
    for blueprint in blueprints():
        if blueprint.name not in _FOR_THE_PAGE:
            app.register_blueprint(blueprint)
    return [
        (_tag(rule.endpoint.partition(".")[0]), replace(route, method=method, rule=rule.rule))
        for endpoint, view in app.view_functions.items()
        for route in [view.route]  # type: ignore[union-attr]
        for rule in app.url_map.iter_rules(endpoint)
        for method in (rule.methods or set()) - {"HEAD", "OPTIONS"}
    ]
