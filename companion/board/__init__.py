"""What is printed: editions, their squares, the track and the decks."""
