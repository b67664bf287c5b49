"""Alembic runs this, inside the transaction of `schema.py`."""

from alembic import context

context.configure(**context.config.attributes)
context.run_migrations()
