
#include "libcore/model/model_words.h"
#include "libcore/recipe/written_items.h"
#include "libcore/serialize/recipe/curves.h"
#include "libui/recipe/progression/live_proof.h"
#include "libui/shell/language.h"
#include "libui/widgets/controls.h"
#include "libui/widgets/form_dialog.h"
#include "libui/widgets/labels.h"
#include "libui/widgets/panels.h"

#include <QCheckBox>
#include <QLineEdit>

namespace mortar::ui {

namespace {

struct OfferedKey {
    std::string name;
    bool isSpent = false;
};

/// The recipe's own, and then the two that most dungeons have, so that nobody needs to type a name.
std::vector<OfferedKey> offeredKeys(const RecipeEditor& editor) {
    Names known;
    std::vector<OfferedKey> keys;
    for (const Recipe* recipe : {&editor.recipe(), &editor.document().recipe()})
        for (const std::string& name : keyNames(*recipe))
            if (!includes(known, name))
                keys.push_back({known.emplace_back(name), recipe->keySpec(name).spent});
    for (const OfferedKey& usual : {OfferedKey{Text::tr("small key").toStdString(), true},
                                    OfferedKey{Text::tr("boss key").toStdString()}})
        if (findName(known, usual.name) == none)
            keys.push_back(usual);
    return keys;
}

std::optional<OfferedKey> askForKey(QWidget* parent) {
    FormDialog dialog(parent, Text::tr("New Key"));
    const QLineEdit* name = dialog.addText(Text::tr("Name"), Text::tr("hookshot"));
    auto* spent = described(
        new QCheckBox(Text::tr("A lock uses it up")), "newKeySpent",
        Text::tr(
            "A key that is not used up stays with the player, so it can also stand for a tool or a switch."));
    dialog.addRow({}, spent);
    return dialog.ask() ? std::optional(OfferedKey{name->text().toStdString(), spent->isChecked()})
                        : std::nullopt;
}

/// With those of its parts and branches.
Names allKeyNames(const Recipe& recipe) {
    Recipe all = withEveryPart(recipe);
    for (const Branch& branch : recipe.branches)
        all.links.push_back(branch.link);
    return keyNames(all);
}

void renameKeyThroughout(Recipe& recipe, const std::string& name, const std::string& newName) {
    renameKey(recipe, name, newName);
    renameInCurves(recipe, {"gives", "lock", "gate"}, name, newName);
}

class KeyPanel : public RecipeForm {
public:
    explicit KeyPanel(RecipeEditor& editor) : RecipeForm(editor, panelMargins), editor_(editor) {
        addFlag(
            {"allowSoftLocks", Text::tr("Soft locks"),
             Text::tr("Accept a dungeon in which a player can get stuck, and only warn about it.")},
            Text::tr("Allow"), [this] { return editor_.recipe().softLocks == SoftLocks::Allow; },
            [](Recipe& recipe, bool on) { recipe.softLocks = on ? SoftLocks::Allow : SoftLocks::Refuse; });
        showWhen([this] { return keys().empty(); });
        addWide(plainLabel(Text::tr("There is no key yet. Select a room and add a key under Gives, or select "
                                    "a link and add one under Lock.")));
        showWhen([this] { return !keys().empty(); });
        addKeyRows();
    }

private:
    Names keys() const { return keyNames(editor_.recipe()); }
    int place() const { return std::max(0, findName(keys(), wanted_)); }
    std::string key() const { return keys()[place()]; }
    KeySpec spec() const { return editor_.recipe().keySpec(key()); }

    void setSpec(Recipe& recipe, const KeySpec& changed) const { recipe.keys[key()] = changed; }

