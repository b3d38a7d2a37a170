"""Diners book, change and cancel on two copies while processes are killed; then the database is audited."""
