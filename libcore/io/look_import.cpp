#include "libcore/io/look_import.h"

#include "libcore/art/looks.h"
#include "libcore/art/stonework/stone_sheet.h"
#include "libcore/base/error.h"
#include "libcore/io/art_reloading.h"
#include "libcore/io/files/file_names.h"
#include "libcore/io/files/text.h"
#include "libcore/io/image_file.h"
#include "libcore/io/json/project_loading.h"
#include "libcore/io/palette/palette_file.h"
#include "libcore/io/tiled/tileset_file.h"
#include "libcore/serialize/project.h"

#include <QFileInfo>

namespace mortar {
namespace {

/// An unknown word without a dot or a slash is more likely a misspelt name than a missing file.
bool looksLikeFile(const std::string& name) {
    return name.find_first_of("./") != std::string::npos || QFileInfo(toText(name)).isFile();
}

std::vector<Sheet> loadSheetsOfProject(const QString& path, Messages& warnings) {
    OpenedFile file = loadProject(path, Sources::Skip);
    for (const Message& warning : reloadArt(file, path))
        warnings.push_back(warning);
    if (file.kind == FileKind::Dungeon)
        std::ranges::for_each(file.project.art.sheets, detachExcerpt);
    return std::move(file.project.art.sheets);
}

Sheet loadTilesetWithWalls(const QString& path, const std::string& walls, Messages& warnings) {
    TilesetFile file = loadTileset(path);
    warnings.insert(warnings.end(), file.warnings.begin(), file.warnings.end());
    if (file.wallChoices.empty())
        return std::move(file.sheet);
    Names names;
    for (const auto& choice : file.wallChoices)
        names.push_back(choice.first);
    const int chosen = findName(names, walls);
    if (chosen == none)
        throw InputError(
            Message::tr("%1: the terrains' names do not say which is the walls. Give --walls with %2.")
                .with(path, listChoices(messagesOf(names))));
    file.wallChoices[names[chosen]].giveTo(file.sheet, std::string(traitsOf(Tile::Wall).name));
    return std::move(file.sheet);
}

Sheet loadSheetWithRoles(const QString& path, const std::string& walls, Messages& warnings) {
    if (imageExtensions().contains(extensionOf(path)))
        throw InputError(Message::tr("%1: an image does not say what its tiles are for. Open it in the "
                                     "window, assign roles, and give the project or the .tsx file.")
                             .with(path));
    std::vector<Sheet> sheets = isTilesetFile(path) ? std::vector{loadTilesetWithWalls(path, walls, warnings)}
                                                    : loadSheetsOfProject(path, warnings);
    if (sheets.size() > 1 && isStarter(sheets[0]))
        std::rotate(sheets.begin(), sheets.begin() + 1, sheets.end());
    for (Sheet& sheet : sheets) {
        if (sheet.source.empty())
            sheet.source = realPathOf(path);
        if (sheet.hasRoles())
            return std::move(sheet);
    }
    throw InputError(
        Message::tr(
            "%1: no tile in it has a role, such as floor or wall. Open it in the window and assign some.")
            .with(path));
}

/// For a palette's name: whether a file of that name holds a palette, and so wins. Warns of one that does
/// not.
bool isPaletteFile(const QString& name, Messages& warnings) {
    try {
        return QFileInfo(name).isFile() && !loadPalette(name).colours.empty();
    } catch (const InputError& error) {
        warnings.push_back(
            Message::tr("the project's or the built-in palette %1 is used, and not the file of that name. %2")
                .with(name, error.message()));
        return false;
    }
}

} // namespace

LookChoice importLook(LookChoice choice, const std::string& walls, Art& art, Messages& warnings) {
    const LookChoice known = knownPartOf(choice, art);
    if (known.palette.empty() ? looksLikeFile(choice.palette)
                              : isPaletteFile(toText(choice.palette), warnings)) {
        const PaletteFile file = loadPalette(toText(choice.palette));
        warnings.insert(warnings.end(), file.warnings.begin(), file.warnings.end());
        art.palettes.push_back(adoptPalette(art, file.colours, stemOf(toText(choice.palette)),
                                            realPathOf(toText(choice.palette))));
        choice.palette = art.palettes.back().name;
    }
    if (known.tileSet.empty() ? looksLikeFile(choice.tileSet) : isDocumentFile(toText(choice.tileSet))) {
        Sheet sheet = loadSheetWithRoles(toText(choice.tileSet), walls, warnings);
        sheet.name = uniqueName(sheet.name, tileSetNames(art));
        choice.tileSet = sheet.name;
        art.sheets.push_back(std::move(sheet));
    }
    return choice;
}

QStringList paletteSources(const Art& art) {
    QStringList paths;
    for (const UserPalette& palette : art.palettes)
        paths.push_back(toText(palette.source));
    return paths;
}

QStringList sheetSources(const Art& art) {
    QStringList paths;
    for (const Sheet& sheet : art.sheets)
        paths += sourceFilesOf(sheet);
    return paths;
}

} // namespace mortar
