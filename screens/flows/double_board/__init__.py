"""What the double board shows."""
