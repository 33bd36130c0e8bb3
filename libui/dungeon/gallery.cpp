#include "libui/dungeon/gallery.h"

#include "libcore/explain/survey_words.h"
#include "libcore/generate/generation.h"
#include "libcore/io/draw/attempt_picture.h"
#include "libcore/io/threads.h"
#include "libui/shell/language.h"
#include "libui/theme/theme.h"
#include "libui/widgets/controls.h"
#include "libui/widgets/labels.h"
#include "libui/widgets/lists.h"
#include "libui/widgets/panels.h"

#include <QFormLayout>
#include <QScrollBar>

namespace mortar::ui {
namespace {

/// The order's first entry is by seed; then each figure has two, for falling and rising.
Figure figureOfOrder(int order) {
    return allFigures[(order - 1) / 2];
}

} // namespace

Gallery::Gallery(Inspection& inspection)
    : inspection_(inspection), first_(described(seedBox(), "galleryFirst", tr("The first seed."))),
      count_(described(spinBox(1, 1000, 50), "galleryCount", tr("How many seeds are shown."))),
      order_(narrowChoice("galleryOrder", tr("The order of the dungeons."))), chosen_(headingLabel()),
      figures_(described(
          tableList(), "galleryFigures",
          tr("The selected dungeon's figures, beside the lowest and highest of all that are shown."))),
      list_(described(new CardList, "gallery",
                      tr("Click a dungeon to select it, and double-click to see its map."))),
      cardPage_(packed(row({list_}))),
      measuring_([this](const Message& failure) { setEmptyNote(list_, toText(failure)); }),
      drawing_([this](const Message& failure) { chosen_->setText(toText(failure)); }) {
    first_->setValue(1);
    order_->addItem(tr("By seed"));
    for (const Figure figure : allFigures)
        order_->addItems({phrase(tr("%1, most first"), figureName(figure)),
                          phrase(tr("%1, least first"), figureName(figure))});
    cardPage_->layout()->setContentsMargins(spacing::wide, spacing::wide, 0, 0);
    cardPage_->setFocusProxy(list_);
    setEmptyNote(figures_, tr("Click a dungeon to see its figures."));
    auto* form = new QFormLayout;
    form->addRow(tr("Order"), order_);
    form->addRow(tr("First seed"), first_);
    form->addRow(tr("Seeds"), count_);
    setPanelLayout(this, column({form, sectionLabel(tr("Selected")), chosen_, figures_,
                                 button("showChosen", tr("Show Its Map"),
                                        tr("Open the selected dungeon on the map, where you can edit it."),
                                        [this] { emit mapRequested(); })}));

    looking_.setSingleShot(true);
    connect(&looking_, &QTimer::timeout, this, &Gallery::drawCardsInSight);
    connect(&drawing_, &Job::runningChanged, &looking_, qOverload<>(&QTimer::start));
    connect(list_->verticalScrollBar(), &QScrollBar::valueChanged, &looking_, qOverload<>(&QTimer::start));
    connect(list_->verticalScrollBar(), &QScrollBar::rangeChanged, &looking_, qOverload<>(&QTimer::start));
    connect(&inspection, &Inspection::searched, this, &Gallery::refresh);
    for (const auto signal : {&Document::lookChanged, &Document::artChanged})
        connect(&inspection.document(), signal, this, [this] {
            request_ = {};
            refresh();
        });
    connect(first_, &QDoubleSpinBox::valueChanged, this, &Gallery::refresh);
    connect(count_, &QSpinBox::valueChanged, this, &Gallery::refresh);
    connect(order_, &QComboBox::currentIndexChanged, this, &Gallery::listCards);
    connect(list_, &QListWidget::itemSelectionChanged, this, [this] {
        if (const QList<QListWidgetItem*> cards = list_->selectedItems(); !cards.isEmpty())
            inspection_.setSeed(layouts_[list_->row(cards[0])].seed);
    });
    connect(list_, &QListWidget::activated, this, &Gallery::mapRequested);
}

void Gallery::showEvent(QShowEvent* /*event*/) {
    refresh();
    looking_.start();
}

void Gallery::refresh() {
    const Request wanted{inspection_.recipe(), static_cast<Seed>(first_->value()), count_->value()};
    if (isVisible() && wanted != request_) {
        request_ = wanted;
        drawing_.cancel();
        layouts_.clear();
        pictures_.clear();
        list_->clear();
        setEmptyNote(list_, tr("Generating..."));
        measuring_.start([this, wanted](const Job::Channel& channel) {
            channel.send([this, plans = measureSeeds(wanted.recipe, wanted.first, wanted.count,
                                                     onThreads(oneThreadACore, channel.stop()))] {
                layouts_ = plans;
                setEmptyNote(list_, tr("None of these seeds has a dungeon. The Survey tab says why."));
                listCards();
            });
        });
    }
    showChosen();
}

void Gallery::listCards() {
    const int order = order_->currentIndex();
    const auto rank = [order](const LayoutFigures& layout) {
        return std::pair(order == 0 ? 0 : layout[figureOfOrder(order)] * (order % 2 == 1 ? -1 : 1),
                         layout.seed);
    };
    list_->clear();
    std::ranges::sort(layouts_, {}, rank);
    for (const LayoutFigures& layout : layouts_) {
        QStringList figures;
        for (const Figure figure : allFigures)
            figures << phrase("%1 %2", figureName(figure), layout[figure]).replace(u' ', QChar::Nbsp);
        addCard(*list_, phrase(tr("Seed %1"), layout.seed), figures.join(",  "))
            ->setData(CardList::pictureRole,
                      pictures_.contains(layout.seed) ? pictures_[layout.seed] : QImage());
    }
    showChosen();
    looking_.start();
}

void Gallery::drawCardsInSight() {
    for (int card = 0; card < list_->count() && isVisible() && !drawing_.isRunning(); ++card) {
        const LayoutFigures& layout = layouts_[card];
        if (pictures_.contains(layout.seed) ||
            !list_->viewport()->rect().intersects(list_->visualItemRect(list_->item(card))))
            continue;
        // Should the drawing fail, it is not tried again and again.
        pictures_[layout.seed] = {};
        const Art& art = inspection_.art();
        drawing_.start([this, layout, recipe = request_.recipe,
                        size = list_->gridSize() * devicePixelRatioF(),
                        look = chooseLook(request_.recipe, layout.seed,
                                          knownPartOf(inspection_.document().project().look, art),
                                          art)](const Job::Channel& channel) {
            const auto dungeon = std::make_shared<const Dungeon>(
                buildDungeon(recipe, layout.seed, layout.attempt, channel.stop()));
            channel.send([this, seed = layout.seed, picture = mapThumbnail(dungeon, look, size, false)] {
                pictures_[seed] = picture;
                list_->item(positionOf(layouts_, seed, &LayoutFigures::seed))
                    ->setData(CardList::pictureRole, picture);
            });
        });
    }
}

void Gallery::showChosen() {
    const auto chosen = std::ranges::find(layouts_, inspection_.seed(), &LayoutFigures::seed);
    std::vector<QStringList> rows;
    for (const Figure figure :
         std::span(allFigures).first(chosen == layouts_.end() ? 0 : allFigures.size())) {
        const auto [least, most] = std::ranges::minmax_element(
            layouts_, {}, [figure](const LayoutFigures& item) { return item[figure]; });
        rows.push_back({toText(figureName(figure)), QString::number((*chosen)[figure]),
                        phrase(tr("%1 to %2"), (*least)[figure], (*most)[figure])});
    }
    chosen_->setText(phrase(tr("Seed %1"), inspection_.seed()));
    showTable(figures_, {tr("Figure"), tr("Here"), tr("All")}, rows);
}

} // namespace mortar::ui
