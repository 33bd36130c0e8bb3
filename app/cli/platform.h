#pragma once

#include <QStringList>

#include <span>

namespace mortar::cli {

// What the command line must do differently on Windows.

/// The words after the program's name.
QStringList wordsOfCommand(std::span<char*> given);
/// Throws InputError for a word that is not text. Qt would replace its bytes, and a file would then be read
/// or written under another name.
void requireText(std::span<char*> given);
/// Call it before Qt starts. Pictures with text need a QGuiApplication, which must not need a display.
void doWithoutDisplay();

/// While it lives, the standard streams carry UTF-8 with plain line feeds.
class Utf8Streams {
public:
    Utf8Streams();
    ~Utf8Streams(); // NOLINT(performance-trivially-destructible): not on Windows.
    Utf8Streams(const Utf8Streams&) = delete;
    Utf8Streams& operator=(const Utf8Streams&) = delete;

private:
    [[maybe_unused]] unsigned consoleCodePage_ = 0;
};

} // namespace mortar::cli
