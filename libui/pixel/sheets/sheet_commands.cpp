#include "libui/pixel/sheets/sheet_commands.h"

#include "libcore/art/built_in/built_in_art.h"
#include "libcore/art/looks.h"
#include "libcore/art/sheet_edits.h"
#include "libcore/art/stonework/stone_sheet.h"
#include "libcore/explain/art_words.h"
#include "libcore/io/art_reloading.h"
#include "libcore/io/files/file_names.h"
#include "libcore/io/files/output_file.h"
#include "libcore/io/look_import.h"
#include "libcore/io/tiled/tileset_file.h"
#include "libui/shell/job.h"
#include "libui/shell/language.h"
#include "libui/widgets/dialogs.h"
#include "libui/widgets/form_dialog.h"

#include <QComboBox>
#include <QDir>
#include <QFileInfo>
#include <QLineEdit>
#include <QSettings>

namespace mortar::ui {
namespace {

constexpr int mostTilesAcross = limits::imageSide / SheetLayout::smallestTile;

const char* const sheetFolderKey = "files/sheetFolder";

/// The sheet takes the palette at that place in `paletteNames`, or true colour after the last.
void givePalette(Sheet& sheet, const Art& art, int palette) {
    if (palette < std::ssize(paletteNames(art))) {
        const UserPalette chosen = wholePalette(art, palette);
        convertSheet(sheet, chosen.colours, chosen.mapping);
        return;
    }
    sheet.image.palette.clear();
    sheet.mapping.reset();
}

/// The project must be saved to remember that the sheet and its source are alike again.
void noteSavedSource(Studio& studio) {
    const SheetDigests digests = waitFor([&studio] { return reloaded(studio.sheet(), {}).item.digests; });
    if (digests == studio.sheet().digests)
        return;
    studio.document().noteDigests(studio.sheetIndex(), digests);
    studio.document().history().resetClean();
}

} // namespace

void addUnderFreeName(Studio& studio, Sheet sheet, const QString& name) {
    sheet.name = uniqueName(name.toStdString(), tileSetNames(studio.document().art()));
    studio.document().addSheet(std::move(sheet));
}

QSpinBox* addTileSize(FormDialog& dialog, int value) {
    return dialog.addNumber("tileSize", Text::tr("Tile size"), SheetLayout::smallestTile,
                            SheetLayout::largestTile, value);
}

void newSheet(QWidget* parent, Studio& studio) {
    const Art& art = studio.document().art();
    FormDialog dialog(parent, Text::tr("New Sheet"));
    const QLineEdit* name = dialog.addText(Text::tr("Name"), Text::tr("new tiles"));
    const QSpinBox* tileSize = addTileSize(dialog, 16);
    const QSpinBox* columns = dialog.addNumber("columns", Text::tr("Columns"), 1, mostTilesAcross, 12);
    const QSpinBox* rows = dialog.addNumber("rows", Text::tr("Rows"), 1, mostTilesAcross, 4);
    const QComboBox* palettes = dialog.addChoice("sheetPalette", Text::tr("Palette"),
                                                 toTexts(paletteNames(art)) << Text::tr("True colour"));
    QStringList starts{Text::tr("Nothing")};
    for (const StoneSet& set : builtInStoneSets())
        starts << toText(artName(set.name));
    const QComboBox* start = dialog.addChoice("sheetStart", Text::tr("Start with"), starts);
    const auto pixels = [&] {
        return SheetLayout{tileSize->value()}.sheetFor({columns->value(), rows->value()});
    };
    dialog.setNote([&] { return phrase(Text::tr("%1 pixels."), pixels()); });
    if (!dialog.ask())
        return;
    checkImageSize(Message(name->text()), pixels());
    Sheet made = waitFor([&art, side = tileSize->value(), tiles = Size{columns->value(), rows->value()},
                          palette = palettes->currentIndex(), set = start->currentIndex() - 1] {
        Sheet sheet = blankSheet({}, side, tiles);
        givePalette(sheet, art, palette);
        if (set < 0)
            return sheet;
        layStonework(sheet, builtInStoneSets()[set].forTiles(side), {Tile::Floor, Tile::Wall},
                     rampInksOf(sheet, modelLook().palette.colours));
        makeRoomFor(sheet, {1, rowsForProps});
        return sheet;
    });
    addUnderFreeName(studio, std::move(made), name->text());
}

void newStoneworkSheet(QWidget* parent, Studio& studio, int builtIn) {
    StoneStyle style = builtInStoneStyles()[builtIn];
    FormDialog dialog(parent, Text::tr("Copy a Built-in Tile Set"));
    const QLineEdit* name = dialog.addText(Text::tr("Name"), phrase(Text::tr("my %1"), style.name));
    const QSpinBox* tileSize = addTileSize(dialog, modelTile);
    const auto addNumber = [&dialog](const char* key, const QString& label, int least, int most, int& value) {
        QObject::connect(dialog.addNumber(key, label, least, most, value), &QSpinBox::valueChanged, &dialog,
                         [&value](int typed) { value = typed; });
    };
    const auto addSizes = [&](const QString& part, StoneSizes& sizes) {
        constexpr int largest = 22;
        addNumber("least", phrase(Text::tr("%1: min size"), part), smallestStone, largest, sizes.least);
        addNumber("most", phrase(Text::tr("%1: max size"), part), smallestStone, largest, sizes.most);
    };
    if (!style.isRock) {
        addSizes(Text::tr("Floor"), style.floor);
        addSizes(Text::tr("Wall top"), style.wallTop);
        addSizes(Text::tr("Wall face"), style.wallFace);
        addNumber("courses", Text::tr("Rows of stones in half of the face"), 1, 2, style.courses);
    }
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
    addUnderFreeName(studio, drawBuiltInSheet(style, tileSize->value()), name->text());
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
    Names taken = tileSetNames(studio.document().art());
    std::erase(taken, sheet.name);
    if (name->text() != toText(sheet.name))
        sheet.name = uniqueName(name->text().toStdString(), taken);
    if (const Size tiles{columns->value(), rows->value()}; tiles != sheet.tiles()) {
        checkImageSize(Message(sheet.name), sheet.layout.sheetFor(tiles));
        if (const int lost = waitFor([&] { return usedTilesOutside(sheet, tiles); });
            lost > 0 &&
            askWarily(parent,
                      toText(Message::tr("This cuts off %n {tile that has|tiles that have} paint or a role.",
                                         nullptr, lost)),
                      {Text::tr("Cut &Off"), Text::tr("Cancel")}) != 0)
            return;
        waitFor([&] { resizeSheet(sheet, tiles); });
    }
    studio.document().changeSheet(studio.sheetIndex(), std::move(sheet), Text::tr("Change sheet"));
}

bool mayRemoveArt(QWidget* parent, const Project& project, std::string LookChoice::*part,
                  const std::string& name) {
    const auto users = static_cast<int>(
        std::ranges::count_if(project.pins, [&](const Pin& pin) { return pin.look.*part == name; }));
    return users == 0 || askWarily(parent,
                                   toText(Message::tr("%n pinned {dungeon is|dungeons are} drawn with %1, "
                                                      "and will look different without it.",
                                                      nullptr, users)
                                              .with(name)),
                                   {Text::tr("&Remove"), Text::tr("Cancel")}) == 0;
}

void removeSheet(QWidget* parent, Studio& studio) {
    Document& document = studio.document();
    if (document.art().sheets.size() == 1)
        emit studio.said(Text::tr("A project keeps at least one sheet."));
    else if (mayRemoveArt(parent, document.project(), &LookChoice::tileSet, studio.sheet().name))
        document.removeSheet(studio.sheetIndex());
}

void saveSheet(QWidget* parent, Studio& studio) {
    const Sheet& sheet = studio.sheet();
    const QFileInfo source(toText(sheet.source));
    const QString usual = sheet.source.empty() ? fileStem(toText(sheet.name)) : source.completeBaseName();
    const QString folder = QSettings().value(sheetFolderKey, source.path()).toString();
    QStringList filters{Text::tr("PNG image (*.png)"), Text::tr("Tiled tileset, with its PNG image (*.tsx)")};
    if (extensionOf(source.filePath()) == "tsj")
        filters << Text::tr("The sheet's own Tiled tileset (*.tsj)");
    const QString path = askSavePath(parent, Text::tr("Save Sheet"), QDir(folder).filePath(usual), filters);
    if (path.isEmpty())
        return;
    QSettings().setValue(sheetFolderKey, QFileInfo(path).absolutePath());
    const bool namesImage = extensionOf(path) == "png";
    std::vector<OutputFile> files = waitFor(
        [&] { return namesImage ? std::vector{sheetImageFile(sheet, path)} : sheetFiles(sheet, path); });
    if (!namesImage && waitFor([&files] { return wouldChange(files[0]); }) &&
        !confirmReplacing(parent, files[0].path))
        return;
    // The user has agreed to each.
    if (files[0].isOurs)
        files[0].isOurs = [](const QByteArray& /*present*/) { return true; };
    const Document& document = studio.document();
    const QStringList own = sourceFilesOf(sheet);
    // One image may be the source of a sheet and of a palette.
    const QStringList inputs = document.sources(own) + paletteSources(document.art());
    waitFor([&] { writeFiles(files, inputs); });
    if (isAmongFiles(path, own) || isAmongFiles(files[0].path, own))
        noteSavedSource(studio);
    emit studio.said(phrase(Text::tr("Saved %1"), path));
}

} // namespace mortar::ui
