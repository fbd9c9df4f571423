"""When the bot left a server, and the indexes that erasing and purging need."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("servers", sa.Column("left_at", sa.DateTime(), nullable=True))
    op.create_index("ix_servers_left_at", "servers", ["left_at"])
    op.create_index("ix_journal_user_id_server_id", "journal", ["user_id", "server_id"])
    op.create_index("ix_portraits_server_id", "portraits", ["server_id"])
    op.create_index("ix_proposals_server_id_answered", "proposals", ["server_id", "answered"])
