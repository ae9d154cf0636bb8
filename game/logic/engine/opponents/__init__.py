"""The twelve computer players."""
