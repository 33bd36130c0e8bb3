#include "libcore/base/limits.h"
#include "libcore/base/text/names.h"
#include "libcore/model/model_words.h"
#include "libui/recipe/forms.h"
#include "libui/recipe/parts/part_forms.h"
#include "libui/recipe/progression/live_proof.h"
#include "libui/recipe/recipe_form.h"
#include "libui/shell/language.h"
#include "libui/widgets/controls.h"
#include "libui/widgets/panels.h"

#include <QLineEdit>

namespace mortar::ui {
namespace {

class ItemForm : public RecipeForm {
public:
    explicit ItemForm(RecipeEditor& editor) : RecipeForm(editor), editor_(editor) {
        addRoomRows();
        addLinkRows();
        showWhen([this] { return editor_.item() != GraphItem(); });
        addFold("moreOfItem", {{"roomTemplates", [this] { return !room().pool.empty(); }},
                               {"roomShapes", [this] { return !room().shapes.empty(); }},
                               {"roomChance", [this] { return !room().isCertain(); }},
                               {"roomGroup", [this] { return !room().group.empty(); }},
                               {"roomTags", [this] { return !room().tags.empty(); }},
                               {"roomProperties", [this] { return !room().properties.empty(); }},
                               {"roomEntrance", [this] { return room().entrance != everySide; }},
                               {"linkVia", [this] { return !link().via.empty(); }},
                               {"linkChance", [this] { return link().chance < 1; }},
                               {"linkLabel", [this] { return !link().gate.label.empty(); }},
                               {"linkProperties", [this] { return !link().gate.properties.empty(); }},
                               {"reverseLink", [] { return false; }}});
    }

private:
    const RoomSpec& room() const { return editor_.recipe().rooms[editor_.item().room]; }
    RoomSpec& room(Recipe& recipe) const { return recipe.rooms[editor_.item().room]; }
    const Link& link() const { return editor_.recipe().links[editor_.item().link]; }
    Link& link(Recipe& recipe) const { return recipe.links[editor_.item().link]; }

    void addRoomRows() {
        const auto isRoom = [this] { return editor_.item().room != none; };
        showWhen(isRoom);
        addText(
            {"roomName", Text::tr("Room"), Text::tr("The room's name, as messages and exports show it.")},
            [this] { return room().name; },
            [this](Recipe& recipe, const QString& name) {
                room(recipe).name.clear();
                room(recipe).name = checkedName(name, roomNames(recipe));
            });
        showWhen([this, isRoom] { return isRoom() && !editor_.recipe().traits().isOnGrid; });
        addPool(
            {"roomPool", Text::tr("Pool"),
             Text::tr("Mortar picks this room from the prefabs that have any of these tags.")},
            Text::tr("any prefab"), [this] { return room().pool; },
            [this](Recipe& recipe) -> Names& { return room(recipe).pool; });
        const auto isChunkRoom = [this, isRoom] { return isRoom() && editor_.recipe().traits().isOnGrid; };
        showWhen(isChunkRoom);
        addChoice(
            {"roomKind", Text::tr("Kind"),
             Text::tr("A filler gets a random size and furnishing. An event room has a fixed size, and may "
                      "have a template.")},
            [] {
                return QStringList{Text::tr("Filler"), Text::tr("Event room")};
            },
            [this] { return room().size ? 1 : 0; },
            [this](Recipe& recipe, int kind) {
                room(recipe).size =
                    kind == 0 ? std::nullopt : std::optional(room().size.value_or(Size{1, 1}));
                if (kind == 0)
                    std::tie(room(recipe).templateName, room(recipe).pool) = std::tuple("", Names());
            });

        showWhen([this, isRoom] { return isRoom() && room().size; });
        addPair(
            {"roomSize", Text::tr("Size"), Text::tr("Width and height in chunks.")}, "x", {1, 1},
            {limits::roomSide, limits::roomSide}, [this] { return *room().size; },
            [this](Recipe& recipe, Size size) { room(recipe).size = size; });
        const auto templates = [this] {
            return QStringList{Text::tr("(generated)")} + toTexts(namesIn(editor_.library().templates));
        };
        addChoice(
            {"roomTemplate", Text::tr("Template"),
             Text::tr("The drawing that gives the room its walls, furniture and objects. It is stretched to "
                      "the room's size.")},
            templates,
            [this, templates] {
                return std::max(0, static_cast<int>(templates().lastIndexOf(toText(room().templateName))));
            },
            [this, templates](Recipe& recipe, int index) {
                room(recipe).templateName = index == 0 ? std::string() : templates()[index].toStdString();
                room(recipe).pool.clear();
            });
        addPool(
            {"roomTemplates", Text::tr("Or one of"), Text::tr("Each attempt picks one of these templates.")},
            Text::tr("(only the one above)"), [this] { return room().pool; },
            [this](Recipe& recipe) -> Names& {
                RoomSpec& spec = room(recipe);
                if (!spec.templateName.empty())
                    spec.pool = {std::exchange(spec.templateName, {})};
                return spec.pool;
            });

        showWhen(isChunkRoom);
        addShapesRow(
            *this,
            {"roomShapes", Text::tr("Shapes"),
             Text::tr("Mortar generates the room in one of these shapes. Its template then gives only the "
                      "objects.")},
            [this] { return room().shapes; },
            [this](Recipe& recipe) -> RoomShapes& { return room(recipe).shapes; });
        showWhen(isRoom);
        addKeyRow(
            *this, editor_, {"roomGives", Text::tr("Gives"), Text::tr("The keys that lie in this room.")},
            Text::tr("no key"), [this] { return room().gives; },
            [this](Recipe& recipe) -> Names& { return room(recipe).gives; });
        addVarietyRows();
        addSet<Side>(
            {"roomEntrance", Text::tr("Entrance"),
             Text::tr("The sides on which the door into this room may be.")},
            toTexts(sideNames(everySide)), [this] { return room().entrance; },
            [this](Recipe& recipe) -> Sides& { return room(recipe).entrance; });
        showWhen([this, isChunkRoom] { return isChunkRoom() && room().pool.empty(); });
        addWide(button("paintRoom", Text::tr("Paint This Room"),
                       Text::tr("Open the room's template for painting. If it has none, it gets a new one."),
                       [this] { paintRoom(); }));
    }

