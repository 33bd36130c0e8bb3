// A recipe that grows is checked in three steps. First each part is checked alone, and the grammar by its
// bounds. Then the pools, tags and movement of all parts are checked together. Last, a few graphs are grown
// and checked like any plain recipe, and what is found there is traced back to the room or link that the
// designer wrote.

#include "libcore/base/error.h"
#include "libcore/base/text/spelling.h"
#include "libcore/verify/recipe/checks.h"
#include "libcore/verify/recipe/recipe_grower.h"

namespace mortar {
namespace {

/// Points a finding at a written link, or else at a written room.
Finding aboutWritten(Finding finding, const Recipe& recipe, int room, int link) {
    finding.rooms.clear();
    finding.link = none;
    if (const Section section = link == none ? Section() : sectionOfLink(recipe, link);
        section.graph != nullptr) {
        finding.part = section.part;
        finding.link = link - section.firstLink;
    } else if (room != none) {
        const Section owner = sectionOfRoom(recipe, room);
        finding.part = owner.part;
        finding.rooms = {room - owner.firstRoom};
    }
    return finding;
}

Message inPart(const std::string& part, const Message& words) {
    return part.empty() ? words : Message::tr("in the part %1: %2").with(part, words);
}

class GrowthCheck {
public:
    GrowthCheck(const Recipe& recipe, Findings& findings)
        : recipe_(recipe), findings_(findings), bounds_(recipe) {}

    void run() && {
        for (const GrowthBounds::OfSection& entry : bounds_.sections)
            checkAlone(entry.section);
        if (checkEndings())
            checkSizes();
        checkTogether();
        if (hasFault(findings_))
            return;
        try {
            checkSamples();
        } catch (const InputError& error) {
            findings_.push_back({error.message()});
        }
    }

private:
    void checkAlone(const Section& section) {
        Recipe alone;
        static_cast<LevelGraph&>(alone) = *section.graph;
        Findings own;
        checkLinks(alone, own);
        checkChances(alone, own);
        for (Finding& finding : own) {
            finding.message = inPart(finding.part = section.part, finding.message);
            findings_.push_back(std::move(finding));
        }
    }

    /// Returns whether every part can end.
    bool checkEndings() {
        const std::size_t before = findings_.size();
        for (int link = 0; link < std::ssize(bounds_.links); ++link)
            if (bounds_.links[link].parts.empty() && bounds_.links[link].count.least > 0 &&
                !isSwitchedOff(sectionOfLink(recipe_, link).part))
                findings_.push_back(
                    aboutWritten({Message::tr("%1 needs a part, but each of %2 has a weight or a max of 0.")
                                      .with(writtenLinkName(recipe_, link),
                                            listSome(messagesOf(writtenLink(recipe_, link).via)))},
                                 recipe_, none, link));
        if (findings_.size() > before)
            return false;
        for (const GrowthBounds::OfSection& entry : std::span(bounds_.sections).subspan(1)) {
            const std::string& name = entry.section.part;
            if (isSwitchedOff(name))
                continue;
            if (entry.leastNesting == GrowthBounds::endless)
                findings_.push_back(
                    {.message =
                         Message::tr("the part %1 can never end, because each choice needs yet another part. "
                                     "Let a \"count\" start at 0, or add a simpler part to a \"via\".")
                             .with(name),
                     .part = name});
            else if (entry.leastNesting > limits::partNesting)
                findings_.push_back(
                    {.message = Message::tr("the part %1 nests at least %2 parts deep, and the limit is %3.")
                                    .with(name, entry.leastNesting, limits::partNesting),
                     .part = name});
        }
        return findings_.size() == before;
    }

    void checkSizes() {
        const int most = recipe_.size ? recipe_.size->most : limits::grownRooms;
        const Message allowed = (recipe_.size ? Message::tr("the recipe's \"size\" allows %1")
                                              : Message::tr("the limit of a grown graph's size is %1"))
                                    .with(most);
        if (bounds_.leastRooms() > most) {
            findings_.push_back(
                {Message::tr("the smallest graph that the parts can grow has at least %1 rooms, and %2.")
                     .with(bounds_.leastRooms(), allowed)});
            return;
        }
        const std::vector<int> least = bounds_.leastRoomsWithEach();
        for (std::size_t index = 1; index < least.size(); ++index) {
            const std::string& name = bounds_.sections[index].section.part;
            if (least[index] > most)
                findings_.push_back(
                    {.message =
                         Message::tr("the part %1 never fits: a graph with it has at least %2 rooms, and %3.")
                             .with(name, least[index], allowed),
                     .part = name});
            // Other values of a parameter may use it.
            else if (least[index] == none && recipe_.parameters.empty() && !isSwitchedOff(name))
                findings_
                    .emplace_back(warning(Message::tr("no link or branch ever uses the part %1.").with(name)))
                    .part = name;
        }
    }

