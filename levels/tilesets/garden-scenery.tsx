<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="garden-scenery" tilewidth="144" tileheight="108" tilecount="21" columns="0" objectalignment="bottom">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="48" height="84" source="../../assets/scenery/garden/pine.png"/>
 </tile>
 <tile id="1">
  <image width="30" height="48" source="../../assets/scenery/garden/small-pine.png"/>
 </tile>
 <tile id="2">
  <image width="80" height="88" source="../../assets/scenery/garden/bare-tree.png"/>
 </tile>
 <tile id="3">
  <image width="64" height="76" source="../../assets/scenery/garden/holm-oak.png"/>
 </tile>
 <tile id="4">
  <image width="36" height="20" source="../../assets/scenery/garden/bush.png"/>
 </tile>
 <tile id="5">
  <image width="22" height="13" source="../../assets/scenery/garden/small-bush.png"/>
 </tile>
 <tile id="6">
  <image width="64" height="26" source="../../assets/scenery/garden/hedge.png"/>
 </tile>
 <tile id="7">
  <image width="22" height="46" source="../../assets/scenery/garden/topiary.png"/>
 </tile>
 <tile id="8">
  <image width="26" height="62" source="../../assets/scenery/garden/lamp.png"/>
 </tile>
 <tile id="9">
  <image width="36" height="19" source="../../assets/scenery/garden/bench.png"/>
 </tile>
 <tile id="10">
  <image width="26" height="34" source="../../assets/scenery/garden/snowman.png"/>
 </tile>
 <tile id="11">
  <image width="24" height="26" source="../../assets/scenery/garden/bird-bath.png"/>
 </tile>
 <tile id="12">
  <image width="36" height="19" source="../../assets/scenery/garden/wheelbarrow.png"/>
 </tile>
 <tile id="13">
  <image width="56" height="60" source="../../assets/scenery/garden/rose-arch.png"/>
 </tile>
 <tile id="14">
  <image width="144" height="108" source="../../assets/scenery/garden/greenhouse.png"/>
 </tile>
 <tile id="15">
  <image width="96" height="92" source="../../assets/scenery/garden/frozen-fountain.png"/>
 </tile>
 <tile id="16">
  <image width="52" height="26" source="../../assets/scenery/garden/buried-tea-set.png"/>
 </tile>
 <tile id="17">
  <image width="72" height="34" source="../../assets/scenery/garden/roots.png"/>
 </tile>
 <tile id="18">
  <image width="56" height="34" source="../../assets/scenery/garden/hedgehog.png"/>
 </tile>
 <tile id="19">
  <image width="64" height="34" source="../../assets/scenery/garden/rabbits.png"/>
 </tile>
 <tile id="20">
  <image width="72" height="28" source="../../assets/scenery/garden/old-wall.png"/>
 </tile>
</tileset>
