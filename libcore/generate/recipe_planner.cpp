#include "libcore/generate/attempt.h"
#include "libcore/verify/recipe/recipe_check.h"

namespace mortar {

namespace {

class VariedPlanner : public Planner {
public:
    VariedPlanner(const Recipe& recipe, const RoomMaker& maker)
        : recipe_(recipe), maker_(maker), variety_(recipe) {}

    void layOut(Random random, PlannerState& state, int lastStep, const StopToken& stop) override {
        Variant variant = drawVariant(random.fork("variety"));
        latest_->planner->layOut(random, state, lastStep, stop);
        const auto renumber = [](int& place, const std::vector<int>& places) {
            place = place == none ? none : places[place];
        };
        const auto renumberRoom = [&](Room& room) {
            renumber(room.spec, latest_->expansion.specs);
            renumber(room.link, latest_->expansion.links);
        };
        std::ranges::for_each(state.layout.rooms, renumberRoom);
        if (state.anchor != none || state.cornered)
            renumberRoom(state.room);
        for (Door& door : state.layout.doors)
            renumber(door.link, latest_->expansion.links);
        state.layout.variant = std::move(variant);
    }

    std::vector<Probe> possibleProbes(const PlannerState& state) const override {
        return latest_->planner->possibleProbes(state);
    }

private:
    /// The variants that have the same rooms.
    struct Shape {
        Expansion expansion;
        /// Null if it cannot be planned.
        std::unique_ptr<Planner> planner;
    };

    /// Returns whether it can be planned.
    bool turnTo(const Variant& variant) {
        constexpr std::size_t mostKept = 64;
        if (shapes_.size() == mostKept && !shapes_.contains(variant.absent))
            shapes_.clear();
        const auto [known, isNew] = shapes_.try_emplace(variant.absent);
        latest_ = &known->second;
        if (isNew) {
            latest_->expansion = expand(recipe_, variant);
            if (variant.absent.empty() || faultsOfVariant(latest_->expansion).empty())
                latest_->planner = makePlanner(latest_->expansion.recipe,
                                               maker_.templatesFor(latest_->expansion.recipe, {}));
        }
        return latest_->planner != nullptr;
    }

    Variant drawVariant(Random random) {
        constexpr int mostDraws = 50;
        for (int draw = 0; draw < mostDraws; ++draw)
            if (Variant variant = variety_.draw(random.fork(draw)); turnTo(variant))
                return variant;
        const std::vector<Variant> known = checkedShapes(recipe_).variants;
        return variety_.withKeys(
            *std::ranges::find_if(known, [this](const Variant& shape) { return turnTo(shape); }), random);
    }

    const Recipe& recipe_;
    const RoomMaker& maker_;
    Variety variety_;
    std::map<std::vector<bool>, Shape> shapes_;
    Shape* latest_ = nullptr;
};

class DoorCentringPlanner : public Planner {
public:
    explicit DoorCentringPlanner(std::unique_ptr<Planner> inner) : inner_(std::move(inner)) {}

    void layOut(Random random, PlannerState& state, int lastStep, const StopToken& stop) override {
        inner_->layOut(random, state, lastStep, stop);
        for (Door& door : state.layout.doors)
            door.position = door.isStairs() ? door.position : middleOfEdge;
    }

    std::vector<Probe> possibleProbes(const PlannerState& state) const override {
        return inner_->possibleProbes(state);
    }

private:
    std::unique_ptr<Planner> inner_;
};

} // namespace

std::unique_ptr<Planner> makeRecipePlanner(const Recipe& recipe, const RoomMaker& maker) {
    std::unique_ptr<Planner> planner = recipe.varies() ? std::make_unique<VariedPlanner>(recipe, maker)
                                                       : makePlanner(recipe, maker.templatesFor(recipe, {}));
    return recipe.centredDoors ? std::make_unique<DoorCentringPlanner>(std::move(planner))
                               : std::move(planner);
}

} // namespace mortar
