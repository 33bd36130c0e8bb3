#pragma once

#include <QLabel>

namespace mortar::ui {

/// A label that wraps, and never takes its text for markup.
QLabel* plainLabel(const QString& text = {});

/// The same, larger and bold.
QLabel* headingLabel(const QString& text = {});

/// For what explains, and for the heading of a part of a panel.
QLabel* mutedLabel(const QString& text = {});

QLabel* sectionLabel(const QString& text);

QLabel* labelFor(QWidget* field, const QString& text);

/// A tool tip is markup whenever it looks like it, so users' text goes through this.
QString plainToolTip(const QString& text);

/// For users' text on a button or in a menu.
QString withoutMnemonic(QString text);

} // namespace mortar::ui
