<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-mortar-project">
    <comment>Mortar project</comment>
    <comment xml:lang="de">Mortar-Projekt</comment>
    <sub-class-of type="application/json"/>
    <icon name="app.mortar.Mortar"/>
    <glob pattern="*.mortar"/>
  </mime-type>
</mime-info>
