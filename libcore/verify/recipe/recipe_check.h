#pragma once

#include "libcore/model/variety.h"
#include "libcore/recipe/recipe.h"

namespace mortar {

/// Something in a recipe that no attempt could get round or, for a warning, that is probably not meant.
struct RecipeFault {
    enum class Kind : std::uint8_t {
        /// With its fillers the recipe could have more rooms than the limit.
        TooManyRooms,
        /// No links lead from the start to `rooms`.
        CutOff,
        /// `link` closes a cycle, which the restart planner cannot lay out.
        Cycle,
        /// `link` leads from a room straight into itself.
        SelfLink,
        /// The links between `rooms` would have to cross.
        NotPlanar,
        /// `rooms` are single chunks that must touch in a ring of odd length.
        OddRing,
        /// `rooms[0]` needs `needed` doors, and has only `possible` edges for them.
        TooManyDoors,
        /// The two `rooms` need `needed` doors between them, and can share only `possible` edges.
        TooManySharedDoors,
        /// `needed` links lead into `rooms[0]`, and its entrance sides and `rules` leave `possible` edges.
        NoWayIn,
        /// No room gives the `key` of `link`.
        LockWithoutKey,
        /// The `key` of `link` lies only in `rooms`, which cannot be reached without it or another such key.
        KeyOutOfReach,
        /// What `rules[0]` measures must be `needed` or further out, and cannot go beyond `possible`.
        RuleNeverMet,
        /// No layout can keep all of `rules`.
        RulesContradict,
        /// A source cannot be used. This and the next say why in `words`.
        BadSource,
        /// Of prefabs, keys, chances, space, spawn tables or what a rule counts.
        Worded,

        // The rest are warnings.
        /// The lock of `link` keeps the player from nothing.
        IdleLock,

        /// The template or pattern `drawing` has something at `tiles` that would be in the way of a door.
        TemplateBlocksDoor,
        PatternBlocksDoor,
        /// It has `words` too.
        WordedWarning,
    };

    Kind kind = Kind::CutOff;
    std::vector<int> rooms;
    int link = none;
    std::vector<int> rules;
    int needed = 0;
    int possible = 0;
    std::string drawing;
    std::string key;
    std::vector<Point> tiles;
    Message words;

    bool isWarning() const { return kind >= Kind::IdleLock; }
};

/// Faults first, and then warnings. It never finds a fault in a recipe that can work. Soft locks are for the
/// proof, which may take long.
std::vector<RecipeFault> checkRecipe(const Recipe& recipe);

/// Whether there are warnings at most. Planners take only such recipes.
bool isSound(const Recipe& recipe);

/// Whether a planner can take one variant of a sound recipe.
bool canBePlanned(const Expansion& variant);
/// The shapes of which a sound recipe has one that can.
Variety::Listing checkedShapes(const Recipe& recipe);

} // namespace mortar
