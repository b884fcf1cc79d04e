"""The audit: the book against itself, the book against the table, and what most likely went wrong."""

from companion.audit.result import Audit, audit, auditing

__all__ = ["Audit", "audit", "auditing"]
