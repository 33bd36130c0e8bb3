#include "libcore/base/text/paths.h"
#include "libcore/model/properties/typed_properties.h"
#include "libcore/serialize/dungeon/dungeon_parts.h"

#include <nlohmann/json.hpp>

namespace mortar {
namespace {

/// What `native` lacks of `untyped` was inherited from a tile.
Properties withTypes(Properties untyped, const Json* native, KitFormat format, const std::string& file) {
    if (native == nullptr || !native->is_object() || native->value("properties", Json()).is_object())
        return untyped;
    const JsonField owner = JsonField::of(*native, file);
    for (Property& property : untyped)
        property.isInherited = true;
    return overlaid(std::move(untyped), format == KitFormat::Ldtk
                                            ? readLdtkFields(owner, folderOf(file))
                                            : readTypedProperties(owner, folderOf(file)));
}

void migrateLayer(RoomLayer& layer, const RoomKit& kit, const std::string& file) {
    const MapLayer& about = kit.layers[layer.layer];
    layer.properties = withTypes({}, about.native.get(), kit.format, file);
    for (std::size_t depth = 0; depth < about.groups.size(); ++depth)
        layer.groupProperties[depth] = withTypes({}, &about.nativeGroups->at(depth), kit.format, file);
    for (MapObject& object : layer.objects)
        object.properties = withTypes(std::move(object.properties), object.native.get(), kit.format, file);
    if (kit.format != KitFormat::Ldtk)
        return;
    const JsonField instance = JsonField::of(layer.native ? *layer.native : Json::object(), file);
    layer.offset = {
        instance.integerOr("__pxTotalOffsetX", about.offset.x, -limits::pixelReach, limits::pixelReach),
        instance.integerOr("__pxTotalOffsetY", about.offset.y, -limits::pixelReach, limits::pixelReach)};
}

} // namespace

void migrateUntypedKit(RoomKit& kit) {
    for (DrawnRoom& room : kit.rooms) {
        room.properties = withTypes(std::move(room.properties), room.native.get(), kit.format, room.file);
        for (RoomLayer& layer : room.layers)
            migrateLayer(layer, kit, room.file);
    }
    for (std::shared_ptr<const MapTileset>& tileset : kit.tilesets) {
        if (kit.format != KitFormat::Ldtk || !tileset->native)
            continue;
        MapTileset tagged = *tileset;
        tagged.tiles = readLdtkTileData(JsonField::of(*tileset->native, kit.file));
        tileset = std::make_shared<const MapTileset>(std::move(tagged));
    }
}

} // namespace mortar
