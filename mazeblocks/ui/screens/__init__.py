"""The game's screens and dialogs."""
