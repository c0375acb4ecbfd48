"""How blocks, walls and signs look."""
