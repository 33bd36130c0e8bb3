#pragma once

#include "libcore/base/json/json_parser.h"
#include "tests/support/program.h"

#include <nlohmann/json.hpp>

// Comparing JSON values weighs Qt's operators for this type, which must then be complete.
#include <QColorSpace>
#include <QFloat16>
#include <QImage>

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

/// For comparing pictures. QImage would also compare their colour spaces, which only some writers name.
inline QImage visibleIn(const QString& path) {
    QImage picture = QImage(path).convertedTo(QImage::Format_ARGB32_Premultiplied);
    picture.setColorSpace({});
    return picture;
}

} // namespace mortar::test
