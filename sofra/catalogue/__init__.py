"""Venues, and how they are found by their properties and by their names."""
