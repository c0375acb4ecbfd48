"""Plans the shipped levels and finds their boards. It is not installed; see docs/developers/campaign.md."""
