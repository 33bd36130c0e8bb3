#include "libui/pixel/sheets/layer_commands.h"

#include "libcore/art/sheet_layers.h"
#include "libui/shell/language.h"

namespace mortar::ui {

QString firstLayerName() {
    return Text::tr("Ground");
}

void addLayerAbove(Studio& studio) {
    const int under = studio.options().layer;
    const std::string name = phrase(Text::tr("Layer %1"), layerCount(studio.sheet()) + 1).toStdString();
    studio.changeSheet(Text::tr("Add layer"),
                       [&](Sheet& sheet) { addLayer(sheet, under, name, firstLayerName().toStdString()); });
    studio.set(&StudioOptions::layer, under + 1);
}

void removeCurrentLayer(Studio& studio) {
    if (layerCount(studio.sheet()) == 1)
        emit studio.said(Text::tr("A sheet keeps at least one layer."));
    else
        studio.changeSheet(Text::tr("Remove layer"),
                           [&studio](Sheet& sheet) { removeLayer(sheet, studio.options().layer); });
}

void mergeCurrentLayer(Studio& studio) {
    const int layer = studio.options().layer;
    if (layer == 0) {
        emit studio.said(Text::tr("There is no layer under this one."));
        return;
    }
    studio.changeSheet(Text::tr("Merge layer"), [layer](Sheet& sheet) { mergeLayerDown(sheet, layer); });
    studio.set(&StudioOptions::layer, layer - 1);
}

void raiseCurrentLayer(Studio& studio, int by) {
    const int layer = studio.options().layer;
    if (layer + by < 0 || layer + by >= layerCount(studio.sheet()))
        return;
    studio.changeSheet(Text::tr("Move layer"), [layer, by](Sheet& sheet) {
        std::swap(sheet.layers[layer], sheet.layers[layer + by]);
        flattenSheet(sheet, sheet.image.pixels.bounds());
    });
    studio.set(&StudioOptions::layer, layer + by);
}

} // namespace mortar::ui
