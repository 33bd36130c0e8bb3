#include "libui/pixel/sheet_commands.h"

#include "libcore/art/built_in_art.h"
#include "libcore/art/looks.h"
#include "libcore/base/limits.h"
#include "libcore/formats/image_file.h"
#include "libcore/formats/look_import.h"
#include "libcore/formats/tiled/tileset_file.h"
#include "libcore/pixel/ink.h"
#include "libcore/system/seeds.h"
#include "libui/shell/dialogs.h"
#include "libui/shell/form_dialog.h"
#include "libui/shell/language.h"
#include "libui/shell/waiting.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QLineEdit>

namespace mortar::ui {
namespace {

constexpr int mostTilesAcross = limits::imageSide / SheetLayout::smallestTile;

void addUnderFreeName(Studio& studio, Sheet sheet, const QString& name) {
    sheet.name = uniqueName(name.toStdString(), tileSetNames(studio.document().art()));
    studio.document().addSheet(std::move(sheet));
}

QSpinBox* addTileSize(FormDialog& dialog, int value) {
    return dialog.addNumber("tileSize", Text::tr("Tile size"), SheetLayout::smallestTile,
                            SheetLayout::largestTile, value);
}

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
                                  Text::tr("The terrains' names do not say which is the walls."));
        for (const auto& choice : file.wallChoices)
            choices->addItem(toText(choice.first));
        dialog.addRow(Text::tr("Terrain for the walls"), choices);
        walls = choices;
    }
    dialog.setNote([&file] { return toText(joined(file.warnings, "\n\n")); });
    if ((walls != nullptr || !file.warnings.empty()) && !dialog.ask())
        return;
    if (walls != nullptr)
        file.sheet.roles[std::string(traitsOf(Tile::Wall).name)] =
            file.wallChoices.at(walls->currentText().toStdString());
    addUnderFreeName(studio, std::move(file.sheet), QFileInfo(path).completeBaseName());
}

/// The fill settings, with a ramp's colours where the user has chosen none that would suit.
FillStyle styleForTiles(const Studio& studio, const Ramp& ramp) {
    const FillStyle style = studio.usableStyle();
    const bool uncoloured = !style.shaded && !style.interior && !style.mortar;
    const bool isStock = style == shadedWith(style, studio.sheet(), ramps::floor) ||
                         style == shadedWith(style, studio.sheet(), ramps::wall);
    return uncoloured || isStock ? shadedWith(style, studio.sheet(), ramp) : style;
}

} // namespace

void newSheet(QWidget* parent, Studio& studio) {
    FormDialog dialog(parent, Text::tr("New Sheet"));
    const QLineEdit* name = dialog.addText(Text::tr("Name"), Text::tr("new tiles"));
    const QSpinBox* tileSize = addTileSize(dialog, 16);
    const QSpinBox* columns = dialog.addNumber("columns", Text::tr("Columns"), 1, mostTilesAcross, 8);
    const QSpinBox* rows = dialog.addNumber("rows", Text::tr("Rows"), 1, mostTilesAcross, 4);
    auto* trueColour = new QCheckBox(Text::tr("True colour, not the dungeon palette"));
    dialog.addRow({}, trueColour);
    const auto pixels = [&] {
        return SheetLayout{tileSize->value()}.sheetFor({columns->value(), rows->value()});
    };
    dialog.setNote([&] { return phrase(Text::tr("%1 pixels."), pixels()); });
    if (!dialog.ask())
        return;
    checkImageSize(Message(name->text()), pixels());
    Sheet sheet = waitFor([side = tileSize->value(), tiles = Size{columns->value(), rows->value()}] {
        return blankSheet({}, side, tiles);
    });
    if (trueColour->isChecked()) {
        sheet.image.palette.clear();
        sheet.mapping.reset();
    }
    addUnderFreeName(studio, std::move(sheet), name->text());
}

void newStoneworkSheet(QWidget* parent, Studio& studio, int builtIn) {
    StoneStyle style = builtInStoneStyles()[builtIn];
    FormDialog dialog(parent, Text::tr("Copy a Built-in Tile Set"));
    const QLineEdit* name = dialog.addText(Text::tr("Name"), phrase(Text::tr("my %1"), style.name));
    const auto addNumber = [&dialog](const char* key, const QString& label, int least, int most, int& value) {
        QObject::connect(dialog.addNumber(key, label, least, most, value), &QSpinBox::valueChanged, &dialog,
                         [&value](int typed) { value = typed; });
    };
    const auto addSizes = [&](const QString& part, StoneSizes& sizes) {
        constexpr int largest = 22;
        addNumber("least", phrase(Text::tr("%1: min size"), part), smallestStone, largest, sizes.least);
        addNumber("most", phrase(Text::tr("%1: max size"), part), smallestStone, largest, sizes.most);
    };
    addSizes(Text::tr("Floor"), style.floor);
    addSizes(Text::tr("Wall top"), style.wallTop);
    addSizes(Text::tr("Wall face"), style.wallFace);
    addNumber("courses", Text::tr("Rows of stones in the face"), 1, 2, style.courses);
    auto seed = static_cast<int>(style.seed);
    addNumber("seed", Text::tr("Seed"), 0, INT_MAX, seed);
    dialog.setNote([] {
        return Text::tr(
            "These are the numbers that the built-in set is made from. Leave them for an exact copy.");
    });
    if (!dialog.ask())
        return;
    style.seed = seed;
    for (StoneSizes* sizes : {&style.floor, &style.wallTop, &style.wallFace})
        sizes->most = std::max(sizes->least, sizes->most);
    addUnderFreeName(studio, editableCopy(buildTileSet(builtInSprites(), style), modelLook().palette.colours),
                     name->text());
}

