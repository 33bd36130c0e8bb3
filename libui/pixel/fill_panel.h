#pragma once

#include "libui/pixel/studio.h"
#include "libui/shell/widgets.h"

namespace mortar::ui {

/// Every setting of Pattern Fill. They are kept between runs.
class FillPanel : public QWidget {
    Q_OBJECT

public:
    /// `commands` get a button each, under the settings.
    FillPanel(Studio& studio, const QList<QAction*>& commands);

private:
    QLayout* makeSizes();
    QLayout* makeColours();
    QWidget* makeCheckBox(const char* name, const QString& text, const QString& explanation,
                          bool& (*option)(FillStyle&));
    template <typename Value>
    QWidget* makeInkButton(const char* name, const QString& text, const QString& explanation,
                           Value FillStyle::*ink, std::optional<bool> whenShaded);

    void change(const std::function<void(FillStyle&)>& edit);
    /// Calls `show` now, and whenever the style or the sheet changes.
    void follow(const std::function<void(FillStyle)>& show);

    Studio& studio_;
};

} // namespace mortar::ui
