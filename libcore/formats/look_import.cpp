#include "libcore/formats/look_import.h"

#include "libcore/art/looks.h"
#include "libcore/base/error.h"
#include "libcore/files/text.h"
#include "libcore/formats/palette/palette_file.h"
#include "libcore/formats/tiled/tileset_file.h"
#include "libcore/project/project_file.h"

namespace mortar {
namespace {

/// An unknown word without a dot or a slash is more likely a misspelt name.
bool looksLikeFile(const QString& name) {
    return name.contains(u'.') || name.contains(u'/');
}

Sheet loadSheetWithRoles(const QString& path) {
    if (extensionOf(path) == "png")
        throw InputError(phrase(Text::tr("%1: an image does not say what its tiles are for. Open it in the "
                                         "window, assign roles, and give the project or the .tsx file."),
                                path));
    std::vector<Sheet> sheets =
        extensionOf(path) == "tsx" ? std::vector{loadTileset(path)} : loadProject(path).project.art.sheets;
    for (Sheet& sheet : sheets) {
        sheet.source = path.toStdString();
        if (!sheet.roles.empty())
            return std::move(sheet);
    }
    throw InputError(phrase(
        Text::tr(
            "%1: no tile in it has a role, such as floor or wall. Open it in the window and assign some."),
        path));
}

} // namespace

LookChoice importLook(LookChoice choice, Art& art, QStringList& warnings) {
    const LookChoice known = knownPartOf(choice, art);
    if (known.palette.isEmpty() && looksLikeFile(choice.palette)) {
        const PaletteFile file = loadPalette(choice.palette);
        warnings += file.warnings;
        art.palettes.push_back(adoptPalette(art, file.colours, choice.palette));
        choice.palette = toText(art.palettes.back().name);
    }
    if (known.tileSet.isEmpty() && looksLikeFile(choice.tileSet)) {
        Sheet sheet = loadSheetWithRoles(choice.tileSet);
        sheet.name = uniqueName(toText(sheet.name), tileSetNames(art));
        choice.tileSet = toText(sheet.name);
        art.sheets.push_back(std::move(sheet));
    }
    return choice;
}

} // namespace mortar
