"""The map of the campaign: an overview, a page for each region, and the moments between them."""