QStringList sheetExtensions() {
    return imageExtensions() << "tsx"
                             << "tsj";
}

bool isSheetFile(const QString& path) {
    return isTilesetFile(path) || imageExtensions().contains(extensionOf(path));
}

void importSheet(QWidget* parent, Studio& studio, const QString& path) {
    const QString name = QFileInfo(path).completeBaseName();
    if (isTilesetFile(path)) {
        importTileset(parent, studio, path);
        return;
    }
    Sheet sheet{.image = waitFor([&path] { return loadImage(path); }), .source = path.toStdString()};
    const Size size = sheet.image.pixels.size();
    FormDialog dialog(parent, phrase(Text::tr("Import %1"), QFileInfo(path).fileName()));
    const QSpinBox* tileSize = addTileSize(dialog, guessTileSize(size));
    const QSpinBox* margin = dialog.addNumber("margin", Text::tr("Margin"), 0, SheetLayout::widestGap, 0);
    const QSpinBox* spacing = dialog.addNumber("spacing", Text::tr("Spacing"), 0, SheetLayout::widestGap, 0);
    const auto layout = [&] { return SheetLayout{tileSize->value(), margin->value(), spacing->value()}; };
    dialog.setNote(
        [&] { return phrase(Text::tr("%1 pixels make %2 tiles."), size, layout().tilesIn(size)); });
    if (!dialog.ask())
        return;
    sheet.layout = layout();
    addUnderFreeName(studio, std::move(sheet), name);
}

void editSheetProperties(QWidget* parent, Studio& studio) {
    Sheet sheet = waitFor([&studio] { return studio.sheet(); });
    FormDialog dialog(parent, Text::tr("Sheet Name and Size"));
    const QLineEdit* name = dialog.addText(Text::tr("Name"), toText(sheet.name));
    const QSpinBox* columns =
        dialog.addNumber("columns", Text::tr("Columns"), 1, mostTilesAcross, sheet.tiles().width);
    const QSpinBox* rows =
        dialog.addNumber("rows", Text::tr("Rows"), 1, mostTilesAcross, sheet.tiles().height);
    dialog.setNote([] { return Text::tr("Tiles keep their places and their roles."); });
    if (!dialog.ask())
        return;
    if (name->text() != toText(sheet.name))
        sheet.name = uniqueName(name->text().toStdString(), tileSetNames(studio.document().art()));
    if (const Size tiles{columns->value(), rows->value()}; tiles != sheet.tiles()) {
        checkImageSize(Message(sheet.name), sheet.layout.sheetFor(tiles));
        if (const int lost = waitFor([&] { return usedTilesOutside(sheet, tiles); });
            lost > 0 &&
            askWarily(parent,
                      toText(Message::tr("This cuts off %n {tile that has|tiles that have} paint or a role.",
                                         nullptr, lost)),
                      {Text::tr("Cut &Off"), Text::tr("Cancel")}) != 0)
            return;
        waitFor([&] { resizeSheet(sheet, tiles, clearPixel(sheet.image.palette)); });
    }
    studio.document().changeSheet(studio.sheetIndex(), std::move(sheet), Text::tr("Change sheet"));
}

void saveSheet(QWidget* parent, Studio& studio) {
    const Sheet& sheet = studio.sheet();
    const QString path =
        askSavePath(parent, Text::tr("Save Sheet"),
                    sheet.source.empty() ? fileStem(toText(sheet.name))
                                         : QFileInfo(toText(sheet.source)).completeBaseName(),
                    {Text::tr("PNG image (*.png)"), Text::tr("Tiled tileset, with its PNG image (*.tsx)")});
    if (path.isEmpty())
        return;
    std::vector<OutputFile> files = waitFor([&] { return sheetFiles(studio.sheet(), path); });
    if (extensionOf(path) == "png")
        files.resize(1);
    else if (!confirmReplacing(parent, files[0].path))
        return;
    // The user has agreed to each.
    files[0].isOurs = {};
    waitFor([&files, inputs = paletteSources(studio.document().art())] { writeFiles(files, inputs); });
    emit studio.said(phrase(Text::tr("Saved %1"), path));
}

void addFloorVariants(QWidget* parent, Studio& studio) {
    FormDialog dialog(parent, Text::tr("Make Floor Variants"));
    const QSpinBox* count = dialog.addNumber("variants", Text::tr("Variants"), 1, mostVariants, 8);
    dialog.setNote([] {
        return Text::tr("They share the stones that cross their edges and differ inside. They replace the "
                        "sheet's floor tiles.");
    });
    if (!dialog.ask())
        return;
    Message message;
    studio.changeSheet(Text::tr("Make floor variants"), [&, variants = count->value()](Sheet& sheet) {
        message = makeFloorVariants(sheet, styleForTiles(studio, ramps::floor), drawSeed(), variants);
    });
    emit studio.said(toText(message));
}

void addWallAutotiles(Studio& studio) {
    studio.changeSheet(Text::tr("Make wall autotiles"), [&studio](Sheet& sheet) {
        makeWallAutotiles(sheet, styleForTiles(studio, ramps::wall), drawSeed());
    });
    emit studio.said(Text::tr("Made the 47 wall autotiles. Make them again for other stones."));
}

} // namespace mortar::ui
