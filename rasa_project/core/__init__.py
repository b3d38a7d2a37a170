"""Rasa Core: the learned policy, and the connections to the other parts."""
