<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-mazepack">
    <comment>Maze Blocks level pack</comment>
    <sub-class-of type="application/zip"/>
    <icon name="mazeblocks"/>
    <glob pattern="*.mazepack"/>
  </mime-type>
</mime-info>
