#include "libui/dungeon/attempt_model.h"

#include "libcore/draw/attempt_picture.h"
#include "libcore/words/verdict_words.h"
#include "libui/shell/language.h"
#include "libui/shell/widgets.h"

#include <QApplication>
#include <QElapsedTimer>

namespace mortar::ui {

AttemptModel::AttemptModel(const Inspection& inspection) : inspection_(inspection) {}

void AttemptModel::setFilter(const AttemptFilter& filter) {
    beginResetModel();
    job_.cancel();
    entries_.clear();
    index_.reset();
    const Search& search = inspection_.search();
    rows_ = filter.outcome        ? 0
            : filter.untilDungeon ? search.acceptedNumber() + (search.found ? 1 : 0)
                                  : listedAttempts;
    endResetModel();
    if (filter.outcome)
        startIndexing(*filter.outcome);
}

void AttemptModel::startIndexing(Outcome outcome) {
    job_.start([this, index = AttemptIndex(inspection_.recipe(), inspection_.seed(), outcome)](
                   const Job::Channel& channel) mutable {
        constexpr int millisecondsBetweenReports = 50;
        while (index.searched() < listedAttempts && !channel.stop().stop_requested()) {
            QElapsedTimer timer;
            for (timer.start();
                 index.searched() < listedAttempts && !timer.hasExpired(millisecondsBetweenReports);)
                index.extend(listedAttempts);
            channel.send([this, index] {
                if (index.matches() == rows_)
                    return;
                beginInsertRows({}, rows_, index.matches() - 1);
                index_ = index;
                rows_ = index.matches();
                endInsertRows();
            });
        }
    });
}

int AttemptModel::rowOf(int attempt) const {
    const auto numberAt = [this](int row) { return index_ ? index_->numberOf(row) : row; };
    int row = 0;
    for (int end = rows_; row < end;) {
        const int middle = row + (end - row) / 2;
        if (numberAt(middle) < attempt)
            row = middle + 1;
        else
            end = middle;
    }
    return row < rows_ && numberAt(row) == attempt ? row : none;
}

const AttemptModel::Entry& AttemptModel::entryAt(int row) const {
    if (!entries_.contains(row)) {
        const Recipe& recipe = inspection_.recipe();
        const Attempt attempt = replay(recipe, inspection_.seed(), index_ ? index_->numberOf(row) : row);
        const QPixmap picture =
            QPixmap::fromImage(planThumbnail(recipe, attempt, thumbnailSize, qApp->devicePixelRatio()));
        QIcon thumbnail(picture);
        thumbnail.addPixmap(picture, QIcon::Selected);
        entries_.insert(row,
                        new Entry{attempt.number,
                                  phrase("#%1\n%2", attempt.number, outcomeTitle(recipe, attempt.outcome())),
                                  toText(explainOutcome(recipe, attempt, attempt.outcome())), thumbnail});
    }
    return *entries_[row];
}

QVariant AttemptModel::data(const QModelIndex& index, int role) const {
    switch (role) {
    case Qt::DisplayRole: return entryAt(index.row()).text;
    case Qt::DecorationRole: return entryAt(index.row()).thumbnail;
    case Qt::ToolTipRole: return plainToolTip(entryAt(index.row()).explanation);
    default: return {};
    }
}

} // namespace mortar::ui
