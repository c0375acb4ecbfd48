"""The editor's screen, its panels and its dialogs."""
