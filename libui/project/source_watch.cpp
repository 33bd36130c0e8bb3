#include "libui/project/source_watch.h"

#include "libcore/io/rooms/source_loading.h"

#include <QApplication>
#include <QFileInfo>

namespace mortar::ui {

SettledWatcher::SettledWatcher() {
    settling_.setSingleShot(true);
    settling_.setInterval(250);
    for (const auto signal : {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged})
        connect(this, signal, this, &SettledWatcher::changed);
    connect(this, &SettledWatcher::changed, this, &SettledWatcher::lookAgain);
    connect(&settling_, &QTimer::timeout, this, [this] {
        if (isUserBusy())
            lookAgain();
        else
            emit settled();
    });
}

bool SettledWatcher::isUserBusy() {
    return QApplication::activeModalWidget() != nullptr || QApplication::mouseButtons() != Qt::NoButton ||
           Job::isPaused();
}

SourceWatch::SourceWatch(Document& document) : document_(document) {
    connect(&watcher_, &SettledWatcher::changed, this, &SourceWatch::noteChange);
    connect(&watcher_, &SettledWatcher::settled, this, &SourceWatch::readChanged);
    connect(&document, &Document::recipeChanged, this, &SourceWatch::watch);
}

void SourceWatch::watch() {
    sourcesOf_.clear();
    for (const Source& source : document_.recipe().sources) {
        for (const QString& file : toTexts(source.kit().files)) {
            sourcesOf_[file].insert(source.settings.path);
            sourcesOf_[QFileInfo(file).path()].insert(source.settings.path);
        }
    }
    const QStringList list = watcher_.files() + watcher_.directories();
    const QSet<QString> watched(list.begin(), list.end());
    for (const QString& path : list)
        if (!sourcesOf_.contains(path))
            watcher_.removePath(path);
    for (const auto& entry : sourcesOf_)
        if (!watched.contains(entry.first) && QFileInfo::exists(entry.first))
            watcher_.addPath(entry.first);
}

void SourceWatch::noteChange(const QString& path) {
    if (const auto sources = sourcesOf_.find(path); sources != sourcesOf_.end())
        changed_.insert(sources->second.begin(), sources->second.end());
}

void SourceWatch::readChanged() {
    if (job_.isRunning()) {
        watcher_.lookAgain();
        return;
    }
    watch();
    job_.start([this, paths = std::exchange(changed_, {})](const Job::Channel& channel) {
        for (const std::string& path : paths)
            if (!channel.isStopped())
                channel.send([this, path, kit = readKit(path)] { take(path, kit); });
    });
}

void SourceWatch::take(const std::string& path, const std::shared_ptr<const RoomKit>& kit) {
    const std::vector<Source>& sources = document_.recipe().sources;
    const auto source =
        std::ranges::find_if(sources, [&path](const Source& other) { return other.settings.path == path; });
    if (source == sources.end() || source->kit().hash == kit->hash)
        return;
    // Half a file, or none for a moment, is no reason to lose the rooms.
    if (!kit->failure.empty() && source->kit().failure.empty()) {
        emit said(phrase(tr("Not reloaded: %1"), kit->failure));
        return;
    }
    document_.refreshRooms(path, kit);
    emit said(phrase(document_.project().pins.empty() ? tr("Reloaded %1")
                                                      : tr("Reloaded %1. Pinned dungeons stay as they are."),
                     path));
}

} // namespace mortar::ui
