"""The only open port: it checks requests, keeps each sender's turns in order, and hands them to Rasa."""
