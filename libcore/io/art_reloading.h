#pragma once

#include "libcore/serialize/project.h"

#include <QDateTime>

namespace mortar {

// A project holds a copy of each sheet and palette that was imported, with digests of what the source file
// held at that time. Comparing the file and the copy with these tells which of the two has changed.

enum class SourceChange : std::uint8_t {
    /// The file has nothing that the copy lacks.
    None,
    InFile,
    /// Taking the file would lose edits that were made in Mortar.
    InBoth,
    /// The copy has no digests, and the file differs from it and is newer than the project.
    Unknown
};

template <typename Item>
struct Reloaded {
    SourceChange change = SourceChange::None;
    /// The copy with the file's changes, and with the digests of the file as it is now.
    Item item;
};

/// Whether the source is still there, and of a kind that is read again.
bool canReload(const Sheet& sheet);
bool canReload(const UserPalette& palette);

// Both throw InputError. `saved` is when the project was. Of a sheet, pixels and roles are merged apart, so
// that painting here and a new type in Tiled are no conflict.
Reloaded<Sheet> reloaded(const Sheet& sheet, const QDateTime& saved);
Reloaded<UserPalette> reloaded(const UserPalette& palette, const QDateTime& saved);

/// For a sheet of a dungeon's file, after `reloadArt`. Unless that has made it whole again, its tiles do not
/// lie where they do in its source, which it therefore forgets.
void detachExcerpt(Sheet& sheet);

/// For when nobody can be asked: brings the art of the file at `path` up to date with its sources, but keeps
/// what was edited in Mortar. Returns warnings of what was not taken, or was taken in doubt.
Messages reloadArt(OpenedFile& file, const QString& path);

} // namespace mortar
