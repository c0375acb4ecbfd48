"""The pictures that the map is put together from."""
