"""The steps of packaging/build.py, in order: wheels, freezing, archives."""
