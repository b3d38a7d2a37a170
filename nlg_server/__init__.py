"""The generator: a dialog act in, a verified sentence out."""
