#include "libui/shell/waiting.h"

#include <QApplication>
#include <QScopedValueRollback>

namespace mortar::ui {
namespace {

bool waiting = false;

} // namespace

void keepAliveUntil(const std::function<bool()>& isDone) {
    if (isDone())
        return;
    const QScopedValueRollback mark(waiting, true);
    QApplication::setOverrideCursor(Qt::WaitCursor);
    while (!isDone())
        QApplication::processEvents(QEventLoop::ExcludeUserInputEvents);
    QApplication::restoreOverrideCursor();
}

bool isWaiting() {
    return waiting;
}

} // namespace mortar::ui
