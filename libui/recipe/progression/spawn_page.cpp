
#include "libcore/model/model_words.h"
#include "libcore/rooms/prefabs/prefab_maker.h"
#include "libcore/serialize/recipe/curves.h"
#include "libui/dungeon/survey/live_survey.h"
#include "libui/recipe/progression/live_proof.h"
#include "libui/recipe/recipe_form.h"
#include "libui/widgets/controls.h"
#include "libui/widgets/lists.h"
#include "libui/widgets/panels.h"

namespace mortar::ui {

namespace {

QStringList cellsOf(const SpawnEntry& entry) {
    const auto range = [](const Limits& limits) {
        return limits == Limits() ? QString() : toText(describeLimits(limits));
    };
    return {entry.type.empty() ? Text::tr("nothing") : toText(entry.type),
            QLocale().toString(entry.weight),
            toText(entry.cost),
            range(entry.depth),
            toTexts(entry.tags).join(", "),
            range(entry.count)};
}

class SpawnPage : public QWidget {
public:
    SpawnPage(RecipeEditor& editor, const LiveSurvey& survey)
        : editor_(editor),
          entries_(described(tableList(), "spawnEntries",
                             Text::tr("The entries that the table picks from. Click one to change it."))) {
        auto* form = new RecipeForm(editor, panelMargins);
        addTableRows(*form);
        addEntryRows(*form);
        panel_ = scrolling(form);
        setPanelLayout(
            this, column({makeHint(editor,
                                   Text::tr("A spawn table picks enemies or items for marked spots in rooms. "
                                            "Add one. Then paint its spots in a template or, in your own "
                                            "rooms, place objects whose type is the table's name."),
                                   [this] { return tables().empty(); }),
                          Grow{entries_, 2}, Grow{makeEncounterChart(survey), 3}}));

        connect(&editor, &RecipeEditor::changed, this, &SpawnPage::listEntries);
        // Queued, because the list is filled again.
        connect(
            entries_, &QTreeWidget::itemSelectionChanged, this,
            [this] {
                wantedEntry_ = std::max(0, entries_->currentIndex().row());
                emit editor_.changed();
            },
            Qt::QueuedConnection);
        listEntries();
    }

    QWidget* panel() const { return panel_; }

private:
    Names tables() const { return namesIn(editor_.recipe().spawnTables); }
    int place() const { return std::max(0, findName(tables(), wantedTable_)); }
    std::string name() const { return tables()[place()]; }
    const SpawnTable& table() const { return editor_.recipe().spawnTables.at(name()); }
    SpawnTable& table(Recipe& recipe) const { return recipe.spawnTables.at(name()); }
    int entryPlace() const {
        return tables().empty() ? none : std::min(wantedEntry_, sizeOf(table().entries) - 1);
    }
    const SpawnEntry& entry() const { return table().entries[entryPlace()]; }
    SpawnEntry& entry(Recipe& recipe) const { return table(recipe).entries[entryPlace()]; }

    std::set<std::string> spawnableTypes() const {
        const Names all = editor_.recipe().traits().hasOwnArt ? objectTypeNames(editor_.recipe())
                                                              : namesIn(editor_.library().objectTypes);
        std::set<std::string> types(all.begin(), all.end());
        std::erase_if(types, isEssential);
        return types;
    }

    void addTableRows(RecipeForm& form) {
        form.addButtons(button("addTable", Text::tr("Add Table"), Text::tr("Add a spawn table."),
                               [this] {
                                   wantedTable_ = uniqueName(Text::tr("enemies").toStdString(), tables());
                                   editor_.edit(Text::tr("Add spawn table"), [this](Recipe& recipe) {
                                       recipe.spawnTables[wantedTable_].entries.push_back(newEntry());
                                   });
                               }),
                        button("removeTable", Text::tr("Remove"),
                               Text::tr("Remove the selected table, and its spots."), [this] {
                                   if (!tables().empty())
                                       editor_.edit(Text::tr("Remove spawn table"), [this](Recipe& recipe) {
                                           removeSpawnTable(recipe, name());
                                       });
                               }));
        form.showWhen([this] { return !tables().empty(); });
        form.addChoice(
            {"spawnTable", Text::tr("Table"), Text::tr("The settings below apply to this table.")},
            [this] { return toTexts(tables()); }, [this] { return place(); },
            [this](Recipe& /*recipe*/, int index) { wantedTable_ = tables()[index]; });
        form.addText(
            {"tableName", Text::tr("Name"),
             Text::tr("The table's name. If you change it, its spots are updated.")},
            [this] { return name(); },
            [this](Recipe& recipe, const QString& text) {
                const std::string old = name();
                if (text.trimmed() == toText(old))
                    return;
                wantedTable_ = checkedName(text, tables());
                renameSpawnTable(recipe, old, wantedTable_);
            });
        form.addNumber(
                {"tableBudget", Text::tr("Budget"),
                 Text::tr("The highest total cost of the objects that this table puts in one room.")},
                none, limits::spawnCost, [this] { return table().budget.value_or(none); },
                [this](Recipe& recipe, int budget) {
                    table(recipe).budget = budget == none ? std::nullopt : std::optional(budget);
                })
            ->setSpecialValueText(Text::tr("no limit"));
        form.addButtons(
            button("addEntry", Text::tr("Add Entry"), Text::tr("Add an object that the table can pick."),
                   [this] {
                       wantedEntry_ = sizeOf(table().entries);
                       editor_.edit(Text::tr("Add entry"),
                                    [this](Recipe& recipe) { table(recipe).entries.push_back(newEntry()); });
                   }),
            button("removeEntry", Text::tr("Remove"), Text::tr("Remove the selected entry."), [this] {
                if (entryPlace() != none)
                    editor_.edit(Text::tr("Remove entry"), [this](Recipe& recipe) {
                        removeFromCurves(recipe, {"spawn_tables", name(), "entries"}, entryPlace());
                        table(recipe).entries.erase(table(recipe).entries.begin() + entryPlace());
                    });
            }));
        form.showWhen([this] { return !tables().empty() && editor_.recipe().traits().hasOwnArt; });
        form.addName(
            {"tableMarker", Text::tr("Markers"),
             Text::tr("In your prefabs, objects of this type mark the table's spots.")},
            Text::tr("same as the table's name"), Text::tr("Other Type"), [this] { return spawnableTypes(); },
            [this] { return table().marker; },
            [this](Recipe& recipe, const std::string& type) { table(recipe).marker = type; });
    }

