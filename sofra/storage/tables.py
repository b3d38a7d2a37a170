"""The tables as they are today. Every change needs a migration in `migrations/versions`."""

from sqlalchemy import JSON, Boolean, Column, Float, Integer, LargeBinary, MetaData, Table, Text

metadata = MetaData()

venues = Table(
    "venues",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("city", Text),
    Column("district", Text),
    Column("neighbourhood", Text),
    Column("address", Text),
    Column("phone", Text),
    Column("lat", Float, nullable=False),
    Column("lon", Float, nullable=False),
    Column("cuisines", JSON, nullable=False),
    Column("price", Text),
    Column("rating", Float),
    Column("features", JSON, nullable=False),
    Column("opening_hours", Text),
    Column("seats", Integer),
    Column("stay_minutes", Integer),
    Column("pronunciation", Text),
    # A venue is never deleted, so that whatever refers to it stays whole.
    Column("retired", Boolean, nullable=False),
)

# One row. Each import that changes something counts up, which tells running servers to reload.
catalogue = Table("catalogue", metadata, Column("version", Integer, nullable=False))

conversations = Table(
    "conversations",
    metadata,
    Column("sender", Text, primary_key=True),
    Column("events", LargeBinary, nullable=False),  # Rasa's events, as JSON.
    Column("updated_at", Float, nullable=False),
)

replies = Table(
    "replies",
    metadata,
    Column("sender", Text, primary_key=True),
    Column("idempotency_key", Text, primary_key=True),
    Column("body", LargeBinary, nullable=False),
    Column("created_at", Float, nullable=False, index=True),
)