    bool isSwitchedOff(const std::string& name) const {
        const auto part = recipe_.parts.find(name);
        return part != recipe_.parts.end() && (part->second.weight <= 0 || part->second.max == 0);
    }

    void checkTogether() {
        const Recipe all = withEveryPart(recipe_);
        Findings found;
        const bool hasRooms = checkRoomSettings(all, found);
        for (const Finding& finding : found)
            findings_.push_back(aboutWritten(finding, recipe_,
                                             finding.rooms.empty() ? none : finding.rooms[0],
                                             finding.link < firstBranchLink(recipe_) ? finding.link : none));
        const Names tags = hasRooms ? tagNames(all) : Names();
        for (std::size_t branch = 0; branch < recipe_.branches.size() && hasRooms; ++branch)
            for (const std::string& tag : recipe_.branches[branch].on)
                if (findName(tags, tag) == none)
                    findings_.push_back(warning(
                        Message::pattern("%1: %2").with(Message::tr("branch %1").with(branch + 1),
                                                        Message::tr("no room has the tag \"%1\". %2")
                                                            .with(tag, suggestInsteadOf(tag, tags)))));
    }

    /// What was found about one written room or link.
    struct Repeated {
        Finding first;
        std::set<int> samples;
    };
    /// A written room and a written link, of which one or both are `none`, and whether the finding is a
    /// warning.
    using Subject = std::tuple<int, int, bool>;

    /// A finding is reported if it is true of every sampled graph that has its room or link. A fault refuses
    /// the recipe only if no sample is free of faults, since an attempt with a bad graph is merely rejected.
    void checkSamples() {
        constexpr int usualSamples = 6;
        constexpr int mostSamples = 48;
        RecipeGrower grower(recipe_);
        std::vector<Derivation> samples;
        std::map<Subject, Repeated> found;
        bool hasSoundSample = false;
        Message strain;
        for (int sample = 0; sample < (hasSoundSample ? usualSamples : mostSamples); ++sample) {
            const Recipe& plain = grower.grow(0, sample);
            const Derivation& derivation = samples.emplace_back(grower.derivation());
            if (grower.isSubstitute())
                strain = Message::tr("the parts so seldom give a graph that fits that many attempts get the "
                                     "same one. Raise a \"count\" or a \"max\", or widen the \"size\".");
            else if (!recipe_.size && std::ssize(plain.rooms) > limits::grownRooms * 9 / 10)
                strain =
                    Message::tr(
                        "the parts grow until the limit of %1 rooms stops them. Give the recipe a \"size\".")
                        .with(limits::grownRooms);
            Findings own;
            checkMovement(plain, own);
            std::erase_if(own, std::mem_fn(&Finding::isWarning));
            checkGraph(plain, own.empty(), own);
            hasSoundSample = hasSoundSample || !hasFault(own);
            for (const Finding& finding : own) {
                const int link = finding.link == none ? none : derivation.links[finding.link];
                const int room =
                    link != none || finding.rooms.empty() ? none : derivation.rooms[finding.rooms[0]];
                found.try_emplace({room, link, finding.isWarning()}, Repeated{finding})
                    .first->second.samples.insert(sample);
            }
        }
        if (!strain.empty())
            findings_.push_back(warning(strain));
        for (const auto& [subject, repeated] : found)
            report(subject, repeated, samples, hasSoundSample);
    }

    void report(const Subject& subject, const Repeated& repeated, const std::vector<Derivation>& samples,
                bool hasSoundSample) {
        const int room = std::get<0>(subject);
        const int link = std::get<1>(subject);
        const auto hasIt = [&](const Derivation& sample) {
            return link != none ? includes(sample.links, link) : room == none || includes(sample.rooms, room);
        };
        Finding finding = aboutWritten(repeated.first, recipe_, room, link);
        if (std::ranges::count_if(samples, hasIt) > std::ssize(repeated.samples) &&
            (finding.isWarning() || hasSoundSample))
            return;
        if (!finding.isWarning() && hasSoundSample) {
            finding.kind = Finding::Kind::Warning;
            finding.message =
                Message::tr("%1 Attempts with such a graph are rejected.").with(finding.message);
        }
        finding.message = inPart(finding.part, finding.message);
        findings_.push_back(std::move(finding));
    }

    const Recipe& recipe_;
    Findings& findings_;
    GrowthBounds bounds_;
};

} // namespace

void checkGrowth(const Recipe& recipe, Findings& findings) {
    GrowthCheck(recipe, findings).run();
}

} // namespace mortar
