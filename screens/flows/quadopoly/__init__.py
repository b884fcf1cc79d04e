"""What Quadopoly shows."""
