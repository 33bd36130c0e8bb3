#pragma once

#include "app/cli/arguments.h"
#include "libcore/art/stonework/fill_style.h"

namespace mortar::cli {

/// The flags for stones and their colours, which `fill` and `tileset` share. With `showDefaults`, their help
/// gives Pattern Fill's own defaults.
QList<QCommandLineOption> fillStyleOptions(bool showDefaults);

/// `style` with the flags that were given. Colours are checked against `palette`, so that an error names its
/// flag.
FillStyle readFillStyle(const Arguments& arguments, FillStyle style, Palette palette);

} // namespace mortar::cli
