#pragma once

#include "libcore/io/files/text.h"

#include <QCoreApplication>

namespace mortar {

/// The codes of the languages that Mortar speaks, English first.
QStringList languages();

/// Chooses the user's language. With a code that is not one of `languages`, the system's locale does. Needs a
/// running application.
void installTranslations(const QString& language = {});

const Language& userLanguage();

/// For the screen and the terminal.
inline QString toText(const Message& message) {
    return toText(message, userLanguage());
}

/// The translation context of the words that belong to no one widget.
class Text {
    Q_DECLARE_TR_FUNCTIONS(mortar::Text)
};

} // namespace mortar
