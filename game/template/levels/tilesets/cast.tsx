<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="cast" tilewidth="32" tileheight="48" tilecount="4" columns="4" objectalignment="bottom">
 <image source="../../assets/cast.png" width="128" height="48"/>
 <tile id="0" type="hero"/>
 <tile id="1" type="slime"/>
 <tile id="2" type="gem"/>
 <tile id="3" type="flag"/>
</tileset>
