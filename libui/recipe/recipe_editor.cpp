#include "libui/recipe/recipe_editor.h"

#include "libcore/base/error.h"
#include "libcore/base/limits.h"
#include "libcore/base/names.h"
#include "libcore/recipe/built_in_recipes.h"
#include "libcore/rules/rule_type.h"
#include "libui/shell/language.h"
#include "libui/widgets/property_dialog.h"

namespace mortar::ui {
namespace {

/// A recipe past these could be saved, but not opened again.
void checkEditLimits(const Recipe& recipe) {
    const auto check = [](std::size_t count, int most) {
        if (static_cast<int>(count) > most)
            throw InputError(Message::tr("there are %1, and the limit is %2.").with(count, most));
    };
    check(recipe.rooms.size(), limits::rooms);
    check(recipe.links.size(), limits::links);
    check(recipe.rules.size(), limits::rules);
    check(recipe.quotas.size(), limits::rules);
    check(recipe.sources.size(), limits::sources);
    check(recipe.keys.size(), limits::keys);
    check(recipe.propertyTypes.size(), limits::properties);
    check(recipe.own.tiles.own.size(), limits::tileKinds);
    for (const RoomSpec& room : recipe.rooms)
        check(room.gives.size(), limits::keysInOnePlace);
    for (const Link& link : recipe.links)
        check(link.gate.lock.size(), limits::keysInOnePlace);
    for (const auto& table : recipe.spawnTables)
        check(table.second.entries.size(), limits::drawings);
    if (std::any_of(recipe.rules.begin(), recipe.rules.end(), isBlank))
        throw InputError(Message::tr("at least one must stay chosen."));
    for (const Quota& quota : recipe.quotas)
        if (quota.pool.empty())
            throw InputError(Message::tr("at least one must stay chosen."));
    for (const std::size_t drawings : {recipe.own.templates.size(), recipe.own.patterns.size(),
                                       recipe.own.objectTypes.size(), recipe.spawnTables.size()})
        check(drawings, limits::drawings);
    for (const std::size_t patterns : {recipe.smallPatterns.size(), recipe.largePatterns.size()}) {
        check(patterns, 2 * limits::drawings);
        if (patterns == 0)
            throw InputError(Message::tr("a bag must keep at least one pattern."));
    }
}

} // namespace

RecipeEditor::RecipeEditor(Document& document) : document_(document) {
    connect(&document, &Document::recipeChanged, this, &RecipeEditor::follow);
    connect(&document, &Document::findingsChanged, this, &RecipeEditor::changed);
    connect(&document, &Document::replaced, this, [this] {
        rooms_ = {0};
        link_ = none;
    });
    follow();
}

void RecipeEditor::follow() {
    library_ = libraryOf(recipe());

    rooms_.erase(rooms_.upper_bound(recipe().exitSpec()), rooms_.end());
    link_ = link_ < std::ssize(recipe().links) ? link_ : none;
    rule_ = std::min(std::max(rule_, 0), static_cast<int>(recipe().rules.size()) - 1);
    if (!drawing_.listIn(library_).contains(drawing_.name))
        drawing_ = {false, library_.templates.begin()->first};
    emit changed();
}

bool RecipeEditor::edit(const QString& description, const std::function<void(Recipe&)>& change) {
    Recipe edited = recipe();
    try {
        change(edited);
        checkEditLimits(edited);
    } catch (const Error& error) {
        emit said(phrase(tr("Not changed: %1"), error.message()));
        edited = recipe();
    }
    const bool differs = edited != recipe();
    // Without a change, controls must go back to what the recipe says.
    if (differs)
        document_.changeRecipe(std::move(edited), description);
    else
        emit changed();
    return differs;
}

void RecipeEditor::editProperties(QWidget* parent, const Properties& present,
                                  const std::function<Properties&(Recipe&)>& find) {
    PropertyDialog dialog(parent, recipe().propertyTypes, present);
    if (dialog.exec() != QDialog::Accepted)
        return;
    edit(tr("Change properties"), [&](Recipe& edited) {
        for (const std::string& name : dialog.deleted())
            removePropertyType(edited, name);
        edited.propertyTypes = dialog.types();
        find(edited) = dialog.values();
    });
}

void RecipeEditor::choose(GraphPart part) {
    rooms_ = part.room == none ? std::set<int>() : std::set{part.room};
    link_ = part.link;
    emit changed();
    emit partChosen();
}

void RecipeEditor::chooseRooms(std::set<int> rooms) {
    rooms_ = std::move(rooms);
    link_ = none;
    emit changed();
    emit partChosen();
}

void RecipeEditor::chooseRule(int rule) {
    rule_ = rule;
    emit changed();
    emit ruleChosen();
}

void RecipeEditor::chooseDrawing(DrawingName drawing) {
    drawing_ = std::move(drawing);
    emit changed();
    emit drawingChosen();
}

void RecipeEditor::editDrawing(const QString& description, const std::function<void(Template&)>& change) {
    edit(description, [&](Recipe& edited) {
        Template painted = drawing();
        change(painted);
        if (painted != drawing())
            drawing_.listIn(edited.own)[drawing_.name] = std::move(painted);
    });
}

std::string checkedName(const QString& text, const Names& taken) {
    std::string name = text.trimmed().toStdString();
    if (const Message fault = faultOfName(name); !fault.empty())
        throw InputError(fault);
    if (std::find(taken.begin(), taken.end(), name) != taken.end())
        throw InputError(nameIsTaken(name));
    return name;
}

} // namespace mortar::ui
