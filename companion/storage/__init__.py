"""Games on disk, as TinyDB files, and as backups."""
