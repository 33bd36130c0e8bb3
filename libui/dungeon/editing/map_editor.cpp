#include "libui/dungeon/editing/map_editor.h"

#include "libcore/edit/recipe_update.h"
#include "libcore/edit/room_edits.h"
#include "libcore/edit/structure.h"
#include "libcore/io/seeds.h"
#include "libcore/serialize/recipe/curves.h"
#include "libcore/serialize/stored_size.h"
#include "libui/shell/language.h"

#include <QScopedValueRollback>

namespace mortar::ui {

namespace {

/// The recipe at the values that its parameters had for this dungeon.
Recipe withValuesOf(const Dungeon& dungeon, const Recipe& recipe) {
    ParameterValues values;
    for (const Property& had : dungeon.parameters)
        if (const auto parameter = recipe.parameters.find(had.name); parameter != recipe.parameters.end())
            values[had.name] = parameterValueOf(parameter->second, had.value.text());
    return values.empty() ? recipe : withValues(recipe, values);
}

} // namespace

MapEditor::MapEditor(Document& document, Inspection& inspection)
    : document_(document), inspection_(inspection),
      previewing_([this](const Message& failure) { emit said(toText(failure)); }),
      rolling_([this](const Message& failure) { emit said(toText(failure)); }) {
    connect(&inspection, &Inspection::shownChanged, this, &MapEditor::follow);
    connect(&inspection, &Inspection::searched, this, [this] {
        if (!inspection_.shown())
            follow();
    });
    connect(&inspection, &Inspection::replayStarted, this, &MapEditor::follow);
    connect(&inspection, &Inspection::ruleMarked, this, &MapEditor::changed);
    connect(&document, &Document::recipeChanged, this, &MapEditor::changed);
    connect(&previewing_, &Job::runningChanged, this, &MapEditor::previewNext, Qt::QueuedConnection);
}

const Dungeon* MapEditor::dungeon() const {
    return inspection_.overlays().replay ? nullptr : inspection_.shown().get();
}

void MapEditor::follow() {
    cancel();
    chosenTiles.reset();
    select(std::exchange(nextSelection_, {}));
}

void MapEditor::select(MapSelection selection) {
    selection_ = std::move(selection);
    emit changed();
}

void MapEditor::setTool(TileTool tool) {
    tool_ = tool;
    chosenTiles.reset();
    emit toolChanged();
}

void MapEditor::setBrush(const MapBrush& brush) {
    brush_ = brush;
    emit toolChanged();
}

void MapEditor::commit(std::shared_ptr<const Dungeon> edited, MapSelection selection,
                       const QString& description) {
    const std::size_t pins = document_.project().pins.size();
    const QScopedValueRollback next(nextSelection_, std::move(selection));
    document_.editDungeon(inspection_.shownAsPin(), std::move(edited), description);
    emit said(document_.project().pins.size() > pins
                  ? tr("The dungeon is pinned now, and is saved with the project.")
                  : QString());
}

void MapEditor::edit(const QString& description, const Edit& change) {
    rolling_.cancel();
    if (dungeon() == nullptr)
        return;
    try {
        MapSelection selection = selection_;
        std::shared_ptr<const Dungeon> edited = waitFor([&, shown = inspection_.shown()] {
            Draft draft(*shown);
            change(draft, selection);
            return std::make_shared<const Dungeon>(std::move(draft).finish());
        });
        commit(std::move(edited), std::move(selection), description);
    } catch (const Error& error) {
        cancel();
        emit said(toText(error.message()));
    }
}

void MapEditor::preview(const Edit& change) {
    waiting_ = change;
    previewNext();
}

void MapEditor::previewNext() {
    if (previewing_.isRunning() || !waiting_)
        return;
    previewing_.start([this, shown = inspection_.shown(),
                       change = std::exchange(waiting_, {})](const Job::Channel& channel) {
        Draft draft(*shown);
        MapSelection unused;
        change(draft, unused);
        channel.send(
            [this, dungeon = std::make_shared<const Dungeon>(std::move(draft).finish(channel.stop()))] {
                previewed_ = dungeon;
                emit previewChanged();
            });
    });
}

void MapEditor::cancel() {
    waiting_ = {};
    previewing_.cancel();
    if (rolling_.isRunning())
        emit said({});
    rolling_.cancel();
    if (std::exchange(previewed_, nullptr))
        emit previewChanged();
}

bool MapEditor::isSelectionLocked() const {
    return !selection_.rooms.empty() && std::ranges::all_of(selection_.rooms, [this](int room) {
        return inspection_.shown()->edits.lockedRooms.contains(room);
    });
}

void MapEditor::toggleLock() {
    const bool locks = !isSelectionLocked();
    edit(locks ? tr("Lock rooms") : tr("Unlock rooms"), [locks](Draft& draft, MapSelection& selection) {
        for (const int room : selection.rooms)
            draft.rooms[room].isLocked = locks;
    });
}

void MapEditor::nudge(Side direction) {
    const Point step = stepTowards(direction);
    edit(tr("Move"), [step](Draft& draft, MapSelection& selection) {
        if (!selection.rooms.empty()) {
            moveRooms(draft, withCaps(draft.layout, selection.rooms), step);
            selection = {selection.rooms};
            return;
        }
        selection.objects = moveObjects(draft, selection.objects, step);
        for (const int door : selection.doors)
            draft.layout.doors[door] = doorAfter(draft.layout, door, step);
    });
}

void MapEditor::removeSelection() {
    edit(selection_.objects.size() == selection_.size() ? tr("Delete objects") : tr("Delete"),
         [](Draft& draft, MapSelection& selection) {
             const MapSelection removed = std::exchange(selection, {});
             removeObjects(draft, removed.objects);
             if (removed.objects.size() < removed.size())
                 removeRoomsAndDoors(draft, removed.rooms, removed.doors);
         });
}

void MapEditor::duplicateObjects() {
    edit(tr("Duplicate objects"), [shown = inspection_.shown()](Draft& draft, MapSelection& selection) {
        selection = {.objects = mortar::duplicateObjects(draft, *shown, selection.objects)};
    });
}

bool MapEditor::canTakeSettings() const {
    return dungeon() != nullptr && !inspection_.showsAttempt() && !document_.hasFaults() &&
           dungeon()->recipe.traits().isOnGrid == projectRecipe().traits().isOnGrid;
}

void MapEditor::takeSettings() {
    const std::shared_ptr<const Dungeon> before = inspection_.shown();
    const Message alreadyTaken = Message::tr("This dungeon already has the recipe's rules and settings.");
    edit(tr("Update from the recipe"),
         [&, current = projectRecipe()](Draft& draft, MapSelection& /*selection*/) {
             mortar::takeSettings(draft, withValuesOf(*before, current));
             requireReadable(draft.recipe);
             if (draft.recipe == before->recipe)
                 throw InputError(alreadyTaken);
         });
    if (inspection_.shown() != before)
        emit said(tr("The dungeon now has the recipe's rules and settings. Its rooms change only when you "
                     "reroll them."));
}

void MapEditor::selectBranch() {
    RoomSet rooms;
    for (const int room : selection_.rooms)
        if (!rooms.contains(room))
            rooms.merge(branchOf(inspection_.shown()->layout(), room));
    select({rooms});
}

void MapEditor::selectNextRoom() {
    const std::vector<Room>& rooms = inspection_.shown()->layout().rooms;
    const int next = selection_.rooms.empty() ? 0 : (*selection_.rooms.rbegin() + 1) % sizeOf(rooms);
    inspection_.showFloor(rooms[next].floor);
    select({{next}});
}

void MapEditor::roll(const QString& description, bool selectsRolled, const Roll& work) {
    emit said(tr("Rerolling... Esc cancels."));
    rolling_.start([this, description, selectsRolled, work, shown = inspection_.shown(),
                    current = projectRecipe(), seed = drawSeed()](const Job::Channel& channel) {
        Draft draft(*shown);
        draft.takePrefabsFrom(current);
        Rerolled result = work(draft, seed, channel.stop());
        channel.send([this, description, failure = result.failure,
                      rooms = selectsRolled ? result.rolled : RoomSet(),
                      dungeon = result.dungeon ? std::make_shared<const Dungeon>(std::move(*result.dungeon))
                                               : nullptr] {
            try {
                if (dungeon)
                    commit(dungeon, {rooms}, description);
                if (dungeon && rooms.empty())
                    emit grew();
                else if (dungeon && std::ranges::none_of(rooms, [&](int room) {
                             return dungeon->layout().rooms[room].floor == inspection_.floor();
                         }))
                    inspection_.showFloor(dungeon->layout().rooms[*rooms.begin()].floor);
                if (!failure.empty())
                    emit said(toText(failure));
            } catch (const Error& error) {
                emit said(toText(error.message()));
            }
        });
    });
}

void MapEditor::rollSelection(Rolling rolling) {
    RoomSet rolled = selection_.rooms;
    std::erase_if(rolled, [this](int room) { return inspection_.shown()->edits.lockedRooms.contains(room); });
    if (rolled.empty()) {
        emit said(tr("The selected rooms are locked."));
        return;
    }
    roll(rolling == Rolling::Layout ? tr("Reroll layout") : tr("Reroll contents"), true,
         [rolled, rolling](const Draft& draft, Seed seed, const std::stop_token& stop) {
             return reroll(draft, allBut(draft.layout, rolled), seed, rolling, stop);
         });
}

void MapEditor::rollTheRest() {
    roll(tr("Reroll the rest"), false,
         [locked = inspection_.shown()->edits.lockedRooms](const Draft& draft, Seed seed,
                                                           const std::stop_token& stop) {
             return reroll(draft, withCorridors(draft.layout, locked), seed, Rolling::All, stop);
         });
}

void MapEditor::goOn() {
    roll(tr("Finish layout"), false, mortar::goOn);
}

void MapEditor::addRoom(int rise) {
    roll(rise == 0 ? tr("Add room") : tr("Add stairs"), true,
         [beside = *selection_.rooms.begin(), rise](const Draft& draft, Seed seed,
                                                    const std::stop_token& stop) {
             return mortar::addRoom(draft, beside, rise, seed, stop);
         });
}

void MapEditor::joinRooms() {
    roll(tr("Join rooms"), true,
         [from = *selection_.rooms.begin(), to = *selection_.rooms.rbegin()](const Draft& draft, Seed seed,
                                                                             const std::stop_token& stop) {
             return mortar::joinRooms(draft, from, to, seed, stop);
         });
}

} // namespace mortar::ui
