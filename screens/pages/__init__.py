"""The pages besides the wall and the audit."""
