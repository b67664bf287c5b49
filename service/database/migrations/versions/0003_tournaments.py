"""The archive of tournaments, and room for more types of item among a game's webhooks."""

from alembic import op
from sqlalchemy import BigInteger, Column, LargeBinary, String

revision, down_revision = "0003", "0002"
Text = String().with_variant(String(collation="C"), "postgresql")


def upgrade() -> None:
    op.create_table(
        "tournaments",
        Column("id", Text, primary_key=True),
        Column("ended_at", BigInteger, nullable=False, index=True),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "tournament_packs",
        Column("id", Text, primary_key=True),
        Column("version", BigInteger, primary_key=True, autoincrement=False),
        Column("pack", LargeBinary, nullable=False),
    )
    op.create_table(
        "tournament_listings",
        Column("list", Text, primary_key=True),
        Column("cursor", Text, primary_key=True),
        Column("id", Text, nullable=False, index=True),
        sqlite_with_rowid=False,
    )
    # By way of negative numbers, since a key must stay unique after each row.
    op.execute("UPDATE webhooks SET place = -(place / 3 * 16 + place % 3)")
    op.execute("UPDATE webhooks SET place = -place")
