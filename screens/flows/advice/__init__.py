"""The answers to the table's questions, as they are shown."""
