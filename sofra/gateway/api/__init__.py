"""What an app reads beside the webhook: the menus' values, venues, free times and bookings, and their description."""
