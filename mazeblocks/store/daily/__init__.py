"""The daily puzzles, and what the player has won of them."""
