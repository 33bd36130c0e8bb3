#include "libui/pixel/palette/swatches.h"

#include "libui/pixel/pixel_drawing.h"
#include "libui/shell/language.h"
#include "libui/widgets/controls.h"
#include "libui/widgets/lists.h"

#include <QColorDialog>
#include <QMouseEvent>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QWidgetAction>

namespace mortar::ui {
namespace {

constexpr int swatchSide = 16;

/// The style's own mark of selection would be hidden behind the colour.
class SwatchDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        if (option.state.testFlag(QStyle::State_Selected))
            painter->fillRect(option.rect, option.palette.color(QPalette::Active, QPalette::Highlight));
        index.data(Qt::DecorationRole).value<QIcon>().paint(painter, option.rect);
    }
};

} // namespace

Swatches::Swatches() {
    setAccessibleName(tr("Colours"));
    setItemDelegate(new SwatchDelegate(this));
    showAsIcons(this);
    setIconSize({swatchSide, swatchSide});
    setGridSize({swatchSide + 4, swatchSide + 4});
}

void Swatches::setColours(const Palette& colours) {
    if (std::exchange(colours_, colours) == colours)
        return;
    const QSignalBlocker quiet(this);
    clear();
    for (const Colour colour : colours) {
        auto* entry = new QListWidgetItem(swatchIcon(colour, swatchSide), {});
        entry->setToolTip(phrase("%1: %2", count(), toHex(colour)));
        entry->setData(Qt::AccessibleTextRole, entry->toolTip());
        entry->setSizeHint(gridSize());
        addItem(entry);
    }
}

void Swatches::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton)
        QListWidget::mousePressEvent(event);
}

std::optional<Colour> askColour(QWidget* parent, Colour first) {
    const QColor colour =
        QColorDialog::getColor(QColor::fromRgba(first.argb), parent, {}, QColorDialog::ShowAlphaChannel);
    return colour.isValid() ? std::optional(Colour{colour.rgba()}) : std::nullopt;
}

InkButton::InkButton(const Studio& studio, const QString& text, bool mayBeNone) : studio_(studio) {
    setText(text);
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    setPopupMode(InstantPopup);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);

    auto* popup = new QMenu(this);
    auto* swatches = new Swatches;
    swatches->setFixedSize(250, 140);
    auto* grid = new QWidgetAction(popup);
    grid->setDefaultWidget(swatches);
    popup->addAction(grid);
    popup->addAction(tr("&Other Colour..."), this, [this] {
        if (const std::optional<Colour> colour = askColour(this, studio_.colourOf(ink_.value_or(black))))
            choose(*colour);
    });
    if (mayBeNone)
        popup->addAction(tr("&None"), this, [this] { choose(std::nullopt); });
    setMenu(popup);

    connect(popup, &QMenu::aboutToShow, this, [this, swatches] { swatches->setColours(studio_.swatches()); });
    onChoice(swatches, [this, popup](const QModelIndex& entry) {
        popup->close();
        choose(studio_.inkOfSwatch(entry.row()));
    });
}

void InkButton::setInk(const std::optional<Ink>& ink) {
    ink_ = ink;
    setIcon(swatchIcon(ink ? std::optional(studio_.colourOf(*ink)) : std::nullopt, swatchSide));
}

void InkButton::choose(const std::optional<Ink>& ink) {
    setInk(ink);
    emit chosen();
}

} // namespace mortar::ui
