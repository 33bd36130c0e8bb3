#pragma once

#include "libcore/io/files/output_file.h"
#include "libcore/io/pack/pack_export.h"
#include "libui/project/document.h"
#include "libui/shell/job.h"
#include "libui/shell/language.h"

#include <QCheckBox>
#include <QDialog>
#include <QPushButton>

class QLabel;
class QLineEdit;
class QSpinBox;
class QTreeWidget;

namespace mortar::ui {

/// Makes a pack, tries it as a game would, and writes it.
class PackDialog : public QDialog {
    Q_OBJECT

public:
    PackDialog(QWidget* parent, const Document& document);

    /// Once the dialog has been accepted.
    QString path() const;

    void accept() override;

private:
    void browse();
    void prepare();
    void showFiles(const QString& note);

    std::shared_ptr<const Project> project_;
    QStringList inputs_;
    QLineEdit* path_;
    QSpinBox* attempts_;
    QCheckBox* allLooks_;
    QTreeWidget* list_;
    QLabel* times_;
    QLabel* warning_;
    QPushButton* export_ = nullptr;
    std::vector<OutputFile> files_;
    Job job_{[this](const Message& failure) {
        files_.clear();
        showFiles(toText(failure));
    }};
};

} // namespace mortar::ui
