"""Dialog act in, sentence out."""
