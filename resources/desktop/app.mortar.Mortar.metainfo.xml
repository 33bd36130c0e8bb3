<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.mortar.Mortar</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>Mortar</name>
  <summary>See why dungeon layouts fail, paint tile sets and export maps</summary>
  <summary xml:lang="de">Verworfene Dungeons verstehen, Kachelsätze malen und Karten exportieren</summary>
  <description>
    <p>
      Mortar generates dungeons from a graph of rooms. It replays every rejected layout, names the cause and
      measures the cure. It also paints stone tile sets with Pattern Fill, and exports maps for Tiled and LDtk.
    </p>
  </description>
  <launchable type="desktop-id">app.mortar.Mortar.desktop</launchable>
  <provides>
    <binary>mortar</binary>
    <mediatype>application/x-mortar-project</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
