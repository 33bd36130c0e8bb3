#include "libcore/base/limits.h"
#include "libcore/base/text/names.h"
#include "libcore/recipe/recipe.h"
#include "libcore/verify/rules/rule_type.h"
#include "libui/recipe/forms.h"
#include "libui/recipe/recipe_form.h"
#include "libui/recipe/templates/template_view.h"
#include "libui/shell/language.h"
#include "libui/shell/tile_tools.h"
#include "libui/widgets/controls.h"
#include "libui/widgets/panels.h"

#include <QLineEdit>

namespace mortar::ui {
namespace {

class TemplatePanel : public QWidget {
public:
    TemplatePanel(RecipeEditor& editor, const Inspection& inspection)
        : editor_(editor), pictures_(editor, inspection), brushes_(new BrushList(editor, pictures_)),
          view_(new TemplateView(editor, pictures_, *brushes_)),
          drawings_(narrowChoice("drawings", Text::tr("The template that you are painting. If you paint on a "
                                                      "built-in one, the recipe gets its own copy."))) {
        drawings_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        drawings_->setMaxVisibleItems(30);

        setPanelLayout(
            this,
            column(
                {drawings_,
                 row({button("newTemplate", Text::tr("New Template"),
                             Text::tr("Add a template for event rooms."), [this] { addDrawing(false); }),
                      button("newPattern", Text::tr("New Filler Template"),
                             Text::tr("Add a drawing of one chunk, which fillers of all sizes may then get."),
                             [this] { addDrawing(true); }),
                      button("removeDrawing", Text::tr("Remove"),
                             Text::tr("Remove this template from the recipe. A built-in one goes back to its "
                                      "original."),
                             [this] { removeDrawing(); })}),
                 makeForm(), brushes_}));

        connect(&editor, &RecipeEditor::changed, this, &TemplatePanel::listDrawings);
        connect(
            drawings_, &QComboBox::activated, this,
            [this](int index) { editor_.chooseDrawing(names_[index]); }, Qt::QueuedConnection);

        listDrawings();
    }

    QWidget* view() const { return view_; }

private:
    const DrawingName& chosen() const { return editor_.drawingName(); }
    Names namesLike(const DrawingName& drawing) const { return namesIn(drawing.listIn(editor_.library())); }

    QWidget* makeForm() {
        auto* form = new RecipeForm(editor_);
        QLineEdit* name = form->addText(
            {"drawingName", Text::tr("Name"),
             Text::tr("The template's name. If you change it, the rooms and rules that use it are updated.")},
            [this] { return chosen().name; },
            [this](Recipe& recipe, const QString& text) {
                if (text.trimmed() == toText(chosen().name))
                    return;
                renamed_ = {chosen().isPattern, checkedName(text, namesLike(chosen()))};
                chosen().listIn(recipe.own)[chosen().name] = editor_.drawing();
                renameDrawing(recipe, chosen(), renamed_->name);
                renameTag(recipe, chosen().name, renamed_->name);
            });
        connect(name, &QLineEdit::editingFinished, this, [this] {
            if (const auto renamed = std::exchange(renamed_, std::nullopt);
                renamed && renamed->listIn(editor_.library()).contains(renamed->name))
                editor_.chooseDrawing(*renamed);
        });
        form->showWhen([this] { return !chosen().isPattern; });
        form->addPair(
            {"drawingSize", Text::tr("Size"), Text::tr("Width and height in chunks.")}, "x", {1, 1},
            {limits::roomSide, limits::roomSide}, [this] { return editor_.drawing().chunks; },
            [this](Recipe& recipe, Size chunks) {
                Template drawing = resized(editor_.drawing(), Rect::of(chunks).scaled(recipe.chunk).size(),
                                           recipe.own.tiles);
                drawing.chunks = chunks;
                std::erase_if(drawing.noDoors,
                              [chunks](Edge edge) { return edge.along >= lengthOf(chunks, edge.side); });
                recipe.own.templates[chosen().name] = std::move(drawing);
            });
        form->showWhen([this] { return chosen().isPattern; });
        addBagRow(*form,
                  {"inSmallBag", Text::tr("In small fillers"),
                   Text::tr("How many copies of this template are in the shuffle bag of 1x1 fillers. With 0, "
                            "they never get it.")},
                  &Recipe::smallPatterns);
        addBagRow(*form,
                  {"inLargeBag", Text::tr("In large fillers"),
                   Text::tr("How many copies of this template are in the shuffle bag of larger fillers. With "
                            "0, they never get it.")},
                  &Recipe::largePatterns);
        return form;
    }

    void addBagRow(RecipeForm& form, const RecipeForm::Field& field, std::vector<std::string> Recipe::*bag) {
        constexpr int mostCopies = 20;
        form.addNumber(
            field, 0, mostCopies,
            [this, bag] {
                const std::vector<std::string>& names = editor_.recipe().*bag;
                return static_cast<int>(std::ranges::count(names, chosen().name));
            },
            [this, bag](Recipe& recipe, int copies) {
                std::erase(recipe.*bag, chosen().name);
                (recipe.*bag).insert((recipe.*bag).end(), copies, chosen().name);
            });
    }

    void listDrawings() {
        drawings_->clear();
        names_.clear();
        for (const bool isPattern : {false, true}) {
            for (const std::string& name : namesLike({isPattern})) {
                const DrawingName& drawing = names_.emplace_back(DrawingName{isPattern, name});
                const QString title =
                    phrase(isPattern ? Text::tr("Filler: %1") : Text::tr("Event room: %1"), name);
                drawings_->addItem(drawing.listIn(editor_.recipe().own).contains(drawing.name)
                                       ? title
                                       : phrase(Text::tr("%1 (built in)"), title));
                if (drawing == chosen())
                    drawings_->setCurrentIndex(drawings_->count() - 1);
            }
        }
    }

    void addDrawing(bool isPattern) {
        const DrawingName added{
            isPattern, uniqueName((isPattern ? Text::tr("my filler") : Text::tr("my room")).toStdString(),
                                  namesLike({isPattern}))};
        const bool done = editor_.edit(
            isPattern ? Text::tr("Add filler template") : Text::tr("Add template"), [&added](Recipe& recipe) {
                added.listIn(recipe.own)[added.name] = added.isPattern
                                                           ? Template{TileMap(recipe.chunk, Tile::Floor)}
                                                           : bareTemplate({1, 1}, recipe.chunk);
                if (added.isPattern)
                    for (auto* bag : {&recipe.smallPatterns, &recipe.largePatterns})
                        bag->push_back(added.name);
            });
        if (done)
            editor_.chooseDrawing(added);
    }

    void removeDrawing() {
        editor_.edit(Text::tr("Remove template"), [this](Recipe& recipe) {
            chosen().listIn(recipe.own).erase(chosen().name);
            if (!chosen().listIn(builtInTemplates()).contains(chosen().name))
                stopUsing(recipe, chosen());
        });
    }

    RecipeEditor& editor_;
    TemplatePictures pictures_;
    BrushList* brushes_;
    TemplateView* view_;
    QComboBox* drawings_;

    std::vector<DrawingName> names_;

    std::optional<DrawingName> renamed_;
};

} // namespace

Page makeTemplatePage(RecipeEditor& editor, const Inspection& inspection, QToolBar* tools) {
    auto* panel = new TemplatePanel(editor, inspection);
    return {scrolling(panel), withTools(tools, panel->view())};
}

} // namespace mortar::ui
