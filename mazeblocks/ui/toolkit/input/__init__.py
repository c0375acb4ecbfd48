"""From keys and the pointer to controls and actions."""
