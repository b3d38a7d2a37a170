"""The Rasa project, and the components written against its extension points."""
