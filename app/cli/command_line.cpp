
#include "app/cli/commands.h"
#include "app/cli/platform.h"
#include "app/cli/terminal.h"
#include "libcore/base/error.h"
#include "libcore/base/text/spelling.h"
#include "libcore/io/export_formats.h"
#include "libui/shell/application.h"
#include "libui/shell/language.h"

#include <QFileInfo>
#include <QGuiApplication>
#include <QLoggingCategory>

#include <cstdio>
#include <cstdlib>

namespace mortar::cli {
namespace {

struct Subcommand {
    std::string_view name;
    Command (*describe)();
};

constexpr std::array subcommands{
    Subcommand{"fill", fillCommand},       Subcommand{"generate", generateCommand},
    Subcommand{"export", exportCommand},   Subcommand{"pack", packCommand},
    Subcommand{"explain", explainCommand}, Subcommand{"judge", judgeCommand},
    Subcommand{"reroll", rerollCommand},   Subcommand{"survey", surveyCommand},
    Subcommand{"check", checkCommand},     Subcommand{"prove", proveCommand},
    Subcommand{"expand", expandCommand},   Subcommand{"rooms", roomsCommand},
    Subcommand{"tileset", tilesetCommand}, Subcommand{"autotile", autotileCommand},
    Subcommand{"palette", paletteCommand},
};

constexpr int jobFailed = 1;
constexpr int badInput = 2;

bool print(const QByteArray& bytes, std::FILE* stream) {
    return std::fwrite(bytes.data(), 1, bytes.size(), stream) == static_cast<std::size_t>(bytes.size()) &&
           std::fflush(stream) == 0;
}

int complain(const Message& message, int status) {
    print(asLines({"mortar: " + toText(message).replace(u'\n', "\nmortar: ")}), stderr);
    return status;
}

QByteArray overview() {
    QStringList lines{Text::tr("Usage: mortar [FILE]           Open the window, with a project, recipe, "
                               "dungeon, sheet, palette or rooms."),
                      Text::tr("       mortar COMMAND [OPTIONS]"),
                      {},
                      Text::tr("Commands:")};
    for (const Subcommand& subcommand : subcommands)
        lines.push_back("  " + toText(subcommand.name).leftJustified(10) + subcommand.describe().summary);
    return asLines(lines << QString()
                         << Text::tr("See mortar COMMAND --help for its options and an example."));
}

QStringList flagsOf(const Command& command) {
    QStringList flags;
    for (const QCommandLineOption& option : command.options)
        flags.push_back("--" + option.names().back());
    return flags;
}

Message adviceOnFlag(const QString& unknown, const Command& command) {
    if (unknown == "--recipe" && !command.file.isEmpty())
        return Message::tr("Give the file's name alone, without this option.");
    QStringList owners;
    for (const Subcommand& subcommand : subcommands)
        if (flagsOf(subcommand.describe()).contains(unknown))
            owners.push_back(toText(subcommand.name));
    return owners.size() == 1 ? Message::tr("It belongs to mortar %1.").with(owners[0])
                              : suggestInsteadOf(unknown.toStdString(), toNames(flagsOf(command)));
}

QByteArray runSubcommand(const Subcommand& subcommand, const QStringList& words) {
    const Command command = subcommand.describe();
    const QString name = "mortar " + toText(subcommand.name);
    QCommandLineParser parser;
    parser.addOptions(command.options);
    parser.addOption({{"h", "help"}, Text::tr("Show this help.")});
    if (!parser.parse(words)) {
        const QStringList unknown = parser.unknownOptionNames();
        Messages sentences{Message(parser.errorText())};
        if (!unknown.isEmpty())
            sentences.push_back(adviceOnFlag("--" + unknown[0], command));
        throw InputError(joined(sentences, " "));
    }
    if (parser.isSet("help"))
        return asLines({phrase(Text::tr("Usage: %1 [OPTIONS] %2"), name, command.file).trimmed(),
                        command.summary, parser.helpText().section(u'\n', 1), Text::tr("Example:"),
                        "  " + name + u' ' + command.example});
    if (const int most = command.file.isEmpty()         ? 0
                         : command.file.endsWith("...") ? INT_MAX
                                                        : 1;
        parser.positionalArguments().size() > most)
        throw InputError(
            (most == 0 && flagsOf(command).contains("--recipe")
                 ? Message::tr("\"%1\" was not expected. A recipe is given with --recipe. See %2 --help.")
                 : Message::tr("\"%1\" was not expected. See %2 --help."))
                .with(parser.positionalArguments()[most], name));

    return command.run(Arguments(parser));
}

QByteArray answer(const QStringList& words) {
    if (words.contains("--version"))
        return "Mortar " MORTAR_VERSION "\n";
    if (words[0] == "--help" || words[0] == "-h" || words[0] == "help")
        return overview();
    QStringList names;
    for (const Subcommand& subcommand : subcommands) {
        names.push_back(toText(subcommand.name));
        if (words[0] == names.back())
            return runSubcommand(subcommand, words);
    }
    throw InputError(Message::tr("\"%1\" is neither a command nor a file that exists. %2")
                         .with(words[0], suggestInsteadOf(words[0].toStdString(), toNames(names))));
}

bool asksForWindow(const QStringList& words) {
    if (words.size() != 1)
        return words.isEmpty();
    const auto isNamed = [&words](const Subcommand& subcommand) {
        return toText(subcommand.name) == words[0];
    };
    return QFileInfo::exists(words[0]) && std::ranges::none_of(subcommands, isNamed);
}

int answerOrComplain(std::span<char*> given, const QStringList& words) {
    const Utf8Streams streams;
    const Interrupts interrupts;
    try {
        requireText(given);
        return print(answer(words), stdout)
                   ? 0
                   : complain(Message::tr("The result cannot be written to standard output."), jobFailed);
    } catch (const InputError& error) {
        return complain(error.message(), badInput);
    } catch (...) {
        return complain(describeException(), jobFailed);
    }
}

/// Text is drawn only into pictures and reports. Its fonts need one of Qt's platforms, which takes a
/// millisecond to load.
bool mayDrawText(const QStringList& words) {
    const QString all = words.join(u' ');
    const auto isNamed = [&all](const QString& extension) {
        return all.contains(u'.' + extension, Qt::CaseInsensitive);
    };
    return isNamed("htm") || std::ranges::any_of(exportFormats(), [&isNamed](const ExportFormat& format) {
               return format.mayDrawText() && isNamed(format.extension);
           });
}

/// Qt is kept from seeing the arguments, some of which it would take for its own.
[[noreturn]] void runWithoutWindow(std::span<char*> given, const QStringList& words) {
    doWithoutDisplay();
    // Qt's own warnings, on run-time folders or a PNG's chunks, say nothing that our messages do not.
    QLoggingCategory::setFilterRules("*.info=false\n*.warning=false");
    int count = 1;
    QGuiApplication::setDesktopSettingsAware(false);
    const std::unique_ptr<QCoreApplication> application =
        mayDrawText(words) ? std::make_unique<QGuiApplication>(count, given.data())
                           : std::make_unique<QCoreApplication>(count, given.data());
    // A program that asks for JSON gets its errors and warnings in English too.
    installTranslations(words.contains("--json") ? "en" : "");
    // All output has been flushed. Qt would read the system's font configuration just to destroy it.
    std::_Exit(answerOrComplain(given, words));
}

} // namespace

int run(int argc, char** argv) {
    const QStringList words = wordsOfCommand(std::span(argv, argc));
    if (!asksForWindow(words))
        runWithoutWindow(std::span(argv, argc), words);
    return ui::runWindow(argc, argv);
}

} // namespace mortar::cli
