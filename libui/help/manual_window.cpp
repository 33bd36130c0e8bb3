#include "libui/help/manual_window.h"

#include "libui/help/manual_view.h"
#include "libui/widgets/controls.h"
#include "libui/widgets/lists.h"
#include "libui/widgets/panels.h"

#include <QLineEdit>
#include <QRegularExpression>
#include <QShortcut>

namespace mortar::ui {
namespace {

constexpr int addressRole = Qt::UserRole;

QUrl frontPage() {
    return {"qrc:/manual/README.md"};
}

} // namespace

ManualWindow::ManualWindow(QWidget* parent)
    : QWidget(parent, Qt::Window), view_(named(new ManualView, "manualPage")),
      search_(
          described(new QLineEdit, "manualSearch",
                    tr("List the pages that have these words. Enter goes to the next place on this page."))),
      pages_(described(noteList(), "manualPages", tr("The pages of the manual."))) {
    setObjectName("manualWindow");
    setWindowTitle(tr("Mortar Manual"));
    view_->setAccessibleName(windowTitle());
    search_->setPlaceholderText(tr("Search"));
    pages_->setSpacing(spacing::tight);
    QToolButton* back = iconButton("manualBack", "previous", tr("Go back to the page before."),
                                   [this] { view_->backward(); });
    back->setShortcut(QKeySequence::Back);
    back->setEnabled(false);
    QWidget* side = panelOf(column({row({back, Grow{search_}}), Grow{pages_}}));
    side->setFixedWidth(34 * fontMetrics().averageCharWidth());
    setPanelLayout(this, row({side, Grow{view_}}), {});
    resize(QSize(1080, 800).boundedTo(parent->size()));
    listPages();
    setEmptyNote(pages_, tr("No page has these words."));

    connect(view_, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    connect(view_, &QTextBrowser::sourceChanged, this, [this](const QUrl& address) {
        const QSignalBlocker quiet(pages_);
        pages_->setCurrentItem(nullptr);
        for (int index = 0; index < pages_->count(); ++index)
            if (pages_->item(index)->data(addressRole) == address.adjusted(QUrl::RemoveFragment))
                pages_->setCurrentRow(index);
    });
    connect(pages_, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* page) {
        if (page == nullptr)
            return;
        view_->setSource(page->data(addressRole).toUrl());
        view_->findNext(search_->text());
    });
    connect(search_, &QLineEdit::textChanged, this, &ManualWindow::showMatches);
    connect(search_, &QLineEdit::returnPressed, this, [this] { view_->findNext(search_->text()); });
    new QShortcut(QKeySequence::Find, this, search_, qOverload<>(&QWidget::setFocus));
    new QShortcut(Qt::Key_Escape, this, this, &QWidget::close);
}

void ManualWindow::showPage(const QString& page) {
    search_->clear();
    show();
    view_->setSource(page.isEmpty() ? frontPage() : frontPage().resolved("docs/" + page));
    view_->setFocus();
    raise();
    activateWindow();
}

/// In the order of the README's tables.
void ManualWindow::listPages() {
    QList<QUrl> addresses{frontPage()};
    for (const QRegularExpressionMatch& link : QRegularExpression(R"(\n\| \[[^\]]+\]\(([\w/-]+\.md)\))")
                                                   .globalMatch(ManualView::textAt(frontPage())))
        addresses << frontPage().resolved(link.captured(1));
    for (const QUrl& address : addresses) {
        const QString text = ManualView::textAt(address);
        if (text.contains(search_->text(), Qt::CaseInsensitive))
            (new QListWidgetItem(text.section(u'\n', 0, 0).mid(2), pages_))->setData(addressRole, address);
    }
}

void ManualWindow::showMatches() {
    pages_->clear();
    listPages();
    const QUrl shown = view_->source().adjusted(QUrl::RemoveFragment);
    int row = 0;
    for (int index = 0; index < pages_->count(); ++index)
        row = pages_->item(index)->data(addressRole) == shown ? index : row;
    if (!search_->text().isEmpty()) {
        view_->moveCursor(QTextCursor::Start);
        pages_->setCurrentRow(row);
    }
}

} // namespace mortar::ui
