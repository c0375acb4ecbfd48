"""Bakes the forge's pictures: its pieces, its tools, and the stone and sand behind them."""
