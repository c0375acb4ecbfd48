"""The map of the campaign: an overview, a page for each region, and the screens that mark completion."""
