"""Each module inserts probes into a copy of a source in one language."""
