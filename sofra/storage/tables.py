"""The tables as they are today. Every change needs a migration in `migrations/versions`."""

from sqlalchemy import JSON, Boolean, Column, Date, DateTime, Float, Index, Integer, LargeBinary, MetaData, Table, Text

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

# Its times, like all that are not in seconds, are Istanbul's.
bookings = Table(
    "bookings",
    metadata,
    Column("code", Text, primary_key=True),
    Column("status", Text, nullable=False),
    Column("venue_id", Text, nullable=False),  # No foreign key: the demo's venues are not stored.
    Column("venue_name", Text, nullable=False),
    Column("starts_at", DateTime, nullable=False, index=True),
    Column("ends_at", DateTime, nullable=False),
    Column("party_size", Integer, nullable=False),
    Column("name", Text),
    Column("phone", Text, index=True),
    Column("note", Text),
    Column("revision", Integer, nullable=False),
    Column("draft_id", Text, nullable=False, unique=True),  # A retry finds the booking by it.
    Column("updated_at", DateTime, nullable=False),
    Index("ix_bookings_venue", "venue_id", "starts_at"),
)

# Who may see and change a booking: the sender who made it, and any who has shown its code and phone number.
holders = Table(
    "holders",
    metadata,
    Column("sender", Text, primary_key=True),
    Column("code", Text, primary_key=True, index=True),
)

# What a sender has yet to be told. It is deleted together with storing the turn that tells it.
notices = Table(
    "notices",
    metadata,
    Column("sender", Text, primary_key=True),
    Column("id", Text, primary_key=True),  # The draft's id, if the sender brought it about.
    Column("code", Text, nullable=False),
    Column("kind", Text, nullable=False),
)

closed_days = Table(
    "closed_days",
    metadata,
    Column("day", Date, primary_key=True),
    Column("venue_id", Text, primary_key=True),
)

# Failed tries to bring a booking back, by a hash of the sender, the code or the phone number that was tried.
guesses = Table(
    "guesses",
    metadata,
    Column("key", Text, nullable=False, index=True),
    Column("made_at", DateTime, nullable=False, index=True),
)

# What the restaurant's own system has yet to take, in the order of `number`.
outbox = Table(
    "outbox",
    metadata,
    Column("number", Integer, primary_key=True),
    Column("code", Text, nullable=False, index=True),
    Column("body", LargeBinary, nullable=False),
    Column("tries", Integer, nullable=False),
    Column("due_at", DateTime, nullable=False),
    Index("ix_outbox_due", "due_at", "number"),
)

# Masked, and with no sender or hour that could lead back to one.
misunderstood = Table(
    "misunderstood",
    metadata,
    Column("day", Date, primary_key=True),
    Column("text", Text, primary_key=True),
    Column("times", Integer, nullable=False),
)
