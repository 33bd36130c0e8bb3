#include "libcore/art/looks.h"

#include "libcore/art/built_in/built_in_art.h"
#include "libcore/base/error.h"
#include "libcore/base/text/phrases.h"
#include "libcore/base/text/spelling.h"
#include "libcore/base/text/unicode.h"

namespace mortar {
namespace {

int requireName(const Names& names, const std::string& wanted, const Message& complaint) {
    const int index = findName(names, wanted);
    if (index == none)
        throw InputError(complaint.with(wanted, suggestInsteadOf(wanted, names)));
    return index;
}

Sheet excerptOf(const Sheet& sheet) {
    Sheet excerpt = withRoleTilesOnly(sheet).sheet;
    if (sheet.cutOfSource)
        excerpt.cutOfSource = sheet.cutOfSource;
    else if (!sheet.digests.paint.empty() && sheet.digests.paint == digestsOfSheet(sheet).paint)
        excerpt.cutOfSource = sheet.cut();
    if (excerpt.cutOfSource)
        excerpt.digests = sheet.digests;
    return excerpt;
}

} // namespace

std::vector<NamedPalette> palettesOf(const Art& art) {
    std::vector<NamedPalette> palettes = builtInPalettes();
    for (const UserPalette& palette : art.palettes)
        palettes.push_back(palette.onRamps());
    return palettes;
}

Names paletteNames(const Art& art) {
    Names names;
    for (const NamedPalette& palette : palettesOf(art))
        names.push_back(palette.name);
    return names;
}

Names paletteChoices(const Art& art) {
    Names names = paletteNames(art);
    names.emplace_back(ownPalette);
    return names;
}

bool isOwnTileSet(const std::string& name, const Art& art) {
    return includes(art.sheets, folded(name), [](const Sheet& sheet) { return folded(sheet.name); });
}

Names tileSetNames(const Art& art) {
    Names names;
    for (const StoneStyle& style : builtInStoneStyles())
        if (std::ssize(names) < masonryStyles || !isOwnTileSet(style.name, art))
            names.push_back(style.name);
    for (const Sheet& sheet : art.sheets)
        names.push_back(sheet.name);
    return names;
}

Look chooseLook(Seed seed, const LookChoice& choice, const Art& art) {
    Random random(seed, Stream::Look);
    const NamedPalette& drawnPalette = random.pick(builtInPalettes());
    const auto builtIns = std::ssize(tileSetNames(art)) - std::ssize(art.sheets);
    const int tileSet = choice.tileSet.empty() ? random.below(masonryStyles)
                                               : requireName(tileSetNames(art), choice.tileSet,
                                                             Message::tr("There is no tile set \"%1\". %2"));
    std::optional<NamedPalette> palette;
    if (!choice.palette.empty() && choice.palette != ownPalette)
        palette = palettesOf(art)[requireName(paletteNames(art), choice.palette,
                                              Message::tr("There is no palette \"%1\". %2"))];
    if (tileSet < builtIns)
        return {palette.value_or(drawnPalette), builtInTileSet(tileSet)};
    return lookOfSheet(art.sheets[tileSet - builtIns], palette);
}

Look chooseLook(const Recipe& recipe, Seed seed, LookChoice choice, const Art& art) {
    const LookDice dice(recipe, seed);
    const LookChoice drawn = knownPartOf({recipe.palettes.empty() ? "" : dice.pickPalette(recipe.palettes),
                                          recipe.tileSets.empty() ? "" : dice.pickTileSet(recipe.tileSets)},
                                         art);
    if (choice.tileSet.empty())
        choice.tileSet = drawn.tileSet;
    // A built-in tile set has no colours of its own.
    const bool isBuiltIn = !isOwnTileSet(choice.tileSet, art);
    if (choice.palette.empty() || (choice.palette == ownPalette && isBuiltIn))
        choice.palette = drawn.palette;
    Look look = withOwnArt(chooseLook(seed, choice, art), recipe.own);
    std::map<std::pair<std::string, std::string>, Look> known;
    for (const auto& [floor, spec] : recipe.floors) {
        if (!spec.hasOwnLook())
            continue;
        const LookDice ofFloor(floor, seed);
        const LookChoice own = knownPartOf({spec.palettes.empty() ? "" : ofFloor.pickPalette(spec.palettes),
                                            spec.tileSets.empty() ? "" : ofFloor.pickTileSet(spec.tileSets)},
                                           art);
        Look& shared = known[{own.palette, own.tileSet}];
        if (!shared.tileSet)
            shared = lookOfFloor(recipe, look, own, art);
        look.floors.emplace_back(shared).floor = floor;
    }
    return look;
}

Look lookOfFloor(const Recipe& recipe, const Look& whole, const LookChoice& own, const Art& art) {
    const bool keepsColours = isOwnTileSet(own.tileSet, art);
    const LookChoice choice{own.palette.empty() && !keepsColours ? whole.palette.name : own.palette,
                            own.tileSet.empty() ? whole.tileSet->name : own.tileSet};
    Look look = chooseLook(0, knownPartOf(choice, art), art);
    if (const int style = positionOf(builtInStoneStyles(), look.tileSet->name, &StoneStyle::name);
        style != none && !isOwnTileSet(look.tileSet->name, art))
        look.tileSet = builtInTileSet(style, whole.tileSet->tileSize);
    look = withOwnArt(std::move(look), recipe.own);
    if (const int size = whole.tileSet->tileSize; size != look.tileSet->tileSize) {
        TileSet set = *look.tileSet;
        set.sheet = scaledTo(set.sheet, {set.columns() * size, set.sheet.height() / set.tileSize * size});
        set.tileSize = size;
        set.origins.clear();
        look.tileSet = std::make_shared<const TileSet>(std::move(set));
    }
    return look;
}

LookChoice knownPartOf(LookChoice choice, const Art& art) {
    if (findName(paletteChoices(art), choice.palette) == none)
        choice.palette.clear();
    if (findName(tileSetNames(art), choice.tileSet) == none)
        choice.tileSet.clear();
    return choice;
}

Art artOfLook(const Look& look, const Art& art) {
    const auto isUsed = [&look](const auto& uses) {
        return uses(look) || std::ranges::any_of(look.floors, uses);
    };
    Art used;
    for (const Sheet& sheet : art.sheets)
        if (isUsed([&sheet](const Look& some) { return some.tileSet->name == sheet.name; }))
            used.sheets.push_back(excerptOf(sheet));
    for (const UserPalette& palette : art.palettes)
        if (isUsed([&palette](const Look& some) { return some.palette.name == palette.name; }))
            used.palettes.push_back(palette);
    return used;
}

Look modelLook() {
    return {builtInPalettes().front(), builtInTileSet(0)};
}

UserPalette wholePalette(const Art& art, int palette) {
    const std::vector<NamedPalette>& builtIn = builtInPalettes();
    return palette < std::ssize(builtIn)
               ? UserPalette{builtIn[palette].name, builtIn[palette].colours, identityMapping()}
               : art.palettes[palette - builtIn.size()];
}

UserPalette adoptPalette(const Art& art, Palette colours, std::string_view name, const std::string& source) {
    const RampMapping mapping = mapOntoRamps(colours, modelLook().palette.colours);
    std::string digest = source.empty() ? std::string() : digestOfColours(colours);
    return {uniqueName(name, paletteChoices(art)), std::move(colours), mapping, source, std::move(digest)};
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
