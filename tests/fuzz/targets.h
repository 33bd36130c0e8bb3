#pragma once

#include <QByteArray>
#include <QString>

namespace mortar::test {

/// Reads any bytes as a palette, or as a recipe, project or dungeon, and then uses what it read. It may only
/// return: an Error counts as a clear refusal, and anything else that goes wrong is a finding.
void exercisePalette(const QByteArray& bytes);
void exerciseJson(const QByteArray& bytes);

} // namespace mortar::test
