#pragma once

#include "libcore/base/stop_token.h"
#include "libcore/recipe/recipe.h"
#include "libcore/survey/tally.h"

#include <functional>

namespace mortar {

/// One small change to a recipe.
struct Tweak {
    enum class Knob : std::uint8_t {
        Planner,
        ExitTries,
        Spread,
        Box,
        FloorBox,
        FeatureChance,
        FillerSizes,
        Bag,
        AllFillers,
        Fillers,
        RoomSize,
        Entrance,
        Chance,
        Limit,
        Mirror,
        Rotate,
        UnusedSockets,
        Repeats,
        Quota,
        Piece,
        Corridors,
        Jump,
        Weight,
        Way,
        Ladder,
        Cure,
        PartWeight,
        Count,
        Rejoins,
        GraphSize
    };

    Knob knob = Knob::Planner;
    /// The link, room, floor, rule, quota, bag, piece or cure that it is about.
    int subject = none;
    /// What to do, as an instruction.
    Message words;
    std::function<void(Recipe&)> apply;
    /// Whether it asks less of a dungeon than the designer did.
    bool loosens = false;

    bool turnsSameKnob(const Tweak& other) const { return knob == other.knob && subject == other.subject; }
    /// The recipe that it gives is then only for measuring.
    bool needsDrawing() const { return knob == Knob::Piece || knob == Knob::Ladder; }
};

/// For each setting that could cure what `tally` shows. They are not measured, and may make the recipe
/// unsound. None switches a rule off.
std::vector<Tweak> proposeTweaks(const Recipe& recipe, const Tally& tally, const StopToken& stop = {});

/// Those of them for a recipe that grows.
std::vector<Tweak> proposePartTweaks(const Recipe& recipe, const Tally& tally);
/// Those of them that give a dungeon more space, or ask less of it: a larger box, and wider limits for rules
/// and quotas.
std::vector<Tweak> proposeLooserLimits(const Recipe& recipe, const Tally& tally);
/// Those of them for a recipe whose moves are searched.
std::vector<Tweak> proposeMoveTweaks(const Recipe& recipe, const Tally& tally, const StopToken& stop);

/// A corridor piece or a cap that the designer has not drawn.
struct MissingPiece {
    /// Two, or one for a cap.
    std::vector<Socket> sockets;
    /// Of a straight piece, in tiles.
    int length = 0;
};

/// Turns, straight pieces and adapters that the filler pool lacks, and caps that the cap pool does; those for
/// the commonest sockets first.
std::vector<MissingPiece> missingPieces(const Recipe& recipe);

/// With the smallest prefab that would do, in a source of its own. It has no art, so it can only be surveyed.
Recipe withPiece(Recipe recipe, const MissingPiece& piece);

/// "a corridor that turns from top to left, 2 wide"
Message describePiece(const MissingPiece& piece);

} // namespace mortar
