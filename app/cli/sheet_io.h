#pragma once

#include "app/cli/arguments.h"
#include "libcore/art/sheet.h"
#include "libcore/base/json.h"

namespace mortar::cli {

// What `tileset` and `autotile` share.

QCommandLineOption sheetOutputOption();
QCommandLineOption writeLayoutOption();

/// Null without the flag.
const AutotileLayout* layoutToWrite(const Arguments& arguments);

/// Writes the sheet to `--output`. Gives `news` and the files as text or, with `--json`, `result` and the
/// roles.
QByteArray writeSheet(const Arguments& arguments, const Sheet& sheet, const QStringList& inputs,
                      const QStringList& news, Json result);

} // namespace mortar::cli
