#pragma once

#include "libcore/base/effort.h"
#include "libcore/generate/attempt_runner.h"
#include "libcore/survey/estimate.h"

#include <map>
#include <unordered_map>

namespace mortar {

/// Where in the recipe a room comes from: a written room, or the fillers of a written link. See
/// `written_items.h`.
struct RoomOrigin {
    int spec = none;
    /// Only for fillers.
    int link = none;

    auto operator<=>(const RoomOrigin&) const = default;
};

/// What stopped most probes for a room: another room, or something that the recipe asks for.
struct Blocker {
    /// The room in the way or, if none was, the one that it was to be joined to.
    RoomOrigin room;
    /// `Obstacle::Overlap` stands for all that another room causes.
    Obstacle obstacle = Obstacle::Overlap;
    /// For `Obstacle::Quota`, a position in the recipe's quotas.
    int quota = 0;

    auto operator<=>(const Blocker&) const = default;
};

/// One way of getting cornered.
struct Blockage {
    /// What was being placed, and by which written link.
    RoomOrigin placing;
    int link = none;
    Blocker blocker;

    bool operator==(const Blockage&) const = default;

    bool operator<(const Blockage& other) const { return sortKey() < other.sortKey(); }
    std::pair<std::int64_t, int> sortKey() const {
        constexpr std::int64_t base = limits::links + 1;
        return {((placing.spec * base + link) * base + blocker.room.spec) * base + blocker.room.link,
                static_cast<int>(blocker.obstacle) * limits::rules + blocker.quota};
    }
    struct Hash {
        std::size_t operator()(const Blockage& blockage) const {
            const auto [rooms, cause] = blockage.sortKey();
            return static_cast<std::size_t>(rooms) * 31 + cause;
        }
    };
};

/// How one part has fared.
struct PartCount {
    /// The attempts that have it, and the accepted ones among those.
    std::int64_t attempts = 0;
    std::int64_t accepted = 0;
    /// How often it was used in all accepted attempts together.
    std::int64_t uses = 0;
    /// The rejected attempts that failed at one of its rooms or links.
    std::int64_t blamed = 0;

    bool operator==(const PartCount&) const = default;
};

struct VariantCount {
    std::int64_t attempts = 0;
    std::int64_t accepted = 0;

    bool operator==(const VariantCount&) const = default;
};

/// Attempts, counted. Its size does not grow with their number, and the order of counting does not matter.
struct Tally {
    Tally() = default;
    explicit Tally(const Recipe& recipe);

    std::int64_t attempts = 0;
    /// By `Outcome::number`.
    std::vector<std::int64_t> outcomes;
    /// By `Outcome::number`: the first attempt that ended so, or `none`.
    std::vector<int> examples;
    /// For each rule, the rejected attempts that broke no other.
    std::vector<std::int64_t> onlyBroken;
    /// For each rule, how many finished layouts measured 0, 1, 2 and so on.
    std::vector<std::vector<std::int64_t>> histograms;
    /// Hashed, since each cornered attempt looks its blockage up.
    std::unordered_map<Blockage, std::int64_t, Blockage::Hash> blockages;
    /// By source and prefab: how many rooms of the accepted attempts it was.
    std::vector<std::vector<std::int64_t>> prefabUses;
    /// The attempts that were rejected for a prefab's tiles, and the links on which any was.
    std::map<PrefabId, std::int64_t> blames;
    std::set<int> blamedLinks;
    /// That of the attempts.
    Seed seed = 0;

    /// Whole variants if the recipe has few, and otherwise each facet alone.
    std::map<std::vector<Facet>, VariantCount> variants;
    bool hasWholeVariants = true;
    /// In the order of the recipe's parts; empty unless it grows.
    std::vector<PartCount> parts;
    /// Whether the survey counted fewer attempts than were asked for, since their proofs were costly.
    bool hasEndedEarly = false;

    bool operator==(const Tally&) const = default;
    /// Counts the runner's latest run.
    void count(const Recipe& recipe, const AttemptRunner& runner, int number);
    void merge(const Tally& other);

    /// The outcomes that every survey of the recipe lists, and the rarer ones that have occurred, in order.
    std::vector<Outcome> listed(const Recipe& recipe) const;
    std::int64_t countOf(Outcome outcome) const { return outcomes[outcome.number()]; }
    std::int64_t accepted() const { return countOf(Outcome::accepted()); }
    std::int64_t acceptedWithout(int rule) const { return accepted() + onlyBroken[rule]; }
    std::int64_t usesOf(PrefabId id) const { return prefabUses[id.source][id.index]; }
    /// The worst first.
    std::vector<PrefabId> mostBlamed() const;
    Estimate acceptance() const { return shareOf(accepted(), attempts); }
    double share(std::int64_t count) const { return shareOf(count, attempts).value; }
};

/// The cornered attempts of one room or filler, with its blockers, most frequent first.
struct BlockageSummary {
    RoomOrigin placing;
    int link = none;
    std::int64_t count = 0;
    std::vector<std::pair<Blocker, std::int64_t>> blockers;
};

/// Most frequent first.
std::vector<BlockageSummary> summariseBlockages(const Tally& tally);

inline constexpr int defaultSurveyAttempts = 100'000;

/// Called about ten times a second with the count so far, from any thread but never from two at once.
using SurveyProgress = std::function<void(const Tally&)>;

/// Counts attempts 0 to `attempts` - 1. It ends early if it is stopped, or if the proofs of its variants take
/// too many steps. The result is then exact for the first `Tally::attempts`.
Tally survey(const Recipe& recipe, Seed seed, int attempts, const Effort& effort = {},
             const SurveyProgress& progress = {});

} // namespace mortar
