<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="decor" tilewidth="1" tileheight="1" tilecount="0" columns="0" objectalignment="bottom">
 <grid orientation="orthogonal" width="1" height="1"/>
</tileset>
