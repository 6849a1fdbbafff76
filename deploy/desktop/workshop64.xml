<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-workshop64">
    <comment>workshop64 game</comment>
    <icon name="workshop64"/>
    <glob pattern="*.ws64"/>
    <magic>
      <match type="string" offset="0" value="WS64"/>
    </magic>
  </mime-type>
</mime-info>
