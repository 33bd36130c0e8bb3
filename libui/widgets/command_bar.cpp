#include "libui/widgets/command_bar.h"

#include <QLayout>
#include <QToolButton>

namespace mortar::ui {

CommandBar::CommandBar(const QString& title) : QToolBar(title) {
    setMovable(false);
    setIconSize({18, 18});
}

QToolButton* CommandBar::addLabelled(QAction* action, Label label) {
    addAction(action);
    auto* button = qobject_cast<QToolButton*>(widgetForAction(action));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    if (label == Label::IfItFits)
        mayDropLabel_ << button;
    return button;
}

void CommandBar::fitLabels() {
    for (QToolButton* button : mayDropLabel_)
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    const auto overflows = [this] {
        // The layout would learn of a button's new size only from the event loop.
        layout()->invalidate();
        return sizeHint().width() > width();
    };
    for (qsizetype index = mayDropLabel_.size() - 1; index >= 0 && overflows(); --index)
        mayDropLabel_[index]->setToolButtonStyle(Qt::ToolButtonIconOnly);
}

void CommandBar::resizeEvent(QResizeEvent* event) {
    QToolBar::resizeEvent(event);
    fitLabels();
}

} // namespace mortar::ui
