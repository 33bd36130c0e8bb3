#include "libcore/art/looks.h"
#include "libcore/base/limits.h"
#include "libcore/base/names.h"
#include "libcore/recipe/built_in_recipes.h"
#include "libcore/recipe/template_file.h"
#include "libcore/words/art_words.h"
#include "libui/recipe/forms.h"
#include "libui/recipe/recipe_form.h"
#include "libui/recipe/template_view.h"
#include "libui/shell/form_dialog.h"
#include "libui/shell/language.h"
#include "libui/shell/widgets.h"

#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>

namespace mortar::ui {
namespace {

class TemplatePanel : public QWidget {
public:
    TemplatePanel(RecipeEditor& editor, const std::function<const Look&()>& look)
        : editor_(editor), look_(look), view_(new TemplateView(editor, look)),
          drawings_(described(new QComboBox, "drawings",
                              Text::tr("Painting on a built-in one gives the recipe its own copy."))),
          brushes_(described(new QListWidget, "brushes",
                             Text::tr("Drag with the left button to paint, and with the right to erase. "
                                      "Arrow keys, Enter and Backspace do the same."))) {
        drawings_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        drawings_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        drawings_->setMaxVisibleItems(30);
        brushes_->setIconSize({24, 24});
        brushes_->setUniformItemSizes(true);
        auto* side = new QWidget;
        side->setLayout(
            column({makeForm(), brushes_,
                    row({button("newObjectType", Text::tr("New Object..."),
                                Text::tr("Add an object type of your own. A sheet's role gives it a sprite."),
                                [this] { addObjectType(); }),
                         button("removeObjectType", Text::tr("Remove"),
                                Text::tr("Remove the chosen object type, if it is your own."),
                                [this] { removeChosenType(); })})}));
        side->layout()->setContentsMargins({});
        side->setFixedWidth(std::max(215, 30 * fontMetrics().averageCharWidth()));
        setPanelLayout(
            this,
            column(
                {row({drawings_,
                      button("newTemplate", Text::tr("New Template"), Text::tr("For event rooms."),
                             [this] { addDrawing(false); }),
                      button("newPattern", Text::tr("New Pattern"),
                             Text::tr("For one chunk of a filler. It goes in both bags."),
                             [this] { addDrawing(true); }),
                      button("removeDrawing", Text::tr("Remove"),
                             Text::tr(
                                 "Remove the recipe's own drawing. A built-in one goes back to what it was."),
                             [this] { removeDrawing(); })}),
                 row({side, view_})}));
        setFocusProxy(view_);

        connect(&editor, &RecipeEditor::changed, this, &TemplatePanel::listDrawings);
        connect(
            drawings_, &QComboBox::activated, this,
            [this](int index) { editor_.chooseDrawing(names_[index]); }, Qt::QueuedConnection);
        connect(brushes_, &QListWidget::currentRowChanged, this, [this](int index) {
            if (index >= 0)
                view_->setBrush(brushList_[index]);
        });
        listDrawings();
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { listBrushes(); }

private:
    const DrawingName& chosen() const { return editor_.drawingName(); }
    Names namesLike(const DrawingName& drawing) const { return namesIn(drawing.listIn(editor_.library())); }

    QWidget* makeForm() {
        auto* form = new RecipeForm(editor_);
        form->layout()->setContentsMargins({});
        QLineEdit* name = form->addText(
            {"drawingName", Text::tr("Name"), Text::tr("Rooms and bags follow a new name.")},
            [this] { return chosen().name; },
            [this](Recipe& recipe, const QString& text) {
                if (text.trimmed() == toText(chosen().name))
                    return;
                renamed_ = {chosen().isPattern, checkedName(text, namesLike(chosen()))};
                chosen().listIn(recipe.own)[chosen().name] = editor_.drawing();
                renameDrawing(recipe, chosen(), renamed_->name);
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
                Template resized = stretched(editor_.drawing(), Rect::of(chunks).scaled(recipe.chunk).size());
                resized.chunks = chunks;
                std::set<std::pair<int, int>> taken;
                std::erase_if(resized.spots, [&taken](const Spot& spot) {
                    return !taken.emplace(spot.at.x, spot.at.y).second;
                });
                std::erase_if(resized.noDoors,
                              [chunks](Edge edge) { return edge.along >= lengthOf(chunks, edge.side); });
                recipe.own.templates[chosen().name] = std::move(resized);
            });
        form->showWhen([this] { return chosen().isPattern; });
        addBagRow(*form,
                  {"inSmallBag", Text::tr("Small bag"),
                   Text::tr("How often it is in the bag that 1x1 fillers draw from.")},
                  &Recipe::smallPatterns);
        addBagRow(*form,
                  {"inLargeBag", Text::tr("Large bag"),
                   Text::tr("How often it is in the bag that larger fillers draw from.")},
                  &Recipe::largePatterns);
        return form;
    }

    void addBagRow(RecipeForm& form, const RecipeForm::Field& field, std::vector<std::string> Recipe::*bag) {
        constexpr int mostCopies = 20;
        form.addNumber(
            field, 0, mostCopies,
            [this, bag] {
                const std::vector<std::string>& names = editor_.recipe().*bag;
                return static_cast<int>(std::count(names.begin(), names.end(), chosen().name));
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
                    phrase(isPattern ? Text::tr("Pattern: %1") : Text::tr("Template: %1"), name);
                drawings_->addItem(drawing.listIn(editor_.recipe().own).contains(drawing.name)
                                       ? title
                                       : phrase(Text::tr("%1 (built in)"), title));
                if (drawing == chosen())
                    drawings_->setCurrentIndex(drawings_->count() - 1);
            }
        }
        if (isVisible() && objectTypes_ != namesIn(editor_.library().objectTypes))
            listBrushes();
    }

    void listBrushes() {
        const int row = brushes_->currentRow();
        const TemplateBrush current = row < 0 ? TemplateBrush(Tile::Pillar) : brushList_[row];
        brushes_->clear();
        brushList_.clear();
        const auto add = [&](const TemplateBrush& brush, const QString& name, const Template& sample) {
            brushList_.push_back(brush);
            auto* item = new QListWidgetItem(
                QPixmap::fromImage(pictureOf(sample, sample.tiles.bounds(), editor_.library(), look_())),
                name, brushes_);
            if (brush == current || brushes_->count() == 1)
                brushes_->setCurrentItem(item);
        };
        for (std::size_t index = 0; index < tileTraits.size(); ++index)
            if (const auto tile = static_cast<Tile>(index); isPaintable(tile))
                add(tile, toText(artName(traitsOf(tile).name)), {TileMap({1, 1}, tile)});
        for (const auto& type : editor_.library().objectTypes)
            add(type.first, toText(artName(type.first)),
                {TileMap(type.second.size, Tile::Floor), {{{}, {type.first}}}});
        objectTypes_ = namesIn(editor_.library().objectTypes);
    }

    void addDrawing(bool isPattern) {
        const DrawingName added{
            isPattern, uniqueName((isPattern ? Text::tr("my pattern") : Text::tr("my room")).toStdString(),
                                  namesLike({isPattern}))};
        const bool done = editor_.edit(
            isPattern ? Text::tr("Add pattern") : Text::tr("Add template"), [&added](Recipe& recipe) {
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
        editor_.edit(Text::tr("Remove drawing"), [this](Recipe& recipe) {
            chosen().listIn(recipe.own).erase(chosen().name);
            if (!chosen().listIn(builtInTemplates()).contains(chosen().name))
                stopUsing(recipe, chosen());
        });
    }

    void addObjectType() {
        FormDialog dialog(this, Text::tr("New Object Type"));
        const QLineEdit* name = dialog.addText(Text::tr("Name"), Text::tr("chest"));
        auto* ground = new QComboBox;
        ground->addItems({Text::tr("On the floor, and always within reach"),
                          Text::tr("Anywhere on the floor"), Text::tr("In water")});
        dialog.addRow(Text::tr("Stands"), ground);
        if (!dialog.ask())
            return;
        const bool done = editor_.edit(Text::tr("Add object type"), [&](Recipe& recipe) {
            recipe.own.objectTypes[checkedName(name->text(), objectTypes_)] = {
                .mustBeReached = ground->currentIndex() == 0, .swims = ground->currentIndex() == 2};
        });
        if (done)
            brushes_->setCurrentRow(static_cast<int>(
                std::find(brushList_.begin(), brushList_.end(), TemplateBrush(checkedName(name->text()))) -
                brushList_.begin()));
    }

    void removeChosenType() {
        const auto* type = std::get_if<std::string>(&brushList_[brushes_->currentRow()]);
        if (type != nullptr && editor_.recipe().own.objectTypes.contains(*type))
            editor_.edit(Text::tr("Remove object type"),
                         [name = *type](Recipe& recipe) { removeObjectType(recipe, name); });
        else
            emit editor_.said(Text::tr("Choose one of your own object types to remove."));
    }

    RecipeEditor& editor_;
    std::function<const Look&()> look_;
    TemplateView* view_;
    QComboBox* drawings_;
    QListWidget* brushes_;
    std::vector<DrawingName> names_;
    std::vector<TemplateBrush> brushList_;
    Names objectTypes_;
    std::optional<DrawingName> renamed_;
};

} // namespace

QWidget* makeTemplatePanel(RecipeEditor& editor, const std::function<const Look&()>& look) {
    return new TemplatePanel(editor, look);
}

} // namespace mortar::ui
