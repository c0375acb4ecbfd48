"""The lamplight mazes, each built round one trick."""
