"""What Fortnite shows."""
