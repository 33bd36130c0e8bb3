#include "libui/dungeon/attempt_model.h"

#include "libcore/explain/verdict_words.h"
#include "libcore/generate/attempt_runner.h"
#include "libcore/io/draw/attempt_picture.h"
#include "libui/shell/language.h"
#include "libui/theme/theme.h"
#include "libui/widgets/labels.h"

#include <QApplication>
#include <QElapsedTimer>

namespace mortar::ui {

AttemptModel::AttemptModel(const Inspection& inspection)
    : inspection_(inspection), matching_([this](const Message& failure) { emit failed(toText(failure)); }),
      replaying_([this](const Message& failure) { emit failed(toText(failure)); }) {
    // A view asks for all the rows that it shows before it returns to the event loop.
    replayTimer_.setSingleShot(true);
    connect(&replayTimer_, &QTimer::timeout, this, &AttemptModel::replayWantedRows);
    connect(&replaying_, &Job::runningChanged, &replayTimer_, qOverload<>(&QTimer::start));
}

void AttemptModel::setFilter(const AttemptFilter& filter) {
    beginResetModel();
    matching_.cancel();
    replaying_.cancel();
    entries_.clear();
    wanted_.clear();
    matches_.clear();
    isFiltered_ = filter.outcome.has_value();
    const Search& search = inspection_.search();
    rows_ = isFiltered_           ? 0
            : filter.untilDungeon ? search.acceptedNumber() + (search.found ? 1 : 0)
                                  : listedAttempts();
    endResetModel();
    if (filter.outcome)
        findMatches(*filter.outcome);
}

int AttemptModel::listedAttempts() const {
    return inspection_.recipe().traits().isOnGrid ? 1'000'000 : 10 * attemptsAtAGlance(inspection_.recipe());
}

void AttemptModel::findMatches(Outcome outcome) {
    matching_.start([this, recipe = inspection_.recipe(), seed = inspection_.seed(), outcome,
                     listed = listedAttempts()](const Job::Channel& channel) {
        constexpr int millisecondsBetweenReports = 50;
        AttemptRunner runner(recipe, seed, channel.stop());
        for (int number = 0; number < listed && !channel.isStopped();) {
            std::vector<int> found;
            QElapsedTimer timer;
            for (timer.start(); number < listed && !timer.hasExpired(millisecondsBetweenReports); ++number)
                if (runner.run(number) == outcome)
                    found.push_back(number);
            if (!found.empty())
                channel.send([this, found] {
                    beginInsertRows({}, rows_, rows_ + sizeOf(found) - 1);
                    matches_.insert(matches_.end(), found.begin(), found.end());
                    rows_ = sizeOf(matches_);
                    endInsertRows();
                });
        }
    });
}

int AttemptModel::rowOf(int attempt) const {
    const auto row = isFiltered_
                         ? static_cast<int>(std::ranges::lower_bound(matches_, attempt) - matches_.begin())
                         : attempt;
    return row < rows_ && attemptAt(row) == attempt ? row : none;
}

void AttemptModel::replayWantedRows() {
    if (replaying_.isRunning())
        return;
    std::map<int, int> attemptOfRow;
    for (const int row : std::exchange(wanted_, {}))
        if (!entries_.contains(row))
            attemptOfRow[row] = attemptAt(row);
    if (attemptOfRow.empty())
        return;
    replaying_.start([this, attemptOfRow, recipe = inspection_.recipe(), seed = inspection_.seed(),
                      pixelRatio = qApp->devicePixelRatio()](const Job::Channel& channel) {
        for (const auto& wanted : attemptOfRow) {
            if (channel.isStopped())
                return;
            const Attempt attempt = replay(recipe, seed, wanted.second, channel.stop());
            channel.send([this, row = wanted.first, title = verdictTitle(recipe, attempt),
                          explanation = explainOutcome(attempt.plainOf(recipe), attempt, attempt.outcome()),
                          thumbnail = planThumbnail(recipe, attempt, thumbnailSize, pixelRatio)] {
                addEntry(row, title, explanation, thumbnail);
            });
        }
    });
}

void AttemptModel::addEntry(int row, const Message& title, const Message& explanation,
                            const QImage& thumbnail) {
    const QIcon icon = pictureIcon(QPixmap::fromImage(thumbnail));
    entries_.insert(row, new Entry{toText(title), plainToolTip(toText(explanation)), icon});
    emit dataChanged(index(row), index(row));
}

QVariant AttemptModel::data(const QModelIndex& index, int role) const {
    constexpr std::size_t mostWanted = 100;
    const Entry* entry = entries_[index.row()];
    if (entry == nullptr && role == Qt::DecorationRole) {
        wanted_.push_front(index.row());
        wanted_.resize(std::min(wanted_.size(), mostWanted));
        replayTimer_.start();
    }
    const Entry shown = entry != nullptr ? *entry : Entry{"..."};
    switch (role) {
    case Qt::DisplayRole: return phrase("#%1\n%2", attemptAt(index.row()), shown.title);
    case Qt::DecorationRole: return shown.thumbnail;
    case Qt::ToolTipRole: return shown.explanation;
    default: return {};
    }
}

} // namespace mortar::ui
