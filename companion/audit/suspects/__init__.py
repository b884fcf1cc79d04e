"""What most likely went wrong, when a count differs from the book."""
