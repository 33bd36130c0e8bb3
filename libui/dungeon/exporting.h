#pragma once

#include "libcore/io/export_job.h"
#include "libcore/io/files/output_file.h"
#include "libui/project/document.h"
#include "libui/shell/job.h"

#include <QHash>

namespace mortar::ui {

/// Exports through the dialog, and again with the same choices. It remembers what it wrote, so as to ask
/// before it replaces anything else.
class Exporting : public QObject {
    Q_OBJECT

public:
    Exporting(const Document& document, QWidget* window);

    void askAndExport(const Pin& pin);
    /// Asks too, the first time.
    void exportAgain(const Pin& pin);

signals:
    void said(const QString& message);

private:
    void write(const std::vector<OutputFile>& files, const QStringList& changed, bool isEdited);
    void noteWritten(const std::vector<OutputFile>& files, const QStringList& kept);

    const Document& document_;
    QWidget* window_;
    std::optional<ExportSettings> settings_;
    bool wasEdited_ = false;
    /// By path.
    QHash<QString, std::size_t> writtenHashes_;
    Job job_;
};

} // namespace mortar::ui
