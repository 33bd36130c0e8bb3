#include "libui/shell/waiting.h"

#include "libui/shell/job.h"

#include <QApplication>

namespace mortar::ui {

void keepAliveUntil(const std::function<bool()>& isDone) {
    if (isDone())
        return;
    const Job::Pause pause;
    QApplication::setOverrideCursor(Qt::WaitCursor);
    while (!isDone())
        QApplication::processEvents(QEventLoop::ExcludeUserInputEvents);
    QApplication::restoreOverrideCursor();
}

} // namespace mortar::ui
