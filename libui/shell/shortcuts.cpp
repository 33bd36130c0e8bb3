#include "libui/shell/shortcuts.h"

#include "libcore/base/positions.h"
#include "libui/shell/workspace.h"

#include <QSettings>

namespace mortar::ui {
namespace {

const char* const shortcutGroup = "shortcuts";

void storeKeys(const Shortcuts::Entry& entry, const QList<QKeySequence>& keys) {
    setCommandKeys(entry.action, keys);
    if (keys == entry.defaults)
        QSettings().remove(entry.settingsKey);
    else
        QSettings().setValue(entry.settingsKey, QKeySequence::listToString(keys));
}

} // namespace

Shortcuts::Shortcuts(const QMainWindow& window) {
    const QSettings settings;
    std::map<QString, int> uses;
    for (const MenuCommand& command : listCommands(window)) {
        if (command.action.isNull() || command.action->objectName().isEmpty())
            continue;
        QString key = QStringList{shortcutGroup,
                                  command.workspace != nullptr ? command.workspace->objectName() : "window",
                                  command.action->objectName()}
                          .join(u'/');
        // The entries of a list, such as the overlays, share a name.
        if (const int use = ++uses[key]; use > 1)
            key += QString::number(use);
        entries_.push_back({command, key, command.action->shortcuts()});
        if (!settings.contains(key))
            continue;
        QList<QKeySequence> keys = QKeySequence::listFromString(settings.value(key).toString());
        keys.removeAll(QKeySequence());
        if (std::ranges::none_of(keys, isReserved))
            setCommandKeys(command.action, keys);
    }
}

bool Shortcuts::isReserved(const QKeySequence& keys) {
    constexpr std::array ofViews{Qt::Key_Left,  Qt::Key_Right,   Qt::Key_Up,       Qt::Key_Down,
                                 Qt::Key_Space, Qt::Key_Escape,  Qt::Key_Return,   Qt::Key_Enter,
                                 Qt::Key_Tab,   Qt::Key_Backtab, Qt::Key_Backspace};
    return !keys.isEmpty() &&
           (keys[0].key() == Qt::Key_unknown ||
            (includes(ofViews, keys[0].key()) && !keys[0].keyboardModifiers().testFlag(Qt::AltModifier)));
}

QStringList Shortcuts::assign(const Entry& entry, const QKeySequence& keys) {
    return change(entry, keys.isEmpty() ? QList<QKeySequence>() : QList{keys});
}

QStringList Shortcuts::reset(const Entry& entry) {
    return change(entry, entry.defaults);
}

void Shortcuts::resetAll() {
    for (const Entry& entry : entries_)
        storeKeys(entry, entry.defaults);
}

QStringList Shortcuts::change(const Entry& entry, const QList<QKeySequence>& keys) {
    QStringList losers;
    for (const Entry& other : entries_) {
        const bool canBeActiveTogether =
            entry.workspace == nullptr || other.workspace == nullptr || entry.workspace == other.workspace;
        QList<QKeySequence> left = other.action->shortcuts();
        // Commands that share a default key take turns, and so may both have it.
        const auto clashes = [&](const QKeySequence& key) {
            return keys.contains(key) && !(entry.defaults.contains(key) && other.defaults.contains(key));
        };
        if (&other != &entry && canBeActiveTogether && left.removeIf(clashes) > 0) {
            storeKeys(other, left);
            losers << other.action->iconText();
        }
    }
    storeKeys(entry, keys);
    return losers;
}

} // namespace mortar::ui
