#include "libui/project/settled_watcher.h"

#include "libui/shell/job.h"

#include <QApplication>

namespace mortar::ui {

SettledWatcher::SettledWatcher() {
    settling_.setSingleShot(true);
    settling_.setInterval(250);
    for (const auto signal : {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged})
        connect(this, signal, this, &SettledWatcher::changed);
    connect(this, &SettledWatcher::changed, this, &SettledWatcher::lookAgain);
    connect(&settling_, &QTimer::timeout, this, [this] {
        if (QApplication::activeModalWidget() != nullptr || QApplication::mouseButtons() != Qt::NoButton ||
            Job::isPaused())
            lookAgain();
        else
            emit settled();
    });
}

} // namespace mortar::ui
