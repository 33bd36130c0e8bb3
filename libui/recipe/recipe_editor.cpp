#include "libui/recipe/recipe_editor.h"

#include "libcore/serialize/stored_size.h"
#include "libui/shell/language.h"
#include "libui/widgets/property_dialog.h"

namespace mortar::ui {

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
    library_ = libraryOf(recipe().own);

    rooms_.erase(rooms_.upper_bound(recipe().exitSpec()), rooms_.end());
    link_ = link_ < std::ssize(recipe().links) ? link_ : none;
    rule_ = std::min(std::max(rule_, 0), sizeOf(recipe().rules) - 1);
    if (!drawing_.listIn(library_).contains(drawing_.name))
        drawing_ = {false, library_.templates.begin()->first};
    emit changed();
}

bool RecipeEditor::edit(const QString& description, const std::function<void(Recipe&)>& change) {
    Recipe edited = recipe();
    try {
        change(edited);
        requireReadable(edited);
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
        // First, since finding them may copy a drawing into the recipe.
        Properties& values = find(edited);
        for (const std::string& name : dialog.deleted())
            removePropertyType(edited, name);
        edited.propertyTypes = dialog.types();
        values = dialog.values();
    });
}

void RecipeEditor::choose(GraphItem item) {
    rooms_ = item.room == none ? std::set<int>() : std::set{item.room};
    link_ = item.link;
    emit changed();
    emit itemChosen();
}

void RecipeEditor::chooseRooms(std::set<int> rooms) {
    rooms_ = std::move(rooms);
    link_ = none;
    emit changed();
    emit itemChosen();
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
    if (includes(taken, name))
        throw InputError(nameIsTaken(name));
    return name;
}

} // namespace mortar::ui
