"""What the app asks and offers, as plain values. Screens draw these, and so need know no game."""
