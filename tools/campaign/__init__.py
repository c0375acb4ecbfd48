"""Chooses the campaign's mazes. Run `python -m tools.campaign --help`; docs/campaign.md has the method."""
