#pragma once

#include "libcore/explain/survey_words.h"

#include <QStringList>

namespace mortar::cli {

/// A blank line, and then the table in columns.
QStringList layOutTable(const TextTable& table);

} // namespace mortar::cli
