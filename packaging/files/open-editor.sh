#!/bin/sh
# The editor's program is inside the game's application, which must be in the same folder as this one.
exec "$(dirname "$0")/../../../Maze Blocks.app/Contents/MacOS/mazeblocks-editor" "$@"
