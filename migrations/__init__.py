"""Alembic migrations. They ship in the wheel, and the bot applies them when it starts."""
