"""Reads venue files into the catalogue, and writes it back."""
