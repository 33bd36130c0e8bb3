#pragma once

#include <QTextBrowser>

namespace mortar::ui {

/// The name that links give a heading, by GitHub's rule.
QString anchorOf(const QString& heading);

/// Shows one Markdown page of the manual, and follows its links.
class ManualView : public QTextBrowser {
    Q_OBJECT

public:
    ManualView();

    /// The content of a file among the program's resources.
    static QString textAt(const QUrl& address);
    /// Selects the next place that has these words, and starts again at the top after the last.
    void findNext(const QString& words);

    QVariant loadResource(int type, const QUrl& name) override;

protected:
    void doSetSource(const QUrl& address, QTextDocument::ResourceType type) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void formatPage();
    void formatBlock(const QTextBlock& block);
    void fitPictures();
};

} // namespace mortar::ui
