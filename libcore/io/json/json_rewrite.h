#pragma once

#include "libcore/io/files/output_file.h"

#include <QByteArray>
#include <QString>

namespace mortar {

/// `fresh`, which is printed JSON, with the comments of `old`, an earlier state of the same file. Each goes
/// above the line of the value that it stood by or, if that value has gone, of the one that held it. Gives
/// `fresh` as it is if `old` is not JSON.
QByteArray withCommentsOf(const QByteArray& old, const QByteArray& fresh);

/// The same with the comments of the file at `path`, if there is one.
QByteArray withCommentsOfFile(const QString& path, const QByteArray& fresh);

/// The bytes of `file`, a dungeon's JSON, with the comments and the keys that the designer has added to the
/// dungeon file at its place. Throws InputError if one of those keys is on something that has gone.
QByteArray rewriteDungeon(const OutputFile& file);

} // namespace mortar
