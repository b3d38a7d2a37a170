"""The page on which a venue's staff keep its bookings, and the JSON API behind it."""
