"""The Flask application."""

from flask import Flask, Request
from flask_cors import CORS
from werkzeug.routing import MapAdapter

from service.api import middleware, problems
from service.api.call import Api
from service.api.pages import pages
from service.api.routes import BLUEPRINTS


class _App(Flask):
    def create_url_adapter(self, request: Request | None) -> MapAdapter | None:
        """No rule depends on the host's name, so it is not parsed for each request."""
        return (
            MapAdapter(self.url_map, "", "/", "", "http", request.path, request.method) if request else None
        )


def create_app(api: Api) -> Flask:
    app = _App(__name__, static_folder=None)
    app.extensions["cardshed"] = api
    app.url_map.merge_slashes = False
    for blueprint in (*BLUEPRINTS, pages):
        app.register_blueprint(blueprint)
    app.register_error_handler(Exception, problems.answer)
    middleware.install(app, api.services)
    if origins := api.services.settings.cors_origins:
        CORS(
            app,
            origins=[origin.rstrip("/") for origin in origins],
            send_wildcard=True,
            always_send=False,
            expose_headers=["Location", "Retry-After", "X-Request-ID"],
            max_age=7_200,
        )
    return app