    void addKeyRows() {
        addChoice(
            {"key", Text::tr("Key"), Text::tr("The settings below apply to this key.")},
            [this] { return toTexts(keys()); }, [this] { return place(); },
            [this](Recipe& /*recipe*/, int index) { wanted_ = keys()[index]; });
        addText(
            {"keyName", Text::tr("Name"),
             Text::tr("The key's name. If you change it, the rooms and locks that use it are updated.")},
            [this] { return key(); },
            [this](Recipe& recipe, const QString& text) {
                const std::string old = key();
                if (text.trimmed() == toText(old))
                    return;
                wanted_ = checkedName(text, allKeyNames(recipe));
                renameKeyThroughout(recipe, old, wanted_);
            });
        addFlag(
            {"keySpent", Text::tr("Spent"),
             Text::tr("A key that is not used up stays with the player, so it can also stand for a tool or a "
                      "switch.")},
            Text::tr("A lock uses it up"), [this] { return spec().spent; },
            [this](Recipe& recipe, bool on) {
                setSpec(recipe, {on, spec().in, spec().taken});
            });
        addFlag(
            {"keyHandedOver", Text::tr("Taken"),
             Text::tr("Tick this if your game gives the player the key on entering its room. Otherwise the "
                      "key lies on a tile, and the proof assumes that a player may walk past it.")},
            Text::tr("On entering its room"), [this] { return spec().taken == Taken::OnEntering; },
            [this](Recipe& recipe, bool on) {
                setSpec(recipe, {spec().spent, spec().in, on ? Taken::OnEntering : Taken::PickedUp});
            });
        addMenu(
            {"keyIn", Text::tr("Lies in one of"),
             Text::tr("Each attempt picks one of these rooms, and puts one more copy of the key there.")},
            [this] {
                return spec().in.empty() ? Text::tr("no rooms")
                                         : toText(Message::tr("%n {room|rooms}", nullptr, sizeOf(spec().in)));
            },
            [this](QMenu& menu) { listRooms(menu); });
        addWide(button("removeKey", Text::tr("Remove Key"),
                       Text::tr("Remove the key from all rooms and locks."), [this] {
                           editor_.edit(Text::tr("Remove key"), [this](Recipe& recipe) {
                               renameKeyThroughout(recipe, key(), toBeRemoved);
                           });
                       }));
    }

    void listRooms(QMenu& menu) {
        for (int room = 0; room < std::ssize(editor_.recipe().rooms); ++room)
            addTicked(
                menu, toText(editor_.recipe().rooms[room].name), includes(spec().in, room), [this, room] {
                    KeySpec changed = spec();
                    if (std::erase(changed.in, room) == 0)
                        changed.in.push_back(room);
                    editor_.edit(Text::tr("Move key"), [&](Recipe& recipe) { setSpec(recipe, changed); });
                });
    }

    RecipeEditor& editor_;
    std::string wanted_;
};

} // namespace

void addKeyRow(RecipeForm& form, RecipeEditor& editor, const RecipeForm::Field& field, const QString& empty,
               const RecipeForm::Get<Names>& get, const std::function<Names&(Recipe&)>& set) {
    const auto add = [&editor, set](const OfferedKey& key) {
        editor.edit(Text::tr("Add key"), [&](Recipe& recipe) {
            const std::string name = checkedName(toText(key.name));
            set(recipe).push_back(name);
            // Within a part, a key that the recipe does not have becomes the part's own.
            if (editor.part().empty() ? key.isSpent : !includes(keyNames(editor.document().recipe()), name))
                recipe.keys.try_emplace(name).first->second.spent |= key.isSpent;
        });
    };
    const auto takeAway = [&editor, set](const std::string& name) {
        editor.edit(Text::tr("Remove key"),
                    [&](Recipe& recipe) { set(recipe).erase(std::ranges::find(set(recipe), name)); });
    };
    form.addMenu(
        field, [get, empty] { return get().empty() ? empty : toText(keysName(get())); },
        [&editor, get, add, takeAway](QMenu& menu) {
            for (const OfferedKey& key : offeredKeys(editor))
                menu.addAction(withoutMnemonic(phrase(Text::tr("Add %1"), key.name)) + u'\t' +
                                   (key.isSpent ? Text::tr("spent") : Text::tr("kept")),
                               &menu, [add, key] { add(key); });
            menu.addAction(Text::tr("New Key..."), &menu, [&menu, add] {
                if (const std::optional<OfferedKey> key = askForKey(menu.parentWidget()))
                    add(*key);
            });
            menu.addSeparator();
            const Names held = get();
            for (const std::string& name : std::set(held.begin(), held.end()))
                menu.addAction(withoutMnemonic(phrase(Text::tr("Remove %1"), name)), &menu,
                               [takeAway, name] { takeAway(name); });
        });
}

QWidget* makeKeyPanel(RecipeEditor& editor) {
    return new KeyPanel(editor);
}

} // namespace mortar::ui
