<?xml version="1.0"?>
<!-- No mouse bindings. With them, openbox grabs each press and replays it, and under load it loses some. -->
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <mouse/>
</openbox_config>
