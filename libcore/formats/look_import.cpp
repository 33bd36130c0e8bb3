#include "libcore/formats/look_import.h"

#include "libcore/art/looks.h"
#include "libcore/art/stonework/stone_sheet.h"
#include "libcore/base/error.h"
#include "libcore/files/text.h"
#include "libcore/formats/image_file.h"
#include "libcore/formats/json/project_loading.h"
#include "libcore/formats/palette/palette_file.h"
#include "libcore/formats/tiled/tileset_file.h"
#include "libcore/project/project_file.h"

namespace mortar {
namespace {

/// An unknown word without a dot or a slash is more likely a misspelt name.
bool looksLikeFile(const std::string& name) {
    return name.find_first_of("./") != std::string::npos;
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
    file.sheet.roles[std::string(traitsOf(Tile::Wall).name)] = file.wallChoices[names[chosen]];
    return std::move(file.sheet);
}

Sheet loadSheetWithRoles(const QString& path, const std::string& walls, Messages& warnings) {
    if (imageExtensions().contains(extensionOf(path)))
        throw InputError(Message::tr("%1: an image does not say what its tiles are for. Open it in the "
                                     "window, assign roles, and give the project or the .tsx file.")
                             .with(path));
    std::vector<Sheet> sheets = isTilesetFile(path) ? std::vector{loadTilesetWithWalls(path, walls, warnings)}
                                                    : loadProject(path).project.art.sheets;
    if (sheets.size() > 1 && isStarter(sheets[0]))
        std::rotate(sheets.begin(), sheets.begin() + 1, sheets.end());
    for (Sheet& sheet : sheets) {
        sheet.source = path.toStdString();
        if (sheet.hasRoles())
            return std::move(sheet);
    }
    throw InputError(
        Message::tr(
            "%1: no tile in it has a role, such as floor or wall. Open it in the window and assign some.")
            .with(path));
}

} // namespace

LookChoice importLook(LookChoice choice, const std::string& walls, Art& art, Messages& warnings) {
    const LookChoice known = knownPartOf(choice, art);
    if (known.palette.empty() && looksLikeFile(choice.palette)) {
        const PaletteFile file = loadPalette(toText(choice.palette));
        warnings.insert(warnings.end(), file.warnings.begin(), file.warnings.end());
        art.palettes.push_back(
            adoptPalette(art, file.colours, stemOf(toText(choice.palette)), choice.palette));
        choice.palette = art.palettes.back().name;
    }
    if (known.tileSet.empty() && looksLikeFile(choice.tileSet)) {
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
    for (const Sheet& sheet : art.sheets) {
        paths.push_back(toText(sheet.source));
        try {
            paths.push_back(imageFileOf(toText(sheet.source)));
        } catch (const InputError&) {
            // The project holds the pixels, so a tileset that has gone or is broken is no failure.
            continue;
        }
    }
    return paths;
}

} // namespace mortar
