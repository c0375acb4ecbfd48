"""The keyboard, the pointer, gamepads and monitors, as the engine and the system report them."""
