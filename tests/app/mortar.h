#pragma once

#include "libcore/base/json_parser.h"
#include "tests/support/program.h"

#include <nlohmann/json.hpp>

// Comparing JSON values weighs Qt's operators for this type, which must then be complete.
#include <QFloat16>

namespace mortar::test {

/// Runs the built program with no display.
inline Run runMortar(const Folder& folder, const QString& line, const QStringList& variables = {}) {
    return runProgram(folder, MORTAR_PROGRAM, QProcess::splitCommand(line),
                      QStringList{"QT_QPA_PLATFORM=", "DISPLAY=", "WAYLAND_DISPLAY="} + variables);
}

inline Json jsonOf(const QByteArray& bytes, const QString& source) {
    return parseJson(bytes.toStdString(), source.toStdString());
}

inline Json resultOf(const Folder& folder, const QString& line) {
    const Run run = runMortar(folder, line + " --json");
    return jsonOf(run.output, line + ' ' + run.errors);
}

} // namespace mortar::test
