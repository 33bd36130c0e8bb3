
#include "libcore/explain/art_words.h"
#include "libcore/io/draw/colours.h"
#include "libcore/io/draw/qt_image.h"
#include "libui/pixel/autotiles/autotile_panel.h"
#include "libui/pixel/pixel_drawing.h"
#include "libui/shell/language.h"
#include "libui/widgets/controls.h"
#include "libui/widgets/lists.h"

#include <QStyledItemDelegate>

namespace mortar::ui {
namespace {

constexpr int tileSide = 32;
constexpr int neighbourSide = 4;
constexpr QSize cellSize(tileSide + 4, tileSide + 3 * neighbourSide + 7);
constexpr int pictureRole = Qt::UserRole;
constexpr int redrawnRole = Qt::UserRole + 1;

class AutotileDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return cellSize;
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const bool isChosen = option.state.testFlag(QStyle::State_Selected);
        if (isChosen)
            painter->fillRect(option.rect, option.palette.color(QPalette::Active, QPalette::Highlight));
        const QRect tile(option.rect.topLeft() + QPoint(2, 2), QSize(tileSide, tileSide));
        const QColor ink = option.palette.color(isChosen ? QPalette::HighlightedText : QPalette::Text);
        if (const auto picture = index.data(pictureRole).value<QImage>(); picture.isNull())
            drawBlobEdges(*painter, tile, Blob::numbered(index.row()), colours::faded(ink, 70));
        else
            drawCrisp(*painter, tile, picture);
        const QPoint middle(tile.center().x() - 1, tile.bottom() + 3 + neighbourSide);
        forEachPoint({-1, -1, 3, 3}, [&](Point offset) {
            painter->fillRect(QRect(middle + neighbourSide * QPoint(offset.x, offset.y), QSize(3, 3)),
                              colours::faded(ink, Blob::numbered(index.row()).joins(offset) ? 255 : 45));
        });
        if (index.data(redrawnRole).toBool())
            painter->fillRect(tile.right() - 4, middle.y() - 1, 5, 5, colours::blocker);
    }
};

} // namespace

AutotileGrid::AutotileGrid() {
    describe(this, "autotiles",
             tr("The 47 tiles. The dots under each show on which sides it joins a neighbour."));
    setItemDelegate(new AutotileDelegate(this));
    showAsIcons(this);
    setGridSize(cellSize);
    for (int number = 0; number < Blob::count; ++number) {
        auto* tile = new QListWidgetItem(toText(describeBlob(Blob::numbered(number))), this);
        tile->setToolTip(tile->text());
    }
    setCurrentRow(0);
}

void AutotileGrid::showTiles(const Autotiles& variant, const Palette& colours) {
    for (int number = 0; number < Blob::count; ++number) {
        const Image tile{variant.tiles.empty() ? Grid<Pixel>() : variant.tiles[number], colours};
        item(number)->setData(pictureRole,
                              variant.tiles.empty() ? QImage() : toQImage(tile, tile.pixels.bounds()));
        item(number)->setData(redrawnRole, variant.pieces != none && variant.places.contains(number));
    }
}

} // namespace mortar::ui
