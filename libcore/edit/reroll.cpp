#include "libcore/edit/reroll.h"

#include "libcore/base/text/phrases.h"
#include "libcore/edit/partial_recipe.h"
#include "libcore/edit/room_edits.h"
#include "libcore/model/model_words.h"
#include "libcore/verify/recipe/checks.h"
#include "libcore/verify/recipe/recipe_check.h"

namespace mortar {
namespace {

/// Keeps the best of the dungeons that it is offered.
class BestCandidate {
public:
    BestCandidate(const Draft& draft, const RoomSet& kept)
        : draft_(draft), kept_(kept), offersLeft_(std::max(20, roomsInAll / draft.recipe.mostRooms())) {}

    /// What is wrong within the kept rooms cannot be mended, so a few that keep the rules are enough.
    bool isOver() const { return penalty_ == 0 || offersLeft_ == 0 || lawful_ == mostLawful; }

    void offer(Dungeon dungeon, RoomSet rolled, int attempt, bool isStale) {
        --offersLeft_;
        int penalty = isStale ? 1 : 0;
        for (const Outcome reason : dungeon.attempt.verdict.violations)
            penalty += reason.rule() == none ? 2 : penaltyOfRule;
        lawful_ += penalty < penaltyOfRule ? 1 : 0;
        if (penalty < penalty_)
            best_ = {std::move(dungeon), std::move(rolled), attempt};
        penalty_ = std::min(penalty_, penalty);
    }

    void blame(int room) { ++blamed_[room]; }

    Rerolled result() && {
        if (!best_.dungeon)
            best_.failure =
                kept_.empty()
                    ? Message::tr("No layout was found.")
                    : Message::tr("Nothing fits around the kept rooms. In the way: %1.").with(nameBlamed());
        else if (penalty_ >= penaltyOfRule)
            best_.failure = nameBrokenRules(*best_.dungeon);
        return std::move(best_);
    }

private:
    /// A few seconds' work.
    static constexpr int roomsInAll = 60'000;
    static constexpr int mostLawful = 8;
    static constexpr int penaltyOfRule = 100;

    Message nameBlamed() const {
        std::vector<int> rooms(kept_.begin(), kept_.end());
        if (!blamed_.empty()) {
            std::erase_if(rooms, [this](int room) { return !blamed_.contains(room); });
            std::ranges::stable_sort(rooms, std::greater(), [this](int item) { return blamed_.at(item); });
        }
        Messages names;
        for (const int room : rooms)
            names.push_back(roomName(draft_.layout, room));
        return listSome(names);
    }

    Message nameBrokenRules(const Dungeon& dungeon) const {
        Messages rules;
        std::vector<int> seen;
        for (const Outcome reason : dungeon.attempt.verdict.violations) {
            if (reason.rule() == none)
                continue;
            rules.emplace_back(reason.id(dungeon.recipe));
            const std::vector<int>& rooms = dungeon.attempt.verdict.evidence[reason.rule()].rooms;
            std::ranges::copy_if(rooms, std::back_inserter(seen),
                                 [this](int room) { return !best_.rolled.contains(room); });
        }
        if (kept_.empty())
            return Message::tr("No layout was found that meets the rule %1.").with(listAll(rules));
        Messages names;
        for (const int room : RoomSet(seen.begin(), seen.end()))
            names.push_back(roomName(dungeon.layout(), room));
        return Message::tr("No layout around the kept rooms meets the rule %1. In the way: %2.")
            .with(listAll(rules), names.empty() ? nameBlamed() : listSome(names));
    }

