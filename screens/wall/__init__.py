"""The wall: every deed, every balance, and the one view on show."""
