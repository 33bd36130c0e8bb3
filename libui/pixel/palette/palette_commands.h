#pragma once

#include "libui/pixel/studio.h"
#include "libui/widgets/drawing.h"
#include "libui/widgets/form_dialog.h"

class QWidget;

class QButtonGroup;

namespace mortar::ui {

// The commands that work with whole palettes. Each asks what it needs to know, and may throw Error.

/// Adds a palette file to the project, and shows how it was mapped onto the ramps.
void importPalette(QWidget* parent, Studio& studio, const QString& path);
void exportSheetPalette(QWidget* parent, Studio& studio);
/// Makes the sheet's colours one of the project's palettes, for any tile set to use.
void keepSheetPalette(Studio& studio);
void editMapping(QWidget* parent, Studio& studio, int palette);

void recolourSheet(Studio& studio, const NamedPalette& palette);
/// Gives the sheet all colours of one of `paletteNames`, in their order.
void paintInPalette(Studio& studio, int palette);
/// Gives a true-colour sheet a palette of the colours that it uses.
void indexSheet(Studio& studio);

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
