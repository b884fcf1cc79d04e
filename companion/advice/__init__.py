"""Answers to the table's questions. Advice enters nothing."""
