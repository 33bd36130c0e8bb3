#pragma once

#include "libcore/base/text/phrases.h"
#include "libcore/explain/text_table.h"
#include "libcore/survey/figures.h"
#include "libcore/survey/levels.h"
#include "libcore/survey/prefab_use.h"
#include "libcore/survey/suggestions.h"

namespace mortar {

/// Rows of text under headings: the same in the window, on a terminal and in the HTML report.
/// "12.3% accepted"
Message acceptanceHeadline(const Tally& tally);
/// The interval, the number of attempts, and the attempts that a dungeon is expected to take.
Message acceptanceDetails(const Tally& tally);
/// "+4.1 points (3.8 to 4.4)"
Message describeGain(const Estimate& gain);

/// A room's name, or "filler (rest to key)".
Message originName(const Recipe& recipe, RoomOrigin origin);
/// The same, or "the quota of shop".
Message blockerName(const Recipe& recipe, const Blocker& blocker);
Message figureName(Figure figure);
/// What to do, as an instruction.
Message describeSuggestion(const Suggestion& suggestion);
/// Whether the target is reached, and what was measured.
Message describeWay(const WayToTarget& way);

TextTable reasonTable(const Recipe& recipe, const Tally& tally);
TextTable blockageTable(const Recipe& recipe, const Tally& tally);
/// Whole variants come by their frequency.
TextTable variantTable(const Recipe& recipe, const Tally& tally);
/// The parts that came, the most blamed first.
TextTable partTable(const Recipe& recipe, const Tally& tally);
TextTable levelTable(const std::string& parameter, std::span<const LevelSurvey> levels);
TextTable figureTable(std::span<const LayoutFigures> sample);
TextTable suggestionTable(std::span<const Suggestion> suggestions);
TextTable wayTable(const WayToTarget& way);

// What a source's settings mean, each as a part of a sentence: "the objects of type Door".
Message describeSockets(const SocketPick& pick);
Message describeTerrainPick(const TerrainPick& pick);
/// What to choose, if a source's guessed settings make no dungeon.
Message adviceOnSource(const Source& source);

Message describeDisuse(const Recipe& recipe, const PrefabUse& use);
/// The prefabs that are in no dungeon, and why.
TextTable disuseTable(const Recipe& recipe, std::span<const PrefabUse> uses);
/// The prefabs in which most attempts had a trap, or a place out of reach.
TextTable blameTable(const Recipe& recipe, std::span<const PrefabUse> uses);
/// Of one of `pickedTerrains`, in the plural.
Message terrainName(Terrain terrain);

/// In the order of `UnusedSockets`.
Messages unusedSocketsNames();

} // namespace mortar
