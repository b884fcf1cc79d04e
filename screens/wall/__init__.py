"""The wall: every deed, every balance, and the one prompt on show."""
