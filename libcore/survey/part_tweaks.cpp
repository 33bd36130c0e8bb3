#include "libcore/base/text/phrases.h"
#include "libcore/model/model_words.h"
#include "libcore/survey/tweaks.h"

namespace mortar {
namespace {

/// The parts that have the most rejections to answer for: by blame, and by how much worse their attempts
/// fare.
std::vector<int> worstParts(const Tally& tally) {
    constexpr std::size_t mostTried = 4;
    const auto harmOf = [&tally](int part) {
        const PartCount& count = tally.parts[part];
        return static_cast<double>(count.blamed) +
               tally.share(tally.accepted()) * static_cast<double>(count.attempts) -
               static_cast<double>(count.accepted);
    };
    std::vector<int> parts;
    for (int part = 0; part < std::ssize(tally.parts); ++part)
        if (harmOf(part) > 0)
            parts.push_back(part);
    std::ranges::stable_sort(parts, std::greater(), harmOf);
    parts.resize(std::min(parts.size(), mostTried));
    return parts;
}

void offerOdds(const Parts::value_type& part, int index, const PartCount& count, std::vector<Tweak>& tweaks) {
    const std::string& name = part.first;
    const double weight = part.second.weight / 4;
    tweaks.push_back({Tweak::Knob::PartWeight, index,
                      Message::tr("Give the part %1 a weight of %2 instead of %3")
                          .with(name, Message::number(weight, 2), Message::number(part.second.weight, 2)),
                      [name, weight](Recipe& changed) { changed.parts.at(name).weight = weight; }});
    if (count.uses > count.accepted && part.second.max != 1)
        tweaks.push_back({Tweak::Knob::PartWeight, index,
                          Message::tr("Use the part %1 once at most").with(name),
                          [name](Recipe& changed) { changed.parts.at(name).max = 1; }});
}

void offerCounts(const Recipe& recipe, int index, std::vector<Tweak>& tweaks) {
    const Range old = writtenLink(recipe, index).count;
    const int step = std::max(1, old.most / 4);
    const std::array<Range, 3> counts{{{old.least, old.most - step},
                                       {old.least - step, old.most - step},
                                       {old.least + step, old.most + step}}};
    for (const Range count : counts)
        if (count.least >= 0 && count.least <= count.most && count.most > 0 &&
            count.most <= limits::grownRooms)
            tweaks.push_back(
                {Tweak::Knob::Count, index,
                 Message::tr("Set the count of parts on %1: %2 instead of %3")
                     .with(writtenLinkName(recipe, index), describeRange(count), describeRange(old)),
                 [index, count](Recipe& changed) { writtenLink(changed, index).count = count; }});
}

} // namespace

std::vector<Tweak> proposePartTweaks(const Recipe& recipe, const Tally& tally) {
    std::vector<Tweak> tweaks;
    std::vector<std::string> suspects{""};
    for (const int index : worstParts(tally)) {
        const auto& part = *std::next(recipe.parts.begin(), index);
        offerOdds(part, index, tally.parts[index], tweaks);
        suspects.push_back(part.first);
    }
    constexpr std::size_t mostTweaks = 40;
    for (int link = 0; link < writtenLinkCount(recipe) && tweaks.size() < mostTweaks; ++link)
        if (!writtenLink(recipe, link).via.empty() && includes(suspects, sectionOfLink(recipe, link).part))
            offerCounts(recipe, link, tweaks);
    for (int index = 0; index < std::ssize(recipe.branches); ++index)
        if (const double chance = recipe.branches[index].rejoins; chance > 0)
            tweaks.push_back(
                {Tweak::Knob::Rejoins, index,
                 Message::tr("Let branch %1 rejoin with a chance of %2 instead of %3")
                     .with(index + 1, percent(chance / 4), percent(chance)),
                 [index, chance](Recipe& changed) { changed.branches[index].rejoins = chance / 4; }});
    if (const std::optional<Range>& size = recipe.size; size && size->most > size->least) {
        const Range smaller{size->least, (size->least + size->most) / 2};
        tweaks.push_back({Tweak::Knob::GraphSize, none,
                          Message::tr("Set the size to %1 rooms instead of %2")
                              .with(describeRange(smaller), describeRange(*size)),
                          [smaller](Recipe& changed) { changed.size = smaller; }});
    }
    return tweaks;
}

} // namespace mortar
