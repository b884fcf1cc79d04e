"""What games have in common. A game takes the chapters that it needs, and overrides what differs."""
