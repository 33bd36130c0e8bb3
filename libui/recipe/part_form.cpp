#include "libcore/art/looks.h"
#include "libcore/base/limits.h"
#include "libcore/base/names.h"
#include "libcore/plan/plan_words.h"
#include "libui/recipe/forms.h"
#include "libui/recipe/recipe_form.h"
#include "libui/shell/language.h"
#include "libui/shell/widgets.h"

#include <QLineEdit>

namespace mortar::ui {
namespace {

class PartForm : public RecipeForm {
public:
    explicit PartForm(RecipeEditor& editor) : RecipeForm(editor), editor_(editor) {
        addRoomRows();
        addLinkRows();
    }

private:
    const RoomSpec& room() const { return editor_.recipe().rooms[editor_.part().room]; }
    RoomSpec& room(Recipe& recipe) const { return recipe.rooms[editor_.part().room]; }
    const Link& link() const { return editor_.recipe().links[editor_.part().link]; }
    Link& link(Recipe& recipe) const { return recipe.links[editor_.part().link]; }

    static std::string keyName(const QString& text) {
        return text.trimmed().isEmpty() ? std::string() : checkedName(text);
    }

    void addRoomRows() {
        const auto isRoom = [this] { return editor_.part().room != none; };
        showWhen(isRoom);
        addText(
            {"roomName", Text::tr("Room"), Text::tr("The room's name, in verdicts and exports.")},
            [this] { return room().name; },
            [this](Recipe& recipe, const QString& name) {
                room(recipe).name.clear();
                room(recipe).name = checkedName(name, roomNames(recipe));
            });
        showWhen([this, isRoom] { return isRoom() && editor_.recipe().usesPrefabs(); });
        addPool(
            {"roomPool", Text::tr("Pool"), Text::tr("The room is a prefab with any of these tags.")},
            Text::tr("any prefab"), [this] { return room().pool; },
            [this](Recipe& recipe) -> Names& { return room(recipe).pool; });
        const auto isChunkRoom = [this, isRoom] { return isRoom() && !editor_.recipe().usesPrefabs(); };
        showWhen(isChunkRoom);
        addChoice(
            {"roomKind", Text::tr("Kind"),
             Text::tr("A filler gets a random size and pattern. An event room has a fixed size, and may have "
                      "a template.")},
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
            return QStringList{Text::tr("(bare room)")} + toTexts(namesIn(editor_.library().templates));
        };
        addChoice(
            {"roomTemplate", Text::tr("Template"),
             Text::tr("What the room is drawn from. It is stretched to the room's size.")},
            templates,
            [this, templates] {
                return std::max(0, static_cast<int>(templates().lastIndexOf(toText(room().templateName))));
            },
            [this, templates](Recipe& recipe, int index) {
                room(recipe).templateName = index == 0 ? std::string() : templates()[index].toStdString();
                room(recipe).pool.clear();
            });
        addPool(
            {"roomTemplates", Text::tr("Or one of"), Text::tr("Each attempt takes one of these templates.")},
            Text::tr("(no pool)"), [this] { return room().pool; },
            [this](Recipe& recipe) -> Names& {
                RoomSpec& spec = room(recipe);
                if (!spec.templateName.empty())
                    spec.pool = {std::exchange(spec.templateName, {})};
                return spec.pool;
            });

        showWhen(isRoom);
        addText(
            {"roomGives", Text::tr("Gives key"),
             Text::tr("The name of the key that lies here. It opens every lock of that name.")},
            [this] { return room().gives; },
            [this](Recipe& recipe, const QString& key) { room(recipe).gives = keyName(key); })
            ->setPlaceholderText(Text::tr("no key"));
        addSet<Side>(
            {"roomEntrance", Text::tr("Entrance"), Text::tr("The sides that the planner may enter it from.")},
            toTexts(sideNames(everySide)), [this] { return room().entrance; },
            [this](Recipe& recipe) -> Sides& { return room(recipe).entrance; });
        showWhen([this, isChunkRoom] { return isChunkRoom() && room().pool.empty(); });
        addWide(button("paintRoom", Text::tr("Paint This Room"),
                       Text::tr("Open its template, or make it one of its own."), [this] { paintRoom(); }));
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
        showWhen([this] { return editor_.part().link != none; });
        const auto addEnd = [this](const Field& field, int Link::*end) {
            addChoice(
                field, [this] { return toTexts(roomNames(editor_.recipe())); },
                [this, end] { return link().*end; },
                [this, end](Recipe& recipe, int index) { link(recipe).*end = index; });
        };
        addEnd({"linkFrom", Text::tr("Link from"), Text::tr("The room that it leaves.")}, &Link::from);
        addEnd({"linkTo", Text::tr("To"), Text::tr("The room that it enters.")}, &Link::to);
        addPair(
            {"linkFillers", Text::tr("Fillers"),
             Text::tr("The least and the most rooms that are put between the two.")},
            Text::tr("to"), {}, {limits::fillersOnLink, limits::fillersOnLink},
            [this] {
                return Size{link().leastFillers, link().mostFillers};
            },
            [this](Recipe& recipe, Size range) {
                // The number that was just set wins.
                const bool leastMoved = range.width != link().leastFillers;
                link(recipe).leastFillers = leastMoved ? range.width : std::min(range.width, range.height);
                link(recipe).mostFillers = leastMoved ? std::max(range.width, range.height) : range.height;
            });
        const auto keys = [this] {
            QStringList names{toText(link().lock)};
            for (const RoomSpec& spec : editor_.recipe().rooms)
                names.push_back(toText(spec.gives));
            names.removeAll(QString());
            names.removeDuplicates();
            return QStringList{Text::tr("(no lock)")} + names;
        };
        addChoice(
            {"linkLock", Text::tr("Lock"),
             Text::tr("The key that opens its last door. Keys are listed once a room gives them.")},
            keys, [this] { return link().lock.empty() ? 0 : 1; },
            [this, keys](Recipe& recipe, int index) {
                link(recipe).lock = index == 0 ? std::string() : keys()[index].toStdString();
            });
        addWide(button("reverseLink", Text::tr("Reverse"), Text::tr("Make it run the other way."), [this] {
            editor_.edit(Text::tr("Reverse link"),
                         [this](Recipe& recipe) { std::swap(link(recipe).from, link(recipe).to); });
        }));
    }

    RecipeEditor& editor_;
};

} // namespace

QWidget* makePartForm(RecipeEditor& editor) {
    auto* panel = new QWidget;
    auto* form = new PartForm(editor);
    form->layout()->setContentsMargins({});
    setPanelLayout(
        panel, column({makeHint(editor, Text::tr("Click a room or a link in the graph to change it here."),
                                [&editor] { return editor.part() == GraphPart(); }),
                       form, Stretch{}}));
    return panel;
}

} // namespace mortar::ui
