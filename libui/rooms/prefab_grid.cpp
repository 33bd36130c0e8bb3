#include "libcore/io/draw/colours.h"
#include "libui/rooms/rooms_editor.h"
#include "libui/shell/language.h"
#include "libui/theme/theme.h"
#include "libui/widgets/controls.h"
#include "libui/widgets/labels.h"
#include "libui/widgets/lists.h"
#include "libui/widgets/panels.h"

#include <QLineEdit>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

namespace mortar::ui {
namespace {

class PrefabCard : public QStyledItemDelegate {
public:
    PrefabCard(const RoomsEditor& editor, PrefabPictures& pictures, const std::vector<PrefabId>& ids,
               QObject* parent)
        : QStyledItemDelegate(parent), editor_(editor), pictures_(pictures), ids_(ids) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {width, pictureHeight + 3 * option.fontMetrics.height() + 8};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const PrefabId id = ids_[index.row()];
        const Prefab& prefab = editor_.recipe()[id];
        const bool isChosen = option.state.testFlag(QStyle::State_Selected);
        painter->save();
        if (isChosen)
            painter->fillRect(option.rect, option.palette.color(QPalette::Active, QPalette::Highlight));
        const QRect picture(option.rect.topLeft() + QPoint(3, 3), QSize(width - 6, pictureHeight));
        painter->fillRect(picture, colours::ground);
        const QRectF place = PrefabPictures::placeIn(picture.adjusted(10, 10, -10, -10), prefab);
        painter->setOpacity(prefab.fault.empty() ? 1 : 0.4);
        pictures_.drawRoom(*painter, place, editor_.recipe().sources[id.source], prefab);
        for (const Socket& socket : prefab.sockets)
            PrefabPictures::drawSocket(*painter, place, prefab, {socket});
        painter->setOpacity(1);

        QRect line(picture.left() + 2, picture.bottom() + 3, picture.width() - 4,
                   option.fontMetrics.height());
        painter->setPen(
            option.palette.color(QPalette::Active, isChosen ? QPalette::HighlightedText : QPalette::Text));
        const auto write = [&](const QString& text, Qt::TextElideMode elision) {
            painter->drawText(line, Qt::AlignVCenter,
                              painter->fontMetrics().elidedText(text, elision, line.width()));
            line.translate(0, line.height());
        };
        write(toText(prefab.name), Qt::ElideMiddle);
        painter->setOpacity(0.75);
        QFont small = option.font;
        small.setPointSizeF(0.88 * small.pointSizeF());
        painter->setFont(small);
        write((QStringList{toText(prefab.size())} + toTexts(prefab.tags).mid(1)).join(", "), Qt::ElideRight);
        write(useLine(prefab, editor_.useOf(id)), Qt::ElideRight);
        painter->restore();
    }

private:
    static constexpr int width = 154;
    static constexpr int pictureHeight = 104;

    static QString useLine(const Prefab& prefab, const PrefabUse* use) {
        if (!prefab.fault.empty())
            return Text::tr("⚠ left out");
        const QString weight = phrase(Text::tr("weight %1"), QLocale().toString(prefab.weight));
        return use == nullptr ? weight
               : use->disuse  ? phrase(Text::tr("%1, ⚠ never used"), weight)
                              : phrase(Text::tr("%1, used %2×"), weight,
                                       Message::number(use->rooms, use->rooms < 1 ? 2 : 1));
    }

