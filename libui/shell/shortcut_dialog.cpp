#include "libui/shell/language.h"
#include "libui/shell/shortcuts.h"
#include "libui/widgets/controls.h"
#include "libui/widgets/dialogs.h"
#include "libui/widgets/labels.h"
#include "libui/widgets/lists.h"
#include "libui/widgets/panels.h"

#include <QKeySequenceEdit>
#include <QLineEdit>

namespace mortar::ui {
namespace {

/// The first key ends the recording, where Qt would wait for a sequence of up to four.
class OneKeyEdit : public QKeySequenceEdit {
protected:
    void keyPressEvent(QKeyEvent* event) override {
        QKeySequenceEdit::keyPressEvent(event);
        if (!keySequence().isEmpty())
            emit editingFinished();
    }
};

class ShortcutDialog : public QDialog {
public:
    ShortcutDialog(QWidget* parent, Shortcuts& shortcuts)
        : QDialog(parent), shortcuts_(shortcuts),
          list_(described(tableList(), "shortcutList",
                          Text::tr("Select the command whose shortcut you want to change."))),
          keys_(described(new OneKeyEdit, "newShortcut",
                          Text::tr("Click here, and press the keys for the selected command."))),
          note_(named(plainLabel(), "note")) {
        setWindowTitle(Text::tr("Keyboard Shortcuts"));
        auto* filter = described(new QLineEdit, "shortcutFilter",
                                 Text::tr("Show only the commands that have these words or keys."));
        filter->setPlaceholderText(Text::tr("Filter by name or shortcut"));
        list_->setHeaderLabels(
            {Text::tr("Command"), Text::tr("Shortcut", "of the keyboard"), Text::tr("Menu")});
        for (const Shortcuts::Entry& entry : shortcuts.entries())
            new QTreeWidgetItem(list_, {entry.action->iconText(), QString(), entry.place()});
        note_->setMinimumHeight(2 * fontMetrics().height());
        QWidget* remove =
            button("clearShortcut", Text::tr("Clear"),
                   Text::tr("Leave the selected command without a shortcut."), [this] { take({}); });
        QWidget* reset = button("resetShortcut", Text::tr("Reset"),
                                Text::tr("Give the selected command its default shortcut."),
                                [this] { showKeys(shortcuts_.reset(selected())); });
        QWidget* resetAll = button("resetAllShortcuts", Text::tr("Reset All"),
                                   Text::tr("Give every command its default shortcut."), [this] {
                                       shortcuts_.resetAll();
                                       showKeys({});
                                   });
        setLayout(column({filter, Grow{list_},
                          row({labelFor(keys_, Text::tr("New shortcut")), Grow{keys_}, remove, reset}), note_,
                          row({resetAll, dialogButtons(this, QDialogButtonBox::Close)})}));
        resize(QSize(680, 560).boundedTo(parent->size()));

        connect(filter, &QLineEdit::textChanged, this, &ShortcutDialog::showMatches);
        connect(list_, &QTreeWidget::currentItemChanged, this, [this] { showKeys({}); });
        connect(list_, &QTreeWidget::itemActivated, keys_, qOverload<>(&QWidget::setFocus));
        connect(keys_, &QKeySequenceEdit::editingFinished, this, [this] {
            if (const QKeySequence keys = keys_->keySequence(); !keys.isEmpty())
                take(keys);
        });
        list_->setCurrentItem(list_->topLevelItem(0));
    }

private:
    const Shortcuts::Entry& selected() const {
        return shortcuts_.entries()[std::max(0, list_->currentIndex().row())];
    }

    void take(const QKeySequence& keys) {
        const bool isReserved = Shortcuts::isReserved(keys);
        showKeys(isReserved ? QStringList() : shortcuts_.assign(selected(), keys));
        if (isReserved)
            note_->setText(
                phrase(Text::tr("%1 cannot be a shortcut, because the maps, lists and fields need it."),
                       keys.toString(QKeySequence::NativeText)));
        list_->setFocus();
    }

    void showKeys(const QStringList& losers) {
        for (int index = 0; const Shortcuts::Entry& entry : shortcuts_.entries()) {
            QTreeWidgetItem* item = list_->topLevelItem(index++);
            item->setText(1, entry.action->shortcut().toString(QKeySequence::NativeText));
            QFont font = list_->font();
            font.setBold(entry.action->shortcuts() != entry.defaults);
            item->setFont(1, font);
        }
        const QSignalBlocker quiet(keys_);
        keys_->clear();
        note_->setText(losers.isEmpty()
                           ? Text::tr("Changes take effect at once. Changed shortcuts are bold.")
                           : phrase(Text::tr("This shortcut has been taken from: %1."), losers.join(", ")));
    }

    void showMatches(const QString& words) {
        QTreeWidgetItem* first = nullptr;
        for (int index = 0; index < list_->topLevelItemCount(); ++index) {
            QTreeWidgetItem* item = list_->topLevelItem(index);
            const QString text = QStringList{item->text(0), item->text(1), item->text(2)}.join(u' ');
            item->setHidden(std::ranges::any_of(words.split(u' '), [&text](const QString& word) {
                return !text.contains(word, Qt::CaseInsensitive);
            }));
            first = first == nullptr && !item->isHidden() ? item : first;
        }
        if (first != nullptr)
            list_->setCurrentItem(first);
    }

    Shortcuts& shortcuts_;
    QTreeWidget* list_;
    QKeySequenceEdit* keys_;
    QLabel* note_;
};

} // namespace

void editShortcuts(QWidget* parent, Shortcuts& shortcuts) {
    ShortcutDialog(parent, shortcuts).exec();
}

} // namespace mortar::ui
