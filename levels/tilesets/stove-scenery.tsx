<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="stove-scenery" tilewidth="160" tileheight="192" tilecount="30" columns="0" objectalignment="bottom">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="44" height="64" source="../../assets/scenery/stove/boiler.png"/>
 </tile>
 <tile id="1">
  <image width="26" height="28" source="../../assets/scenery/stove/barrel.png"/>
 </tile>
 <tile id="2">
  <image width="52" height="26" source="../../assets/scenery/stove/coal-heap.png"/>
 </tile>
 <tile id="3">
  <image width="44" height="24" source="../../assets/scenery/stove/log-pile.png"/>
 </tile>
 <tile id="4">
  <image width="38" height="26" source="../../assets/scenery/stove/sacks.png"/>
 </tile>
 <tile id="5">
  <image width="44" height="52" source="../../assets/scenery/stove/dresser.png"/>
 </tile>
 <tile id="6">
  <image width="32" height="48" source="../../assets/scenery/stove/window.png"/>
 </tile>
 <tile id="7">
  <image width="40" height="30" source="../../assets/scenery/stove/gauges.png"/>
 </tile>
 <tile id="8">
  <image width="28" height="28" source="../../assets/scenery/stove/wall-lamp.png"/>
 </tile>
 <tile id="9">
  <image width="60" height="46" source="../../assets/scenery/stove/gears.png"/>
 </tile>
 <tile id="10">
  <image width="30" height="40" source="../../assets/scenery/stove/fire-irons.png"/>
 </tile>
 <tile id="11">
  <image width="28" height="60" source="../../assets/scenery/stove/hanging-lamp.png"/>
 </tile>
 <tile id="12">
  <image width="44" height="18" source="../../assets/scenery/stove/ice-mound.png"/>
 </tile>
 <tile id="13">
  <image width="80" height="144" source="../../assets/scenery/stove/great-clock.png"/>
 </tile>
 <tile id="14">
  <image width="160" height="160" source="../../assets/scenery/stove/great-stove.png"/>
 </tile>
 <tile id="15">
  <image width="72" height="40" source="../../assets/scenery/stove/clockwork.png"/>
 </tile>
 <tile id="16">
  <image width="48" height="28" source="../../assets/scenery/stove/small-clockwork.png"/>
 </tile>
 <tile id="17">
  <image width="56" height="32" source="../../assets/scenery/stove/firebox.png"/>
 </tile>
 <tile id="18">
  <image width="80" height="30" source="../../assets/scenery/stove/tank.png"/>
 </tile>
 <tile id="19">
  <image width="64" height="40" source="../../assets/scenery/stove/larder.png"/>
 </tile>
 <tile id="20">
  <image width="56" height="30" source="../../assets/scenery/stove/mouse-parlour.png"/>
 </tile>
 <tile id="21">
  <image width="96" height="112" source="../../assets/scenery/stove/ice-throne.png"/>
 </tile>
 <tile id="22">
  <image width="32" height="80" source="../../assets/scenery/stove/royal-banner.png"/>
 </tile>
 <tile id="23">
  <image width="32" height="192" source="../../assets/scenery/stove/ice-pillar.png"/>
 </tile>
 <tile id="24">
  <image width="80" height="40" source="../../assets/scenery/stove/pan-rack.png"/>
 </tile>
 <tile id="25">
  <image width="72" height="44" source="../../assets/scenery/stove/kitchen-table.png"/>
 </tile>
 <tile id="26">
  <image width="144" height="112" source="../../assets/scenery/stove/arched-window.png"/>
 </tile>
 <tile id="27">
  <image width="32" height="16" source="../../assets/scenery/stove/press-head.png"/>
 </tile>
 <tile id="28">
  <image width="32" height="16" source="../../assets/scenery/stove/ice-bed.png"/>
 </tile>
 <tile id="29">
  <image width="160" height="160" source="../../assets/scenery/stove/round-stove.png"/>
 </tile>
</tileset>
