"""The NLU pipeline: tokens, features, an SVM for the intent, a CRF for entities, and their values."""
