#pragma once

#include "libcore/io/export_job.h"
#include "libcore/io/files/output_file.h"
#include "libui/project/document.h"
#include "libui/shell/job.h"
#include "libui/shell/language.h"
#include "libui/widgets/drawing.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTreeWidget>

namespace mortar::ui {

/// Chooses a format and a place, shows what would be written, and writes it. It starts from the last choices.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    ExportDialog(QWidget* parent, Pin pin, const Document& document);

    ExportSettings settings() const;
    /// The files, once the dialog has been accepted.
    const std::vector<OutputFile>& files() const { return files_; }

    /// Those of them that were left as they were.
    const QStringList& kept() const { return kept_; }

    void accept() override;

private:
    QLayout* makeChoices();
    void restoreChoices();
    void browse();
    void prepare();
    void showPrepared(const QString& problem);

    Pin pin_;
    std::shared_ptr<const Art> art_;
    QStringList inputs_;
    QStringList dungeonFiles_;
    QComboBox* format_;
    QLineEdit* folder_;
    QLineEdit* name_;
    QSpinBox* scale_;
    QCheckBox* perRoom_;
    QCheckBox* overlays_;
    QCheckBox* linksTileset_;
    QTreeWidget* list_;
    QLabel* note_;
    Drawing* preview_;
    QPushButton* export_;
    std::vector<OutputFile> files_;
    /// For each, whether another file lies at its place.
    std::vector<bool> differs_;
    QStringList kept_;
    QImage picture_;
    Job job_{[this](const Message& failure) { showPrepared(toText(failure)); }};
};

} // namespace mortar::ui
