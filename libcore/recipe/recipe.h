#pragma once

#include "libcore/base/text/names.h"
#include "libcore/model/layout_problem.h"
#include "libcore/recipe/grammar.h"
#include "libcore/recipe/parameter.h"
#include "libcore/recipe/rule.h"
#include "libcore/rooms/room_settings.h"

namespace mortar {

/// The designer's input: a graph with the way to lay it out, the way to make its rooms, and the rules that
/// each layout must keep.
struct Recipe : LayoutProblem, RoomSettings, Grammar { // NOLINT(misc-multiple-inheritance): plain data.
    std::string name;
    std::vector<Rule> rules;
    SoftLocks softLocks = SoftLocks::Refuse;
    PropertyTypes propertyTypes;
    /// What a seed draws its look from; empty for the built-in ones.
    Names palettes;
    Names tileSets;
    Parameters parameters;
    Curves curves;

    // Not inline, or each file would compile them again.
    Recipe();
    Recipe(const Recipe& other);
    Recipe(Recipe&& other) noexcept;
    Recipe& operator=(const Recipe& other);
    Recipe& operator=(Recipe&& other) noexcept;
    ~Recipe();
    bool operator==(const Recipe& other) const;

    /// Whether each attempt grows a graph of its own. A recipe that does not is called plain.
    bool grows() const;
    /// Whether it, or one of its floors, asks for palettes or tile sets by name.
    bool namesArt() const {
        return !palettes.empty() || !tileSets.empty() ||
               std::ranges::any_of(floors, [](const auto& floor) { return floor.second.hasOwnLook(); });
    }
    /// Whether attempts are laid out by the restart planner. Off the grid or with stairs, `restart` is the
    /// backtracker without retries.
    bool usesRestartPlanner() const {
        return planner == PlannerKind::Restart && traits().isOnGrid && !mayHaveStairs();
    }
    /// On any link that is written in it, those of its parts and branches too.
    bool mayHaveStairs() const;
};

/// Gives a layout the recipe's graph and room maker, as they are now.
void attach(const Recipe& recipe, Layout& layout);
/// The room templates that the recipe's planner chooses from.
TemplateSet templatesOf(const Recipe& recipe);

/// The rooms and links of one variant, as a recipe with no chance left in it, and no rules or keys.
struct Expansion {
    Recipe recipe;
    /// For each of its rooms and links, the position in the whole recipe.
    std::vector<int> specs;
    std::vector<int> links;
};

Expansion expand(const Recipe& whole, const Variant& variant);

/// The same variant as a whole recipe, with its rules, and with each key in the `gives` of its room.
Recipe withoutChance(const Recipe& whole, const Variant& variant);
/// The same rules for another graph, in which the old rooms have these `places`. A rule about a room that is
/// gone is switched off and not removed, so that each rule keeps its number.
std::vector<Rule> renumbered(std::vector<Rule> rules, std::span<const int> places);
/// With each parameter's value written in.
Recipe withoutParameters(Recipe recipe);
Properties parameterValuesOf(const Recipe& recipe);

/// A recipe with no rooms, and with every optional key at its default.
const Recipe& defaultSettings();
Names builtInRecipeNames();

} // namespace mortar
