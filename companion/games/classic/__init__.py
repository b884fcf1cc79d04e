"""Classic Monopoly, on which Quadopoly and the double board build."""
