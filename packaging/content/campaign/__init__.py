"""Plans the shipped levels and finds their boards. It is not installed; docs/campaign.md has the method."""
