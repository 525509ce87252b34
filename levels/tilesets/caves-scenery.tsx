<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="caves-scenery" tilewidth="176" tileheight="192" tilecount="30" columns="0" objectalignment="bottom">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="44" height="46" source="../../assets/scenery/caves/crystals.png"/>
 </tile>
 <tile id="1">
  <image width="36" height="34" source="../../assets/scenery/caves/violet-crystals.png"/>
 </tile>
 <tile id="2">
  <image width="42" height="52" source="../../assets/scenery/caves/stalagmites.png"/>
 </tile>
 <tile id="3">
  <image width="18" height="26" source="../../assets/scenery/caves/small-stalagmite.png"/>
 </tile>
 <tile id="4">
  <image width="44" height="34" source="../../assets/scenery/caves/glowcaps.png"/>
 </tile>
 <tile id="5">
  <image width="40" height="22" source="../../assets/scenery/caves/boulders.png"/>
 </tile>
 <tile id="6">
  <image width="48" height="44" source="../../assets/scenery/caves/stalactites.png"/>
 </tile>
 <tile id="7">
  <image width="48" height="30" source="../../assets/scenery/caves/ice-curtain.png"/>
 </tile>
 <tile id="8">
  <image width="40" height="32" source="../../assets/scenery/caves/mine-cart.png"/>
 </tile>
 <tile id="9">
  <image width="26" height="46" source="../../assets/scenery/caves/miners-lamp.png"/>
 </tile>
 <tile id="10">
  <image width="32" height="96" source="../../assets/scenery/caves/ice-column.png"/>
 </tile>
 <tile id="11">
  <image width="48" height="26" source="../../assets/scenery/caves/old-bones.png"/>
 </tile>
 <tile id="12">
  <image width="28" height="26" source="../../assets/scenery/caves/pickaxe.png"/>
 </tile>
 <tile id="13">
  <image width="22" height="20" source="../../assets/scenery/caves/small-crystals.png"/>
 </tile>
 <tile id="14">
  <image width="128" height="136" source="../../assets/scenery/caves/giant-crystal.png"/>
 </tile>
 <tile id="15">
  <image width="112" height="160" source="../../assets/scenery/caves/frozen-waterfall.png"/>
 </tile>
 <tile id="16">
  <image width="64" height="40" source="../../assets/scenery/caves/geode.png"/>
 </tile>
 <tile id="17">
  <image width="44" height="28" source="../../assets/scenery/caves/violet-geode.png"/>
 </tile>
 <tile id="18">
  <image width="88" height="28" source="../../assets/scenery/caves/crystal-seam.png"/>
 </tile>
 <tile id="19">
  <image width="88" height="28" source="../../assets/scenery/caves/violet-seam.png"/>
 </tile>
 <tile id="20">
  <image width="88" height="28" source="../../assets/scenery/caves/copper-seam.png"/>
 </tile>
 <tile id="21">
  <image width="104" height="36" source="../../assets/scenery/caves/sea-serpent.png"/>
 </tile>
 <tile id="22">
  <image width="56" height="36" source="../../assets/scenery/caves/glow-pocket.png"/>
 </tile>
 <tile id="23">
  <image width="64" height="30" source="../../assets/scenery/caves/roots.png"/>
 </tile>
 <tile id="24">
  <image width="72" height="40" source="../../assets/scenery/caves/old-adit.png"/>
 </tile>
 <tile id="25">
  <image width="52" height="26" source="../../assets/scenery/caves/buried-tea-set.png"/>
 </tile>
 <tile id="26">
  <image width="16" height="192" source="../../assets/scenery/caves/organ-pipe.png"/>
 </tile>
 <tile id="27">
  <image width="176" height="112" source="../../assets/scenery/caves/parlour.png"/>
 </tile>
 <tile id="28">
  <image width="104" height="76" source="../../assets/scenery/caves/comb.png"/>
 </tile>
 <tile id="29">
  <image width="32" height="16" source="../../assets/scenery/caves/ice-bed.png"/>
 </tile>
</tileset>
