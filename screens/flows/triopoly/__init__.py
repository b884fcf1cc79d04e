"""What Triopoly shows."""
