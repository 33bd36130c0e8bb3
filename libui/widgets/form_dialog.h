#pragma once

#include <QDialog>
#include <QLabel>
#include <QSpinBox>

class QComboBox;
class QFormLayout;
class QLineEdit;

namespace mortar::ui {

/// A dialog of labelled fields over OK and Cancel.
class FormDialog : public QDialog {
    Q_OBJECT

public:
    FormDialog(QWidget* parent, const QString& title);

    void addRow(const QString& label, QWidget* field);
    void addRow(QLayout* wide);
    QSpinBox* addNumber(const char* name, const QString& label, int least, int most, int value);
    /// Its entries are the user's words for the choices.
    QComboBox* addChoice(const char* name, const QString& label, const QStringList& entries);
    QLineEdit* addText(const QString& label, const QString& value);
    /// A line under the fields that follows the numbers as they are typed.
    void setNote(std::function<QString()> note) { note_ = std::move(note); }

    /// Whether the user chose OK.
    bool ask();

private:
    void showNote();

    QFormLayout* form_;
    QLabel* noteLabel_;
    std::function<QString()> note_;
};

/// Without spaces at its ends; empty if cancelled.
QString askName(QWidget* parent, const QString& title, const QString& usual = {});

} // namespace mortar::ui