    const RoomsEditor& editor_;
    PrefabPictures& pictures_;
    const std::vector<PrefabId>& ids_;
};

class PrefabGrid : public QWidget {
public:
    PrefabGrid(RoomsEditor& editor, PrefabPictures& pictures)
        : editor_(editor),
          words_(described(new QLineEdit, "prefabFilter",
                           Text::tr("Show the prefabs whose names or tags have these words."))),
          show_(described(new QComboBox, "prefabShow", Text::tr("Which prefabs are shown."))),
          count_(named(new QLabel, "prefabCount")),
          list_(described(new QListWidget, "prefabs",
                          Text::tr("Arrows are sockets, and blue tiles are solid. Select several prefabs "
                                   "with Ctrl or Shift to correct them together."))) {
        words_->setPlaceholderText(Text::tr("Filter by name or tag"));

        show_->addItems({Text::tr("All"), Text::tr("Used"), Text::tr("Never used"), Text::tr("Left out")});
        list_->setItemDelegate(new PrefabCard(editor, pictures, ids_, this));
        showAsIcons(list_);
        list_->setUniformItemSizes(true);
        list_->setSelectionMode(QAbstractItemView::ExtendedSelection);
        list_->setSpacing(spacing::tight);
        list_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
        setPanelLayout(this, column({makeLostSourceBar(editor), row({words_, show_, count_}), list_}));
        setFocusProxy(list_);

        connect(&editor, &RoomsEditor::changed, this, &PrefabGrid::listPrefabs);
        connect(&editor, &RoomsEditor::usesChanged, this, &PrefabGrid::listPrefabs);
        connect(words_, &QLineEdit::textChanged, this, &PrefabGrid::listPrefabs);
        connect(show_, &QComboBox::currentIndexChanged, this, &PrefabGrid::listPrefabs);
        repaintOn(list_->viewport(), pictures, &PrefabPictures::changed);
        connect(list_, &QListWidget::itemSelectionChanged, this, &PrefabGrid::takeSelection);
    }

private:
    void takeSelection() {
        std::vector<PrefabId> selected;
        for (const QModelIndex& index : list_->selectionModel()->selectedIndexes())
            selected.push_back(ids_[index.row()]);
        if (selected.empty())
            return;
        const QScopedValueRollback selecting(isSelecting_, true);
        const QListWidgetItem* current = list_->currentItem();
        editor_.choosePrefab(
            current != nullptr && current->isSelected() ? ids_[list_->currentRow()] : selected[0], selected);
    }

    bool passes(PrefabId id) const {
        const Prefab& prefab = editor_.recipe()[id];
        const PrefabUse* use = editor_.useOf(id);
        const std::array isShown{true, use != nullptr && use->rooms > 0,
                                 use != nullptr && use->disuse.has_value(), !prefab.fault.empty()};
        const QString tags = toTexts(prefab.tags).join(u' ');
        const QStringList words = words_->text().split(u' ', Qt::SkipEmptyParts);
        return isShown[show_->currentIndex()] && std::ranges::all_of(words, [&tags](const QString& word) {
                   return tags.contains(word, Qt::CaseInsensitive);
               });
    }

    void listPrefabs() {
        if (isSelecting_)
            return;
        const std::size_t all = (ids_ = editor_.recipe().prefabs()).size();
        std::erase_if(ids_, [this](PrefabId id) { return !passes(id); });
        count_->setText(phrase(Text::tr("%1 of %2"), ids_.size(), all));
        setEmptyNote(list_, all == 0 ? Text::tr("No room could be read. The Source tab says why.")
                                     : Text::tr("No prefab matches. Clear the filter, or show all."));
        const QSignalBlocker quiet(list_);
        setRowCount(list_, sizeOf(ids_));
        for (int row = 0; row < std::ssize(ids_); ++row) {
            QListWidgetItem* item = list_->item(row);
            item->setText(toText(editor_.recipe()[ids_[row]].name));
            item->setToolTip(plainToolTip(item->text()));
        }
        list_->setCurrentRow(positionOf(ids_, editor_.prefabId()), QItemSelectionModel::NoUpdate);
        QItemSelection selection;
        for (const PrefabId id : editor_.selection())
            if (const QModelIndex index = list_->model()->index(positionOf(ids_, id), 0); index.isValid())
                selection.select(index, index);
        list_->selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
        list_->viewport()->update();
    }

    RoomsEditor& editor_;
    QLineEdit* words_;
    QComboBox* show_;
    QLabel* count_;
    QListWidget* list_;
    /// Of its rows.
    std::vector<PrefabId> ids_;
    /// While the list tells the editor what is selected, it must not be set from there.
    bool isSelecting_ = false;
};

} // namespace

QWidget* makePrefabGrid(RoomsEditor& editor, PrefabPictures& pictures) {
    return new PrefabGrid(editor, pictures);
}

} // namespace mortar::ui
