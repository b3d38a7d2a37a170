"""From a corpus to a model folder. Needs the `train` extra."""
