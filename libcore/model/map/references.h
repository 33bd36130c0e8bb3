#pragma once

#include "libcore/model/map/map.h"

namespace mortar {

/// Finds where the references of a designer's rooms lead on a map, on which one room may lie many times.
///
/// A reference leads to the object in its own room. LDtk also lets it lead into another level: from a
/// socket's marker it then leads to the marker on the other side of the door, and otherwise to the nearest
/// copy.
class References {
public:
    /// It keeps a reference to the map.
    explicit References(const Map& map) : map_(map) {}

    /// Gives each reference its target. One that leads nowhere is emptied. `owner` is null for the properties
    /// of a layer or of the room.
    Properties follow(Properties properties, int room, const MapObject* owner = nullptr) const;

    /// What an export must say: which references lead nowhere, and which properties name old neighbours.
    Messages warnings() const;

private:
    ReferenceTarget find(const std::string& id, int room, const MapObject* owner) const;
    int doorAt(int room, const MapObject& marker) const;
    void index() const;

    const Map& map_;
    // Most maps have no reference, so these are filled when the first is met.
    /// By an object's id, each place where it lies.
    mutable std::map<std::string, std::vector<ReferenceTarget>> places_;
    /// By a door and one of its rooms.
    mutable std::map<std::pair<int, int>, ReferenceTarget> markers_;
    mutable bool isIndexed_ = false;
};

/// For a kit's `linkProperties`.
Message describeOldLinks(const Names& properties);

} // namespace mortar
