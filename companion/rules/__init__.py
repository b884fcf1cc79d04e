"""The engine, and the parts that games share. A game lists the parts that it needs."""
