"""Packs: worlds that travel as one file. docs/packs.md describes the format."""
