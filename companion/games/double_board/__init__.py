"""Jacob Davenport's double board: Atlantic City and London, dollars and pounds."""
