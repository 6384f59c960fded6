<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="ground" tilewidth="256" tileheight="222" tilecount="19" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="256" height="222" source="../../art/hoppers/ground/mill_row_1.svg"/>
 </tile>
 <tile id="1">
  <image width="256" height="222" source="../../art/hoppers/ground/mill_row_2.svg"/>
 </tile>
 <tile id="2">
  <image width="256" height="222" source="../../art/hoppers/ground/mill_row_3.svg"/>
 </tile>
 <tile id="3">
  <image width="256" height="222" source="../../art/hoppers/ground/fernside_1.svg"/>
 </tile>
 <tile id="4">
  <image width="256" height="222" source="../../art/hoppers/ground/fernside_2.svg"/>
 </tile>
 <tile id="5">
  <image width="256" height="222" source="../../art/hoppers/ground/fernside_3.svg"/>
 </tile>
 <tile id="6">
  <image width="256" height="222" source="../../art/hoppers/ground/old_kiln_1.svg"/>
 </tile>
 <tile id="7">
  <image width="256" height="222" source="../../art/hoppers/ground/old_kiln_2.svg"/>
 </tile>
 <tile id="8">
  <image width="256" height="222" source="../../art/hoppers/ground/old_kiln_3.svg"/>
 </tile>
 <tile id="9">
  <image width="256" height="222" source="../../art/hoppers/ground/quayside_1.svg"/>
 </tile>
 <tile id="10">
  <image width="256" height="222" source="../../art/hoppers/ground/quayside_2.svg"/>
 </tile>
 <tile id="11">
  <image width="256" height="222" source="../../art/hoppers/ground/quayside_3.svg"/>
 </tile>
 <tile id="12">
  <image width="256" height="222" source="../../art/hoppers/ground/lantern_hill_1.svg"/>
 </tile>
 <tile id="13">
  <image width="256" height="222" source="../../art/hoppers/ground/lantern_hill_2.svg"/>
 </tile>
 <tile id="14">
  <image width="256" height="222" source="../../art/hoppers/ground/lantern_hill_3.svg"/>
 </tile>
 <tile id="15">
  <image width="256" height="222" source="../../art/hoppers/ground/orchard_end_1.svg"/>
 </tile>
 <tile id="16">
  <image width="256" height="222" source="../../art/hoppers/ground/orchard_end_2.svg"/>
 </tile>
 <tile id="17">
  <image width="256" height="222" source="../../art/hoppers/ground/orchard_end_3.svg"/>
 </tile>
 <tile id="18">
  <image width="256" height="222" source="../../art/hoppers/ground/plain.svg"/>
 </tile>
</tileset>
