#include "libcore/base/limits.h"
#include "libcore/verify/recipe/checks.h"
#include "libcore/verify/recipe/fit_search.h"
#include "libcore/verify/rules/all_rule_types.h"

#include <set>

namespace mortar {
namespace {

/// Searches clusters through and through, and says of the first that has no layout what would give it one.
class FitCheck {
public:
    explicit FitCheck(const Recipe& recipe) : recipe_(recipe), floors_(floorsOf(recipe)) {
        part_.fillerSizes = recipe.fillerSizes;
        part_.own = recipe.own;
    }

    void run(Findings& findings) && {
        // The window waits for the check after each edit.
        int stepsLeft = 60'000;
        std::set<std::vector<int>> seen;
        for (const LinkCluster& cluster : tightClustersOf(recipe_)) {
            if (stepsLeft < 0)
                return;
            if (!seen.insert(signatureOf(cluster)).second)
                continue;
            isolate(cluster, true);
            int own = stepsPerCluster;
            if (searchFit(part_, own) == Fit::Impossible) {
                findings.push_back(explain(smallestOf(cluster)));
                return;
            }
            stepsLeft -= stepsPerCluster - own + 50;
        }
    }

private:
    static constexpr int stepsPerCluster = 6000;

    /// The place of a room in `specs_`, to which it is added if it is new.
    int placeOf(int spec) {
        const auto place = std::ranges::find(specs_, spec) - specs_.begin();
        if (place == std::ssize(specs_))
            specs_.push_back(spec);
        return static_cast<int>(place);
    }

    /// The same for clusters that have the same layouts.
    std::vector<int> signatureOf(const LinkCluster& cluster) {
        specs_.clear();
        std::vector<int> signature;
        for (const int index : cluster) {
            const Link& link = recipe_.links[index];
            signature.insert(signature.end(),
                             {placeOf(link.from), placeOf(link.to), link.leastFillers, link.mostFillers});
        }
        for (const int spec : specs_) {
            const RoomSpec& room = recipe_.rooms[spec];
            const bool isPlain = !recipe_.floorSpec(floors_[spec]).box && room.entrance == everySide &&
                                 room.pool.empty() && !recipe_.own.templates.contains(room.templateName) &&
                                 rulesOn(spec).empty();
            signature.insert(signature.end(), {isPlain ? none : spec, room.size.value_or(Size()).width,
                                               room.size.value_or(Size()).height});
        }
        return signature;
    }

    /// Those on its entrance.
    std::vector<int> rulesOn(int spec) const {
        std::vector<int> rules;
        for (int index = 0; index < std::ssize(recipe_.rules); ++index)
            if (const auto forbidden = entranceForbiddenBy(recipe_.rules[index]);
                forbidden && forbidden->spec == spec && recipe_.rules[index].enabled)
                rules.push_back(index);
        return rules;
    }

    /// Makes `part_` of the cluster's links alone. With `isRuled`, its box and entrances hold what rules say
    /// of them.
    void isolate(const LinkCluster& cluster, bool isRuled) {
        specs_.clear();
        rules_.clear();
        part_.links.clear();
        part_.rooms.clear();
        for (const int index : cluster) {
            const Link& link = recipe_.links[index];
            part_.links.push_back(
                {placeOf(link.from), placeOf(link.to), link.leastFillers, link.mostFillers});
        }
        for (const int spec : specs_) {
            Sides& entrance = part_.rooms.emplace_back(recipe_.rooms[spec]).entrance;
            for (const int rule : isRuled ? rulesOn(spec) : std::vector<int>())
                entrance = entrance.without(
                    entranceForbiddenBy(recipe_.rules[rules_.emplace_back(rule)]).value().sides);
        }
        Size box = boxOfPart().value_or(anyBox);
        for (int index = 0; index < std::ssize(recipe_.rules) && isRuled; ++index) {
            const Rule& rule = recipe_.rules[index];
            const bool isWidth = &typeOf(rule) == &widthRule();
            if (!rule.enabled || (!isWidth && &typeOf(rule) != &heightRule()) || !rule.limits->max)
                continue;
            int& length = isWidth ? box.width : box.height;
            length = std::min(length, *rule.limits->max);
            rules_.push_back(index);
        }
        part_.box = box;
    }

