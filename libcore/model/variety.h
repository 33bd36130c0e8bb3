#pragma once

#include "libcore/base/random.h"
#include "libcore/model/link_steps.h"
#include "libcore/recipe/recipe.h"

namespace mortar {

/// What chance has made of a recipe's rooms and keys, for one attempt.
struct Variant {
    /// For each of the recipe's rooms; empty if all are certain.
    std::vector<bool> absent;
    /// For each of `Recipe::keys` in order, the room that it lies in, or `none`; empty if no key moves.
    std::vector<int> keyRooms;

    auto operator<=>(const Variant&) const = default;

    bool has(int spec) const { return absent.empty() || !absent[spec]; }
    bool has(const Link& link) const { return has(link.from) && has(link.to); }
};

/// One thing that chance decides: that a room is there or not, or the room that a key lies in.
struct Facet {
    int room = none;
    /// A place among `Recipe::keys`, or `none`.
    int key = none;
    bool isThere = true;

    auto operator<=>(const Facet&) const = default;
};

std::vector<Facet> facetsOf(const Recipe& recipe, const Variant& variant,
                            const std::vector<bool>& ignored = {});

/// The keys that lie in one of the recipe's rooms.
Names keysOf(const Recipe& recipe, const Variant& variant, int spec);

/// The variants of a recipe, to which it keeps a reference.
class Variety {
public:
    /// The rooms that are `ignored` are never there.
    explicit Variety(const Recipe& recipe, std::vector<bool> ignored = {});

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
    Listing listShapes(int most) const;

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

    const Recipe& recipe_;
    std::vector<bool> ignored_;
    std::vector<Choice> choices_;
    std::vector<std::vector<LinkStep>> stepsFrom_;
};

/// A variant's rooms and links as a recipe of their own, with no rules or chances.
struct VariantRecipe {
    Recipe recipe;
    /// For each of its rooms and links, the place in the whole recipe.
    std::vector<int> specs;
    std::vector<int> links;
};

VariantRecipe recipeOf(const Recipe& whole, const Variant& variant);

/// The recipe with each moving key in all of its rooms.
Recipe withKeysEverywhere(Recipe recipe);

} // namespace mortar
