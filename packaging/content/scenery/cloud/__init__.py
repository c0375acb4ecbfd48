"""Bakes the cloud puzzle's pictures: its blocks, the cloud itself and the four lands."""
