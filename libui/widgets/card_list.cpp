#include "libui/widgets/card_list.h"

#include "libcore/io/draw/attempt_picture.h"
#include "libcore/io/draw/colours.h"
#include "libui/theme/theme.h"
#include "libui/widgets/lists.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace mortar::ui {
namespace {

constexpr int wordsRole = Qt::AccessibleDescriptionRole;

int wordsHeight(const QFontMetrics& letters) {
    return 3 * letters.height() + spacing::wide;
}

class CardDelegate : public QStyledItemDelegate {
public:
    explicit CardDelegate(QListView* list) : QStyledItemDelegate(list), list_(list) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return list_->gridSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const QRect card = option.rect.adjusted(0, 0, -spacing::wide, -spacing::wide);
        const QRect picture = card.adjusted(0, 0, 0, -wordsHeight(option.fontMetrics));
        painter->save();
        painter->fillRect(card, option.palette.color(QPalette::Base));
        painter->fillRect(picture, colours::ground);
        if (const auto image = index.data(CardList::pictureRole).value<QImage>(); !image.isNull())
            drawFittedImage(*painter, picture, image);
        const QRect text = QRect(picture.bottomLeft(), card.bottomRight()) - (QMargins() + spacing::normal);
        painter->setPen(option.palette.color(mutedInkRole));
        painter->drawText(text.adjusted(0, option.fontMetrics.height() + spacing::tight, 0, spacing::small),
                          Qt::TextWordWrap, index.data(wordsRole).toString());
        QFont bold = option.font;
        bold.setBold(true);
        painter->setFont(bold);
        painter->setPen(option.palette.color(QPalette::Text));
        painter->drawText(text, index.data().toString());
        const bool isMarked =
            option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_MouseOver) ||
            option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
        painter->setPen(QPen(option.palette.color(isMarked ? accentRole : lineRole), isMarked ? 2 : 1));
        painter->drawRect(isMarked ? card.adjusted(1, 1, -1, -1) : card.adjusted(0, 0, -1, -1));
        painter->restore();
    }

private:
    QListView* list_;
};

} // namespace

CardList::CardList() {
    setItemDelegate(new CardDelegate(this));
    showAsIcons(this);
    setUniformItemSizes(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFrameShape(NoFrame);
    viewport()->setAttribute(Qt::WA_Hover);
    viewport()->setBackgroundRole(QPalette::Window);
    viewport()->setCursor(Qt::PointingHandCursor);
}

void CardList::resizeEvent(QResizeEvent* event) {
    // A list in rows keeps room for its scroll bar, whether that shows or not.
    const int room = width() - style()->pixelMetric(QStyle::PM_ScrollBarExtent) - spacing::small;
    // Three at most while they would stay under twice their least width.
    const int columns = std::clamp(room / (pictureSize.width() + spacing::wide), 1,
                                   std::max(3, 1 + room / (2 * pictureSize.width())));
    const int side = room / columns;
    setGridSize(fixedGrid_.isValid()
                    ? QSize(room / fixedGrid_.width(), (height() - spacing::small) / fixedGrid_.height())
                    : QSize{side, (side - spacing::wide) * pictureSize.height() / pictureSize.width() +
                                      wordsHeight(fontMetrics()) + spacing::wide});
    QListWidget::resizeEvent(event);
}

QListWidgetItem* addCard(QListWidget& list, const QString& title, const QString& words) {
    auto* card = new QListWidgetItem(title, &list);
    card->setData(wordsRole, words);
    return card;
}

} // namespace mortar::ui
