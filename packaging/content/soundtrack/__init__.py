"""Bakes the effects and the music to Ogg Vorbis files: `bake.py music`."""
