"""What each kind of message means for the search, and which acts answer it. Nothing here knows Rasa."""
