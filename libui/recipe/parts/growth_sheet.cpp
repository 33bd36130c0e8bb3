#include "libcore/io/draw/colours.h"
#include "libcore/io/draw/graph/graph_thumbnail.h"
#include "libcore/verify/recipe/recipe_grower.h"
#include "libui/recipe/parts/part_forms.h"
#include "libui/shell/language.h"
#include "libui/widgets/controls.h"
#include "libui/widgets/labels.h"
#include "libui/widgets/lists.h"
#include "libui/widgets/panels.h"

namespace mortar::ui {
namespace {

class GrowthSheet : public QWidget {
public:
    GrowthSheet(RecipeEditor& editor, const Inspection& inspection)
        : editor_(editor), inspection_(inspection),
          list_(described(
              new QListWidget, "grownGraphs",
              Text::tr("The graphs that some seeds give. Click one to see step by step how it was built."))) {
        showAsIcons(list_);
        list_->setIconSize(pictureSize);
        list_->setGridSize(pictureSize + QSize(spacing::small, fontMetrics().height() + spacing::normal));
        list_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
        list_->setSelectionMode(QAbstractItemView::NoSelection);
        list_->setFrameShape(QFrame::NoFrame);
        list_->viewport()->setBackgroundRole(QPalette::Window);
        list_->viewport()->setCursor(Qt::PointingHandCursor);
        list_->setFixedWidth(2 * list_->gridSize().width() +
                             style()->pixelMetric(QStyle::PM_ScrollBarExtent) + spacing::small);
        setPanelLayout(this, column({sectionLabel(Text::tr("Grown graphs")), list_}),
                       {spacing::small, spacing::small, 0, 0});
        setEmptyNote(list_, Text::tr("No graphs are shown while the recipe has errors."));
        connect(&editor.document(), &Document::recipeChanged, this, [this] { grow(); });
        connect(&inspection, &Inspection::searched, this, [this] {
            if (first_ != inspection_.seed())
                grow();
        });
        onChoice(list_,
                 [this](const QModelIndex& index) { replayGrowth(this, editor_, first_ + index.row()); });
        hide();
    }

private:
    static constexpr QSize pictureSize{92, 150};
    static constexpr int graphs = 12;

    void grow() {
        const Document& document = editor_.document();
        setVisible(document.recipe().grows());
        first_ = inspection_.seed();
        if (!document.recipe().grows() || document.hasFaults()) {
            job_.cancel();
            list_->clear();
            return;
        }
        job_.start([this, recipe = document.recipe(), first = first_](const Job::Channel& channel) {
            RecipeGrower grower(recipe);
            std::vector<LevelGraph> grown;
            for (int index = 0; index < graphs && !channel.isStopped(); ++index)
                grown.push_back(static_cast<const LevelGraph&>(grower.grow(first + index, 0)));
            channel.send([this, grown] { showGraphs(grown); });
        });
    }

    void showGraphs(const std::vector<LevelGraph>& grown) {
        setRowCount(list_, sizeOf(grown));
        for (int index = 0; index < list_->count(); ++index) {
            QPixmap picture(pictureSize * devicePixelRatioF());
            picture.setDevicePixelRatio(devicePixelRatioF());
            {
                QPainter painter(&picture);
                drawGraphThumbnail(painter, QRectF({}, pictureSize), grown[index]);
            }
            QListWidgetItem* card = list_->item(index);
            card->setIcon(pictureIcon(picture));
            card->setText(toText(Message::tr("%n {room|rooms}", nullptr, sizeOf(grown[index].rooms))));
            card->setToolTip(plainToolTip(
                phrase(Text::tr("Seed %1. Click to see how its graph was built."), first_ + index)));
        }
    }

    RecipeEditor& editor_;
    const Inspection& inspection_;
    QListWidget* list_;
    Seed first_ = 0;
    Job job_{[this](const Message& failure) {
        list_->clear();
        emit editor_.said(toText(failure));
    }};
};

} // namespace

QWidget* makeGrowthSheet(RecipeEditor& editor, const Inspection& inspection) {
    return new GrowthSheet(editor, inspection);
}

} // namespace mortar::ui
