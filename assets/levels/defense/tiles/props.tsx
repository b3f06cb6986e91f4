<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="props" tilewidth="222" tileheight="146" tilecount="134" columns="0" objectalignment="bottom">
 <tileoffset x="0" y="36" />
 <tile id="0" type="plot">
  <image source="props/plot.png" width="36" height="46" />
 </tile>
 <tile id="1" type="hero">
  <image source="props/hero.png" width="8" height="43" />
 </tile>
 <tile id="2" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/autumn-oak" />
  </properties>
  <image source="props/autumn-oak.png" width="30" height="66" />
 </tile>
 <tile id="3" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/bush" />
  </properties>
  <image source="props/bush.png" width="18" height="47" />
 </tile>
 <tile id="4" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/castle" />
  </properties>
  <image source="props/castle.png" width="182" height="127" />
 </tile>
 <tile id="5" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/cottage" />
  </properties>
  <image source="props/cottage.png" width="44" height="67" />
 </tile>
 <tile id="6" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/hay" />
  </properties>
  <image source="props/hay.png" width="26" height="48" />
 </tile>
 <tile id="7" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/keg" />
  </properties>
  <image source="props/keg.png" width="12" height="43" />
 </tile>
 <tile id="8" type="prop">
  <properties>
   <property name="ground" type="bool" value="true" />
   <property name="sprite" value="defense/decor/lily" />
  </properties>
  <image source="props/lily.png" width="8" height="38" />
 </tile>
 <tile id="9" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/mine" />
  </properties>
  <image source="props/mine.png" width="26" height="59" />
 </tile>
 <tile id="10" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/oak" />
  </properties>
  <image source="props/oak.png" width="30" height="65" />
 </tile>
 <tile id="11" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/oak-2" />
  </properties>
  <image source="props/oak-2.png" width="30" height="65" />
 </tile>
 <tile id="12" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/oak-3" />
  </properties>
  <image source="props/oak-3.png" width="34" height="70" />
 </tile>
 <tile id="13" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/pine" />
  </properties>
  <image source="props/pine.png" width="30" height="69" />
 </tile>
 <tile id="14" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/pine-2" />
  </properties>
  <image source="props/pine-2.png" width="30" height="73" />
 </tile>
 <tile id="15" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/pine-3" />
  </properties>
  <image source="props/pine-3.png" width="30" height="75" />
 </tile>
 <tile id="16" type="prop">
  <properties>
   <property name="ground" type="bool" value="true" />
   <property name="sprite" value="defense/decor/river-rock" />
  </properties>
  <image source="props/river-rock.png" width="16" height="44" />
 </tile>
 <tile id="17" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/rock" />
  </properties>
  <image source="props/rock.png" width="18" height="42" />
 </tile>
 <tile id="18" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/rock-2" />
  </properties>
  <image source="props/rock-2.png" width="18" height="44" />
 </tile>
 <tile id="19" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/rock-3" />
  </properties>
  <image source="props/rock-3.png" width="18" height="45" />
 </tile>
 <tile id="20" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/ruin" />
  </properties>
  <image source="props/ruin.png" width="50" height="65" />
 </tile>
 <tile id="21" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/signpost" />
  </properties>
  <image source="props/signpost.png" width="18" height="50" />
 </tile>
 <tile id="22" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/stump" />
  </properties>
  <image source="props/stump.png" width="18" height="44" />
 </tile>
 <tile id="23" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/toadstools" />
  </properties>
  <image source="props/toadstools.png" width="14" height="43" />
 </tile>
 <tile id="24" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/shrub" />
  </properties>
  <image source="props/shrub.png" width="20" height="48" />
 </tile>
 <tile id="25" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/house" />
  </properties>
  <image source="props/house.png" width="44" height="87" />
 </tile>
 <tile id="26" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/inn" />
  </properties>
  <image source="props/inn.png" width="84" height="87" />
 </tile>
 <tile id="27" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/palisade" />
  </properties>
  <image source="props/palisade.png" width="44" height="57" />
 </tile>
 <tile id="28" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/stall" />
  </properties>
  <image source="props/stall.png" width="36" height="61" />
 </tile>
 <tile id="29" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/stall-2" />
  </properties>
  <image source="props/stall-2.png" width="36" height="61" />
 </tile>
 <tile id="30" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/stall-3" />
  </properties>
  <image source="props/stall-3.png" width="36" height="61" />
 </tile>
 <tile id="31" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/war-pole" />
  </properties>
  <image source="props/war-pole.png" width="18" height="65" />
 </tile>
 <tile id="32" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/war-tent" />
  </properties>
  <image source="props/war-tent.png" width="52" height="72" />
 </tile>
 <tile id="33" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/watermill" />
  </properties>
  <image source="props/watermill.png" width="54" height="87" />
 </tile>
 <tile id="34" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/statue" />
  </properties>
  <image source="props/statue.png" width="38" height="79" />
 </tile>
 <tile id="35" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/war-gate" />
  </properties>
  <image source="props/war-gate.png" width="76" height="106" />
 </tile>
 <tile id="36" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/catapult" />
  </properties>
  <image source="props/catapult.png" width="54" height="72" />
 </tile>
 <tile id="37" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/scarecrow" />
  </properties>
  <image source="props/scarecrow.png" width="18" height="57" />
 </tile>
 <tile id="38" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/stakes" />
  </properties>
  <image source="props/stakes.png" width="22" height="47" />
 </tile>
 <tile id="39" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/well" />
  </properties>
  <image source="props/well.png" width="26" height="60" />
 </tile>
 <tile id="40" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/windmill" />
  </properties>
  <image source="props/windmill.png" width="44" height="90" />
 </tile>
 <tile id="41" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/barrow" />
  </properties>
  <image source="props/barrow.png" width="72" height="67" />
 </tile>
 <tile id="42" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/boat" />
  </properties>
  <image source="props/boat.png" width="30" height="44" />
 </tile>
 <tile id="43" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/cattails" />
  </properties>
  <image source="props/cattails.png" width="12" height="50" />
 </tile>
 <tile id="44" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/dark-bush" />
  </properties>
  <image source="props/dark-bush.png" width="20" height="52" />
 </tile>
 <tile id="45" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/dead-tree" />
  </properties>
  <image source="props/dead-tree.png" width="58" height="77" />
 </tile>
 <tile id="46" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/fern" />
  </properties>
  <image source="props/fern.png" width="16" height="44" />
 </tile>
 <tile id="47" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/giant-toadstool" />
  </properties>
  <image source="props/giant-toadstool.png" width="54" height="86" />
 </tile>
 <tile id="48" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/giant-toadstool-2" />
  </properties>
  <image source="props/giant-toadstool-2.png" width="50" height="86" />
 </tile>
 <tile id="49" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/giant-toadstool-3" />
  </properties>
  <image source="props/giant-toadstool-3.png" width="56" height="86" />
 </tile>
 <tile id="50" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/glowcaps" />
  </properties>
  <image source="props/glowcaps.png" width="14" height="45" />
 </tile>
 <tile id="51" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/grave" />
  </properties>
  <image source="props/grave.png" width="14" height="48" />
 </tile>
 <tile id="52" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/menhir" />
  </properties>
  <image source="props/menhir.png" width="20" height="55" />
 </tile>
 <tile id="53" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/stilt-hut" />
  </properties>
  <image source="props/stilt-hut.png" width="50" height="78" />
 </tile>
 <tile id="54" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/sunken-king" />
  </properties>
  <image source="props/sunken-king.png" width="40" height="82" />
 </tile>
 <tile id="55" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/trilithon" />
  </properties>
  <image source="props/trilithon.png" width="38" height="63" />
 </tile>
 <tile id="56" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/wreck" />
  </properties>
  <image source="props/wreck.png" width="84" height="94" />
 </tile>
 <tile id="57" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/willow" />
  </properties>
  <image source="props/willow.png" width="38" height="73" />
 </tile>
 <tile id="58" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/willow-2" />
  </properties>
  <image source="props/willow-2.png" width="38" height="73" />
 </tile>
 <tile id="59" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/willow-3" />
  </properties>
  <image source="props/willow-3.png" width="38" height="73" />
 </tile>
 <tile id="60" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/witch-hut" />
  </properties>
  <image source="props/witch-hut.png" width="54" height="105" />
 </tile>
 <tile id="61" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/cabin" />
  </properties>
  <image source="props/cabin.png" width="52" height="73" />
 </tile>
 <tile id="62" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/cinder" />
  </properties>
  <image source="props/cinder.png" width="18" height="42" />
 </tile>
 <tile id="63" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/crystals" />
  </properties>
  <image source="props/crystals.png" width="20" height="51" />
 </tile>
 <tile id="64" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/headframe" />
  </properties>
  <image source="props/headframe.png" width="66" height="82" />
 </tile>
 <tile id="65" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/hoard" />
  </properties>
  <image source="props/hoard.png" width="28" height="46" />
 </tile>
 <tile id="66" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/mountain" />
  </properties>
  <image source="props/mountain.png" width="106" height="99" />
 </tile>
 <tile id="67" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/mountain-2" />
  </properties>
  <image source="props/mountain-2.png" width="114" height="107" />
 </tile>
 <tile id="68" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/mountain-3" />
  </properties>
  <image source="props/mountain-3.png" width="128" height="115" />
 </tile>
 <tile id="69" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/nest" />
  </properties>
  <image source="props/nest.png" width="116" height="115" />
 </tile>
 <tile id="70" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/ore-cart" />
  </properties>
  <image source="props/ore-cart.png" width="20" height="47" />
 </tile>
 <tile id="71" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/pit-mouth" />
  </properties>
  <image source="props/pit-mouth.png" width="52" height="78" />
 </tile>
 <tile id="72" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/skeleton" />
  </properties>
  <image source="props/skeleton.png" width="122" height="71" />
 </tile>
 <tile id="73" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/snow-pine" />
  </properties>
  <image source="props/snow-pine.png" width="30" height="69" />
 </tile>
 <tile id="74" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/snow-pine-2" />
  </properties>
  <image source="props/snow-pine-2.png" width="30" height="73" />
 </tile>
 <tile id="75" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/snow-pine-3" />
  </properties>
  <image source="props/snow-pine-3.png" width="30" height="75" />
 </tile>
 <tile id="76" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/snow-rock" />
  </properties>
  <image source="props/snow-rock.png" width="18" height="42" />
 </tile>
 <tile id="77" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/snow-sapling" />
  </properties>
  <image source="props/snow-sapling.png" width="20" height="60" />
 </tile>
 <tile id="78" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/snowman" />
  </properties>
  <image source="props/snowman.png" width="18" height="52" />
 </tile>
 <tile id="79" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/basalt-columns" />
  </properties>
  <image source="props/basalt-columns.png" width="26" height="55" />
 </tile>
 <tile id="80" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/frozen-fall" />
  </properties>
  <image source="props/frozen-fall.png" width="48" height="94" />
 </tile>
 <tile id="81" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/mammoth" />
  </properties>
  <image source="props/mammoth.png" width="88" height="91" />
 </tile>
 <tile id="82" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/wyrm-mountain" />
  </properties>
  <image source="props/wyrm-mountain.png" width="150" height="140" />
 </tile>
 <tile id="83" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/village-gate" />
  </properties>
  <image source="props/village-gate.png" width="222" height="104" />
 </tile>
 <tile id="84" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/town-gate" />
  </properties>
  <image source="props/town-gate.png" width="214" height="108" />
 </tile>
 <tile id="85" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/border-fort" />
  </properties>
  <image source="props/border-fort.png" width="206" height="131" />
 </tile>
 <tile id="86" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/stockade" />
  </properties>
  <image source="props/stockade.png" width="166" height="95" />
 </tile>
 <tile id="87" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/beacon-gate" />
  </properties>
  <image source="props/beacon-gate.png" width="218" height="146" />
 </tile>
 <tile id="88" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/abbey" />
  </properties>
  <image source="props/abbey.png" width="194" height="128" />
 </tile>
 <tile id="89" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/toadstool-keep" />
  </properties>
  <image source="props/toadstool-keep.png" width="98" height="128" />
 </tile>
 <tile id="90" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/frost-gate" />
  </properties>
  <image source="props/frost-gate.png" width="206" height="112" />
 </tile>
 <tile id="91" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/forge-gate" />
  </properties>
  <image source="props/forge-gate.png" width="194" height="130" />
 </tile>
 <tile id="92" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/watch-gate" />
  </properties>
  <image source="props/watch-gate.png" width="88" height="132" />
 </tile>
 <tile id="93" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/citadel" />
  </properties>
  <image source="props/citadel.png" width="222" height="126" />
 </tile>
 <tile id="94" type="prop">
  <properties>
   <property name="ground" type="bool" value="true" />
   <property name="sprite" value="defense/decor/bridge" />
  </properties>
  <image source="props/bridge.png" width="86" height="61" />
 </tile>
 <tile id="95" type="prop">
  <properties>
   <property name="sprite" value="defense/decor/fence" />
  </properties>
  <image source="props/fence.png" width="20" height="43" />
 </tile>
 <tile id="96" type="prop">
  <properties>
   <property name="ground" type="bool" value="true" />
   <property name="sprite" value="defense/decor/flower" />
  </properties>
  <image source="props/flower.png" width="4" height="39" />
 </tile>
 <tile id="97" type="prop">
  <properties>
   <property name="sprite" value="defense/prop/waterfall" />
  </properties>
  <image source="props/waterfall.png" width="58" height="75" />
 </tile>
 <tile id="98" type="prop">
  <properties>
   <property name="ground" type="bool" value="true" />
   <property name="sprite" value="defense/prop/glint" />
  </properties>
  <image source="props/glint.png" width="14" height="44" />
 </tile>
 <tile id="99" type="prop">
  <properties>
   <property name="sprite" value="defense/prop/flag" />
  </properties>
  <image source="props/flag.png" width="18" height="44" />
 </tile>
 <tile id="100" type="prop">
  <properties>
   <property name="sprite" value="defense/prop/smoke" />
  </properties>
  <image source="props/smoke.png" width="20" height="57" />
 </tile>
 <tile id="101" type="prop">
  <properties>
   <property name="sprite" value="defense/prop/torch" />
  </properties>
  <image source="props/torch.png" width="6" height="46" />
 </tile>
 <tile id="102" type="prop">
  <properties>
   <property name="sprite" value="defense/prop/sheep" />
  </properties>
  <image source="props/sheep.png" width="16" height="43" />
 </tile>
 <tile id="103" type="prop">
  <properties>
   <property name="sprite" value="defense/prop/ram" />
  </properties>
  <image source="props/ram.png" width="14" height="43" />
 </tile>
 <tile id="104" type="prop">
  <properties>
   <property name="sprite" value="defense/prop/butterfly" />
  </properties>
  <image source="props/butterfly.png" width="6" height="50" />
 </tile>
 <tile id="105" type="prop">
  <properties>
   <property name="sprite" value="defense/prop/blue-butterfly" />
  </properties>
  <image source="props/blue-butterfly.png" width="6" height="50" />
 </tile>
 <tile id="106" type="prop">
  <properties>
   <property name="ground" type="bool" value="true" />
   <property name="sprite" value="defense/prop/duck" />
  </properties>
  <image source="props/duck.png" width="30" height="42" />
 </tile>
 <tile id="107" type="prop">
  <properties>
   <property name="ground" type="bool" value="true" />
   <property name="sprite" value="defense/prop/fish" />
  </properties>
  <image source="props/fish.png" width="26" height="46" />
 </tile>
 <tile id="108" type="prop">
  <properties>
   <property name="sprite" value="defense/prop/mine-eyes" />
  </properties>
  <image source="props/mine-eyes.png" width="6" height="36" />
 </tile>
 <tile id="109" type="prop">
  <properties>
   <property name="sprite" value="defense/prop/sails" />
  </properties>
  <image source="props/sails.png" width="58" height="102" />
 </tile>
 <tile id="110" type="prop">
  <properties>
   <property name="sprite" value="defense/prop/water-wheel" />
  </properties>
  <image source="props/water-wheel.png" width="32" height="63" />
 </tile>
 <tile id="111" type="prop">
  <properties>
   <property name="sprite" value="defense/prop/pit-wheel" />
  </properties>
  <image source="props/pit-wheel.png" width="26" height="94" />
 </tile>
 <tile id="112" type="prop">
  <properties>
   <property name="sprite" value="defense/prop/campfire" />
  </properties>
  <image source="props/campfire.png" width="24" height="53" />
 </tile>
 <tile id="113" type="prop">
  <properties>
   <property name="sprite" value="defense/prop/brazier" />
  </properties>
  <image source="props/brazier.png" width="12" height="58" />
 </tile>
 <tile id="114" type="prop">
  <properties>
   <property name="sprite" value="defense/prop/cauldron" />
  </properties>
  <image source="props/cauldron.png" width="18" height="66" />
 </tile>
 <tile id="115" type="prop">
  <properties>
   <property name="sprite" value="defense/prop/marsh-light" />
  </properties>
  <image source="props/marsh-light.png" width="12" height="52" />
 </tile>
 <tile id="116" type="prop">
  <properties>
   <property name="ground" type="bool" value="true" />
   <property name="sprite" value="defense/prop/bubbles" />
  </properties>
  <image source="props/bubbles.png" width="16" height="43" />
 </tile>
 <tile id="117" type="prop">
  <properties>
   <property name="ground" type="bool" value="true" />
   <property name="sprite" value="defense/prop/lava-bubble" />
  </properties>
  <image source="props/lava-bubble.png" width="16" height="43" />
 </tile>
 <tile id="118" type="prop">
  <properties>
   <property name="sprite" value="defense/prop/embers" />
  </properties>
  <image source="props/embers.png" width="70" height="98" />
 </tile>
 <tile id="119" type="prop">
  <properties>
   <property name="sprite" value="defense/prop/spores" />
  </properties>
  <image source="props/spores.png" width="70" height="92" />
 </tile>
 <tile id="120" type="prop">
  <properties>
   <property name="sprite" value="defense/prop/snowfall" />
  </properties>
  <image source="props/snowfall.png" width="70" height="90" />
 </tile>
 <tile id="121" type="prop">
  <properties>
   <property name="sprite" value="defense/prop/leaves" />
  </properties>
  <image source="props/leaves.png" width="70" height="89" />
 </tile>
 <tile id="122" type="prop">
  <properties>
   <property name="sprite" value="defense/prop/petals" />
  </properties>
  <image source="props/petals.png" width="70" height="87" />
 </tile>
 <tile id="123" type="prop">
  <properties>
   <property name="sprite" value="defense/prop/lantern" />
  </properties>
  <image source="props/lantern.png" width="36" height="64" />
 </tile>
 <tile id="124" type="prop">
  <properties>
   <property name="sprite" value="defense/prop/war-drum" />
  </properties>
  <image source="props/war-drum.png" width="50" height="66" />
 </tile>
 <tile id="125" type="prop">
  <properties>
   <property name="sprite" value="defense/prop/vent" />
  </properties>
  <image source="props/vent.png" width="30" height="58" />
 </tile>
 <tile id="126" type="prop">
  <properties>
   <property name="ground" type="bool" value="true" />
   <property name="sprite" value="defense/prop/mist" />
  </properties>
  <image source="props/mist.png" width="86" height="43" />
 </tile>
 <tile id="127" type="prop">
  <properties>
   <property name="sprite" value="defense/prop/cloud" />
  </properties>
  <image source="props/cloud.png" width="64" height="47" />
 </tile>
 <tile id="128" type="prop">
  <properties>
   <property name="sprite" value="defense/prop/plume" />
  </properties>
  <image source="props/plume.png" width="56" height="80" />
 </tile>
 <tile id="129" type="prop">
  <properties>
   <property name="sprite" value="defense/prop/cart" />
  </properties>
  <image source="props/cart.png" width="20" height="47" />
 </tile>
 <tile id="130" type="prop">
  <properties>
   <property name="sprite" value="defense/prop/frog" />
  </properties>
  <image source="props/frog.png" width="12" height="43" />
 </tile>
 <tile id="131" type="prop">
  <properties>
   <property name="sprite" value="defense/prop/crow" />
  </properties>
  <image source="props/crow.png" width="12" height="44" />
 </tile>
 <tile id="132" type="prop">
  <properties>
   <property name="sprite" value="defense/prop/heron" />
  </properties>
  <image source="props/heron.png" width="12" height="54" />
 </tile>
 <tile id="133" type="prop">
  <properties>
   <property name="sprite" value="defense/prop/wyrm-eyes" />
  </properties>
  <image source="props/wyrm-eyes.png" width="56" height="102" />
 </tile>
</tileset>
