#include "libcore/survey/tweaks.h"

#include "libcore/base/text/phrases.h"
#include "libcore/model/model_words.h"
#include "libcore/verify/locks/mission_proof.h"
#include "libcore/verify/rules/all_rule_types.h"

#include <cmath>

namespace mortar {
namespace {

class Proposer {
    using Knob = Tweak::Knob;

public:
    Proposer(const Recipe& recipe, const Tally& tally)
        : recipe_(recipe), tally_(tally), isCornered_(tally.countOf(Outcome::cornered()) > 0) {}

    std::vector<Tweak> propose(const StopToken& stop) && {
        chooseSuspects();
        changePlanning();
        if (!recipe_.corridors)
            changeAllFillers();
        if (!recipe_.traits().isOnGrid)
            changePrefabs();
        else
            changeFillerRooms();
        for (const int link : links_)
            if (recipe_.corridorOf(writtenLink(recipe_, link)) == nullptr)
                changeFillers(link);
        for (const int room : rooms_)
            changeRoom(room);
        for (int rule = 0; rule < std::ssize(recipe_.rules); ++rule)
            if (tally_.countOf(Outcome::brokenRule(rule)) > 0)
                relieve(rule);
        if (tally_.countOf(Outcome::softLock()) > 0)
            offerCures(stop);
        std::ranges::move(proposeLooserLimits(recipe_, tally_), std::back_inserter(changes_));
        if (recipe_.grows())
            std::ranges::move(proposePartTweaks(recipe_, tally_), std::back_inserter(changes_));
        if (recipe_.searchesMoves())
            std::ranges::move(proposeMoveTweaks(recipe_, tally_, stop), std::back_inserter(changes_));
        return std::move(changes_);
    }

private:
    Tweak& offer(Knob knob, int subject, Message words, std::function<void(Recipe&)> apply) {
        return changes_.emplace_back(Tweak{knob, subject, std::move(words), std::move(apply)});
    }

    template <typename Value, typename Part>
    void offerSetting(Knob knob, Value Part::*setting, const Value& value, const Message& words) {
        if (recipe_.*setting != value)
            offer(knob, none, words, [setting, value](Recipe& changed) { changed.*setting = value; });
    }

    /// All links and rooms of a small recipe. Of a large one, those in the worst blockages, and the links
    /// with the most fillers.
    void chooseSuspects() {
        constexpr std::size_t small = 24;
        constexpr std::size_t worst = 3;
        std::multimap<int, int, std::greater<>> byFillers;
        const auto links = static_cast<std::size_t>(writtenLinkCount(recipe_));
        for (int link = 0; link < static_cast<int>(links); ++link)
            byFillers.emplace(writtenLink(recipe_, link).mostFillers, link);
        while (!byFillers.empty() && (links <= small || links_.size() < worst))
            links_.insert(byFillers.extract(byFillers.begin()).mapped());
        const std::vector<BlockageSummary> blockages = summariseBlockages(tally_);
        for (const BlockageSummary& blockage :
             std::span(blockages).first(std::min(blockages.size(), worst))) {
            links_.insert(blockage.link);
            rooms_.insert(blockage.blockers[0].first.room.spec);
        }
        links_.erase(none);
        for (const int link : links_)
            if (const Section section = sectionOfLink(recipe_, link); section.graph != nullptr)
                rooms_.insert({section.firstRoom + writtenLink(recipe_, link).from,
                               section.firstRoom + writtenLink(recipe_, link).to});
        rooms_.erase(none);
    }

    void changePlanning() {
        offerSetting(Knob::Planner, &Recipe::planner, PlannerKind::Backtrack,
                     Message::tr("Use the backtrack planner"));
        if (const int tries = std::min(3 * recipe_.exitTries, limits::exitTries); isCornered_)
            offerSetting(Knob::ExitTries, &Recipe::exitTries, tries,
                         Message::tr("Allow %1 exit tries instead of %2").with(tries, recipe_.exitTries));
        if (recipe_.usesRestartPlanner())
            return;
        for (const Spread spread : {Spread::Compact, Spread::Natural, Spread::Sprawling})
            offerSetting(Knob::Spread, &Recipe::spread, spread,
                         Message::tr("Make the spread %1").with(spreadNames()[static_cast<int>(spread)]));
    }

    void offerFillers(const Message& words, const std::function<void(Link&)>& change) {
        const auto apply = [change](Recipe& recipe) { forEachWrittenLink(recipe, change); };
        Recipe changed = recipe_;
        apply(changed);
        if (changed != recipe_)
            offer(Knob::AllFillers, none, words, apply);
    }

    void changeAllFillers() {
        for (const int more : {1, 2})
            offerFillers(Message::tr("Allow %n more {filler|fillers} on every link", nullptr, more),
                         [more](Link& link) {
                             link.mostFillers = std::min(link.mostFillers + more, limits::fillersOnLink);
                         });
        offerFillers(Message::tr("Give no link more than one filler, unless it needs more"), [](Link& link) {
            link.mostFillers = std::max(link.leastFillers, std::min(link.mostFillers, 1));
        });
        offerFillers(Message::tr("Give every link its fewest fillers"),
                     [](Link& link) { link.mostFillers = link.leastFillers; });
        offerFillers(Message::tr("Give every link its most fillers"),
                     [](Link& link) { link.leastFillers = link.mostFillers; });
    }

