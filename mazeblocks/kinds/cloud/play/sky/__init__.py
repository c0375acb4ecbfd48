"""What lies round the board: the land, the weather and the gauges."""
