"""What an earlier release's database holds comes through each migration."""

from contextlib import closing

from alembic import command
from sqlalchemy import select

from cardshed.service.database import schema
from cardshed.service.database.connection import PATIENT, Database
from cardshed.service.feed.webhook_queue import WEBHOOKS, Message
from cardshed.service.games.summary import TYPES, News
from tests.ladder.club import rated_game
from tests.support import databases


def test_webhooks_that_wait_get_the_places_by_which_this_release_settles_them(monkeypatch):
    # Some of the new places are old ones too, and there were three types then.
    waiting = [(version, type) for version in (3, 16, 17, 86) for type in range(3)]
    upgrade, summary = command.upgrade, rated_game("a", "b")
    with closing(Database(databases.blank_url(), PATIENT)) as database:
        database.backend.prepare(may_create=True)
        with monkeypatch.context() as patch:
            patch.setattr(command, "upgrade", lambda config, _: upgrade(config, "0001"))
            schema.migrate(database)
        with database.writing() as transaction:
            rows = [
                {"game_id": "a", "place": 3 * version + type, "message": b""} for version, type in waiting
            ]
            transaction.add(WEBHOOKS, rows)

        schema.migrate(database)

        assert [row.place for row in database.read(select(WEBHOOKS).order_by(WEBHOOKS.c.place))] == [
            Message(News(TYPES[type], summary._replace(version=version)), None, 0).place
            for version, type in waiting
        ]
