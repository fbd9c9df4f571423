"""Other games."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("servers", sa.Column("city", sa.JSON(), server_default="{}", nullable=False))
    op.add_column("characters", sa.Column("pending", sa.JSON()))
    op.add_column(
        "members", sa.Column("adjudicates", sa.Boolean(), server_default=sa.false(), nullable=False)
    )
