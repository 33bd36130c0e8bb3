#include "libcore/io/export/exporters.h"

#include "libcore/base/limits.h"
#include "libcore/furnish/map_picture.h"
#include "libcore/io/error.h"
#include "libcore/io/png.h"
#include "libcore/io/text.h"

namespace mortar {

std::vector<OutputFile> exportPng(const Dungeon& dungeon, const Look& look, const QString& path) {
    const Rect area = dungeon.map.tiles.bounds();
    if (const Size size = look.tileSet->inPixels(area).size(); size.area() > limits::picturePixels)
        throw InputError(phrase(Text::tr("%1: the picture would be %2 pixels, and the limit is %3 in all. "
                                         "Export a Tiled map instead."),
                                path, size, withSeparators(limits::picturePixels)));
    return {{path, encodePng(Image{drawMap(dungeon.map, *look.tileSet, area), look.palette.colours})}};
}

} // namespace mortar
