#pragma once

#include "libcore/io/files/text.h"
#include "libcore/io/pack/pack_export.h"
#include "libcore/runtime/include/mortar.h"

#include <nlohmann/json.hpp>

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

inline OpenedPack owned(mortar_pack* pack) {
    return {pack, mortar_close};
}

inline OpenedPack openWithFloors(const QByteArray& bytes) {
    return owned(mortar_open_with_floors(bytes.constData(), bytes.size(), nullptr));
}

inline QByteArray saveOf(const GameDungeon& dungeon) {
    std::size_t size = 0;
    const void* bytes = mortar_save(dungeon.get(), &size);
    return {static_cast<const char*>(bytes), static_cast<qsizetype>(size)};
}

inline GameDungeon loadIn(const OpenedPack& pack, const QByteArray& save, char** error = nullptr) {
    return {mortar_load(pack.get(), save.constData(), save.size(), error), mortar_free_dungeon};
}

inline Json jsonInGame(const GameDungeon& dungeon) {
    return Json::parse(mortar_json(dungeon.get()));
}

/// The first of what a save must keep in which two dungeons' JSON differs; empty if there is none.
inline QString firstDifferentKey(const Json& one, const Json& other) {
    for (const char* key : {"rooms", "doors", "objects", "critical_path", "map", "keys"})
        if (one.at(key) != other.at(key))
            return key + (' ' + toText(Json::diff(one[key], other[key]).dump()).left(300));
    return {};
}

/// Frees it.
inline QString takeError(char*& error) {
    const QString message(error);
    mortar_free_text(std::exchange(error, nullptr));
    return message;
}

} // namespace mortar::test
