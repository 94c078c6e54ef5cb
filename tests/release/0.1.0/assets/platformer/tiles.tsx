<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="grove" tilewidth="16" tileheight="16" tilecount="48" columns="8">
 <image source="tiles.png" width="128" height="96"/>
 <tile id="12" type="water">
  <animation>
   <frame tileid="12" duration="180"/>
   <frame tileid="13" duration="180"/>
   <frame tileid="14" duration="180"/>
   <frame tileid="15" duration="180"/>
  </animation>
 </tile>
 <tile id="17" type="coin">
  <animation>
   <frame tileid="17" duration="130"/>
   <frame tileid="18" duration="130"/>
   <frame tileid="19" duration="130"/>
   <frame tileid="20" duration="130"/>
  </animation>
 </tile>
</tileset>
