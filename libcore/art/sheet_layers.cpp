#include "libcore/art/sheet_edits.h"
#include "libcore/base/error.h"
#include "libcore/image/image.h"

namespace mortar {

void flattenSheet(Sheet& sheet, const Rect& area) {
    if (sheet.layers.empty())
        return;
    clearPixel(sheet.image.palette);
    Flattener(sheet.layers, sheet.image.palette).flatten(sheet.image.pixels, area);
}

void addLayer(Sheet& sheet, int under, const std::string& name, const std::string& firstName) {
    checkLayerCount(Message(sheet.name), sheet.image.pixels.size(), layerCount(sheet) + 1);
    const Pixel clear = clearPixel(sheet.image.palette);
    if (sheet.image.colourOf(clear).alpha() > 0)
        throw InputError(Message::tr("A layer needs a transparent colour, and the palette is full. Make one "
                                     "of its entries transparent."));
    if (sheet.layers.empty())
        sheet.layers.push_back({firstName, sheet.image.pixels});
    sheet.layers.insert(sheet.layers.begin() + under + 1,
                        {name, Grid<Pixel>(sheet.image.pixels.size(), clear)});
}

void duplicateLayer(Sheet& sheet, int layer, const std::string& name, const std::string& firstName) {
    addLayer(sheet, layer, name, firstName);
    (sheet.layers[layer + 1] = sheet.layers[layer]).name = name;
    flattenSheet(sheet, sheet.image.pixels.bounds());
}

void removeLayer(Sheet& sheet, int layer) {
    sheet.layers.erase(sheet.layers.begin() + layer);
    flattenSheet(sheet, sheet.image.pixels.bounds());
    if (sheet.layers.size() == 1 && sheet.layers[0].visible && sheet.layers[0].opacity == Layer::opaque)
        sheet.layers.clear();
}

void mergeLayerDown(Sheet& sheet, int layer) {
    Layer& lower = sheet.layers[layer - 1];
    if (!lower.visible || !sheet.layers[layer].visible)
        throw InputError(Message::tr("Merging would lose the hidden layer. Show both layers first."));
    Flattener(std::span(sheet.layers).subspan(layer - 1, 2), sheet.image.palette)
        .flatten(lower.pixels, lower.pixels.bounds());
    lower.opacity = Layer::opaque;
    removeLayer(sheet, layer);
}

} // namespace mortar
