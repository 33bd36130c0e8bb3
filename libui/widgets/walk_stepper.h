#pragma once

#include "libcore/explain/proof_words.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QToolButton;

namespace mortar::ui {

/// Steps and plays through the walk that gets a player stuck, and says what each step does.
class WalkStepper : public QWidget {
    Q_OBJECT

public:
    WalkStepper();

    /// It starts at the walk's end. Without a context it hides.
    void setContext(std::shared_ptr<const ProofContext> context);

signals:
    void stepped(int steps);

private:
    void goTo(int steps);
    void setPlaying(bool playing);

    std::shared_ptr<const ProofContext> context_;
    int steps_ = 0;
    QLabel* caption_;
    QToolButton* play_;
    QTimer ticks_;
};

} // namespace mortar::ui
