#pragma once

#include "libcore/survey/missing_pieces.h"
#include "libcore/survey/survey.h"

namespace mortar {

/// A small change to a recipe, and what it was measured to do.
struct Suggestion {
    enum class Kind : std::uint8_t {
        ExitTries,
        FeatureChance,
        Fillers,
        RoomSize,
        Entrance,
        Limit,
        Separation,
        Mirror,
        Rotate,
        Seal,
        Repeats,
        Quota,
        FillerRange,
        Piece,
        Cure
    };

    Kind kind = Kind::ExitTries;
    /// The link, room, rule or quota that it changes.
    int subject = none;
    /// The recipe with the change made.
    Recipe recipe;
    Estimate acceptance;
    Estimate gain;
    /// What the designer would have to draw. Such a recipe is only for measuring.
    std::optional<MissingPiece> piece;
    /// A cure brings its own.
    Message words;
};

/// Changes that may cure what `tally` shows, not yet measured. None of them switches a rule off.
std::vector<Suggestion> proposeChanges(const Recipe& recipe, const Tally& tally);

/// Surveys each proposal on the attempts of `tally`, or as many of the first as `attemptsAtAGlance` gives,
/// and returns those whose gain is above zero with 95% confidence, largest first. Of several changes to one
/// thing, only the best is kept.
std::vector<Suggestion> suggest(const Recipe& recipe, Seed seed, const Tally& tally,
                                const Effort& effort = {});

} // namespace mortar
