"""The cloud puzzle's pictures. baking.py lists them."""
