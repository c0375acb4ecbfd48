"""What the player sees and does, as plain objects. It needs no window; `mazeblocks.scene` draws it."""
