#include "libcore/io/art_reloading.h"

#include "libcore/art/looks.h"
#include "libcore/art/sheet_edits.h"
#include "libcore/io/files/text.h"
#include "libcore/io/image_file.h"
#include "libcore/io/palette/palette_file.h"
#include "libcore/io/tiled/tileset_file.h"

#include <QFileInfo>

namespace mortar {
namespace {

bool isNewerThan(const QString& path, const QDateTime& saved) {
    return QFileInfo(path).lastModified() > saved;
}

/// An image alone gives a sheet with no roles.
TilesetFile readSource(const Sheet& sheet) {
    const QString path = toText(sheet.source);
    if (isTilesetFile(path))
        return loadTileset(path);
    LayeredImage image = loadLayers(path);
    TilesetFile file{{.name = sheet.name,
                      .image = std::move(image.image),
                      .layout = sheet.cutOfSource ? sheet.cutOfSource->layout : sheet.layout,
                      .layers = std::move(image.layers)}};
    animateByFrames(file.sheet, image.frames);
    file.sheet.digests = digestsOfSheet(file.sheet);
    return file;
}

/// The digests that the file would have if it held this sheet. The choice among several terrains for the
/// walls is not in the file, and is no edit.
SheetDigests digestsBeside(const TilesetFile& file, const Sheet& sheet) {
    Sheet cut;
    cut.setCut(sheet.cut());
    for (const auto& [name, choice] : file.wallChoices) {
        Sheet chosen;
        choice.giveTo(chosen, std::string(traitsOf(Tile::Wall).name));
        std::erase_if(cut.roles, [&](const auto& role) {
            return includes(chosen.roles, role) && !file.sheet.roles.contains(role.first);
        });
        std::erase_if(cut.pieces,
                      [&chosen](const Pieces& pieces) { return includes(chosen.pieces, pieces); });
    }
    return {digestsOfSheet(sheet).paint, digestsOfSheet(cut).cut};
}

/// The frames of an animated image lie in rows under it, which have just been laid out anew. Animations that
/// were made in Mortar from the image's own tiles stay.
void takeFramesOf(Sheet& sheet, const Sheet& source) {
    int firstAddedRow = INT_MAX;
    for (const auto& [tile, frames] : source.animations)
        for (const SheetFrame& frame : frames)
            firstAddedRow = frame.tile == tile ? firstAddedRow : std::min(firstAddedRow, frame.tile.y);
    std::erase_if(sheet.animations, [&](const auto& animation) {
        return std::ranges::any_of(animation.second,
                                   [&](const SheetFrame& frame) { return frame.tile.y >= firstAddedRow; });
    });
    for (const auto& [tile, frames] : source.animations)
        sheet.animations[tile] = frames;
}

void takePaintOf(Sheet& sheet, Sheet source) {
    if (source.mapping)
        sheet.mapping = source.mapping;
    if (!isTilesetFile(toText(sheet.source)))
        takeFramesOf(sheet, source);
    replaceImage(sheet, std::move(source.image), std::move(source.layers));
}

void takeCutOf(Sheet& sheet, const TilesetFile& file) {
    SheetCut cut = file.sheet.cut();
    const std::string wall(traitsOf(Tile::Wall).name);
    for (const Pieces& pieces : sheet.pieces)
        if (pieces.scattered.empty() || (pieces.role == wall && !file.wallChoices.empty()))
            cut.pieces.push_back(pieces);
    for (const std::string& role : {wall, std::string(traitsOf(Tile::Floor).name)})
        if (const auto chosen = sheet.roles.find(role);
            !file.wallChoices.empty() && chosen != sheet.roles.end())
            cut.roles.insert(*chosen);
    sheet.setCut(std::move(cut));
}

/// Of the few tiles that a dungeon's file holds, makes the whole sheet again.
void restoreSheet(Sheet& excerpt) {
    Sheet source = readSource(excerpt).sheet;
    excerpt.setCut(*std::exchange(excerpt.cutOfSource, std::nullopt));
    excerpt.digests.paint = source.digests.paint;
    takePaintOf(excerpt, std::move(source));
}

template <typename Item>
void reloadUnasked(Item& item, const QString& path, Messages& warnings) {
    Reloaded<Item> result = reloaded(item, QFileInfo(path).lastModified());
    if (result.change == SourceChange::InBoth) {
        warnings.push_back(Message::tr("%1 has changed, but its copy in %2 has been edited too, and is used. "
                                       "Open that in the window to choose.")
                               .with(item.source, path));
        return;
    }
    if (result.change == SourceChange::Unknown)
        warnings.push_back(
            Message::tr("%1 is newer than its copy in %2, and is used. Open that in the window "
                        "to choose.")
                .with(item.source, path));
    item = std::move(result.item);
}

} // namespace

bool canReload(const Sheet& sheet) {
    const QString path = toText(sheet.source);
    // A sheet can also have been taken from another project.
    return QFileInfo(path).isFile() && (isTilesetFile(path) || isImageFile(path));
}

bool canReload(const UserPalette& palette) {
    return QFileInfo(toText(palette.source)).isFile();
}

Reloaded<Sheet> reloaded(const Sheet& sheet, const QDateTime& saved) {
    TilesetFile file = readSource(sheet);
    const SheetDigests now = file.sheet.digests;
    Reloaded<Sheet> result{SourceChange::None, sheet};
    result.item.digests = now;
    // Without digests, roles that differ are taken to have been assigned in Mortar, and so are pixels that
    // differ from an older image.
    const bool isKnown = sheet.digests != SheetDigests();
    // Release 0.2.0 stored neither digests nor animations.
    if (!isKnown && isTilesetFile(toText(sheet.source)) && file.sheet.tiles() == sheet.tiles())
        result.item.animations.insert(file.sheet.animations.begin(), file.sheet.animations.end());
    const bool hasOtherPaint =
        isKnown ? now.paint != sheet.digests.paint : isNewerThan(imageFileOf(toText(sheet.source)), saved);
    const bool hasOtherCut = isKnown && isTilesetFile(toText(sheet.source)) && now.cut != sheet.digests.cut;
    if (!hasOtherPaint && !hasOtherCut)
        return result;

    // What Save Sheet writes has no layers or pieces, but is no news.
    const SheetDigests here = digestsBeside(file, sheet);
    const SheetDigests written = digestsBeside(file, withPiecesAssembled(sheet));
    const bool hasNewPaint = hasOtherPaint && now.paint != here.paint && now.paint != written.paint;
    const bool hasNewCut = hasOtherCut && now.cut != here.cut && now.cut != written.cut;
    if (!hasNewPaint && !hasNewCut)
        return result;
    const bool isEdited = isKnown ? (hasNewPaint && here.paint != sheet.digests.paint) ||
                                        (hasNewCut && here.cut != sheet.digests.cut)
                                  : sheet.stonework || (!sheet.layers.empty() && file.sheet.layers.empty());
    result.change = isEdited ? SourceChange::InBoth : isKnown ? SourceChange::InFile : SourceChange::Unknown;
    if (hasNewCut)
        takeCutOf(result.item, file);
    if (hasNewPaint)
        takePaintOf(result.item, std::move(file.sheet));
    else
        replaceImage(result.item, std::move(result.item.image), std::move(result.item.layers));
    return result;
}

Reloaded<UserPalette> reloaded(const UserPalette& palette, const QDateTime& saved) {
    const Palette colours = loadPalette(toText(palette.source)).colours;
    Reloaded<UserPalette> result{SourceChange::None, palette};
    result.item.digest = digestOfColours(colours);
    const bool isKnown = !palette.digest.empty();
    if (colours == palette.colours ||
        (isKnown ? result.item.digest == palette.digest : !isNewerThan(toText(palette.source), saved)))
        return result;
    // Mortar edits only a palette's mapping and never its colours, so there is no conflict.
    result.change = SourceChange::InFile;
    result.item.colours = colours;
    if (colours.size() != palette.colours.size())
        result.item.mapping = mapOntoRamps(colours, modelLook().palette.colours);
    return result;
}

void detachExcerpt(Sheet& sheet) {
    if (!sheet.cutOfSource && sheet.digests != SheetDigests())
        return;
    sheet.source.clear();
    sheet.digests = {};
    sheet.cutOfSource.reset();
}

Messages reloadArt(OpenedFile& file, const QString& path) {
    Messages warnings;
    const auto orWarn = [&warnings](const std::function<void()>& reload) {
        try {
            reload();
        } catch (const InputError& error) {
            warnings.push_back(Message::tr("Not reloaded: %1").with(error.message()));
        }
    };
    const bool isDungeon = file.kind == FileKind::Dungeon;
    for (Sheet& sheet : file.project.art.sheets) {
        if (!canReload(sheet) || (isDungeon && !sheet.cutOfSource))
            continue;
        orWarn([&] {
            if (isDungeon)
                restoreSheet(sheet);
            reloadUnasked(sheet, path, warnings);
        });
    }
    for (UserPalette& palette : file.project.art.palettes)
        if (canReload(palette))
            orWarn([&] { reloadUnasked(palette, path, warnings); });
    return warnings;
}

} // namespace mortar