    void addVarietyRows() {
        addPercent(
            {"roomChance", Text::tr("Chance"),
             Text::tr("The chance that a dungeon has this room. If it is left out, so are its links and the "
                      "rooms that only it leads to. Within a group, the chance is a weight.")},
            [this] { return room().chance; },
            [this](Recipe& recipe, double chance) { room(recipe).chance = chance; });
        addName(
            {"roomGroup", Text::tr("Group"),
             Text::tr("Each dungeon has exactly one of the rooms in a group.")},
            Text::tr("no group"), Text::tr("New Group"),
            [this] {
                std::set groups{Text::tr("branch").toStdString()};
                for (const RoomSpec& spec : editor_.recipe().rooms)
                    groups.insert(spec.group);
                return groups;
            },
            [this] { return room().group; },
            [this](Recipe& recipe, const std::string& group) { room(recipe).group = group; });
        addNames(
            {"roomTags", Text::tr("Tags"),
             Text::tr("Words of your own for this room. Spawn tables, count rules and your game can refer to "
                      "them.")},
            Text::tr("no tags"),
            [this] {
                std::set<std::string> tags;
                for (const RoomSpec& spec : editor_.recipe().rooms)
                    tags.insert(spec.tags.begin(), spec.tags.end());
                return Names(tags.begin(), tags.end());
            },
            [this] { return room().tags; }, [this](Recipe& recipe) -> Names& { return room(recipe).tags; },
            Text::tr("New Tag"));
        addProperties(
            "roomProperties", [this] { return room().properties; },
            [this](Recipe& recipe) -> Properties& { return room(recipe).properties; });
    }

