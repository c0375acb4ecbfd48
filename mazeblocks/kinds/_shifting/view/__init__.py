"""The entities, meshes and shaders of any shifting board."""

from pathlib import Path

SHADERS = Path(__file__).with_name("shaders")
