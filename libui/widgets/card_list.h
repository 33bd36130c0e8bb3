#pragma once

#include <QListWidget>

namespace mortar::ui {

/// Pictures of dungeons, each over a title and a line or two of words. Its columns fill its width.
class CardList : public QListWidget {
    Q_OBJECT

public:
    /// The least. A card may be up to twice as wide.
    static constexpr QSize pictureSize{264, 180};
    /// For a QImage.
    static constexpr int pictureRole = Qt::UserRole + 1;

    CardList();
    /// Shows all of its cards at once, in so many columns and rows, whatever size they then have.
    void setFixedGrid(QSize cards) { fixedGrid_ = cards; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QSize fixedGrid_;
};

QListWidgetItem* addCard(QListWidget& list, const QString& title, const QString& words);

} // namespace mortar::ui
