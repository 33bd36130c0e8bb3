#pragma once

#include "libui/pixel/studio.h"

#include <QTabWidget>

namespace mortar::ui {

class RoomPreview;

/// The current tile three by three, and a room drawn with the sheet. Both follow every stroke.
class PreviewPanel : public QTabWidget {
    Q_OBJECT

public:
    explicit PreviewPanel(Studio& studio);

    RoomPreview* room() const { return room_; }

signals:
    /// The user wants the whole dungeon drawn with this sheet.
    void dungeonRequested();

private:
    RoomPreview* room_;
};

} // namespace mortar::ui
