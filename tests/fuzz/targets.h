#pragma once

#include <QByteArray>
#include <QString>

namespace mortar::test {

/// Reads any bytes as a kind of file, and then uses what it read. It may only return: an Error counts as a
/// clear refusal, and anything else that goes wrong is a finding.
using Exercise = void (*)(const QByteArray& bytes);

/// By how the name of a fixture begins: `palette`, `rooms`, or else a recipe, project or dungeon.
Exercise exerciseFor(const QString& name);

} // namespace mortar::test
