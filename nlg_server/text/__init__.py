"""Between people's sentences and the words and placeholders that the networks see."""
