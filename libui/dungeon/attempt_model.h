#pragma once

#include "libui/dungeon/inspection.h"

#include <QAbstractListModel>
#include <QCache>
#include <QIcon>
#include <QTimer>

#include <deque>

namespace mortar::ui {

struct AttemptFilter {
    /// Only the attempts up to the seed's dungeon.
    bool untilDungeon = true;
    std::optional<Outcome> outcome;
};

/// A seed's first attempts. A row is replayed in the background once it has been asked for, and only
/// the latest few are kept.
class AttemptModel : public QAbstractListModel {
    Q_OBJECT

public:
    static constexpr QSize thumbnailSize{60, 38};

    explicit AttemptModel(const Inspection& inspection);

    /// As many as can be searched in a few seconds.
    int listedAttempts() const;

    /// With an outcome, rows arrive as the attempts are searched in the background.
    void setFilter(const AttemptFilter& filter);
    int attemptAt(int row) const { return isFiltered_ ? matches_[row] : row; }
    /// `none` if the attempt is not listed, or not yet.
    int rowOf(int attempt) const;

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : rows_; }
    /// Typing in the list finds nothing, where Qt would look through a million rows.
    QModelIndexList match(const QModelIndex& /*start*/, int /*role*/, const QVariant& /*value*/, int /*hits*/,
                          Qt::MatchFlags /*flags*/) const override {
        return {};
    }
    QVariant data(const QModelIndex& index, int role) const override;

signals:
    void failed(const QString& message);

private:
    struct Entry {
        QString title;
        QString explanation;
        QIcon thumbnail;
    };

    void findMatches(Outcome outcome);
    void replayWantedRows();
    void addEntry(int row, const Message& title, const Message& explanation, const QImage& thumbnail);

    const Inspection& inspection_;
    int rows_ = 0;
    bool isFiltered_ = false;
    /// The numbers of the attempts that pass the filter.
    std::vector<int> matches_;
    QCache<int, Entry> entries_{200};
    /// The latest rows that were asked for and have no entry.
    mutable std::deque<int> wanted_;
    mutable QTimer replayTimer_;
    Job matching_;
    Job replaying_;
};

} // namespace mortar::ui
