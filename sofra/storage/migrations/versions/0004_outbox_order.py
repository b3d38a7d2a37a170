"""An index by which the outbox's next events are found without reading a whole backlog."""

from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_index("ix_outbox_due", "outbox", ["due_at", "number"])
