#include "app/cli/platform.h"

#include "libcore/base/error.h"

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#include <windows.h>
// It needs windows.h.
#include <shellapi.h>
#endif

namespace mortar::cli {

#ifdef Q_OS_WIN

/// `main` gets them in the system's code page, which lacks most of the world's letters.
QStringList wordsOfCommand(std::span<char*> /*given*/) {
    int count = 0;
    wchar_t** const wide = CommandLineToArgvW(GetCommandLineW(), &count);
    QStringList words;
    for (const wchar_t* word : std::span(wide, count).subspan(1))
        words.push_back(QString::fromWCharArray(word));
    LocalFree(wide);
    return words;
}

void requireText(std::span<char*> /*given*/) {}

Utf8Streams::Utf8Streams() : consoleCodePage_(GetConsoleOutputCP()) {
    SetConsoleOutputCP(CP_UTF8);
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
}

Utf8Streams::~Utf8Streams() {
    SetConsoleOutputCP(consoleCodePage_);
}

#else

QStringList wordsOfCommand(std::span<char*> given) {
    QStringList words;
    for (const char* word : given.subspan(1))
        words.push_back(QString::fromLocal8Bit(word));
    return words;
}

void requireText(std::span<char*> given) {
    for (const char* word : given.subspan(1))
        if (const QString text = QString::fromLocal8Bit(word); text.toLocal8Bit() != word)
            throw InputError(Message::tr("\"%1\" is not UTF-8 text.").with(text));
}

Utf8Streams::Utf8Streams() = default;
Utf8Streams::~Utf8Streams() = default;

#endif

void doWithoutDisplay() {
    // The own platforms of Windows and macOS need no display, and only they have the system's fonts.
#if defined(Q_OS_WIN) || defined(Q_OS_DARWIN)
    qunsetenv("QT_QPA_PLATFORM");
    qputenv("QT_MAC_DISABLE_FOREGROUND_APPLICATION_TRANSFORM", "1");
#else
    qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
    qunsetenv("QT_QPA_PLATFORMTHEME");
    qunsetenv("QT_SCALE_FACTOR");
}

} // namespace mortar::cli
