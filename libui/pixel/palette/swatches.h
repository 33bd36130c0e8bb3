#pragma once

#include "libui/pixel/studio.h"

#include <QListWidget>
#include <QToolButton>

namespace mortar::ui {

/// A grid of colours, one item for each palette entry.
class Swatches : public QListWidget {
    Q_OBJECT

public:
    Swatches();

    void setColours(const Palette& colours);

protected:
    /// The right button leaves the current colour as it is.
    void mousePressEvent(QMouseEvent* event) override;

private:
    Palette colours_;
};

/// Nothing if cancelled.
std::optional<Colour> askColour(QWidget* parent, Colour first);

/// Shows an ink, and lets the user choose another from the sheet's palette or from all colours.
class InkButton : public QToolButton {
    Q_OBJECT

public:
    InkButton(const Studio& studio, const QString& text, bool mayBeNone);

    void setInk(const std::optional<Ink>& ink);

    const std::optional<Ink>& ink() const { return ink_; }

signals:
    /// The user has chosen, and `ink` is the choice.
    void chosen();

private:
    void choose(const std::optional<Ink>& ink);

    const Studio& studio_;
    std::optional<Ink> ink_;
};

} // namespace mortar::ui
