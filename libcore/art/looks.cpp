#include "libcore/art/looks.h"

#include "libcore/art/built_ins.h"
#include "libcore/base/error.h"
#include "libcore/base/limits.h"
#include "libcore/files/text.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace mortar {
namespace {

qsizetype findName(const QStringList& names, const QString& wanted) {
    const auto found = std::find_if(names.begin(), names.end(), [&wanted](const QString& name) {
        return name.compare(wanted, Qt::CaseInsensitive) == 0;
    });
    return found == names.end() ? none : found - names.begin();
}

qsizetype requireName(const QStringList& names, const QString& wanted, const QString& complaint) {
    const qsizetype index = findName(names, wanted);
    if (index == none)
        throw InputError(phrase(complaint, wanted, suggestInsteadOf(wanted, names)));
    return index;
}

} // namespace

std::vector<NamedPalette> palettesOf(const Art& art) {
    std::vector<NamedPalette> palettes = builtInPalettes();
    for (const UserPalette& palette : art.palettes)
        palettes.push_back(palette.onRamps());
    return palettes;
}

QStringList paletteNames(const Art& art) {
    QStringList names;
    for (const NamedPalette& palette : palettesOf(art))
        names.push_back(toText(palette.name));
    return names;
}

QStringList tileSetNames(const Art& art) {
    QStringList names;
    for (const StoneStyle& style : builtInStoneStyles())
        names.push_back(toText(style.name));
    for (const Sheet& sheet : art.sheets)
        names.push_back(toText(sheet.name));
    return names;
}

Look chooseLook(Seed seed, const LookChoice& choice, const Art& art) {
    Random random(seed, Stream::Look);
    const NamedPalette& drawnPalette = random.pick(builtInPalettes());
    const auto builtIns = std::ssize(builtInTileSets());
    const qsizetype tileSet =
        choice.tileSet.isEmpty()
            ? random.below(static_cast<int>(builtIns))
            : requireName(tileSetNames(art), choice.tileSet, Text::tr("There is no tile set \"%1\". %2"));
    std::optional<NamedPalette> palette;
    if (!choice.palette.isEmpty() && choice.palette != toText(ownPalette))
        palette = palettesOf(
            art)[requireName(paletteNames(art), choice.palette, Text::tr("There is no palette \"%1\". %2"))];
    if (tileSet < builtIns)
        return {palette.value_or(drawnPalette), builtInTileSets()[tileSet]};
    return lookOfSheet(art.sheets[tileSet - builtIns], palette, modelLook());
}

Look chooseLook(const Recipe& recipe, Seed seed, LookChoice choice, const Art& art) {
    Random random(seed, Stream::Look, 1);
    const auto drawFrom = [&random](const std::vector<std::string>& names) {
        return names.empty() ? QString() : toText(random.pick(names));
    };
    const LookChoice drawn = knownPartOf({drawFrom(recipe.palettes), drawFrom(recipe.tileSets)}, art);
    if (choice.palette.isEmpty())
        choice.palette = drawn.palette;
    if (choice.tileSet.isEmpty())
        choice.tileSet = drawn.tileSet;
    return chooseLook(seed, choice, art);
}

LookChoice knownPartOf(LookChoice choice, const Art& art) {
    if (findName(paletteNames(art) << toText(ownPalette), choice.palette) == none)
        choice.palette.clear();
    if (findName(tileSetNames(art), choice.tileSet) == none)
        choice.tileSet.clear();
    return choice;
}

Art artOfLook(const Look& look, const Art& art) {
    Art used;
    for (const Sheet& sheet : art.sheets)
        if (sheet.name == look.tileSet->name)
            used.sheets.push_back(withRoleTilesOnly(sheet));
    for (const UserPalette& palette : art.palettes)
        if (palette.name == look.palette.name)
            used.palettes.push_back(palette);
    return used;
}

Look modelLook() {
    return {builtInPalettes().front(), builtInTileSets().front()};
}

std::string uniqueName(const QString& wanted, const QStringList& taken) {
    QString stem = wanted.simplified().remove(QRegularExpression("\\p{C}")).left(limits::nameLength / 2);
    if (stem.isEmpty())
        stem = mortar::Text::tr("unnamed");
    QString name = stem;
    for (int number = 2; findName(taken, name) != none; ++number)
        name = phrase("%1 %2", stem, number);
    return name.toStdString();
}

UserPalette adoptPalette(const Art& art, Palette colours, const QString& path) {
    const RampMapping mapping = mapOntoRamps(colours, modelLook().palette.colours);
    return {uniqueName(QFileInfo(path).completeBaseName(), paletteNames(art) << toText(ownPalette)),
            std::move(colours), mapping, path.toStdString()};
}

Sheet blankSheet(const std::string& name, int tileSize, Size tiles) {
    const SheetLayout layout{tileSize};
    return {name,
            {Grid<Pixel>(layout.sheetFor(tiles), ramps::transparent), modelLook().palette.colours},
            layout,
            {},
            identityMapping()};
}

} // namespace mortar