    SpawnEntry newEntry() const {
        const std::set<std::string> types = spawnableTypes();
        return {types.empty() ? std::string() : *types.begin()};
    }

    void setType(Recipe& recipe, const std::string& type) const {
        if (isEssential(type))
            throw InputError(
                Message::tr("a \"%1\" is placed by the recipe's rooms and keys, so no table can spawn one.")
                    .with(type));
        if (!type.empty() && !recipe.traits().hasOwnArt && !editor_.library().objectTypes.contains(type))
            recipe.own.objectTypes[type] = {};
        entry(recipe).type = type;
    }

    void addEntryRows(RecipeForm& form) {
        form.showWhen([this] { return entryPlace() != none; });
        form.addName(
            {"entryType", Text::tr("Object"), Text::tr("The object that is put on the spot.")},
            Text::tr("nothing"), Text::tr("New Object Type"), [this] { return spawnableTypes(); },
            [this] { return entry().type; },
            [this](Recipe& recipe, const std::string& type) { setType(recipe, type); });
        form.addWeight(
            {"entryWeight", Text::tr("Weight"),
             Text::tr("How likely this entry is to be picked, relative to the others.")},
            [this] { return entry().weight; },
            [this](Recipe& recipe, double weight) { entry(recipe).weight = weight; });
        form.addNumber(
            {"entryCost", Text::tr("Cost"), Text::tr("How much of its room's budget this object uses.")}, 0,
            limits::spawnCost, [this] { return entry().cost; },
            [this](Recipe& recipe, int cost) { entry(recipe).cost = cost; });
        form.addRange(
            {"entryDepth", Text::tr("Depth"),
             Text::tr("The object appears only in rooms that are this many doors from the start.")},
            [this] { return entry().depth; },
            [this](Recipe& recipe) -> Limits& { return entry(recipe).depth; });
        form.addNames(
            {"entryTags", Text::tr("Tags"),
             Text::tr("The object appears only in rooms that have any of these tags.")},
            Text::tr("any room"), [this] { return tagNames(editor_.recipe()); },
            [this] { return entry().tags; }, [this](Recipe& recipe) -> Names& { return entry(recipe).tags; });
        form.addRange(
            {"entryCount", Text::tr("In all"), Text::tr("How many of this object a whole dungeon has.")},
            [this] { return entry().count; },
            [this](Recipe& recipe) -> Limits& { return entry(recipe).count; });
        form.addProperties(
            "entryProperties", [this] { return entry().properties; },
            [this](Recipe& recipe) -> Properties& { return entry(recipe).properties; });
    }

    void listEntries() {
        std::vector<QStringList> rows;
        for (const SpawnEntry& listed : tables().empty() ? std::vector<SpawnEntry>() : table().entries)
            rows.push_back(cellsOf(listed));
        const QSignalBlocker quiet(entries_);
        showTable(entries_,
                  {Text::tr("Object"), Text::tr("Weight"), Text::tr("Cost"), Text::tr("Depth"),
                   Text::tr("Tags"), Text::tr("In all")},
                  rows);
        entries_->setCurrentItem(entries_->topLevelItem(entryPlace()));
        entries_->setVisible(!tables().empty());
    }

    RecipeEditor& editor_;
    QTreeWidget* entries_;
    QWidget* panel_ = nullptr;
    std::string wantedTable_;
    int wantedEntry_ = 0;
};

} // namespace

Page makeSpawnPage(RecipeEditor& editor, const LiveSurvey& survey) {
    auto* lists = new SpawnPage(editor, survey);
    return {lists->panel(), lists};
}

} // namespace mortar::ui
