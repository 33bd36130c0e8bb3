#pragma once

#include "tests/support/folder.h"

#include <QProcess>

namespace mortar::test {

struct Run {
    int status = 0;
    QByteArray output;
    QString errors;
};

/// Runs a program to its end, in `folder`. One that is missing, or crashes, gets the status -1.
inline Run runProgram(const Folder& folder, const QString& program, const QStringList& arguments,
                      const QStringList& variables = {}) {
    QProcess process;
    process.setWorkingDirectory(folder.path());
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const QString& variable : variables)
        environment.insert(variable.section(u'=', 0, 0), variable.section(u'=', 1));
    process.setProcessEnvironment(environment);
    process.start(program, arguments);
    if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit)
        return {-1, {}, program + ": " + process.errorString()};
    return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
}

} // namespace mortar::test
