#pragma once

#include "libui/pixel/stonework/masonry.h"
#include "libui/pixel/stonework/stored_styles.h"

#include <QListWidget>

namespace mortar::ui {

/// The built-in fill presets and the user's own, each with a thumbnail. A click applies one.
class PresetStrip : public QListWidget {
    Q_OBJECT

public:
    explicit PresetStrip(Masonry& masonry);

    void saveCurrentAsPreset();
    /// Only the user's own can be removed.
    void removeChosenPreset();

private:
    void listPresets();
    void applyPreset(const QModelIndex& index);

    Masonry& masonry_;
    UserPresets own_;
};

} // namespace mortar::ui
