<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="landmarks" tilewidth="176" tileheight="176" tilecount="3" columns="0" objectalignment="bottom">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="144" height="168" source="../../assets/scenery/landmarks/kiln.png"/>
 </tile>
 <tile id="1">
  <image width="176" height="144" source="../../assets/scenery/landmarks/water-mill.png"/>
 </tile>
 <tile id="2">
  <image width="128" height="176" source="../../assets/scenery/landmarks/signal-tower.png"/>
 </tile>
</tileset>
