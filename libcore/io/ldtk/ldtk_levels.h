#pragma once

#include "libcore/io/files/text.h"
#include "libcore/model/map/map.h"

#include <QUuid>

namespace mortar {

// What the LDtk projects of all maps have in common.

/// The iids of a project's parts. They follow from the layout alone, so they stay when the look changes.
class LdtkIds {
public:
    explicit LdtkIds(const Map& map) : layout_(QUuid::createUuidV5(QUuid(), toBytes(map.identity))) {}

    std::string of(const QString& part) const {
        return QUuid::createUuidV5(layout_, part).toString(QUuid::WithoutBraces).toStdString();
    }
    std::string ofRoom(int room) const { return of(phrase("room %1", room)); }
    std::string ofLayer(int room, const std::string& identifier) const {
        return of(phrase("room %1 %2", room, identifier));
    }

private:
    QUuid layout_;
};

/// Without `defs`, `nextUid` and `levels`.
Json newLdtkProject(const Map& map, const LdtkIds& ids);
/// The `__neighbours` of each room's level.
std::vector<Json> ldtkNeighbours(const Map& map, const LdtkIds& ids);
/// `level` must have its uid and its size.
Json emptyLdtkLayer(const Json& definition, const Json& level, const std::string& iid);

} // namespace mortar
