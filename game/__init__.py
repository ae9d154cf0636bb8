"""Fourfold, a retro game of rows. Nothing in this package is public: see docs/formats.md."""

__version__ = "1.0.0"
