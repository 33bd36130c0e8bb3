#include "libcore/io/draw/colours.h"
#include "libcore/io/draw/graph/graph_thumbnail.h"
#include "libcore/verify/recipe/recipe_grower.h"
#include "libui/recipe/parts/part_forms.h"
#include "libui/shell/language.h"
#include "libui/widgets/controls.h"
#include "libui/widgets/dialogs.h"
#include "libui/widgets/drawing.h"
#include "libui/widgets/labels.h"
#include "libui/widgets/panels.h"
#include "libui/widgets/zoom_view.h"

#include <QDialog>
#include <QDialogButtonBox>

namespace mortar::ui {
namespace {

/// One step's graph, with the rooms that it added marked and in sight.
class GrowthView : public ZoomView {
public:
    explicit GrowthView(Recipe plain)
        : ZoomView({0.1, 0.17, 0.25, 0.35, 0.5, 0.65, 0.8, 1, 1.25}), shown_(std::move(plain)) {}

    const LevelGraph& graph() const { return shown_; }

    void showStep(const std::vector<GrowthStep>& steps, int step) {
        static_cast<LevelGraph&>(shown_) = steps[step].graph;
        picture_.emplace(shown_, userLanguage());
        const Names before = step == 0 ? Names() : roomNames(steps[step - 1].graph);
        marks_.chosenRooms.clear();
        QRectF added;
        for (int room = 0; room < std::ssize(shown_.rooms); ++room) {
            if (includes(before, shown_.rooms[room].name))
                continue;
            marks_.chosenRooms.insert(room);
            added |= picture_->boxOf(room);
        }
        QRectF least(0, 0, 720, 460);
        least.moveCenter(added.isNull() ? sight().center() : added.center());
        setContent(least | picture_->bounds());
        fit(least | added.adjusted(0, 0, 0, spacing::normal));
        viewport()->update();
    }

protected:
    void drawBackground(QPainter* painter, const QRectF& area) override {
        painter->fillRect(area, colours::ground);
        painter->setRenderHint(QPainter::Antialiasing);
        if (picture_)
            picture_->draw(*painter, area, marks_);
    }

private:
    Recipe shown_;
    std::optional<GraphPicture> picture_;
    GraphMarks marks_;
};

} // namespace

void replayGrowth(QWidget* parent, RecipeEditor& editor, Seed seed) {
    std::vector<GrowthStep> steps;
    const Recipe plain =
        waitFor([&] { return Recipe(RecipeGrower(editor.document().recipe()).grow(seed, 0, &steps)); });
    QDialog dialog(parent);
    dialog.setWindowTitle(phrase(Text::tr("Growth of Seed %1"), seed));
    auto* view = described(new GrowthView(plain), "growth",
                           Text::tr("The graph so far, with its newest rooms marked."));
    auto* whole = new Drawing(
        [view](QPainter& painter, const QRectF& box) { drawGraphThumbnail(painter, box, view->graph()); });
    whole->setFixedWidth(150);
    QLabel* words = named(plainLabel(), "growthWords");
    words->setMinimumHeight(2 * words->fontMetrics().height());
    auto* position =
        described(new QSlider(Qt::Horizontal), "growthStep", Text::tr("The step of the growth."));
    position->setRange(0, sizeOf(steps) - 1);
    position->setPageStep(1);
    const auto showStep = [&](int step) {
        view->showStep(steps, step);
        whole->update();
        words->setText(phrase(Text::tr("Step %1 of %2. %3"), step + 1, steps.size(), steps[step].words));
    };
    QObject::connect(position, &QSlider::valueChanged, &dialog, showStep);
    const auto stepBy = [position](int by) {
        return [position, by] { position->setValue(position->value() + by); };
    };
    QDialogButtonBox* buttons = dialogButtons(&dialog, QDialogButtonBox::Close);
    QPushButton* take = buttons->addButton(Text::tr("Make It the Recipe"), QDialogButtonBox::AcceptRole);
    described(take, "takeGrown",
              Text::tr("Replace the recipe with this graph, without parts or parameters, so that you can "
                       "edit it by hand. You can undo this."))
        ->setAutoDefault(false);
    dialog.setLayout(
        column({Grow{row({Grow{view}, whole})}, words,
                row({iconButton("growthBack", "previous", Text::tr("One step back."), stepBy(-1)),
                     Grow{position}, iconButton("growthOn", "next", Text::tr("One step on."), stepBy(1))}),
                buttons}));
    buttons->button(QDialogButtonBox::Close)->setDefault(true);
    dialog.resize(940, 620);
    position->setFocus();
    showStep(0);
    if (dialog.exec() != QDialog::Accepted)
        return;
    editor.openPart({});
    editor.editWhole(Text::tr("Take the grown graph"), [&plain](Recipe& recipe) { recipe = plain; });
}

} // namespace mortar::ui