    void addGateRows() {
        addKeyRow(
            *this, editor_,
            {"linkLock", Text::tr("Lock"),
             Text::tr("The keys that a player needs for the link's last door. All of them are needed, from "
                      "either side.")},
            Text::tr("no lock"), [this] { return link().gate.lock; },
            [this](Recipe& recipe) -> Names& { return link(recipe).gate.lock; });
        showWhen([this] {
            return editor_.item().link != none &&
                   (!editor_.recipe().movement.abilities.empty() || !link().gate.ability.empty());
        });
        const auto abilities = [this] { return namesIn(editor_.recipe().movement.abilities); };
        addChoice(
            {"linkGate", Text::tr("Gate"),
             Text::tr("The ability that a player needs to cross this link, such as a higher jump. No door is "
                      "locked.")},
            [abilities] { return QStringList{Text::tr("no gate")} + toTexts(abilities()); },
            [this] { return editor_.recipe().movement.gaitOf(link().gate.ability); },
            [this, abilities](Recipe& recipe, int gait) {
                Link& changed = link(recipe);
                changed.gate.ability = gait == 0 ? "" : abilities()[gait - 1];
                changed.mostFillers = std::max(changed.mostFillers, changed.fewestFillers());
                changed.corridor = gait == 0 ? changed.corridor : std::nullopt;
            });
        showWhen([this] { return editor_.item().link != none; });
        addChoice(
            {"linkWay", Text::tr("Direction"),
             Text::tr("In which directions the link can be used. A shortcut is one-way until it has been "
                      "passed once.")},
            [] {
                return QStringList{Text::tr("Both ways"), Text::tr("One-way"), Text::tr("Shortcut")};
            },
            [this] { return static_cast<int>(link().gate.way); },
            [this](Recipe& recipe, int way) { link(recipe).gate.way = static_cast<Way>(way); });
        addName(
            {"linkLabel", Text::tr("Label"),
             Text::tr("A word for your game to know this door by. The labels secret and closed also change "
                      "how the door is drawn.")},
            Text::tr("no label"), Text::tr("New Label"),
            [this] {
                std::set<std::string> labels{"boss", "secret"};
                for (const Link& other : editor_.recipe().links)
                    labels.insert(other.gate.label);
                return labels;
            },
            [this] { return link().gate.label; },
            [this](Recipe& recipe, const std::string& label) { link(recipe).gate.label = label; });
        addProperties(
            "linkProperties", [this] { return link().gate.properties; },
            [this](Recipe& recipe) -> Properties& { return link(recipe).gate.properties; });
    }

    void paintRoom() {
        editor_.edit(Text::tr("Add template"), [this](Recipe& recipe) {
            RoomSpec& spec = room(recipe);
            if (!spec.templateName.empty())
                return;
            spec.size = spec.size.value_or(Size{1, 1});
            spec.templateName = uniqueName(spec.name, namesIn(editor_.library().templates));
            recipe.own.templates[spec.templateName] = bareTemplate(*spec.size, recipe.chunk);
        });
        if (!room().templateName.empty())
            editor_.chooseDrawing({false, room().templateName});
    }

    void addLinkRows() {
        showWhen([this] { return editor_.item().link != none; });
        const auto addEnd = [this](const Field& field, int Link::*end) {
            addChoice(
                field, [this] { return toTexts(roomNames(editor_.recipe())); },
                [this, end] { return link().*end; },
                [this, end](Recipe& recipe, int index) { link(recipe).*end = index; });
        };
        addEnd({"linkFrom", Text::tr("Link from"), Text::tr("The room that the link starts in.")},
               &Link::from);
        addEnd({"linkTo", Text::tr("To"), Text::tr("The room that the link leads to.")}, &Link::to);
        addRowSettings(
            *this, editor_, "link", [this]() -> const Link& { return link(); },
            [this](Recipe& recipe) -> Link& { return link(recipe); },
            [this] { return editor_.item().link != none; });
        addGateRows();
        addWide(
            button("reverseLink", Text::tr("Reverse"), Text::tr("Swap the two ends of the link."), [this] {
                editor_.edit(Text::tr("Reverse link"), [this](Recipe& recipe) {
                    std::swap(link(recipe).from, link(recipe).to);
                    link(recipe).rise = -link(recipe).rise;
                });
            }));
    }

    RecipeEditor& editor_;
};

} // namespace

QWidget* makeItemForm(RecipeEditor& editor) {
    return panelOf(
        column({makeHint(editor, Text::tr("Click a room or a link in the graph to change it here."),
                         [&editor] { return editor.item() == GraphItem() && editor.rooms().empty(); }),
                makeHint(editor,
                         Text::tr("Several rooms are selected. You can drag, copy, align or delete them, or "
                                  "make them a part. Select only one to change it here."),
                         [&editor] { return editor.rooms().size() > 1; }),
                new ItemForm(editor), Stretch{}}));
}

} // namespace mortar::ui
