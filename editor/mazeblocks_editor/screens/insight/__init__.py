"""What the editor knows of a level, and offers for it: its ways, suggestions and scrambles."""
