#pragma once

#include "libui/pixel/studio.h"

#include <QTabWidget>

namespace mortar::ui {

/// The current tile three by three, and a room drawn with the sheet. Both follow every stroke.
class PreviewPanel : public QTabWidget {
    Q_OBJECT

public:
    explicit PreviewPanel(const Studio& studio);

signals:
    /// The user wants the whole dungeon drawn with this sheet.
    void dungeonRequested();
};

} // namespace mortar::ui
