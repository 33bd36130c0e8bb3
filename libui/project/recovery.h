#pragma once

#include "libui/project/document.h"
#include "libui/project/file_watch.h"
#include "libui/shell/job.h"

#include <QLockFile>
#include <QTimer>

namespace mortar::ui {

/// Keeps a copy of unsaved work while the window is open, and offers back the copies of windows that never
/// closed. Each window holds a lock on its own copy, so that no other takes it.
class Recovery : public QObject {
    Q_OBJECT

public:
    Recovery(Document& document, FileWatch& watch);
    ~Recovery() override;

    /// Newest first, until one is brought back.
    void offer(QWidget* window);

    static QString folder();

signals:
    void said(const QString& message);

private:
    void autosave();
    void write(const std::shared_ptr<const Project>& project);
    bool recover(QWidget* window, const QString& stem);

    Document& document_;
    FileWatch& watch_;
    /// The path of this window's files, without their extensions.
    QString stem_;
    QLockFile lock_;
    QTimer timer_;
    Job job_;
};

} // namespace mortar::ui
