#pragma once

#include "libcore/base/json/json_field.h"
#include "libcore/base/range.h"
#include "libcore/model/map/tileset.h"

#include <map>
#include <optional>

namespace mortar {

/// One of LDtk's auto-layer rules, as `AutoLayerRuleDef.hx` of LDtk 1.5.3 defines it.
struct AutoRule {
    enum class Checker : std::uint8_t { None, Horizontal, Vertical };

    /// One entry of the pattern that is not 0.
    struct Test {
        Point step;
        int wanted = 0;
    };

    int uid = 0;
    int group = 0;
    std::vector<Test> pattern;
    /// The value of the cells outside the level. Without one, a test there fails.
    std::optional<int> outside;
    double chance = 1;
    /// 0 if the rule needs no noise.
    double noiseScale = 0;
    int noiseSeed = 0;
    int noiseOctaves = 1;
    Size modulo{1, 1};
    Point moduloOffset;
    Checker checker = Checker::None;
    /// The flips that it is tried with, as `Flips::bits`.
    int flips = 0;
    bool breaksOnMatch = false;

    /// It draws one of these. Each is a single tile, or the tiles of a stamp.
    std::vector<std::vector<TileId>> choices;
    bool isStamp = false;
    Position pivot;
    // In pixels.
    Point offset;
    Range jitterAcross;
    Range jitterDown;
    double opacity = 1;
};

/// The active rules of one layer, in the order in which they run.
struct AutoRules {
    std::vector<AutoRule> rules;
    /// Positions in the kit's layers: the IntGrid that the rules read, and a layer whose tiles keep them from
    /// drawing, or `none`.
    int source = none;
    int maskedBy = none;
    /// The uid of the group of each value of that IntGrid.
    std::map<int, int> groupOfValue;
    Position tilePivot;
    /// How many cells away a pattern may look.
    int radius = 0;
    /// What they were read from, to be stored.
    SharedJson written;
};

/// What one room's layer gives to those rules.
struct RuleInputs {
    /// A position in the kit's tilesets; `none` if the rules do not run here.
    int tileset = none;
    int seed = 0;
    /// The uids of the groups that run, once optional groups and biomes are considered.
    std::vector<int> groups;
    /// In pixels: where a tile that is not of the grid's size lies in its cell.
    Point shift;
};

/// Reads `autoRuleGroups`, `tilePivotX` and `tilePivotY` as a layer's definition has them, the
/// `intGridValues` of the source, and the positions `source` and `masked_by` among so many layers.
std::shared_ptr<const AutoRules> readAutoRules(const JsonField& field, std::size_t layers);

} // namespace mortar
