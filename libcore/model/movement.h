#pragma once

#include "libcore/base/geometry/geometry.h"
#include "libcore/base/terrain.h"
#include "libcore/base/text/keywords.h"
#include "libcore/base/text/names.h"

#include <map>
#include <optional>

namespace mortar {

struct LevelGraph;

enum class Viewpoint : std::uint8_t { Top, Side };

template <>
struct Keywords<Viewpoint> {
    static constexpr std::array<std::string_view, 2> all{"top", "side"};
};

/// One way of moving. All lengths are in tiles. A player's *place* is the bottom left tile of their body.
struct Gait {
    Size size{1, 1};
    /// The highest ledge and the widest gap that a jump clears.
    int jumpHeight = 0;
    int jumpLength = 0;
    /// Otherwise water is a hazard.
    bool swims = false;

    bool operator==(const Gait&) const = default;

    Rect bodyAt(Point place) const { return {place.x, place.y - size.height + 1, size.width, size.height}; }

    // Seen from the side, a flight is a row of beats, each one tile up or down. They are counted from 1.

    /// The steps sideways that a beat allows. Those of a jump are spread evenly over its rise and its fall.
    int sidewaysOn(int beat) const {
        const int beats = 2 * jumpHeight;
        return beats == 0 ? 0 : beat * jumpLength / beats - (beat - 1) * jumpLength / beats;
    }
    /// A long fall repeats the beats of a jump.
    int beatAfter(int beat) const { return beat >= 2 * jumpHeight ? 1 : beat + 1; }
};

/// What a key changes of the plain gait.
struct Ability {
    std::optional<Size> size;
    std::optional<int> jumpHeight;
    std::optional<int> jumpLength;
    std::optional<bool> swims;

    bool operator==(const Ability&) const = default;

    Gait appliedTo(const Gait& gait) const {
        return {size.value_or(gait.size), jumpHeight.value_or(gait.jumpHeight),
                jumpLength.value_or(gait.jumpLength), swims.value_or(gait.swims)};
    }
};

/// One bit for each position in `Movement::gaits`.
using GaitSet = std::uint32_t;
inline constexpr GaitSet plainGait = 1;

constexpr bool hasBit(std::uint32_t set, int bit) {
    return (set >> bit & 1U) != 0;
}

/// How the player of a game moves.
struct Movement {
    Viewpoint view = Viewpoint::Top;
    /// The plain gait, which needs no key.
    Gait gait;
    /// By the name of the key that gives each.
    std::map<std::string, Ability> abilities;

    bool operator==(const Movement&) const = default;

    /// What a recipe means that names only the view.
    static Movement usualFor(Viewpoint view);

    /// The plain gait, and then that of each ability.
    std::vector<Gait> gaits() const;
    /// A position in those: 0 for the empty name, and `none` for a name that is no ability's.
    int gaitOf(const std::string& ability) const;
    /// The gaits of a player who holds these keys.
    GaitSet gaitsOf(const Names& keys) const;
    /// The abilities that give these gaits.
    Names abilitiesOf(GaitSet gaits) const;
    GaitSet allGaits() const { return (2U << abilities.size()) - 1; }
};

/// What a place is to one gait.
struct Stance {
    /// No tile of the body is solid or outside the rooms. A jump from above may pass over such a place.
    bool isClear = true;
    /// Nor is any a hazard.
    bool fits = true;
    /// The body touches a ladder, a slope or water, so the player can step up.
    bool climbs = false;
    bool stands = false;
};

/// `terrainAt` gets each tile of the body and, if it matters, each tile under it.
template <typename TerrainAt>
Stance stanceAt(Point place, Viewpoint view, const Gait& gait, TerrainAt terrainAt) {
    Stance stance;
    forEachPoint(gait.bodyAt(place), [&](Point tile) {
        const Terrain terrain = terrainAt(tile);
        stance.isClear = stance.isClear && isOpenTerrain(terrain);
        stance.fits = stance.fits && terrain != Terrain::Hazard && (gait.swims || terrain != Terrain::Water);
        stance.climbs = stance.climbs || terrain == Terrain::Ladder || terrain == Terrain::Slope ||
                        terrain == Terrain::Water;
    });
    stance.fits = stance.fits && stance.isClear;
    stance.stands = stance.fits && (view == Viewpoint::Top || stance.climbs);
    for (int x = 0; x < gait.size.width && stance.fits && !stance.stands; ++x)
        stance.stands = carriesPlayer(terrainAt(place + Point{x, 1}));
    return stance;
}

/// A move that the designer adds to a prefab, such as a wall jump or a lift, or takes from it. Each end
/// stands for the first place at or below it where a player can stand.
struct DeclaredWay {
    Point from;
    Point to;
    /// An ability; may be empty.
    std::string needs;
    bool goesBothWays = false;
    /// No jump or fall then leads from the ledge of `from` to that of `to`.
    bool isForbidden = false;

    bool operator==(const DeclaredWay&) const = default;
};

/// For each room of the graph, the gaits that every player has who gets there.
std::vector<GaitSet> gaitsSurelyHeld(const LevelGraph& graph, const Movement& movement);
/// The gaits that a player could have who has never had this ability.
GaitSet gaitsWithout(const LevelGraph& graph, const Movement& movement, const std::string& ability);

} // namespace mortar