    std::optional<Size> boxOfPart() const {
        return recipe_.boxOfFloor(specs_.empty() ? 0 : floors_[specs_[0]]);
    }

    static Fit fitOf(const Recipe& part) {
        int steps = stepsPerCluster;
        return searchFit(part, steps);
    }

    LinkCluster smallestOf(LinkCluster cluster) {
        for (auto index = std::ssize(cluster) - 1; index >= 0; --index) {
            const auto link = cluster[index];
            cluster.erase(cluster.begin() + index);
            isolate(cluster, true);
            if (fitOf(part_) != Fit::Impossible)
                cluster.insert(cluster.begin() + index, link);
        }
        return cluster;
    }

    Finding explain(const LinkCluster& cluster) {
        isolate(cluster, false);
        const bool isForRules = fitOf(part_) != Fit::Impossible;
        isolate(cluster, isForRules);
        std::vector<int> rooms = specs_;
        std::ranges::sort(rooms);
        Messages said{
            (specs_.size() == 1
                 ? Message::tr("the loop from %1 back into itself cannot close with its fillers (%2).")
                 : Message::tr("no layout can join %1 as their links and entrances require."))
                .with(listAll(namesOfRooms(recipe_, rooms)), fillerRange(part_.links[0]))};
        if (isForRules)
            said.push_back(Message::tr("That is because of %1.").with(namesOfRules(recipe_, rules_)));
        if (const Messages cures = findCures(cluster); !cures.empty())
            said.push_back(Message::tr("It would help to %1.").with(listChoices(cures)));
        return {joined(said, " "), rooms, cluster[0], rules_};
    }

    template <typename Change>
    bool isCuredBy(Change change) const {
        Recipe changed = part_;
        change(changed);
        return fitOf(changed) == Fit::Found;
    }

    /// One of each kind.
    Messages findCures(const LinkCluster& cluster) const {
        Messages cures{openedEntrance(), addedFillers(cluster), enlargedRoom(),
                       boxOfPart() && isCuredBy([](Recipe& changed) { changed.box.reset(); })
                           ? Message::tr("enlarge the bounding box")
                           : Message()};
        std::erase(cures, Message());
        return cures;
    }

    Message openedEntrance() const {
        for (auto room = std::ssize(specs_) - 1; room >= 0; --room)
            if (part_.rooms[room].entrance != everySide &&
                isCuredBy([room](Recipe& changed) { changed.rooms[room].entrance = everySide; }))
                return Message::tr("let %1 be entered from any side").with(part_.rooms[room].name);
        return {};
    }

    Message addedFillers(const LinkCluster& cluster) const {
        for (int more = 1; more <= 4; ++more)
            for (auto link = std::ssize(cluster) - 1; link >= 0; --link)
                if (isCuredBy([=](Recipe& changed) { changed.links[link].mostFillers += more; }))
                    return Message::tr("allow %n {filler|fillers} on the link from %1", nullptr,
                                       part_.links[link].mostFillers + more)
                        .with(linkName(recipe_, cluster[link]));
        return {};
    }

    Message enlargedRoom() const {
        for (const Size more : {Size{1, 0}, Size{0, 1}, Size{1, 1}, Size{2, 0}, Size{0, 2}}) {
            for (std::size_t room = 0; room < specs_.size(); ++room) {
                const std::optional<Size>& old = part_.rooms[room].size;
                if (!old)
                    continue;
                const Size size{std::min(old->width + more.width, limits::roomSide),
                                std::min(old->height + more.height, limits::roomSide)};
                if (isCuredBy([=](Recipe& changed) { changed.rooms[room].size = size; }))
                    return Message::tr("make %1 %2").with(part_.rooms[room].name, size);
            }
        }
        return {};
    }

    const Recipe& recipe_;
    std::vector<int> floors_;
    Recipe part_;
    /// The recipe's rooms that are in the part, and the rules that it holds.
    std::vector<int> specs_;
    std::vector<int> rules_;
};

} // namespace

void checkFit(const Recipe& recipe, Findings& findings) {
    FitCheck(recipe).run(findings);
}

} // namespace mortar
