<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="mine" tilewidth="16" tileheight="16" tilecount="32" columns="8">
 <image source="tiles.png" width="128" height="64"/>
 <tile id="19" type="ladder"/>
 <tile id="20" type="platform"/>
 <tile id="21" type="spikes"/>
 <tile id="22" type="water"/>
 <tile id="23" type="water"/>
</tileset>
