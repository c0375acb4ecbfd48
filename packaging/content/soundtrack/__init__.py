"""Bakes the effects and the music to Ogg Vorbis files. For developers: it is not installed."""
