#pragma once

#include "app/cli/arguments.h"
#include "libcore/io/files/output_file.h"

#include <QDir>

namespace mortar::cli {

struct Command {
    QString summary;
    QString example;
    QList<QCommandLineOption> options;
    /// The file that it may take without a flag, as shown in its usage line: with "..." if it takes several,
    /// and empty if none.
    QString file;
    /// Returns what goes to standard output. Throws InputError or JobError.
    QByteArray (*run)(const Arguments& arguments) = nullptr;
};

Command fillCommand();
Command generateCommand();
Command exportCommand();
Command packCommand();
Command explainCommand();
Command judgeCommand();
Command rerollCommand();
Command surveyCommand();
Command checkCommand();
Command proveCommand();
Command expandCommand();
Command roomsCommand();
Command tilesetCommand();
Command autotileCommand();
Command paletteCommand();

inline QByteArray asLines(const QStringList& lines) {
    return lines.join(u'\n').toUtf8().append('\n');
}

/// Prints the files' warnings and names the companions that were kept. Gives a line for each other file.
inline QStringList listWritten(const std::vector<OutputFile>& files, const QStringList& kept) {
    warn(warningsIn(files));
    warn(warningsOfKept(kept));
    QStringList lines;
    for (const OutputFile& file : files)
        if (!kept.contains(file.path))
            lines.push_back(phrase(Text::tr("Wrote %1"), QDir::cleanPath(file.path)));
    lines.removeDuplicates();
    return lines;
}

/// As `writeFiles`, and then that list.
inline QStringList writeAndList(const std::vector<OutputFile>& files, const QStringList& inputs) {
    return listWritten(files, writeFiles(files, inputs));
}

/// Runs the subcommand that the arguments name, or opens the window. Returns the exit status.
int run(int argc, char** argv);

} // namespace mortar::cli
