"""How long things take on any table, in seconds."""

GLIDE = 0.28
SHAKE = 0.35
DEAL = 0.4
CELEBRATION = 0.9
PULSE = 4.5
GOAL_TURN = 7.0
TUTORIAL_LOOP = 3.0
