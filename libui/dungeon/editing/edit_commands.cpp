
#include "libui/dungeon/editing/edit_panel.h"
#include "libui/shell/language.h"
#include "libui/widgets/form_dialog.h"
#include "libui/widgets/property_dialog.h"

namespace mortar::ui {
namespace {

/// A filler has none, and a prefab's own objects have theirs from the source.
bool hasOwnProperties(const Dungeon& dungeon, const MapSelection& selection) {
    return selection.size() == 1 &&
           (!selection.doors.empty() ||
            (selection.rooms.empty() ? selection.objects.begin()->index != none
                                     : dungeon.layout().rooms[*selection.rooms.begin()].spec != none));
}

Properties& propertiesIn(Draft& draft, const MapSelection& selection) {
    if (!selection.doors.empty())
        return draft.gateOf(*selection.doors.begin()).properties;
    if (!selection.rooms.empty())
        return draft.recipe.rooms[draft.layout.rooms[*selection.rooms.begin()].spec].properties;
    return draft.rooms[selection.objects.begin()->room]
        .contents.objects[selection.objects.begin()->index]
        .properties;
}

void askForProperties(MapEditor& editor, QWidget* window) {
    const std::shared_ptr<const Dungeon> shown = editor.inspection().shown();
    Draft present(*shown);
    PropertyDialog dialog(window, shown->recipe.propertyTypes, propertiesIn(present, editor.selection()));
    if (dialog.exec() != QDialog::Accepted || shown != editor.inspection().shown())
        return;
    editor.edit(Text::tr("Change properties"),
                [&dialog, values = dialog.values()](Draft& draft, MapSelection& selection) {
                    for (const std::string& name : dialog.deleted())
                        draft.removePropertyType(name);
                    draft.recipe.propertyTypes = dialog.types();
                    propertiesIn(draft, selection) = values;
                });
}

void askForObjectName(MapEditor& editor, QWidget* window) {
    const std::shared_ptr<const Dungeon> shown = editor.inspection().shown();
    const FoundObject object = findObjects(*shown, editor.selection().objects).at(0);
    const std::string name =
        askName(window, Text::tr("Name of the Object"), toText(object.entity.name)).toStdString();
    if (name.empty() || shown != editor.inspection().shown())
        return;
    if (const Message fault = faultOfName(name); !fault.empty())
        throw InputError(fault);
    editor.edit(Text::tr("Name object"),
                [&](Draft& draft, MapSelection& /*selection*/) { renameObject(draft, object.ref, name); });
}

} // namespace

std::vector<EditCommand> editCommands(MapEditor& editor, QWidget* window) {
    const auto always = [](const Dungeon& /*dungeon*/, const MapSelection& /*selection*/) { return true; };
    const auto withRooms = [](const Dungeon& /*dungeon*/, const MapSelection& selection) {
        return !selection.rooms.empty();
    };
    const auto withJust = [](std::size_t rooms) {
        return [rooms](const Dungeon& /*dungeon*/, const MapSelection& selection) {
            return selection.rooms.size() == rooms && selection.size() == rooms;
        };
    };
    return {

        {{"lockRooms", Text::tr("&Lock"), Qt::CTRL | Qt::Key_L, nullptr,
          Text::tr("Locked rooms stay as they are when others are rerolled.")},
         [&editor] { editor.toggleLock(); },
         withRooms},
        {{"rollLayout", Text::tr("Reroll La&yout"), Qt::CTRL | Qt::Key_R, nullptr,
          Text::tr(
              "Give the selected rooms new places. A room that keeps its shape keeps its contents too.")},
         [&editor] { editor.rollSelection(Rolling::Layout); },
         withRooms},
        {{"rollContents", Text::tr("Reroll &Contents"), Qt::CTRL | Qt::SHIFT | Qt::Key_R, nullptr,
          Text::tr("Give the selected rooms new furniture and objects, without moving them.")},
         [&editor] { editor.rollSelection(Rolling::Contents); },
         withRooms},

        {{"selectBranch", Text::tr("Select &Branch"), Qt::CTRL | Qt::Key_B, nullptr,
          Text::tr("Also select all rooms that lie behind the selected ones. A double click does the same.")},
         [&editor] { editor.selectBranch(); },
         withRooms},
        {{"addRoomBeside", Text::tr("Add Room"), Qt::Key_Insert, nullptr,
          Text::tr("Add a room that is joined to this one by a new door.")},
         [&editor] { editor.addRoom(0); },
         withJust(1)},
        {{"addStairsUp", Text::tr("Stairs Up"), Qt::CTRL | Qt::Key_PageUp, nullptr,
          Text::tr("Add stairs in this room, and a new room on the floor above.")},
         [&editor] { editor.addRoom(1); },
         withJust(1)},
        {{"addStairsDown", Text::tr("Stairs Down"), Qt::CTRL | Qt::Key_PageDown, nullptr,
          Text::tr("Add stairs in this room, and a new room on the floor below.")},
         [&editor] { editor.addRoom(-1); },
         withJust(1)},
        {{"joinRooms", Text::tr("&Join"), Qt::CTRL | Qt::Key_J, nullptr,
          Text::tr("Add a door between the two rooms, or stairs if one is a floor higher. If they do not "
                   "touch, fillers are added between them.")},
         [&editor] { editor.joinRooms(); },
         withJust(2)},
        {{"selectNextRoom", Text::tr("Select the &Next Room"), Qt::Key_J},
         [&editor] { editor.selectNextRoom(); },
         always,
         false},
        {{"nameObject", Text::tr("Na&me..."), Qt::Key_F2, nullptr,
          Text::tr("Name the object. A key opens the locks that have its name.")},
         [&editor, window] { askForObjectName(editor, window); },
         [](const Dungeon& /*dungeon*/, const MapSelection& selection) {
             return selection.size() == 1 && !selection.objects.empty();
         }},
        {{"partProperties",
          Text::tr("&Properties..."),
          {},
          nullptr,
          Text::tr("Values of your own for your game. They are exported as Tiled properties, LDtk fields and "
                   "JSON.")},
         [&editor, window] { askForProperties(editor, window); },
         hasOwnProperties},
        {{"duplicateObjects", Text::tr("D&uplicate"), Qt::CTRL | Qt::SHIFT | Qt::Key_D, nullptr,
          Text::tr("Put a copy of each selected object beside it.")},
         [&editor] { editor.duplicateObjects(); },
         [](const Dungeon& /*dungeon*/, const MapSelection& selection) {
             return !selection.objects.empty();
         }},
        {{"deleteSelection", Text::tr("&Delete"), QKeySequence::Delete, nullptr,
          Text::tr("Take the selected objects, doors, stairs and rooms out of the dungeon.")},
         [&editor] { editor.removeSelection(); },
         [](const Dungeon& /*dungeon*/, const MapSelection& selection) { return selection.size() > 0; }},
        {{"takeSettings",
          Text::tr("Update from Reci&pe"),
          {},
          nullptr,
          Text::tr("Give this pinned dungeon the recipe's present rules and settings. Its rooms, doors and "
                   "your edits stay as they are.")},
         [&editor] { editor.takeSettings(); },
         [&editor](const Dungeon& /*dungeon*/, const MapSelection& /*selection*/) {
             return editor.canTakeSettings();
         },
         false},
        {{"rollTheRest", Text::tr("Reroll the &Rest"), Qt::SHIFT | Qt::Key_N, nullptr,
          Text::tr("Keep the locked rooms, and generate all others again.")},
         [&editor] { editor.rollTheRest(); },
         [](const Dungeon& dungeon, const MapSelection& /*selection*/) {
             return !dungeon.edits.lockedRooms.empty();
         }},
        {{"goOn", Text::tr("Finish Lay&out"), Qt::Key_O, nullptr,
          Text::tr("Let the planner place the missing rooms around those that are there now.")},
         [&editor] { editor.goOn(); },
         [](const Dungeon& dungeon, const MapSelection& /*selection*/) {
             return (dungeon.attempt.cornering ||
                     dungeon.attempt.verdict.flawOf(Outcome::links()) != nullptr) &&
                    isUnfinished(dungeon.layout());
         }}};
}

} // namespace mortar::ui