    void changeFillers(int index) {
        const Link& link = writtenLink(recipe_, index);
        const int least = link.leastFillers;
        const int most = link.mostFillers;
        for (const auto& range : std::set<std::pair<int, int>>{
                 {least + 1, most + 1}, {std::max(0, least - 1), most - 1}, {least, least}, {most, most}})
            if (range != std::pair(least, most) && range.second >= 0 && range.second <= limits::fillersOnLink)
                offer(Knob::Fillers, index,
                      Message::tr("Set the fillers from %1: %2 instead of %3")
                          .with(writtenLinkName(recipe_, index),
                                fillerRange({none, none, range.first, range.second}), fillerRange(link)),
                      [index, range](Recipe& changed) {
                          Link& written = writtenLink(changed, index);
                          std::tie(written.leastFillers, written.mostFillers) = range;
                      });
    }

    void changeFillerRooms() {
        const auto offerSizes = [this](const std::vector<Size>& sizes) {
            offerSetting(
                Knob::FillerSizes, &Recipe::fillerSizes, sizes,
                Message::tr("Use only fillers of %1").with(listAll(Messages(sizes.begin(), sizes.end()))));
        };
        // Of two that do equally well the first is taken, so the milder come first.
        for (const Size size : allFillerSizes)
            if (const std::vector<Size> flipped = withSizeFlipped(recipe_.fillerSizes, size);
                flipped.size() > 1)
                offerSizes(flipped);
        for (const Size size : allFillerSizes)
            offerSizes({size});
    }

    void changeRoom(int spec) {
        const RoomSpec& room = writtenRoom(recipe_, spec);
        const Message name = writtenRoomName(recipe_, spec);
        for (const Point by :
             room.size ? std::vector<Point>{{1, 0}, {0, 1}, {-1, 0}, {0, -1}} : std::vector<Point>())
            if (const Size size{room.size->width + by.x, room.size->height + by.y};
                size.area() > 0 && std::max(size.width, size.height) <= limits::roomSide)
                offer(Knob::RoomSize, spec,
                      Message::tr("Make %1 %2 instead of %3").with(name, size, *room.size),
                      [spec, size](Recipe& changed) { writtenRoom(changed, spec).size = size; });
        if (room.entrance != everySide && isCornered_)
            offer(Knob::Entrance, spec, Message::tr("Let %1 be entered from any side").with(name),
                  [spec](Recipe& changed) { writtenRoom(changed, spec).entrance = everySide; })
                .loosens = true;
        for (const double chance : {std::round(50 * room.chance) / 100, std::min(1.0, 2 * room.chance)})
            if (!room.isCertain() && chance != room.chance && chance > 0)
                offer(Knob::Chance, spec,
                      Message::tr("Set the chance of %1 to %2 instead of %3")
                          .with(name, percent(chance), percent(room.chance)),
                      [spec, chance](Recipe& changed) { writtenRoom(changed, spec).chance = chance; });
    }

    void changePrefabs() {
        const auto offerFreedom = [this](Knob knob, bool SourceSettings::*freedom, const Message& words) {
            if (!std::ranges::all_of(recipe_.sources,
                                     [freedom](const Source& source) { return source.settings.*freedom; }))
                offer(knob, none, words, [freedom](Recipe& changed) {
                    for (Source& source : changed.sources)
                        source.settings.*freedom = true;
                });
        };
        offerFreedom(Knob::Mirror, &SourceSettings::mirror, Message::tr("Allow prefabs to be mirrored"));
        offerFreedom(Knob::Rotate, &SourceSettings::rotate, Message::tr("Allow prefabs to be turned"));
        if (!isCornered_)
            return;
        if (recipe_.unusedSockets != UnusedSockets::Keep)
            offerSetting(Knob::UnusedSockets, &Recipe::unusedSockets, UnusedSockets::Seal,
                         Message::tr("Seal unused sockets"));
        if (recipe_.noRepeats)
            offer(Knob::Repeats, none, Message::tr("Allow the same prefab twice in a row"),
                  [](Recipe& changed) { changed.noRepeats = false; })
                .loosens = true;
        if (!recipe_.corridors)
            offer(Knob::Corridors, none, Message::tr("Let Mortar route every link as a corridor"),
                  [](Recipe& changed) { changed.corridors = CorridorSpec(); });
        else if (const int most = std::clamp(2 * recipe_.corridors->length.most, CorridorSpec().length.most,
                                             limits::corridorLength);
                 most > recipe_.corridors->length.most)
            offer(Knob::Corridors, none,
                  Message::tr("Allow corridors of up to %1 tiles instead of %2")
                      .with(most, recipe_.corridors->length.most),
                  [most](Recipe& changed) { changed.corridors->length.most = most; });
        for (const int index : links_)
            if (const Link& link = writtenLink(recipe_, index);
                recipe_.corridorOf(link) == nullptr && link.gate.ability.empty())
                offer(
                    Knob::Corridors, index,
                    Message::tr("Let Mortar route a corridor from %1").with(writtenLinkName(recipe_, index)),
                    [index](Recipe& changed) {
                        writtenLink(changed, index).corridor = changed.corridors.value_or(CorridorSpec());
                        writtenLink(changed, index).refusesCorridor = false;
                    });
        for (const MissingPiece& piece : missingPieces(withEveryPart(recipe_)))
            offer(Knob::Piece, sizeOf(changes_), Message::tr("Draw %1").with(describePiece(piece)),
                  [piece](Recipe& changed) { changed = withPiece(std::move(changed), piece); });
    }

