<?xml version="1.0" encoding="UTF-8"?>
<!-- No mouse bindings. With any, the X server holds each press until Openbox has seen it, and on a busy
     machine reports the clicks that xdotool sends meanwhile at the wrong places. -->
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <mouse></mouse>
  <keyboard>
    <keybind key="A-F4"><action name="Close"/></keybind>
    <keybind key="W-m"><action name="ToggleMaximize"/></keybind>
  </keyboard>
</openbox_config>
