
#include "libcore/art/art.h"
#include "libcore/art/sheet_edits.h"
#include "libcore/io/draw/colours.h"
#include "libcore/io/files/file_names.h"
#include "libcore/io/image_file.h"
#include "libcore/io/tiled/tileset_file.h"
#include "libui/pixel/pixel_drawing.h"
#include "libui/pixel/sheets/sheet_commands.h"
#include "libui/shell/job.h"
#include "libui/shell/language.h"
#include "libui/widgets/controls.h"
#include "libui/widgets/drawing.h"
#include "libui/widgets/form_dialog.h"
#include "libui/widgets/panels.h"

#include <QFileInfo>

namespace mortar::ui {
namespace {

/// The largest usual size that cuts the image evenly.
int guessTileSize(Size image) {
    for (const int size : {16, 24, 32, 8})
        if (image.width % size == 0 && image.height % size == 0)
            return size;
    return 16;
}

/// Asks what the file leaves open, and says what of it is not used.
void importTileset(QWidget* parent, Studio& studio, const QString& path) {
    TilesetFile file = waitFor([&path] { return loadTileset(path); });
    FormDialog dialog(parent, phrase(Text::tr("Import %1"), QFileInfo(path).fileName()));
    const QComboBox* walls = nullptr;
    if (!file.wallChoices.empty()) {
        auto* choices = described(new QComboBox, "wallTerrain",
                                  Text::tr("No terrain has \"wall\" in its name. Which one is the walls?"));
        for (const auto& choice : file.wallChoices)
            choices->addItem(toText(choice.first));
        dialog.addRow(Text::tr("Terrain for the walls"), choices);
        walls = choices;
    }
    dialog.setNote([&file] { return toText(joined(file.warnings, "\n\n")); });
    if ((walls != nullptr || !file.warnings.empty()) && !dialog.ask())
        return;
    if (walls != nullptr)
        file.wallChoices.at(walls->currentText().toStdString())
            .giveTo(file.sheet, std::string(traitsOf(Tile::Wall).name));
    addUnderFreeName(studio, std::move(file.sheet), QFileInfo(path).completeBaseName());
}

/// All of the sheet or, where its tiles would be too small to tell apart, its top left.
void drawCut(QPainter& painter, const QRectF& box, const Sheet& sheet) {
    constexpr double smallestShownTile = 16;
    const Rect whole = sheet.image.pixels.bounds();
    const double fitting = std::max(std::min(box.width() / whole.width, box.height() / whole.height),
                                    smallestShownTile / sheet.layout.tileSize);
    const double scale = fitting >= 1 ? std::floor(fitting) : fitting;
    painter.fillRect(box, colours::ground);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.translate(QPointF(std::max(0.0, box.width() - scale * whole.width),
                              std::max(0.0, box.height() - scale * whole.height))
                          .toPoint() /
                      2);
    painter.scale(scale, scale);
    const QRectF visible = painter.worldTransform().inverted().mapRect(box);
    drawPixels(painter, visible, sheet, whole);
    drawTileGrid(painter, visible, sheet, colours::key);
}

void importImage(QWidget* parent, Studio& studio, const QString& path) {
    LayeredImage file = waitFor([&path] { return loadLayers(path); });
    Sheet sheet{.image = std::move(file.image), .source = realPathOf(path), .layers = std::move(file.layers)};
    const Size size = sheet.image.pixels.size();
    const bool hasGrid = file.grid >= SheetLayout::smallestTile && file.grid <= SheetLayout::largestTile;
    FormDialog dialog(parent, phrase(Text::tr("Import %1"), QFileInfo(path).fileName()));
    const QSpinBox* tileSize = addTileSize(dialog, hasGrid ? file.grid : guessTileSize(size));
    const QSpinBox* margin = dialog.addNumber("margin", Text::tr("Margin"), 0, SheetLayout::widestGap, 0);
    const QSpinBox* spacing = dialog.addNumber("spacing", Text::tr("Spacing"), 0, SheetLayout::widestGap, 0);
    auto* picture =
        new Drawing([&sheet](QPainter& painter, const QRectF& box) { drawCut(painter, box, sheet); });
    picture->setObjectName("cutPicture");
    picture->setMinimumSize(520, 340);
    dialog.addRow(row({picture}));
    dialog.setNote([&] {
        sheet.layout = {tileSize->value(), margin->value(), spacing->value()};
        picture->update();
        return (QStringList(phrase(Text::tr("%1 pixels make %2 tiles."), size, sheet.tiles())) +
                toTexts(file.warnings))
            .join(u'\n');
    });
    if (!dialog.ask())
        return;
    sheet.digests = waitFor([&] {
        sheet.name = path.toStdString();
        animateByFrames(sheet, file.frames);
        return digestsOfSheet(sheet);
    });
    addUnderFreeName(studio, std::move(sheet), QFileInfo(path).completeBaseName());
}

} // namespace

QStringList sheetExtensions() {
    return imageExtensions() + QStringList{"tsx", "tsj"};
}

bool isSheetFile(const QString& path) {
    return isTilesetFile(path) || isImageFile(path);
}

void importSheet(QWidget* parent, Studio& studio, const QString& path) {
    (isTilesetFile(path) ? importTileset : importImage)(parent, studio, path);
}

} // namespace mortar::ui
