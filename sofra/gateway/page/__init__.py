"""The diner's page: static files that use only the public API."""
