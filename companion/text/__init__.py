"""Text as people type and save it, and the bits of English that sentences are built from."""
