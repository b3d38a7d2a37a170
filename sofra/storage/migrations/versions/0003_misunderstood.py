"""The messages that were not understood."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "misunderstood",
        sa.Column("day", sa.Date, primary_key=True),
        sa.Column("text", sa.Text, primary_key=True),
        sa.Column("times", sa.Integer, nullable=False),
    )
