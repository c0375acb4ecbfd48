"""One game in play: its hints, score and clock, and the searches behind them."""
