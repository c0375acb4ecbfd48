"""The maze's entities, meshes and shaders."""

from pathlib import Path

SHADERS = Path(__file__).with_name("shaders")
