"""Finds mazes that need an idea, by climbing towards the measures one edit at a time."""
