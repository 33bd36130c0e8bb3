#pragma once

#include "libcore/serialize/project.h"
#include "libui/widgets/drawing.h"
#include "libui/widgets/form_dialog.h"

class QButtonGroup;

namespace mortar::ui {

/// Shows which of a palette's colours plays each step of each ramp, with a room drawn that way, and lets the
/// user choose others.
class MappingDialog : public FormDialog {
    Q_OBJECT

public:
    /// The room is drawn with `sheet` if that has roles.
    MappingDialog(QWidget* parent, UserPalette palette, const Sheet& sheet);

    const UserPalette& userPalette() const { return palette_; }

private:
    void refresh();

    UserPalette palette_;
    QButtonGroup* steps_;
    Drawing* room_;
};

} // namespace mortar::ui
