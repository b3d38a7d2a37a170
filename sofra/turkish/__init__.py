"""Turkish text: letters, suffixes and stems."""
