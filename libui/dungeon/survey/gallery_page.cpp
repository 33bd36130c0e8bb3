#include "libui/dungeon/survey/gallery_page.h"

#include "libcore/draw/attempt_picture.h"
#include "libcore/system/threads.h"
#include "libui/shell/language.h"

#include <QComboBox>
#include <QListWidget>

namespace mortar::ui {
namespace {

constexpr QSize exhibitSize{108, 72};

/// The order's first entry is by seed; then each figure has two, for falling and rising.
Figure figureOfOrder(int order) {
    return allFigures[(order - 1) / 2];
}

} // namespace

GalleryPage::GalleryPage(Inspection& inspection)
    : inspection_(inspection), first_(described(seedBox(), "galleryFirst", tr("The first seed."))),
      count_(described(spinBox(1, 1000, 50), "galleryCount", tr("How many seeds are shown."))),
      order_(described(new QComboBox, "galleryOrder", tr("The order of the dungeons."))),
      list_(new QListWidget) {
    first_->setValue(1);
    order_->addItem(tr("By seed"));
    for (const Figure figure : allFigures)
        order_->addItems({phrase(tr("%1, most first"), figureName(figure)),
                          phrase(tr("%1, least first"), figureName(figure))});
    describe(list_, "gallery", tr("Click a dungeon to show it."));
    list_->setViewMode(QListView::IconMode);
    list_->setMovement(QListView::Static);
    list_->setResizeMode(QListView::Adjust);
    list_->setIconSize(exhibitSize);
    list_->setSpacing(2);
    setPanelLayout(this,
                   column({row({count_, new QLabel(tr("seeds from")), first_, Stretch{}, order_}), list_}));

    connect(&inspection, &Inspection::searched, this, &GalleryPage::refresh);
    connect(first_, &QDoubleSpinBox::valueChanged, this, &GalleryPage::refresh);
    connect(count_, &QSpinBox::valueChanged, this, &GalleryPage::refresh);
    connect(order_, &QComboBox::currentIndexChanged, this, &GalleryPage::listExhibits);
    connect(list_, &QListWidget::itemSelectionChanged, this, [this] {
        if (const QList<QListWidgetItem*> chosen = list_->selectedItems(); !chosen.isEmpty())
            inspection_.setSeed(chosen[0]->data(Qt::UserRole).toUInt());
    });
}

void GalleryPage::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void GalleryPage::refresh() {
    const Request wanted{inspection_.recipe(), static_cast<Seed>(first_->value()), count_->value()};
    if (!isVisible() || wanted == request_)
        return;
    request_ = wanted;
    exhibits_.clear();
    showOnly(tr("Generating..."));
    job_.start([this, wanted, pixelRatio = devicePixelRatioF()](const Job::Channel& channel) {
        std::vector<Exhibit> exhibits;
        for (const PlanFigures& plan : measureSeeds(wanted.recipe, wanted.first, wanted.count,
                                                    onThreads(oneThreadACore, channel.stop())))
            if (!channel.stop().stop_requested())
                exhibits.push_back(
                    {plan, planThumbnail(wanted.recipe, replay(wanted.recipe, plan.seed, plan.attempt),
                                         exhibitSize, pixelRatio)});
        channel.send([this, exhibits] {
            exhibits_ = exhibits;
            listExhibits();
        });
    });
}

void GalleryPage::showOnly(const QString& note) {
    list_->clear();
    (new QListWidgetItem(note, list_))->setFlags({});
}

void GalleryPage::listExhibits() {
    const int order = order_->currentIndex();
    const auto rank = [order](const Exhibit& exhibit) {
        return std::pair(order == 0 ? 0 : exhibit.figures[figureOfOrder(order)] * (order % 2 == 1 ? -1 : 1),
                         exhibit.figures.seed);
    };
    std::sort(exhibits_.begin(), exhibits_.end(),
              [&rank](const Exhibit& one, const Exhibit& other) { return rank(one) < rank(other); });

    list_->clear();
    for (const Exhibit& exhibit : exhibits_) {
        const PlanFigures& plan = exhibit.figures;
        const QString text = order == 0 ? phrase(tr("Seed %1"), plan.seed)
                                        : phrase(tr("Seed %1 (%2)"), plan.seed, plan[figureOfOrder(order)]);
        auto* item = new QListWidgetItem(QPixmap::fromImage(exhibit.thumbnail), text, list_);
        item->setData(Qt::UserRole, plan.seed);
        QStringList lines;
        for (const Figure figure : allFigures)
            lines.push_back(phrase("%1: %2", figureName(figure), plan[figure]));
        item->setToolTip(plainToolTip(lines.join(u'\n')));
    }
    if (exhibits_.empty())
        showOnly(tr("None of these seeds has a dungeon."));
}

} // namespace mortar::ui
