"""Rasa Core: the learned policy, the stories that it learns from, and the connections to the other parts."""
