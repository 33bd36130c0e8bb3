#pragma once

#include "libcore/io/ldtk/ldtk_levels.h"

namespace mortar {

/// The pictures of Tiled's tile objects, as entities can show them. An entity stretches a part of a tileset
/// over an upright box, so a picture that is flipped, rotated, faded or tinted is drawn into a sheet of its
/// own.
class EntityPictures {
public:
    explicit EntityPictures(const LdtkWork& work) : work_(work) {}

    /// In its room's pixels: the box around the object's picture or, without one, around the object.
    Rect boxOf(const MapObject& object) const;

    /// A rectangle of a tileset; null if nothing is shown.
    Json tileOf(const MapObject& object, const MapLayer& layer);

    /// Call it after the last `tileOf`.
    void finish();

private:
    Rect addToSheet(const Grid<Pixel>& picture);

    const LdtkWork& work_;
    /// By all that decides how a picture looks.
    std::map<std::tuple<Sprite, int, double, double, double, double, std::uint32_t>, Rect> drawn_;
    /// Pictures stand side by side in rows. `row_` is the part of the last row that is taken.
    std::vector<std::pair<Point, Grid<Pixel>>> pictures_;
    Rect row_;
    int uid_ = none;
};

} // namespace mortar
