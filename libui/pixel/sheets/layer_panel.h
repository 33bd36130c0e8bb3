#pragma once

#include "libui/pixel/studio.h"

#include <QSlider>

class QListWidget;
class QListWidgetItem;

namespace mortar::ui {

/// The sheet's layers, the topmost first: chooses, names, hides and fades them.
class LayerPanel : public QWidget {
    Q_OBJECT

public:
    /// `commands` get a button each.
    LayerPanel(Studio& studio, const QList<QAction*>& commands);

private:
    void refresh();
    void change(int layer, const QString& description, const std::function<void(Layer&)>& edit);
    void takeEdit(const QListWidgetItem* item);

    Studio& studio_;
    QListWidget* list_;
    QSlider* opacity_;
};

/// Of the image of a sheet that has had no layers.
QString firstLayerName();

// These work on the current layer, and may throw Error.
void addLayerAbove(Studio& studio);
void duplicateCurrentLayer(Studio& studio);
void removeCurrentLayer(Studio& studio);
void mergeCurrentLayer(Studio& studio);
void raiseCurrentLayer(Studio& studio, int by);

} // namespace mortar::ui
