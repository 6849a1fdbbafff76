<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<app version="1">
  <name>workshop64</name>
  <coder>workshop64</coder>
  <version>@PROJECT_VERSION@</version>
  <short_description>Small 3D games, alone or online</short_description>
  <long_description>Four games are built in. For more, put .ws64 files in the folder /workshop64 of the SD card, or choose Play online.</long_description>
</app>
