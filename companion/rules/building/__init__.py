"""Houses and hotels."""
