#include "libui/widgets/quick_search.h"

#include "libui/theme/theme.h"
#include "libui/widgets/controls.h"
#include "libui/widgets/lists.h"
#include "libui/widgets/panels.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>

namespace mortar::ui {
namespace {

/// The lower, the better. Nothing if a word is missing.
std::optional<int> rankOf(const QuickSearch::Entry& entry, const QString& typed) {
    int rank = entry.title.compare(typed, Qt::CaseInsensitive) == 0 ? 0
               : entry.title.startsWith(typed, Qt::CaseInsensitive) ? 1
                                                                    : 2;
    for (const QString& word : typed.split(u' ', Qt::SkipEmptyParts)) {
        const std::array texts{&entry.title, &entry.place, &entry.explanation};
        const auto first =
            std::ranges::find_if(
                texts, [&word](const QString* text) { return text->contains(word, Qt::CaseInsensitive); }) -
            texts.begin();
        if (first == std::ssize(texts))
            return std::nullopt;
        rank += 3 * static_cast<int>(first);
    }
    return rank;
}

} // namespace

QuickSearch::QuickSearch(QWidget* parent, const QString& prompt, std::vector<Entry> entries)
    : QDialog(parent, Qt::Dialog | Qt::FramelessWindowHint), entries_(std::move(entries)),
      words_(described(new QLineEdit, "searchWords", prompt)),
      list_(described(tableList(), "searchMatches", tr("Matches"))) {
    setWindowTitle(prompt);
    words_->setPlaceholderText(prompt);
    words_->setTextMargins(QMargins() + spacing::small);
    list_->setColumnCount(3);
    list_->setHeaderHidden(true);
    list_->setFocusPolicy(Qt::NoFocus);
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    setEmptyNote(list_, tr("Nothing matches. Try fewer words, or press Esc."));
    setPanelLayout(this, column({words_, list_}));
    const QRect window = parent->window()->geometry();
    resize(std::min(window.width(), 95 * fontMetrics().averageCharWidth()), 24 * fontMetrics().height());
    move(window.center().x() - width() / 2, window.top() + 2 * spacing::page);
    connect(words_, &QLineEdit::textChanged, this, &QuickSearch::listMatches);
    connect(list_, &QTreeWidget::itemClicked, this, [this](const QTreeWidgetItem* item) {
        if (!item->isDisabled())
            accept();
    });
    listMatches();
}

void QuickSearch::listMatches() {
    constexpr std::size_t mostShown = 300;
    std::vector<std::tuple<bool, int, int>> ranked;
    for (int index = 0; index < std::ssize(entries_); ++index)
        if (const std::optional<int> rank = rankOf(entries_[index], words_->text().trimmed()))
            ranked.emplace_back(!entries_[index].isEnabled, *rank, index);
    std::ranges::sort(ranked);
    ranked.resize(std::min(ranked.size(), mostShown));
    list_->clear();
    for (const auto& match : ranked) {
        const Entry& entry = entries_[std::get<2>(match)];
        auto* item = new QTreeWidgetItem(list_, {entry.title, entry.place, entry.keys});
        item->setData(0, Qt::UserRole, std::get<2>(match));
        item->setDisabled(!entry.isEnabled);
        for (const int cell : {1, 2})
            item->setForeground(cell, palette().color(mutedInkRole));
    }
    list_->setCurrentItem(list_->topLevelItem(0));
}

void QuickSearch::keyPressEvent(QKeyEvent* event) {
    if (QList{Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown}.contains(event->key())) {
        // An event that the list has no use for must not come back here.
        static_cast<QObject*>(list_)->event(event);
    } else if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) {
        QDialog::keyPressEvent(event);
    } else if (list_->currentItem() != nullptr && !list_->currentItem()->isDisabled()) {
        accept();
    }
}

std::optional<int> QuickSearch::ask() {
    return exec() == Accepted ? std::optional(list_->currentItem()->data(0, Qt::UserRole).toInt())
                              : std::nullopt;
}

} // namespace mortar::ui
