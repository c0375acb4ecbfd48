"""The worlds of the campaign, with a recipe for each level."""
