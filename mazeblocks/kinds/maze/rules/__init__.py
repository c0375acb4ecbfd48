"""The maze: rooms that trade places until a path joins the start to the goal."""
