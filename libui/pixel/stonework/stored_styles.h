#pragma once

#include "libcore/art/stonework/fill_style.h"
#include "libui/pixel/stonework/stonework_editor.h"

#include <QListWidget>
#include <QString>

#include <map>

namespace mortar::ui {

// Fill styles in QSettings. A value that is damaged or out of range reads as its default.

FillStyle loadCurrentStyle();
void saveCurrentStyle(const FillStyle& style);

using UserPresets = std::map<QString, FillStyle>;

UserPresets loadUserPresets();
void saveUserPresets(const UserPresets& presets);

/// The built-in fill presets and the user's own, each with a thumbnail. A click applies one.
class PresetStrip : public QListWidget {
    Q_OBJECT

public:
    explicit PresetStrip(StoneworkEditor& editor);

    void saveCurrentAsPreset();
    /// Only the user's own can be removed.
    void removeChosenPreset();

private:
    void listPresets();
    void applyPreset(const QModelIndex& index);

    StoneworkEditor& editor_;
    UserPresets own_;
};

} // namespace mortar::ui
