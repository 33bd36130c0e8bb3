#pragma once

#include "libcore/io/draw/graph/graph_picture.h"
#include "libcore/recipe/recipe_edits.h"
#include "libui/project/document.h"

namespace mortar::ui {

/// What the recipe workspace has chosen, and its way to change the recipe. Panels follow its signals; they do
/// not know each other.
class RecipeEditor : public QObject {
    Q_OBJECT

public:
    explicit RecipeEditor(Document& document);

    /// While a part is open, its rooms, links and keys stand in the place of the recipe's own, and there are
    /// no rules. So one graph editor and one form serve both.
    const Recipe& recipe() const { return view_ ? *view_ : document_.recipe(); }
    /// The open part, which may be a built-in one that the recipe does not have yet; empty if there is none.
    const std::string& part() const { return part_; }
    void openPart(const std::string& name);
    /// The whole recipe that a changed `recipe()` stands for.
    Recipe wholeOf(Recipe shown) const;
    const Document& document() const { return document_; }
    const Art& art() const { return document_.art(); }
    const TemplateLibrary& library() const { return library_; }
    const Findings& findings() const { return document_.findings(); }

    /// Makes one step that can be undone. If `change` throws an Error, or passes a limit, that is said and
    /// nothing changes. Returns whether the recipe changed.
    bool edit(const QString& description, const std::function<void(Recipe&)>& change);

    /// The same for the document's recipe, whichever part is open.
    bool editWhole(const QString& description, const std::function<void(Recipe&)>& change,
                   const RenamedRole& renamed = {});

    /// Asks for new values, in place of `present` ones that `find` finds.
    void editProperties(QWidget* parent, const Properties& present,
                        const std::function<Properties&(Recipe&)>& find);

    /// No room while several are chosen.
    GraphItem item() const { return {rooms_.size() == 1 ? *rooms_.begin() : none, link_}; }
    const std::set<int>& rooms() const { return rooms_; }
    /// `none` if there are no rules.
    int rule() const { return rule_; }
    const DrawingName& drawingName() const { return drawing_; }
    const Template& drawing() const { return drawing_.listIn(library_).at(drawing_.name); }
    void choose(GraphItem item);
    void chooseRooms(std::set<int> rooms);
    void chooseRule(int rule);
    void chooseDrawing(DrawingName drawing);

    /// Changes the chosen drawing. A built-in one is copied into the recipe first.
    void editDrawing(const QString& description, const std::function<void(Template&)>& change);

signals:
    /// The recipe, or what is chosen in it.
    void changed();
    void itemChosen();
    void partOpened();
    void ruleChosen();
    void drawingChosen();
    void said(const QString& message);

private:
    void follow();

    Document& document_;
    TemplateLibrary library_;
    std::string part_;
    std::optional<Recipe> view_;

    std::set<int> rooms_{0};
    int link_ = none;
    int rule_ = 0;
    DrawingName drawing_;
};

/// The text without spaces at its ends. Throws InputError if that cannot be a name, or is one of `taken`.
std::string checkedName(const QString& text, const Names& taken = {});

} // namespace mortar::ui
