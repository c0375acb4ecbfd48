"""Between text and values: TOML, the letters of a share code, and file names."""
