"""What is asked of the operating system directly. It works when the engine does not."""
