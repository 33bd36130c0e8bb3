#pragma once

#include "libcore/io/pack/pack_export.h"
#include "libcore/runtime/include/mortar.h"

#include <memory>

namespace mortar::test {

// mortar.h, with its handles owned.
using OpenedPack = std::unique_ptr<mortar_pack, decltype(&mortar_close)>;
using GameDungeon = std::unique_ptr<mortar_dungeon, decltype(&mortar_free_dungeon)>;

inline QByteArray packOf(const Project& project) {
    return packFiles(project, {"a.pack", project.look})[0].bytes;
}

inline OpenedPack openPack(const QByteArray& bytes, char** error = nullptr) {
    return {mortar_open(bytes.constData(), bytes.size(), error), mortar_close};
}

inline GameDungeon generateIn(const OpenedPack& pack, Seed seed, const mortar_options* options = nullptr,
                              char** error = nullptr) {
    return {mortar_generate_with(pack.get(), seed, options, error), mortar_free_dungeon};
}

/// Frees it.
inline QString takeError(char*& error) {
    const QString message(error);
    mortar_free_text(std::exchange(error, nullptr));
    return message;
}

} // namespace mortar::test
