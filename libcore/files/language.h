#pragma once

#include <QLocale>
#include <QStringList>

#include <utility>

namespace mortar {

/// The codes of the languages that Mortar speaks, English first.
QStringList languages();

/// Loads the translations, which hold the English plurals too. With a code that is not one of `languages`,
/// the system's locale chooses. Needs a running application.
void installTranslations(const QString& language = {});

/// How this thread writes numbers in sentences.
QLocale numberLocale();

/// While one lives, its thread speaks English. Files and JSON are made under one, so that their bytes never
/// depend on the user's language.
class InEnglish {
public:
    InEnglish() : before_(std::exchange(active, true)) {}
    ~InEnglish() { active = before_; }
    InEnglish(const InEnglish&) = delete;
    InEnglish& operator=(const InEnglish&) = delete;

    static bool isActive() { return active; }

private:
    static inline thread_local bool active = false;
    bool before_;
};

} // namespace mortar
