<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="decor" tilewidth="116" tileheight="144" tilecount="38" columns="0" objectalignment="bottom">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="44" height="62" source="../../art/hoppers/decor/amphora.svg"/>
 </tile>
 <tile id="1">
  <image width="50" height="58" source="../../art/hoppers/decor/anchor.svg"/>
 </tile>
 <tile id="2">
  <image width="54" height="52" source="../../art/hoppers/decor/apple_basket.svg"/>
 </tile>
 <tile id="3">
  <image width="112" height="132" source="../../art/hoppers/decor/apple_picking.svg"/>
 </tile>
 <tile id="4">
  <image width="58" height="68" source="../../art/hoppers/decor/apple_sapling.svg"/>
 </tile>
 <tile id="5">
  <image width="60" height="48" source="../../art/hoppers/decor/barrels.svg"/>
 </tile>
 <tile id="6">
  <image width="54" height="58" source="../../art/hoppers/decor/beehive.svg"/>
 </tile>
 <tile id="7">
  <image width="42" height="68" source="../../art/hoppers/decor/birdhouse.svg"/>
 </tile>
 <tile id="8">
  <image width="100" height="140" source="../../art/hoppers/decor/bottle_kiln.svg"/>
 </tile>
 <tile id="9">
  <image width="58" height="42" source="../../art/hoppers/decor/brick_stack.svg"/>
 </tile>
 <tile id="10">
  <image width="76" height="60" source="../../art/hoppers/decor/bunting.svg"/>
 </tile>
 <tile id="11">
  <image width="54" height="62" source="../../art/hoppers/decor/cider_press.svg"/>
 </tile>
 <tile id="12">
  <image width="64" height="52" source="../../art/hoppers/decor/fern.svg"/>
 </tile>
 <tile id="13">
  <image width="54" height="54" source="../../art/hoppers/decor/festival_drum.svg"/>
 </tile>
 <tile id="14">
  <image width="58" height="50" source="../../art/hoppers/decor/flour_sacks.svg"/>
 </tile>
 <tile id="15">
  <image width="48" height="56" source="../../art/hoppers/decor/geranium_pot.svg"/>
 </tile>
 <tile id="16">
  <image width="62" height="46" source="../../art/hoppers/decor/glazed_pots.svg"/>
 </tile>
 <tile id="17">
  <image width="48" height="66" source="../../art/hoppers/decor/gull_on_bollard.svg"/>
 </tile>
 <tile id="18">
  <image width="68" height="54" source="../../art/hoppers/decor/hay_cart.svg"/>
 </tile>
 <tile id="19">
  <image width="116" height="132" source="../../art/hoppers/decor/lantern_pavilion.svg"/>
 </tile>
 <tile id="20">
  <image width="34" height="70" source="../../art/hoppers/decor/lantern_post.svg"/>
 </tile>
 <tile id="21">
  <image width="54" height="54" source="../../art/hoppers/decor/lavender.svg"/>
 </tile>
 <tile id="22">
  <image width="64" height="56" source="../../art/hoppers/decor/leaf_pile.svg"/>
 </tile>
 <tile id="23">
  <image width="48" height="58" source="../../art/hoppers/decor/life_ring.svg"/>
 </tile>
 <tile id="24">
  <image width="84" height="144" source="../../art/hoppers/decor/lighthouse.svg"/>
 </tile>
 <tile id="25">
  <image width="56" height="48" source="../../art/hoppers/decor/mossy_stump.svg"/>
 </tile>
 <tile id="26">
  <image width="58" height="68" source="../../art/hoppers/decor/paper_lanterns.svg"/>
 </tile>
 <tile id="27">
  <image width="50" height="58" source="../../art/hoppers/decor/potters_wheel.svg"/>
 </tile>
 <tile id="28">
  <image width="62" height="66" source="../../art/hoppers/decor/sailing_boat.svg"/>
 </tile>
 <tile id="29">
  <image width="56" height="68" source="../../art/hoppers/decor/scarecrow.svg"/>
 </tile>
 <tile id="30">
  <image width="58" height="44" source="../../art/hoppers/decor/snail.svg"/>
 </tile>
 <tile id="31">
  <image width="46" height="60" source="../../art/hoppers/decor/stone_lantern.svg"/>
 </tile>
 <tile id="32">
  <image width="50" height="66" source="../../art/hoppers/decor/sunflowers.svg"/>
 </tile>
 <tile id="33">
  <image width="58" height="62" source="../../art/hoppers/decor/telescope.svg"/>
 </tile>
 <tile id="34">
  <image width="112" height="124" source="../../art/hoppers/decor/toadstool_house.svg"/>
 </tile>
 <tile id="35">
  <image width="58" height="54" source="../../art/hoppers/decor/toadstools.svg"/>
 </tile>
 <tile id="36">
  <image width="50" height="62" source="../../art/hoppers/decor/wheat_sheaf.svg"/>
 </tile>
 <tile id="37">
  <image width="112" height="140" source="../../art/hoppers/decor/windmill.svg"/>
 </tile>
</tileset>
