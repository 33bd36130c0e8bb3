<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.mortar.Mortar</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>Mortar</name>
  <summary>Generate playable dungeons, paint tile sets and export maps</summary>
  <summary xml:lang="de">Spielbare Dungeons erzeugen, Kachelsätze malen und Karten exportieren</summary>
  <description>
    <p>
      Mortar generates dungeons for 2D games from a graph of rooms, and proves that each one can be played to its exit.
      It shows why a layout was rejected, paints tile sets, and exports maps for Tiled and LDtk.
    </p>
  </description>
  <launchable type="desktop-id">app.mortar.Mortar.desktop</launchable>
  <provides>
    <binary>mortar</binary>
    <mediatype>application/x-mortar-project</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
