"""Clubs, their members, and the projection of their games."""

from alembic import op
from sqlalchemy import BigInteger, Column, Integer, LargeBinary, String

revision, down_revision = "0002", "0001"
Text = String().with_variant(String(collation="C"), "postgresql")


def upgrade() -> None:
    op.create_table(
        "clubs",
        Column("id", Text, primary_key=True),
        Column("name", Text, nullable=False),
        Column("invite", Text, nullable=False),
        Column("created_at", BigInteger, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "club_members",
        Column("club", Text, primary_key=True),
        Column("player", Text, primary_key=True),
        Column("kind", Text, nullable=False),
        Column("role", Text, nullable=False),
        Column("joined_at", BigInteger, nullable=False),
        Column("retry_key", Text),
        Column("request", Text),
        sqlite_with_rowid=False,
    )
    op.create_index("ix_club_members_retry_key", "club_members", ["retry_key"])
    op.create_index("ix_club_members_of_club", "club_members", ["club", "role", "joined_at"])
    op.create_index("ix_club_members_of_player", "club_members", ["player", "role"])
    op.create_table(
        "club_games",
        Column("build", Integer, primary_key=True, autoincrement=False),
        Column("club", Text, primary_key=True),
        Column("at", BigInteger, primary_key=True, autoincrement=False),
        Column("game_id", Text, primary_key=True),
        Column("game", Text, nullable=False),
        Column("people", LargeBinary, nullable=False),
        sqlite_with_rowid=False,
    )
