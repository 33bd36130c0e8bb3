// A document's changes to its pinned dungeons.

#include "libcore/art/looks.h"
#include "libcore/io/art_reloading.h"
#include "libcore/serialize/stored_size.h"
#include "libui/project/document.h"
#include "libui/project/undo_steps.h"
#include "libui/shell/job.h"

namespace mortar::ui {

namespace {

/// The same for a sheet and for the tiles of it that a dungeon's file holds. Assembled pieces come last in
/// those, so only a second pass gives both the same order.
Sheet comparableForm(const Sheet& sheet) {
    Sheet compact = withRoleTilesOnly(withRoleTilesOnly(sheet).sheet).sheet;
    compact.source.clear();
    return compact;
}

} // namespace

void Document::addPin(Pin pin) {
    requireRoomIn(project_, storedBytes(*pin.dungeon));
    toggle(tr("Pin dungeon"), smallThing, listing(project_.pins, std::ssize(project_.pins), std::move(pin)),
           [this] { emit pinsChanged(); });
}

void Document::removePin(int pin) {
    toggle(tr("Unpin dungeon"), bytesOf(project_.pins[pin]), listing(project_.pins, pin),
           [this] { emit pinsChanged(); });
}

void Document::editDungeon(const Pin& before, std::shared_ptr<const Dungeon> edited,
                           const QString& description) {
    std::vector<Pin>& pins = project_.pins;
    const int found = findPin(pins, before);
    const bool isFirst = found == none;
    const std::ptrdiff_t index = isFirst ? std::ssize(pins) : found;
    const Pin earlier = isFirst ? before : pins[found];
    const Pin after{std::move(edited), earlier.look};
    if (isFirst)
        requireRoomIn(project_, storedBytes(*after.dungeon));
    toggle(description, bytesOf(after),
           isFirst ? listing(pins, index, after)
                   : swapping([&pins, index]() -> Pin& { return pins[index]; }, after),
           [this, isFirst, after, earlier, isMade = false]() mutable {
               isMade = !isMade;
               emit pinsChanged();
               emit dungeonEdited((isMade ? earlier : after).dungeon, isMade ? after : earlier,
                                  isMade || !isFirst);
           });
}

Pin Document::adoptDungeon(Pin pin, const Art& art) {
    requireRoomIn(project_, storedBytes(*pin.dungeon));
    Art merged = waitFor([this] { return project_.art; });
    std::size_t bytes = 0;
    for (Sheet sheet : art.sheets) {
        if (std::ranges::any_of(merged.sheets, [wanted = comparableForm(sheet)](const Sheet& other) {
                return comparableForm(other) == wanted;
            }))
            continue;
        detachExcerpt(sheet);
        pin.look.tileSet = sheet.name = uniqueName(sheet.name, tileSetNames(merged));
        merged.sheets.push_back(std::move(sheet));
    }
    for (UserPalette palette : art.palettes) {
        if (std::ranges::any_of(merged.palettes, [&palette](const UserPalette& other) {
                return std::tie(other.name, other.colours, other.mapping) ==
                       std::tie(palette.name, palette.colours, palette.mapping);
            }))
            continue;
        pin.look.palette = palette.name = uniqueName(palette.name, paletteNames(merged));
        merged.palettes.push_back(std::move(palette));
    }
    for (const Sheet& sheet : merged.sheets)
        bytes += bytesOf(sheet);
    const auto swapBoth = together(swapping([this]() -> Art& { return project_.art; }, std::move(merged)),
                                   listing(project_.pins, std::ssize(project_.pins), pin));
    toggle(tr("Open dungeon"), bytes, swapBoth, [this] {
        sheetAnnouncer(0)();
        emit pinsChanged();
    });
    return pin;
}

} // namespace mortar::ui
