"""The archive of games, results and their projections, feeds and webhooks.

A released migration never changes, so it takes nothing from the code that it was written for.
"""

from typing import Any

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Double, Integer, LargeBinary, SmallInteger, String, text

revision, down_revision = "0001", None
Text = String().with_variant(String(collation="C"), "postgresql")


def upgrade() -> None:
    _create("facts", {"name": Text}, {"value": Text})
    _create("listings", {"list": Text, "cursor": Text}, {})
    _create(
        "games",
        {"id": Text},
        {
            "game": Text,
            "ended_at": BigInteger,
            "due": BigInteger,
            "has_result": Boolean,
            "lists": Text,
            "listed_at": BigInteger,
        },
        nullable="due",
    )
    op.create_index(
        "ix_games_due",
        "games",
        ["due"],
        sqlite_where=text("due IS NOT NULL"),
        postgresql_where=text("due IS NOT NULL"),
    )
    _create("packs", {"game_id": Text, "version": BigInteger}, {"pack": LargeBinary}, large_rows=True)
    _create("chats", {"game_id": Text}, {"messages": LargeBinary}, large_rows=True)
    _create("news", {"game_id": Text, "version": BigInteger}, {"at": BigInteger, "news": LargeBinary})
    op.create_index("ix_news_at", "news", ["at"])
    _create(
        "feed_items",
        {"player": Text, "position": BigInteger},
        {"at": BigInteger, "game_id": Text, "version": BigInteger, "type": SmallInteger},
    )
    op.create_index("ix_feed_items_at", "feed_items", ["at"])
    _create("feeds", {"player": Text}, {"length": BigInteger})
    _create(
        "webhooks",
        {"game_id": Text, "place": BigInteger},
        {"due": BigInteger, "message": LargeBinary},
        nullable="due",
        large_rows=True,
    )
    op.create_index("ix_webhooks_due", "webhooks", ["due"])
    _create(
        "builds",
        {"projection": Text, "build": Integer},
        {"version": Integer, "number": BigInteger, "game_id": Text},
    )
    _create("results", {"game_id": Text}, {"number": BigInteger, "result": LargeBinary})
    op.create_index("ix_results_order", "results", ["number", "game_id"])
    _create("history", {"build": Integer, "player": Text, "game": Text, "cursor": Text}, {})
    _create(
        "ratings",
        {"build": Integer, "player": Text, "game": Text},
        {"value": Double, "deviation": Double, "games": Integer, "kind": Text, "place": Text},
        nullable="place",
    )
    op.create_index("ix_ratings_board", "ratings", ["build", "game", "kind", "place"])
    _create(
        "rating_changes",
        {"build": Integer, "player": Text, "game_id": Text},
        {"before": Integer, "after": Integer, "deviation": Integer},
    )
    _create(
        "rivalries", {"build": Integer, "pair": Text, "game": Text}, {"meetings": Integer, "gained": Double}
    )
    _create("level_games", {"build": Integer, "game": Text, "level": Text}, {"games": BigInteger})
    _create(
        "stats",
        {"build": Integer, "player": Text, "game": Text},
        {"rounds": BigInteger, "wins": BigInteger, "points": BigInteger},
    )


def _create(
    table: str, keys: dict[str, Any], values: dict[str, Any], nullable: str = "", large_rows: bool = False
) -> None:
    op.create_table(
        table,
        *(Column(name, type, primary_key=True, autoincrement=False) for name, type in keys.items()),
        *(Column(name, type, nullable=name == nullable) for name, type in values.items()),
        sqlite_with_rowid=large_rows,
    )
