#include "libcore/base/limits.h"
#include "libcore/explain/survey_words.h"
#include "libcore/model/model_words.h"
#include "libui/recipe/recipe_form.h"
#include "libui/rooms/rooms_editor.h"
#include "libui/rooms/socket_view.h"
#include "libui/shell/language.h"
#include "libui/widgets/controls.h"
#include "libui/widgets/labels.h"
#include "libui/widgets/panels.h"

#include <QLineEdit>

namespace mortar::ui {
namespace {

QString describeUse(const RoomsEditor& editor) {
    if (const std::size_t count = editor.selection().size(); count > 1)
        return phrase(Text::tr("Changes go to all %1 selected prefabs."), count);
    if (!editor.prefab()->fault.empty())
        return phrase(Text::tr("Left out: %1"), editor.prefab()->fault);
    const PrefabUse* use = editor.useOf(editor.prefabId());
    if (use == nullptr)
        return Text::tr("How often it is used is shown when the survey has finished.");
    return use->disuse
               ? phrase(Text::tr("Never used: %1"), describeDisuse(editor.recipe(), *use))
               : phrase(Text::tr("A dungeon uses it %1 times, on average."), Message::number(use->rooms, 2));
}

class PrefabForm : public RecipeForm {
public:
    explicit PrefabForm(RoomsEditor& editor) : RecipeForm(editor), editor_(editor) {
        showWhen([&editor] { return editor.prefab() != nullptr; });
        addText(
            {"prefabTags", Text::tr("More tags"),
             Text::tr("Tags in addition to the room's own, with commas between them.")},
            [&editor] { return toTexts(editor.sharedTags()).join(", ").toStdString(); },
            [&editor](Recipe& recipe, const QString& text) {
                Names tags;
                for (const QString& tag : text.split(u','))
                    if (!tag.trimmed().isEmpty())
                        tags.push_back(checkedName(tag));
                // Tags that only some of the selected prefabs have are not shown, and stay.
                editor.changeCorrections(recipe, [&tags, shown = editor.sharedTags()](
                                                     Correction& correction, const Prefab& /*prefab*/) {
                    std::erase_if(correction.tags, [&](const std::string& tag) {
                        return includes(shown, tag) || includes(tags, tag);
                    });
                    correction.tags.insert(correction.tags.end(), tags.begin(), tags.end());
                });
            });
        addText(
            {"prefabWeight", Text::tr("Weight"),
             Text::tr("How likely it is to be picked, relative to the other prefabs of a pool. With 0, it is "
                      "never used.")},
            [&editor] {
                const double weight = editor.prefab()->weight;
                const bool isShared = std::ranges::all_of(
                    editor.selection(), [&](PrefabId id) { return editor.recipe()[id].weight == weight; });
                return isShared ? QLocale().toString(weight).toStdString() : std::string();
            },
            [&editor](Recipe& recipe, const QString& text) {
                bool isNumber = false;
                const double weight = QLocale().toDouble(text, &isNumber);
                if (!isNumber || std::isnan(weight) || weight < 0 || weight > limits::prefabWeight)
                    throw InputError(Message::tr("a weight is a number from 0 to %1.")
                                         .with(static_cast<int>(limits::prefabWeight)));
                editor.changeCorrections(recipe, [weight](Correction& correction, const Prefab& /*prefab*/) {
                    correction.weight = weight;
                });
            })
            ->setPlaceholderText(Text::tr("several"));
        addSocketRows();
        showWhen([&editor] { return editor.prefab() != nullptr; });
        addButtons(button("addSocket", Text::tr("Add Socket"),
                          Text::tr("Add a place for a door. You can also drag along the room's edge. A door "
                                   "there opens the wall."),
                          [this] { addSocket(); }),
                   button("resetPrefab", Text::tr("Reset"),
                          Text::tr("Undo all corrections to the selected prefabs."), [&editor] {
                              editor.edit(Text::tr("Reset prefab"), [&editor](Recipe& recipe) {
                                  editor.changeCorrections(recipe,
                                                           [](Correction& correction,
                                                              const Prefab& /*prefab*/) { correction = {}; });
                              });
                          }));
    }

private:
    SocketEntry chosen() const { return editor_.sockets()[editor_.socket()]; }

    void changeChosen(Recipe& recipe, const std::function<void(SocketEntry&)>& change) {
        SocketEntry entry = chosen();
        change(entry);
        editor_.setSocket(recipe, editor_.socket(), entry);
    }

