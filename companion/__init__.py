"""All that is true without a screen. The public names are in `companion.api`."""
