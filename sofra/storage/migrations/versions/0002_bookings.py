"""Bookings, with their holders, notices, closed days, guesses and outbox."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "bookings",
        sa.Column("code", sa.Text, primary_key=True),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("status", "venue_id", "venue_name")),
        sa.Column("starts_at", sa.DateTime, nullable=False, index=True),
        *(sa.Column(name, sa.DateTime, nullable=False) for name in ("ends_at", "updated_at")),
        *(sa.Column(name, sa.Integer, nullable=False) for name in ("party_size", "revision")),
        *(sa.Column(name, sa.Text) for name in ("name", "note")),
        sa.Column("phone", sa.Text, index=True),
        sa.Column("draft_id", sa.Text, nullable=False, unique=True),
        sa.Index("ix_bookings_venue", "venue_id", "starts_at"),
    )
    op.create_table(
        "holders",
        sa.Column("sender", sa.Text, primary_key=True),
        sa.Column("code", sa.Text, primary_key=True, index=True),
    )
    op.create_table(
        "notices",
        *(sa.Column(name, sa.Text, primary_key=True) for name in ("sender", "id")),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("code", "kind")),
    )
    op.create_table(
        "closed_days", sa.Column("day", sa.Date, primary_key=True), sa.Column("venue_id", sa.Text, primary_key=True)
    )
    op.create_table(
        "guesses",
        sa.Column("key", sa.Text, nullable=False, index=True),
        sa.Column("made_at", sa.DateTime, nullable=False, index=True),
    )
    op.create_table(
        "outbox",
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("code", sa.Text, nullable=False, index=True),
        sa.Column("body", sa.LargeBinary, nullable=False),
        sa.Column("tries", sa.Integer, nullable=False),
        sa.Column("due_at", sa.DateTime, nullable=False),
    )
