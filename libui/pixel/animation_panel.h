#pragma once

#include "libui/pixel/studio.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

class QCheckBox;
class QListWidget;
class QSpinBox;

namespace mortar::ui {

/// The frames of the current tile or block, as a strip under a picture that plays them.
class AnimationPanel : public QWidget {
    Q_OBJECT

public:
    explicit AnimationPanel(Studio& studio);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void play(QPainter& painter, const QRectF& box);
    int currentFrame() const;
    void chooseFrame(int frame);
    /// Then `chosen` is the current frame.
    void setFramesTo(const std::vector<SheetFrame>& frames, int chosen, const QString& description);
    void addFrame();
    void removeFrame();
    void moveFrame(int by);
    void takeChosenTiles();
    void setDuration(int milliseconds);

    Studio& studio_;
    Rect block_;
    std::vector<SheetFrame> frames_;
    QWidget* player_;
    QListWidget* strip_;
    QSpinBox* duration_;
    QCheckBox* setsAll_;
    QElapsedTimer clock_;
    QTimer nextFrame_;
};

} // namespace mortar::ui
