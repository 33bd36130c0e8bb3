#include "libui/widgets/property_dialog.h"

#include "libcore/base/error.h"
#include "libcore/base/limits.h"
#include "libcore/base/text/unicode.h"
#include "libui/shell/language.h"
#include "libui/widgets/controls.h"
#include "libui/widgets/dialogs.h"
#include "libui/widgets/form_dialog.h"
#include "libui/widgets/labels.h"
#include "libui/widgets/panels.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>

namespace mortar::ui {

namespace {

struct ValueField {
    QWidget* widget = nullptr;
    std::function<PropertyValue()> value;
};

/// A line edit would lose a text's line ends, and a spin box a number's last digits, so what the user has not
/// touched is kept as it was.
ValueField fieldFor(const PropertyType& type, const PropertyValue& value,
                    const std::function<void()>& touched) {
    if (const bool* flag = std::get_if<bool>(&value)) {
        auto* box = new QCheckBox(PropertyDialog::tr("yes"));
        box->setChecked(*flag);
        QObject::connect(box, &QCheckBox::clicked, box, touched);
        return {box, [box] { return box->isChecked(); }};
    }
    if (const auto* whole = value.as<std::int64_t>()) {
        QSpinBox* box = spinBox(-INT_MAX, INT_MAX, static_cast<int>(*whole));
        QObject::connect(box, &QSpinBox::valueChanged, box, touched);
        return {box, [box] { return box->value(); }};
    }
    if (const double* number = std::get_if<double>(&value)) {
        auto* box = new QDoubleSpinBox;
        box->setDecimals(4);
        box->setRange(-1e11, 1e11);
        box->setValue(*number);
        QObject::connect(box, &QDoubleSpinBox::valueChanged, box, touched);
        return {box, [box, shown = box->value(), exact = *number] {
                    return box->value() == shown ? exact : box->value();
                }};
    }
    const auto& text = std::get<std::string>(value);
    if (type.kind == PropertyType::Kind::Choice) {
        auto* box = new QComboBox;
        box->addItems(toTexts(type.choices));
        box->setCurrentText(toText(text));
        QObject::connect(box, &QComboBox::activated, box, touched);
        return {box, [box] { return box->currentText().toStdString(); }};
    }
    auto* line = new QLineEdit(toText(text));
    line->setMaxLength(limits::propertyText);
    QObject::connect(line, &QLineEdit::textEdited, line, touched);
    return {line, [line, text] { return line->isModified() ? printable(line->text().toStdString()) : text; }};
}

Names choicesIn(const QString& typed) {
    Names choices;
    for (const QString& part : typed.split(u',')) {
        const std::string choice = part.trimmed().toStdString();
        if (faultOfName(choice).empty() && findName(choices, choice) == none &&
            std::ssize(choices) < limits::properties)
            choices.push_back(choice);
    }
    if (choices.empty())
        throw InputError(Message::tr("Type the choices, with commas between them."));
    return choices;
}

} // namespace

PropertyDialog::PropertyDialog(QWidget* parent, PropertyTypes types, const Properties& values)
    : QDialog(parent), types_(std::move(types)), form_(new QFormLayout) {
    setWindowTitle(tr("Properties"));
    for (const Property& property : values)
        addRow(property, true);
    for (const auto& type : types_)
        if (!includes(values, type.first, &Property::name))
            addRow({type.first, type.second.blank()}, false);

    auto* rows = new QWidget;
    rows->setLayout(form_);
    auto* buttons = dialogButtons(this, QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QPushButton* add = buttons->addButton(tr("&New Property..."), QDialogButtonBox::ResetRole);
    describe(add, "newProperty",
             tr("Add a property. Every room, link and object of this recipe can then have it."));
    add->setAutoDefault(false);
    QLabel* hint = plainLabel();
    const auto showHint = [this, hint] {
        hint->setText(types_.empty() ? tr("This recipe has no properties yet. Press New Property to add one.")
                                     : tr("Tick the properties that this item has. A property has the same "
                                          "type throughout the recipe."));
    };
    showHint();
    setLayout(column({hint, scrolling(rows), buttons}));
    resize(460, 320);
    connect(add, &QPushButton::clicked, this, [this, showHint] {
        reportingErrors(this, [this] { askForProperty(); });
        showHint();
    });
}

Properties PropertyDialog::values() const {
    Properties all;
    for (const Row& entry : rows_)
        if (entry.isSet->isChecked())
            all.push_back({entry.name, entry.value()});
    return all;
}

void PropertyDialog::addRow(const Property& property, bool isSet) {
    const QString name = toText(property.name);
    auto* tick = described(new QCheckBox(withoutMnemonic(name)), "hasProperty",
                           tr("Whether this item has the property."));
    tick->setChecked(isSet);
    const ValueField field =
        fieldFor(types_.at(property.name), property.value, [tick] { tick->setChecked(true); });
    described(field.widget, qPrintable("value " + name), name)
        ->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    QWidget* remove =
        iconButton("deleteProperty", "eraser", tr("Delete this property from the whole recipe."),
                   [this, tick, key = property.name] {
                       deleted_.push_back(key);
                       types_.erase(key);
                       std::erase_if(rows_, [tick](const Row& entry) { return entry.isSet == tick; });
                       form_->setRowVisible(tick, false);
                   });
    form_->addRow(tick, row({field.widget, remove}));
    rows_.push_back({property.name, tick, field.value});
}

void PropertyDialog::askForProperty() {
    FormDialog dialog(this, tr("New Property"));
    const QLineEdit* name =
        dialog.addText(tr("Name"), uniqueName(tr("difficulty").toStdString(), namesIn(types_)).c_str());
    const QComboBox* kind =
        dialog.addChoice("propertyKind", tr("Type"),
                         {tr("Text"), tr("Number"), tr("Whole number"), tr("Yes or no"), tr("Choice")});

    QLineEdit* choices = dialog.addText(tr("Choices"), tr("easy, normal, hard"));
    choices->setEnabled(false);
    connect(kind, &QComboBox::currentIndexChanged, choices, [choices](int index) {
        choices->setEnabled(static_cast<PropertyType::Kind>(index) == PropertyType::Kind::Choice);
    });
    if (!dialog.ask())
        return;

    const std::string key = name->text().trimmed().toStdString();
    if (const Message fault = types_.contains(key) ? nameIsTaken(key) : faultOfPropertyName(key);
        !fault.empty())
        throw InputError(fault);
    types_[key] = {static_cast<PropertyType::Kind>(kind->currentIndex()),
                   choices->isEnabled() ? choicesIn(choices->text()) : Names()};
    addRow({key, types_[key].blank()}, true);
}

} // namespace mortar::ui
