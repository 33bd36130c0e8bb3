#pragma once

#include "libcore/base/random.h"
#include "libcore/model/level_graph.h"

#include <functional>

namespace mortar {

/// What chance has made of a recipe's rooms and keys, for one attempt.
struct Variant {
    /// For each of the recipe's rooms; empty if all are certain.
    std::vector<bool> absent;
    /// For each of `LevelGraph::keys` in order, the room that it lies in, or `none`; empty if no key moves.
    std::vector<int> keyRooms;

    auto operator<=>(const Variant&) const = default;

    bool has(int spec) const { return absent.empty() || !absent[spec]; }
    bool has(const Link& link) const { return has(link.from) && has(link.to); }
};

/// One thing that chance decides: that a room is there or not, or the room that a key lies in.
struct Facet {
    int room = none;
    /// A position among `LevelGraph::keys`, or `none`.
    int key = none;
    bool isThere = true;

    auto operator<=>(const Facet&) const = default;
};

std::vector<Facet> facetsOf(const LevelGraph& graph, const Variant& variant,
                            const std::vector<bool>& ignored = {});

/// The keys that lie in one of the recipe's rooms.
Names keysOf(const LevelGraph& graph, const Variant& variant, int spec);

/// The variants of a recipe, to which it keeps a reference.
class Variety {
public:
    /// The rooms that are `ignored` are never there.
    explicit Variety(const LevelGraph& graph, std::vector<bool> ignored = {});

    Variant draw(Random random) const;
    /// Draws only where the keys lie.
    Variant withKeys(Variant shape, Random random) const;

    struct Listing {
        std::vector<Variant> variants;
        /// Otherwise they are a sample, which starts with as few rooms as can be.
        bool isComplete = true;
    };

    /// Each differs from the others.
    Listing list(int most) const;
    /// The same without a thought of keys.
    Listing listShapes(int most) const { return list(most, false); }

private:
    /// One of these rooms is there, where `none` stands for no room.
    struct Choice {
        std::vector<int> rooms;
        std::vector<double> weights;
    };

    /// `choose` gets weights, and gives a place among them.
    using Chooser = std::function<int(std::span<const double>)>;

    Variant make(const Chooser& choose, bool movesKeys) const;
    void placeKeys(Variant& variant, const Chooser& choose) const;
    void dropWhatIsCutOff(Variant& variant) const;
    Listing list(int most, bool movesKeys) const;

    const LevelGraph& graph_;
    std::vector<bool> ignored_;
    std::vector<Choice> choices_;
    std::vector<std::vector<LinkStep>> stepsFrom_;
};

/// The recipe with each moving key in all of its rooms.
LevelGraph withKeysEverywhere(LevelGraph graph);

} // namespace mortar
