"""What classic Monopoly shows. Quadopoly and the double board build on it."""
