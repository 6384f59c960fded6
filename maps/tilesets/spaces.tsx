<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="spaces" tilewidth="256" tileheight="222" tilecount="8" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="bakery">
  <image width="256" height="222" source="../../art/hoppers/buildings/bakery.svg"/>
 </tile>
 <tile id="1" type="cafe">
  <image width="256" height="222" source="../../art/hoppers/buildings/cafe.svg"/>
 </tile>
 <tile id="2" type="diner">
  <image width="256" height="222" source="../../art/hoppers/buildings/diner.svg"/>
 </tile>
 <tile id="3" type="grocer">
  <image width="256" height="222" source="../../art/hoppers/buildings/grocer.svg"/>
 </tile>
 <tile id="4" type="teahouse">
  <image width="256" height="222" source="../../art/hoppers/buildings/teahouse.svg"/>
 </tile>
 <tile id="5" type="two_star">
  <image width="256" height="222" source="../../art/hoppers/buildings/two_star.svg"/>
 </tile>
 <tile id="6" type="three_star">
  <image width="256" height="222" source="../../art/hoppers/buildings/three_star.svg"/>
 </tile>
 <tile id="7" type="farm">
  <image width="256" height="222" source="../../art/hoppers/buildings/farm.svg"/>
 </tile>
</tileset>
