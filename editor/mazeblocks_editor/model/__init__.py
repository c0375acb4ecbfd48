"""The draft, its edits and the tools that make them, for any kind."""
