#include "libui/dungeon/look_grid.h"

#include "libcore/art/dressing.h"
#include "libcore/io/draw/qt_image.h"
#include "libui/shell/language.h"
#include "libui/widgets/controls.h"
#include "libui/widgets/labels.h"
#include "libui/widgets/panels.h"

#include <QHeaderView>
#include <QStyledItemDelegate>
#include <QTableWidget>

namespace mortar::ui {
namespace {

/// Fills the cell with as much of the preview as fits, pixel for pixel.
class PreviewDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const auto preview = index.data(Qt::UserRole).value<QImage>();
        const QRect cell = option.rect.adjusted(1, 1, -1, -1);
        const QSize shown = cell.size().boundedTo(preview.size());
        painter->drawImage(cell.topLeft(), preview,
                           QRect(QPoint(0, (preview.height() - shown.height()) / 2), shown));
        if (!option.state.testFlag(QStyle::State_Selected))
            return;
        painter->save();
        painter->setPen(QPen(option.palette.color(QPalette::Active, QPalette::Highlight), 4));
        painter->drawRect(cell.adjusted(1, 1, -1, -1));
        painter->setPen(Qt::white);
        painter->drawRect(cell.adjusted(3, 3, -4, -4));
        painter->restore();
    }
};

} // namespace

LookGrid::LookGrid(Document& document, Inspection& inspection)
    : inspection_(inspection), table_(new QTableWidget),
      reset_(described(new QPushButton(tr("Let the seed choose")), "seedsLook",
                       tr("Each seed picks a palette and a tile set of its own."))) {
    describe(table_, "looks", tr("Click to change the palette and the tile set. The layout stays the same."));
    table_->setAccessibleName(tr("Palettes by tile sets"));
    table_->setItemDelegate(new PreviewDelegate(this));
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    table_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table_->setTabKeyNavigation(false);
    table_->setShowGrid(false);
    for (QHeaderView* header : {table_->horizontalHeader(), table_->verticalHeader()}) {
        header->setSectionResizeMode(QHeaderView::Stretch);
        header->setSectionsClickable(false);
    }
    table_->verticalHeader()->setMinimumSectionSize(22);
    table_->horizontalHeader()->setMinimumSectionSize(60);
    table_->verticalHeader()->setMaximumWidth(110);
    setPanelLayout(this, column({table_, reset_}));
    connect(&document, &Document::artChanged, this, [this] {
        stale_ = true;
        if (isVisible())
            listLooks();
    });
    connect(&inspection, &Inspection::lookChanged, this, &LookGrid::selectCurrent);
    const auto take = [this, &document](const LookChoice& choice) {
        // A pin is only shown so, and keeps its own look.
        if (!inspection_.shown() || inspection_.showsAttempt())
            document.changeLook(choice);
        inspection_.setLookChoice(choice);
    };
    connect(reset_, &QPushButton::clicked, this, [take] { take({}); });
    const auto choose = [this, take](int row, int column) {
        if (row >= 0 && column >= 0)
            take({table_->verticalHeaderItem(row)->text().toStdString(),
                  table_->horizontalHeaderItem(column)->text().toStdString()});
    };
    connect(table_, &QTableWidget::currentCellChanged, this, choose);
    connect(table_, &QTableWidget::cellClicked, this, choose);
}

void LookGrid::showEvent(QShowEvent* /*event*/) {
    if (stale_)
        listLooks();
}

void LookGrid::listLooks() {
    stale_ = false;
    const Art& art = inspection_.art();
    QStringList palettes = toTexts(paletteNames(art));
    QStringList tileSets = toTexts(tileSetNames(art));
    tileSets.resize(tileSets.size() - std::ssize(art.sheets));
    const qsizetype builtIns = tileSets.size();
    for (const Sheet& sheet : art.sheets)
        if (sheet.hasRoles())
            tileSets.push_back(toText(sheet.name));
    if (tileSets.size() > builtIns)
        palettes.prepend(toText(ownPalette));

    QSignalBlocker quiet(table_);
    table_->clear();
    table_->setRowCount(sizeOf(palettes));
    table_->setColumnCount(sizeOf(tileSets));
    table_->setVerticalHeaderLabels(palettes);
    table_->setHorizontalHeaderLabels(tileSets);
    const LevelContents room = sampleRoom({14, 5});
    forEachPoint({0, 0, table_->columnCount(), table_->rowCount()}, [&](Point cell) {
        auto* item = new QTableWidgetItem(phrase(tr("%1 in %2"), tileSets[cell.x], palettes[cell.y]));
        table_->setItem(cell.y, cell.x, item);
        // The built-in sets have no colours of their own.
        if (cell.x < builtIns && palettes[cell.y] == toText(ownPalette)) {
            item->setFlags({});
            return;
        }
        const Look look =
            chooseLook(0, {palettes[cell.y].toStdString(), tileSets[cell.x].toStdString()}, art);
        const Image preview = drawContents(room, look, {0, 0, room.tiles.width(), 3});
        item->setToolTip(plainToolTip(item->text()));
        item->setData(Qt::UserRole, toQImage(preview, preview.pixels.bounds()));
    });
    quiet.unblock();
    selectCurrent();
}

void LookGrid::selectCurrent() {
    if (stale_)
        return;
    const Look& look = inspection_.look();
    const QSignalBlocker quiet(table_);
    for (int row = 0; row < table_->rowCount(); ++row)
        for (int column = 0; column < table_->columnCount(); ++column)
            if (table_->verticalHeaderItem(row)->text() == toText(look.palette.name) &&
                table_->horizontalHeaderItem(column)->text() == toText(look.tileSet->name))
                table_->setCurrentCell(row, column);
    reset_->setEnabled(inspection_.lookChoice() != LookChoice{});
}

} // namespace mortar::ui
