"""The models of the map: the mountain, the side islands, and what levels and buttons stand on."""
