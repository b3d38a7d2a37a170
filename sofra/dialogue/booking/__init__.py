"""The booking form's side of a conversation: making, changing, cancelling and listing bookings."""
