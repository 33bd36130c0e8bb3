#pragma once

#include <QToolBar>

class QToolButton;

namespace mortar::ui {

/// A tool bar whose buttons drop their labels where it is too narrow, so that no button drops off its end.
class CommandBar : public QToolBar {
public:
    enum class Label : std::uint8_t { IfItFits, Always };

    explicit CommandBar(const QString& title);

    /// A button with the action's icon and text.
    QToolButton* addLabelled(QAction* action, Label label = Label::IfItFits);
    /// Call it when other actions have become visible.
    void fitLabels();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QList<QToolButton*> mayDropLabel_;
};

} // namespace mortar::ui