    void addSocketRows() {
        showWhen([this] { return editor_.socket() != none; });
        const auto names = [this] {
            QStringList all;
            for (const SocketEntry& entry : editor_.sockets())
                all << phrase(Text::tr("%1 at %2, %3"), sideName(entry.socket.side), entry.socket.cell.x,
                              entry.socket.cell.y);
            return all;
        };
        addChoice(
            {"socket", Text::tr("Socket"), Text::tr("The settings below apply to this socket.")}, names,
            [this] { return editor_.socket(); },
            [this](Recipe& /*recipe*/, int index) { editor_.chooseSocket(index); });
        addChoice(
            {"socketState", Text::tr("State"),
             Text::tr("Closed: it never gets a door, and is always walled up. No socket: it never gets a "
                      "door, and stays as it is drawn, which suits open sky.")},
            [] {
                return QStringList{Text::tr("Open", "a socket's state"), Text::tr("Closed"),
                                   Text::tr("No socket")};
            },
            [this] { return static_cast<int>(chosen().state); },
            [this](Recipe& recipe, int index) {
                changeChosen(recipe,
                             [index](SocketEntry& entry) { entry.state = static_cast<SocketState>(index); });
            });
        showWhen([this] { return editor_.socket() != none && chosen().state == SocketState::Open; });
        addPair(
            {"socketPlace", Text::tr("Place"),
             Text::tr("Where along its side it starts, and how many tiles wide it is.")},
            Text::tr("width"), {0, 1}, {limits::prefabSide, limits::prefabSide},
            [this] {
                return Size{isHorizontal(chosen().socket.side) ? chosen().socket.cell.x
                                                               : chosen().socket.cell.y,
                            chosen().socket.width};
            },
            [this](Recipe& recipe, Size place) {
                changeChosen(recipe, [place](SocketEntry& entry) {
                    (isHorizontal(entry.socket.side) ? entry.socket.cell.x : entry.socket.cell.y) =
                        place.width;
                    entry.socket.width = place.height;
                });
            });
        addText(
            {"socketKind", Text::tr("Kind"),
             Text::tr("Two sockets make a door only if they are of the same kind.")},
            [this] { return chosen().socket.kind; },
            [this](Recipe& recipe, const QString& text) {
                changeChosen(recipe, [&text](SocketEntry& entry) {
                    entry.socket.kind = text.trimmed().isEmpty() ? std::string() : checkedName(text);
                });
            })
            ->setPlaceholderText(Text::tr("none"));
    }

    /// As wide as the source's first, in the middle of the side that has the fewest.
    void addSocket() {
        const Prefab& prefab = *editor_.prefab();
        const std::vector<Prefab>& all = editor_.source().read->prefabs;
        const auto model =
            std::ranges::find_if(all, [](const Prefab& other) { return !other.sockets.empty(); });
        const auto countOn = [&prefab](Side side) {
            return std::ranges::count(prefab.sockets, side, &Socket::side);
        };
        const Side side = *std::ranges::min_element(allSides, {}, [&](Side item) { return countOn(item); });
        editor_.edit(Text::tr("Add socket"), [&](Recipe& recipe) {
            const std::optional<Socket> socket =
                socketNear(prefab, cellOnSide(prefab.size(), side, lengthOf(prefab.size(), side) / 2),
                           model == all.end() ? 1 : model->sockets[0].width);
            if (!socket)
                throw InputError(Message::tr("a socket must lie on the room's edge."));
            editor_.setSocket(recipe, none, {*socket});
        });
    }

    RoomsEditor& editor_;
};

} // namespace

QWidget* makePrefabForm(RoomsEditor& editor, PrefabPictures& pictures) {
    QLabel* name = named(headingLabel(), "prefabName");
    name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QLabel* use = named(plainLabel(), "prefabUse");
    const auto refresh = [&editor, name, use] {
        name->setText(editor.prefab() == nullptr ? QString() : toText(editor.prefab()->name));
        use->setText(editor.prefab() == nullptr ? QString() : describeUse(editor));
    };
    QObject::connect(&editor, &RoomsEditor::changed, name, refresh);
    QObject::connect(&editor, &RoomsEditor::usesChanged, name, refresh);

    auto* view = new SocketView(editor, pictures);
    QLabel* ways = named(plainLabel(), "prefabWays");
    const auto showWays = [view, ways] {
        ways->setText(view->marks().describe());
        ways->setHidden(ways->text().isEmpty());
    };
    QObject::connect(&editor, &RoomsEditor::changed, ways, showWays);
    QObject::connect(&view->marks(), &MoveMarks::changed, ways, showWays);
    return panelOf(column({name, Grow{view}, ways, use, new PrefabForm(editor), makeWayForm(editor)}));
}

} // namespace mortar::ui
