#pragma once

#include "libui/pixel/stonework/stonework_editor.h"

namespace mortar::ui {

/// Every setting of one kind of stonework: how its stones lie, how worn they are, and their colours.
class StyleForm : public QWidget {
    Q_OBJECT

public:
    explicit StyleForm(StoneworkEditor& editor);

private:
    QLayout* makeBond();
    /// The smallest and the largest stone, or else all other numbers.
    QLayout* makeSizes(bool mainOnes);
    QLayout* makeWeathering();
    QLayout* makeColours();
    QWidget* makeCheckBox(const char* name, const QString& text, const QString& explanation,
                          bool& (*option)(FillStyle&));
    template <typename Value>
    QWidget* makeInkButton(const char* name, const QString& text, const QString& explanation,
                           Value FillStyle::*ink, std::optional<bool> whenShaded);

    /// `show` sets the control, now and whenever the style or the sheet changes.
    void follow(QWidget* control, const std::function<void(FillStyle)>& show);
    void refresh();

    StoneworkEditor& editor_;
    std::vector<std::function<void(const FillStyle&)>> followers_;
    std::optional<std::pair<FillStyle, Palette>> shown_;
};

} // namespace mortar::ui
