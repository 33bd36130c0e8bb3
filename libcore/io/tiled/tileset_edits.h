#pragma once

#include "libcore/base/json.h"

#include <QByteArray>
#include <QString>

#include <nlohmann/json.hpp>

#include <functional>
#include <map>
#include <set>

namespace mortar {

/// Changes to an artist's tileset file. Whatever they do not name stays as it is, whether Mortar knows it or
/// not. Keys are those of Tiled's JSON format.
struct TilesetEdits {
    /// Of the tileset itself and of its image.
    Json values = Json::object();
    /// Gives the new id of each tile that the file refers to. The ids below are new ones.
    std::function<int(int)> newId;
    /// Names and texts of the properties that take the place of all of Mortar's own.
    Json lists = Json::object();
    std::map<int, double> probabilities;
    /// The tiles that lose their type or class.
    std::set<int> untyped;
    /// By name: a terrain set to add, or whose tiles the present one gets; null to remove it.
    std::map<std::string, Json> terrains;
};

// Both take a file that `parseTileset` accepts.
QByteArray editTsx(const QByteArray& bytes, const QString& path, const TilesetEdits& edits);
QByteArray editTsj(const QByteArray& bytes, const QString& path, const TilesetEdits& edits);

} // namespace mortar