    void relieve(int index) {
        const Rule& rule = recipe_.rules[index];

        switch (typeOf(rule).about.remedy) {
        case Remedy::Layout: break;
        case Remedy::Box: steerByBox(rule); break;
        case Remedy::FeatureChance: changeFeatureChance(); break;
        case Remedy::Entrance: closeEntrance(entranceForbiddenBy(rule).value()); break;
        case Remedy::Patterns: fillBags(); break;
        }
    }

    /// To the limits of all rules on the width and the height at once.
    void steerByBox(const Rule& broken) {
        Size box = recipe_.box.value_or(anyBox);
        for (const Rule& rule : recipe_.rules)
            if (int& length = &typeOf(rule) == &widthRule() ? box.width : box.height;
                rule.enabled && typeOf(rule).about.remedy == Remedy::Box)
                length = std::clamp(rule.limits->max.value_or(length), 1, length);
        if (broken.limits->max && box != recipe_.box && !isOffered(Knob::Box, 0))
            offer(
                Knob::Box, 0,
                (recipe_.planner == PlannerKind::Backtrack
                     ? Message::tr("Keep the layout within a bounding box of %1")
                     : Message::tr("Keep the layout within a bounding box of %1, with the backtrack planner"))
                    .with(boxName(box)),
                [box](Recipe& changed) {
                    changed.box = box;
                    changed.planner = PlannerKind::Backtrack;
                });
    }

    bool isOffered(Knob knob, int subject) const {
        return std::ranges::any_of(changes_, [=](const Tweak& change) {
            return change.turnsSameKnob({knob, subject});
        });
    }

    void changeFeatureChance() {
        if (!recipe_.traits().isOnGrid || isOffered(Knob::FeatureChance, none))
            return;
        std::set<double> chances;
        for (const double factor : {0.25, 0.5, 0.75, 1.33, 1.67, 2.5, 4.0})
            chances.insert(std::clamp(std::round(100 * factor * recipe_.featureChance), 1.0, 100.0) / 100);
        for (const double chance : chances)
            offerSetting(Knob::FeatureChance, &Recipe::featureChance, chance,
                         Message::tr("Set the feature chance to %1 instead of %2")
                             .with(percent(chance), percent(recipe_.featureChance)));
    }

    void closeEntrance(ForbiddenEntrance forbidden) {
        const RoomSpec& room = recipe_.rooms[forbidden.spec];
        if (const Sides allowed = room.entrance.without(forbidden.sides); !allowed.empty())
            offer(Knob::Entrance, forbidden.spec,
                  Message::tr("Enter %1 only from the %2").with(room.name, listChoices(sideNames(allowed))),
                  [spec = forbidden.spec, allowed](Recipe& changed) {
                      writtenRoom(changed, spec).entrance = allowed;
                  });
    }

    void fillBags() {
        if (!recipe_.traits().isOnGrid)
            return;
        const Recipe& usual = defaultSettings();
        for (const auto bag : {&Recipe::smallPatterns, &Recipe::largePatterns}) {
            Names patterns = recipe_.*bag;
            for (const std::string& pattern : usual.*bag)
                if (findName(patterns, pattern) == none)
                    patterns.push_back(pattern);
            const bool isSmall = bag == &Recipe::smallPatterns;
            if (patterns != recipe_.*bag)
                offer(Knob::Bag, isSmall ? 0 : 1,
                      isSmall ? Message::tr("Add the built-in filler templates to those of small fillers")
                              : Message::tr("Add the built-in filler templates to those of large fillers"),
                      [bag, patterns](Recipe& changed) { changed.*bag = patterns; });
        }
    }

    void offerCures(const StopToken& stop) {
        Budget budget(Budget::defaultLimit, stop);
        for (const Cure& cure : findCures(recipe_, proveMission(recipe_, budget), stop))
            offer(Knob::Cure, sizeOf(changes_), cure.message,
                  [cured = cure.recipe](Recipe& changed) { changed = cured; });
    }

    const Recipe& recipe_;
    const Tally& tally_;
    bool isCornered_;
    std::set<int> links_;
    std::set<int> rooms_;
    std::vector<Tweak> changes_;
};

} // namespace

std::vector<Tweak> proposeTweaks(const Recipe& recipe, const Tally& tally, const StopToken& stop) {
    return Proposer(recipe, tally).propose(stop);
}

} // namespace mortar
