#include "libui/recipe/templates/template_pictures.h"

#include "libcore/art/dressing.h"
#include "libcore/io/draw/qt_image.h"

namespace mortar::ui {

const Look& TemplatePictures::look() {
    const Look& sample = inspection_.look();
    const Drawings own{.objectTypes = editor_.recipe().own.objectTypes, .tiles = editor_.recipe().own.tiles};
    if (tileSet_ != sample.tileSet || colours_ != sample.palette.colours || own_ != own) {
        tileSet_ = sample.tileSet;
        colours_ = sample.palette.colours;
        own_ = own;
        look_ = withOwnArt(inspection_.plainLook(), own);
    }
    return look_;
}

QImage TemplatePictures::of(const Template& drawing, const Rect& tiles) {
    const TemplateLibrary& library = editor_.library();
    LevelContents map{.tiles = drawing.tiles, .legend = chunkLegend(library.tiles)};
    for (const Spot& spot : drawing.spots)
        map.objects.push_back(
            spot.types.empty()
                ? MapObject{.type = "marker", .box = cellAt(spot.at)}
                : MapObject{.type = spot.types[0],
                            .box = Rect::at(spot.at, library.objectTypes.at(spot.types[0]).size)});
    const Image image = drawContents(map, look(), tiles);
    return toQImage(image, image.pixels.bounds());
}

} // namespace mortar::ui
