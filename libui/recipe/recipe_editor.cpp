#include "libui/recipe/recipe_editor.h"

#include "libcore/serialize/recipe/curves.h"
#include "libcore/serialize/recipe/grammar_file.h"
#include "libcore/serialize/recipe/recipe_file.h"
#include "libcore/serialize/stored_size.h"
#include "libui/shell/language.h"
#include "libui/widgets/property_dialog.h"

#include <nlohmann/json.hpp>

namespace mortar::ui {

namespace {

/// Doing it twice changes nothing.
void swapWithPart(Recipe& recipe, const std::string& part) {
    std::swap(static_cast<LevelGraph&>(recipe), static_cast<LevelGraph&>(recipe.parts.at(part)));
}

/// A recipe that was broken at another value before may be edited, or it could never be mended.
void requireOtherValuesUnbroken(const Recipe& before, const Recipe& after) {
    try {
        requireReadableThroughout(before);
    } catch (const InputError&) {
        return;
    }
    requireReadableThroughout(after);
}

} // namespace

RecipeEditor::RecipeEditor(Document& document) : document_(document) {
    connect(&document, &Document::recipeChanged, this, &RecipeEditor::follow);
    connect(&document, &Document::findingsChanged, this, &RecipeEditor::changed);
    connect(&document, &Document::replaced, this, [this] {
        rooms_ = {0};
        link_ = none;
    });
    connect(&document, &Document::recipeReplaced, this, [this] { part_.clear(); });
    follow();
}

void RecipeEditor::follow() {
    const Recipe& whole = document_.recipe();
    if (!whole.parts.contains(part_) && !builtInParts().contains(part_))
        part_.clear();
    view_.reset();
    if (!part_.empty()) {
        view_ = whole;
        view_->rules.clear();
        if (!whole.parts.contains(part_))
            view_->parts[part_] = builtInPartFor(whole, part_);
        swapWithPart(*view_, part_);
    }
    library_ = libraryOf(recipe().own);

    rooms_.erase(rooms_.upper_bound(recipe().exitSpec()), rooms_.end());
    link_ = link_ < std::ssize(recipe().links) ? link_ : none;
    rule_ = std::min(std::max(rule_, 0), sizeOf(recipe().rules) - 1);
    if (!drawing_.listIn(library_).contains(drawing_.name))
        drawing_ = {false, library_.templates.begin()->first};
    emit changed();
}

void RecipeEditor::openPart(const std::string& name) {
    if (std::exchange(part_, name) == name)
        return;
    rooms_.clear();
    link_ = none;
    follow();
    emit partOpened();
}

Recipe RecipeEditor::wholeOf(Recipe shown) const {
    if (view_) {
        swapWithPart(shown, part_);
        shown.rules = document_.recipe().rules;
    }
    return shown;
}

bool RecipeEditor::edit(const QString& description, const std::function<void(Recipe&)>& change) {
    return editWhole(description, [&](Recipe& whole) {
        if (!view_) {
            change(whole);
            return;
        }
        Recipe shown = *view_;
        change(shown);
        if (shown != *view_)
            whole = wholeOf(std::move(shown));
    });
}

bool RecipeEditor::editWhole(const QString& description, const std::function<void(Recipe&)>& change,
                             const RenamedRole& renamed) {
    const Recipe& present = document_.recipe();
    Recipe edited = present;
    try {
        change(edited);
        addNamedBuiltInParts(edited);
        if (edited != present)
            dropUnnamedBuiltInParts(edited);
        requireReadable(edited);
        // Curves follow one edit at a time, after which their places in the file are certain again.
        if (edited.curves.written && edited != present) {
            edited = rereadFrom(recipeJson(edited), edited);
            requireOtherValuesUnbroken(present, edited);
        }
    } catch (const Error& error) {
        emit said(phrase(tr("Not changed: %1"), error.message()));
        edited = present;
    }
    const bool differs = edited != present;
    // Without a change, controls must go back to what the recipe says.
    if (differs)
        document_.changeRecipe(std::move(edited), description, renamed);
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
