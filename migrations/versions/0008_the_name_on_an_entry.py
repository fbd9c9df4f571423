"""The name under which a member acted, so that erasing finds their every nickname."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column("journal", sa.Column("user_name", sa.Text(), server_default="", nullable=False))
