#pragma once

#include "app/cli/arguments.h"
#include "libcore/art/sheet.h"
#include "libcore/art/stonework/fill_style.h"
#include "libcore/base/json/json.h"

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

/// The flags for stones and their colours, which `fill` and `tileset` share. With `showDefaults`, their help
/// gives Pattern Fill's own defaults.
QList<QCommandLineOption> fillStyleOptions(bool showDefaults);

/// `style` with the flags that were given. Colours are checked against `palette`, so that an error names its
/// flag.
FillStyle readFillStyle(const Arguments& arguments, FillStyle style, Palette palette);

} // namespace mortar::cli
