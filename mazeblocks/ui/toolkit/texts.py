"""The toolkit's own words."""

CLOSE = "Close"
NO_CLIPBOARD = "The clipboard cannot be reached. On Linux, install xclip, xsel or wl-clipboard."
