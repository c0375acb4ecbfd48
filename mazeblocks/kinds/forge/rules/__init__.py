"""The forge: rounds of stacks against the heat, and moulds."""
