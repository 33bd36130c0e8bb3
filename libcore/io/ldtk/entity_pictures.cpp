#include "libcore/io/ldtk/entity_pictures.h"

#include "libcore/base/limits.h"
#include "libcore/model/map/tile_drawing.h"

namespace mortar {

Rect EntityPictures::boxOf(const MapObject& object) const {
    const auto [least, most] =
        (object.tileset == none ? object : work_.map.kit.tilesets[object.tileset]->pictureBoxOf(object))
            .bounds();
    const auto whole = [](double length) { return static_cast<int>(std::lround(length)); };
    return {whole(least.x), whole(least.y), std::max(1, whole(most.x - least.x)),
            std::max(1, whole(most.y - least.y))};
}

Json EntityPictures::tileOf(const MapObject& object, const MapLayer& layer) {
    if (object.tileset == none || !object.visible)
        return {};
    const Rect box = boxOf(object);
    const bool isPlain = object.flips == Flips() && std::fmod(object.rotation, 360) == 0 &&
                         object.opacity == 1 && layer.tint == MapLayer().tint;
    if (isPlain || std::max(box.width, box.height) > limits::imageSide)
        return work_.tileRectOf({object.tileset, object.tile});
    const auto [known, isNew] = drawn_.try_emplace({{object.tileset, object.tile},
                                                    object.flips.bits(),
                                                    object.rotation,
                                                    object.size.x,
                                                    object.size.y,
                                                    object.opacity,
                                                    layer.tint.argb});
    if (isNew) {
        MapObject alone = object;
        alone.at = object.at - Position::of(box.origin());
        Grid<Pixel> picture(box.size());
        drawObject(picture, work_.map.kit, alone, layer.tint, 1);
        known->second = addToSheet(picture);
    }
    const Rect place = known->second;
    return {{"tilesetUid", uid_}, {"x", place.x}, {"y", place.y}, {"w", place.width}, {"h", place.height}};
}

Rect EntityPictures::addToSheet(const Grid<Pixel>& picture) {
    constexpr int widestRow = 2048;
    if (uid_ == none)
        uid_ = work_.declared.takeUid();
    if (row_.width > 0 && row_.width + picture.width() > widestRow)
        row_ = {0, row_.bottom()};
    const Point place{row_.width, row_.y};
    // On the grid, so that the editor's tile picker can choose them.
    const int grid = work_.map.kit.tileSize;
    row_.width += (picture.width() + grid - 1) / grid * grid;
    row_.height = std::max(row_.height, (picture.height() + grid - 1) / grid * grid);
    pictures_.emplace_back(place, picture);
    return Rect::at(place, picture.size());
}

void EntityPictures::finish() {
    if (uid_ == none)
        return;
    Rect all;
    for (const auto& [place, picture] : pictures_)
        all = all.united(Rect::at(place, picture.size()));
    Image sheet{Grid<Pixel>(all.size())};
    for (const auto& [place, picture] : pictures_)
        sheet.pixels.paste(picture, place);
    work_.declared.addTileset("objects", work_.art.add("objects", sheet), all.size(), {{"uid", uid_}});
}

} // namespace mortar