    const Draft& draft_;
    const RoomSet& kept_;
    int offersLeft_;
    int lawful_ = 0;
    int penalty_ = INT_MAX;
    std::map<int, int> blamed_;
    Rerolled best_;
};

/// An unfinished layout may not tell where a moving key was to lie.
void placeMissingKeys(Draft& draft, Random random) {
    std::vector<int>& rooms = draft.layout.variant.keyRooms;
    if (!includes(rooms, none))
        return;
    const std::vector<int> drawn =
        Variety(draft.recipe).withKeys({draft.layout.variant.absent}, random).keyRooms;
    for (std::size_t key = 0; key < std::min(rooms.size(), drawn.size()); ++key)
        rooms[key] = rooms[key] == none ? drawn[key] : rooms[key];
}

/// A routed corridor is kept only while it joins two kept rooms. Otherwise it is routed anew.
RoomSet withoutLooseCorridors(const Layout& layout, RoomSet kept) {
    std::map<int, int> ends;
    for (const Door& door : layout.doors)
        for (const int room : {door.from, door.to})
            ends[room] += kept.contains(door.from + door.to - room) ? 1 : 0;
    std::erase_if(kept, [&](int room) { return layout.rooms[room].corridor && ends[room] < 2; });
    return kept;
}

bool liesAsBefore(const Layout& layout, const Layout& before) {
    return std::equal(layout.rooms.begin(), layout.rooms.end(), before.rooms.begin(), before.rooms.end(),
                      [](const Room& one, const Room& other) { return one.box == other.box; });
}

Rerolled rollLayouts(const Draft& draft, const RoomSet& kept, Seed seed, bool keepsContents,
                     const StopToken& stop) {
    Expansion whole = expand(draft.recipe, draft.layout.variant);
    whole.recipe.planner = PlannerKind::Backtrack;
    Findings faults;
    checkLinks(whole.recipe, faults);
    if (faults.empty())
        faults = faultsOfVariant(whole);
    if (!faults.empty())
        throw InputError(Message::tr("This dungeon's recipe cannot be laid out: %1").with(faults[0].message));
    const PartialRecipe part(draft, kept, keepsContents);
    if (!part.obstacle().empty())
        return {.failure = part.obstacle()};
    BestCandidate best(draft, kept);
    const std::unique_ptr<Planner> planner =
        makePlanner(part.recipe(), draft.layout.maker->templatesFor(part.recipe(), part.kept()), part.kept());
    const EssentialCount essentials = countEssentials(draft);
    PlannerState state{{.maker = draft.layout.maker}};
    std::int64_t stepsLeft = 300'000 + 500 * std::int64_t{draft.recipe.mostRooms()};
    for (int attempt = 0; stepsLeft > 0 && !best.isOver() && !stop.isRequested(); ++attempt) {
        planner->layOut(Random(seed, Stream::Layout, attempt), state, toTheEnd, stop);
        stepsLeft -= 1 + state.steps * workOfStep(part.recipe()) + std::ssize(kept);
        if (state.cornered) {
            RoomSet blockers{state.anchor};
            for (const Probe& probe : state.probes)
                for (const int room : blockersOf(state.layout, state.anchor, probe))
                    blockers.insert(room);
            for (const int room : blockers)
                if (room != none && room < std::ssize(kept))
                    best.blame(part.idOf(room));
            continue;
        }
        if (const Rect bounds = state.layout.bounds();
            !Judge::fitsOnMap(draft.recipe, state.layout.bandsFor(bounds).spanOf(bounds).size()))
            continue;
        draft.layout.maker->chooseFeatures(state.layout, Random(seed, Stream::Features, attempt));
        Draft changed = draft;
        RoomSet rolled = part.merge(changed, state.layout, keepsContents);
        const bool isStale = liesAsBefore(changed.layout, draft.layout);
        const Random random(seed, Stream::Furnishing, attempt);
        placeMissingKeys(changed, random);
        refurnish(changed, essentials, random);
        best.offer(std::move(changed).finish(stop), std::move(rolled), attempt, isStale);
    }
    return std::move(best).result();
}

} // namespace

RoomSet withCorridors(const Layout& layout, RoomSet kept) {
    kept = withCaps(layout, std::move(kept));
    const LinkChains chains(layout);
    for (const LinkChains::Chain& chain : chains.ofLink) {
        std::optional<std::vector<int>> corridor;
        for (const int index : chain.head) {
            const Door& door = chains.doors[index];
            if (kept.contains(door.from))
                corridor.emplace();
            if (chains.isLoose(index))
                corridor.reset();
            if (corridor)
                corridor->push_back(door.to);
            if (corridor && kept.contains(door.to))
                kept.insert(corridor->begin(), corridor->end());
        }
    }
    return withCaps(layout, std::move(kept));
}

RoomSet allBut(const Layout& layout, const RoomSet& rolled) {
    const RoomSet gone = withCaps(layout, rolled);
    RoomSet kept;
    for (int room = 0; room < std::ssize(layout.rooms); ++room)
        if (!gone.contains(room))
            kept.insert(room);
    return kept;
}

Rerolled reroll(const Draft& draft, const RoomSet& kept, Seed seed, Rolling rolling, const StopToken& stop) {
    if (rolling != Rolling::Contents)
        return rollLayouts(draft, withoutLooseCorridors(draft.layout, kept), seed, rolling == Rolling::Layout,
                           stop);
    BestCandidate best(draft, kept);
    const RoomSet rolled = allBut(draft.layout, kept);
    for (int attempt = 0; !best.isOver() && !stop.isRequested(); ++attempt) {
        Draft changed = draft;
        rollContents(changed, rolled, Random(seed, Stream::Furnishing, attempt));
        best.offer(std::move(changed).finish(stop), rolled, attempt, false);
    }
    return std::move(best).result();
}

Rerolled goOn(const Draft& draft, Seed seed, const StopToken& stop) {
    const LinkChains chains(draft.layout);
    RoomSet stubs;
    for (const LinkChains::Chain& chain : chains.ofLink) {
        if (chains.joins(chain))
            continue;
        for (const int door : chain.head)
            stubs.insert(chains.doors[door].to);
        for (const int door : chain.tail)
            stubs.insert(chains.doors[door].from);
    }
    std::erase_if(stubs, [&draft](int room) {
        return draft.layout.rooms[room].spec != none || draft.rooms[room].isLocked;
    });
    Rerolled result = reroll(draft, allBut(draft.layout, {}), seed, Rolling::All, stop);
    if (!result.dungeon && !stubs.empty())
        result = reroll(draft, allBut(draft.layout, stubs), seed, Rolling::All, stop);
    return result;
}

bool isUnfinished(const Layout& layout) {
    const LinkChains chains(layout);
    for (std::size_t link = 0; link < layout.graph->links.size(); ++link)
        if (layout.variant.has(layout.graph->links[link]) && !chains.joins(chains.ofLink[link]))
            return true;
    return false;
}

} // namespace mortar
