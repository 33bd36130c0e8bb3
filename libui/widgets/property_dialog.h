#pragma once

#include "libcore/model/properties/property.h"

#include <QDialog>

class QCheckBox;
class QFormLayout;

namespace mortar::ui {

/// Ticks some of a recipe's properties and gives them values. It also adds properties, and deletes them.
class PropertyDialog : public QDialog {
    Q_OBJECT

public:
    PropertyDialog(QWidget* parent, PropertyTypes types, const Properties& values);

    const PropertyTypes& types() const { return types_; }
    /// Their values must go from everything else too.
    const Names& deleted() const { return deleted_; }
    Properties values() const;

private:
    struct Row {
        std::string name;
        QCheckBox* isSet = nullptr;
        std::function<PropertyValue()> value;
    };

    void addRow(const Property& property, bool isSet);
    void askForProperty();

    PropertyTypes types_;
    Names deleted_;
    QFormLayout* form_;
    std::vector<Row> rows_;
};

} // namespace mortar::ui
