#include "libui/widgets/form_dialog.h"

#include "libui/widgets/controls.h"
#include "libui/widgets/dialogs.h"
#include "libui/widgets/labels.h"
#include "libui/widgets/panels.h"

#include <QFormLayout>
#include <QLineEdit>

namespace mortar::ui {

FormDialog::FormDialog(QWidget* parent, const QString& title)
    : QDialog(parent), form_(new QFormLayout), noteLabel_(named(plainLabel(), "note")) {
    setWindowTitle(title);
    noteLabel_->setMinimumWidth(340);
    auto* buttons = dialogButtons(this, QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    setLayout(column({form_, noteLabel_, buttons}));
}

void FormDialog::addRow(const QString& label, QWidget* field) {
    if (field->toolTip().isEmpty() && !label.isEmpty())
        field->setToolTip(plainToolTip(label));
    form_->addRow(label, field);
}

void FormDialog::addRow(QLayout* wide) {
    form_->addRow(wide);
}

QSpinBox* FormDialog::addNumber(const char* name, const QString& label, int least, int most, int value) {
    QSpinBox* box = spinBox(least, most, value);
    box->setObjectName(name);
    box->setKeyboardTracking(true);
    connect(box, &QSpinBox::valueChanged, this, &FormDialog::showNote);
    addRow(label, box);
    return box;
}

QComboBox* FormDialog::addChoice(const char* name, const QString& label, const QStringList& entries) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->addItems(entries);
    addRow(label, box);
    return box;
}

QLineEdit* FormDialog::addText(const QString& label, const QString& value) {
    auto* field = new QLineEdit(value);
    field->selectAll();
    addRow(label, field);
    return field;
}

bool FormDialog::ask() {
    showNote();
    if (const QLayoutItem* first = form_->itemAt(0, QFormLayout::FieldRole);
        first != nullptr && first->widget() != nullptr)
        first->widget()->setFocus();
    return exec() == Accepted;
}

void FormDialog::showNote() {
    noteLabel_->setText(note_ ? note_() : QString());
}

QString askName(QWidget* parent, const QString& title, const QString& usual) {
    FormDialog dialog(parent, title);
    const QLineEdit* name = dialog.addText(FormDialog::tr("Name"), usual);
    return dialog.ask() ? name->text().trimmed() : QString();
}

} // namespace mortar::ui
