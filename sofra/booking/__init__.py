"""What a booking is, and the rules for when a table can be had. `sofra.storage.bookings` applies them."""
