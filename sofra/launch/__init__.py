"""Trains what is missing, and starts and stops the servers."""
