#pragma once

#include "libcore/survey/attempt_index.h"
#include "libui/dungeon/inspection.h"

#include <QAbstractListModel>
#include <QCache>
#include <QIcon>

namespace mortar::ui {

struct AttemptFilter {
    /// Only the attempts up to the seed's dungeon.
    bool untilDungeon = true;
    std::optional<Outcome> outcome;

    bool operator==(const AttemptFilter&) const = default;
};

/// A seed's first million attempts. A row is computed when it is shown, and only the latest few are kept.
class AttemptModel : public QAbstractListModel {
    Q_OBJECT

public:
    static constexpr int listedAttempts = 1'000'000;
    static constexpr QSize thumbnailSize{60, 38};

    explicit AttemptModel(const Inspection& inspection);

    /// With an outcome, rows arrive as the attempts are searched in the background.
    void setFilter(const AttemptFilter& filter);
    int attemptAt(int row) const { return entryAt(row).number; }
    /// `none` if the attempt is not listed, or not yet.
    int rowOf(int attempt) const;

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : rows_; }
    QVariant data(const QModelIndex& index, int role) const override;

private:
    struct Entry {
        int number = 0;
        QString text;
        QString explanation;
        QIcon thumbnail;
    };

    const Entry& entryAt(int row) const;
    void startIndexing(Outcome outcome);

    const Inspection& inspection_;
    int rows_ = 0;
    std::optional<AttemptIndex> index_;
    mutable QCache<int, Entry> entries_{200};
    Job job_;
};

} // namespace mortar::ui
