"""Runs on the bot's own connection, or for `alembic -x url=... revision` on a new one."""

from typing import Any, Literal

from alembic import context
from sqlalchemy import Connection, TypeDecorator, create_engine

from bot.storage.models import Base


def plain_types(kind: str, item: Any, _: object) -> str | Literal[False]:
    """A migration must not import the bot's column types, which are free to change."""
    is_ours = kind == "type" and isinstance(item, TypeDecorator)
    return f"sa.{type(item.impl_instance).__name__}()" if is_ours else False


def migrate(connection: Connection) -> None:
    context.configure(
        connection, target_metadata=Base.metadata, render_as_batch=True, render_item=plain_types
    )
    with context.begin_transaction():
        context.run_migrations()


if "connection" in context.config.attributes:
    migrate(context.config.attributes["connection"])
else:
    with create_engine(context.get_x_argument(as_dictionary=True)["url"]).begin() as fresh:
        migrate(fresh)
