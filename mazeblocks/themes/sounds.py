"""The sounds that any table may make."""

Sound = str  # a cue's name: a common one, or one of the kind's own
