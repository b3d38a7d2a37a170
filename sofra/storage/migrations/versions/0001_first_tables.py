"""Venues, conversations and repeatable replies."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    texts = ("city", "district", "neighbourhood", "address", "phone", "price", "opening_hours", "pronunciation")
    op.create_table(
        "venues",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        *(sa.Column(name, sa.Text) for name in texts),
        *(sa.Column(name, sa.Float, nullable=False) for name in ("lat", "lon")),
        *(sa.Column(name, sa.JSON, nullable=False) for name in ("cuisines", "features")),
        *(sa.Column(name, sa.Integer) for name in ("seats", "stay_minutes")),
        sa.Column("rating", sa.Float),
        sa.Column("retired", sa.Boolean, nullable=False),
    )
    catalogue = op.create_table("catalogue", sa.Column("version", sa.Integer, nullable=False))
    op.bulk_insert(catalogue, [{"version": 0}])
    op.create_table(
        "conversations",
        sa.Column("sender", sa.Text, primary_key=True),
        sa.Column("events", sa.LargeBinary, nullable=False),
        sa.Column("updated_at", sa.Float, nullable=False),
    )
    op.create_table(
        "replies",
        sa.Column("sender", sa.Text, primary_key=True),
        sa.Column("idempotency_key", sa.Text, primary_key=True),
        sa.Column("body", sa.LargeBinary, nullable=False),
        sa.Column("created_at", sa.Float, nullable=False, index=True),
    )
