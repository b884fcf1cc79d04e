"""The calls that every game may take, and reading and writing calls as text."""
