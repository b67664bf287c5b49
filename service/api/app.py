"""The Flask application."""

from flask import Flask, request

from service.api import problems
from service.api.call import Api
from service.api.envelope import Envelope
from service.api.pages import pages
from service.api.routing import ROUTES
from service.api.shortcut import with_shortcut


def create_app(api: Api) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.url_map.merge_slashes = False
    for route in ROUTES:
        app.add_url_rule(route.rule, route.handler.__name__, route.view_for(api), methods=[route.method])
    app.register_blueprint(pages)
    app.register_error_handler(Exception, lambda error: problems.answer(error, request.environ))
    app.wsgi_app = Envelope(with_shortcut(app.wsgi_app, api), api.services)  # type: ignore[method-assign]
    return app
