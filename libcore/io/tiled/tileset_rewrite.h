#pragma once

#include "libcore/art/sheet.h"
#include "libcore/base/json/json.h"

#include <QByteArray>
#include <QString>

#include <nlohmann/json.hpp>

#include <functional>
#include <map>
#include <set>

namespace mortar {

/// The .tsx or .tsj file at `path`, changed only as far as it must be to describe `sheet`, which has no
/// pieces, with the image at `imagePath`. Animations, collision shapes, terrains and properties stay with
/// their tiles. Throws InputError if they cannot.
QByteArray rewriteTileset(const QString& path, const Sheet& sheet, const QString& imagePath);

// What a tileset file says of a sheet that has no pieces.

int tileIdOf(const Sheet& sheet, Point tile);

/// The names and texts of Mortar's own properties: the tiles and the block of each role, the ramps and the
/// columns.
Json listsOfSheet(const Sheet& sheet);

/// In the shape of Tiled's JSON; null if the tile is still.
Json animationOfTile(const Sheet& sheet, Point tile);
/// The terrain set of a role. Null unless its tiles are whole sets of 47.
Json wangSetOfRole(const Sheet& sheet, const std::string& role);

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
    /// Null to make a tile still.
    std::map<int, Json> animations;
    /// The tiles that lose their type or class.
    std::set<int> untyped;
    /// By name: a terrain set to add, or whose tiles the present one gets; null to remove it.
    std::map<std::string, Json> terrains;
};

// Both take a file that `parseTileset` accepts.
QByteArray editTsx(const QByteArray& bytes, const QString& path, const TilesetEdits& edits);
QByteArray editTsj(const QByteArray& bytes, const QString& path, const TilesetEdits& edits);

} // namespace mortar
