#include "libcore/base/paths.h"
#include "libcore/base/phrases.h"
#include "libcore/base/spelling.h"
#include "libcore/model/model_words.h"
#include "libcore/verify/recipe/checks.h"

namespace mortar {
namespace {

Message describeLackOfRooms(const Recipe& recipe) {
    constexpr std::size_t mostNamed = 10;
    Messages lines{Message::tr("no room of the sources can be used.")};
    for (const Source& source : recipe.sources)
        for (const Message& room : source.leftOut())
            if (lines.size() <= mostNamed)
                lines.push_back(room);
    return joined(lines, "\n");
}

void checkLayers(const Recipe& recipe, Faults& faults) {
    std::vector<const RoomKit*> kits;
    for (const Source& source : recipe.sources)
        kits.push_back(&source.kit());
    RoomKit whole;
    const std::vector<KitPlaces> places = mergeKits(kits, whole);
    Messages odd;
    for (std::size_t source = 0; source < kits.size(); ++source)
        if (places[source].looksDifferent)
            odd.emplace_back(fileNameOf(recipe.sources[source].settings.path));
    if (!odd.empty())
        faults.push_back({.kind = RecipeFault::Kind::WordedWarning, .words = describeOddLayers(odd)});
}

class TagCheck {
public:
    TagCheck(const Recipe& recipe, Faults& faults) : recipe_(recipe), faults_(faults) {
        for (const PrefabId id : recipe.prefabs())
            for (const std::string& tag : recipe[id].tags)
                if (const auto known = bearers_.try_emplace(folded(tag), Bearer{tag, &recipe[id]});
                    recipe[id].isUsable())
                    known.first->second.prefab = &recipe[id];
    }

    /// Returns whether every pool holds something.
    bool run() && {
        for (int room = 0; room < std::ssize(recipe_.rooms); ++room)
            check(recipe_.rooms[room].pool, Message::tr("the pool of %1").with(recipe_.rooms[room].name),
                  {room});
        check(recipe_.fillerPool, Message::tr("the filler pool"), {}, recipe_.allowsFillers());
        if (recipe_.unusedSockets == UnusedSockets::Cap)
            check(recipe_.capPool, Message::tr("the cap pool"), {});
        for (const Quota& quota : recipe_.quotas)
            check(quota.pool, Message::tr("a quota"), {}, quota.limits.isTooLow(0));
        return isSound_;
    }

private:
    struct Bearer {
        std::string tag;
        /// One that can be used, if any has the tag.
        const Prefab* prefab = nullptr;
    };

    Message whyEmpty(const std::string& tag) const {
        if (const auto bearer = bearers_.find(folded(trimmed(tag))); bearer != bearers_.end()) {
            const Prefab& prefab = *bearer->second.prefab;
            return prefab.isUsable()
                       ? Message()
                       : Message::tr("no prefab with the tag \"%1\" can be used. %2: %3")
                             .with(tag, prefab.name,
                                   prefab.fault.empty() ? Message::tr("its weight is 0.") : prefab.fault);
        }
        Names known;
        for (const auto& bearer : bearers_)
            known.push_back(bearer.second.tag);
        return Message::tr("no prefab has the tag \"%1\". %2").with(tag, suggestInsteadOf(tag, known));
    }

    void check(const Names& pool, const Message& owner, const std::vector<int>& rooms,
               bool mustHoldAny = true) {
        Messages causes;
        for (const std::string& tag : pool) {
            const auto known = causes_.try_emplace(tag);
            if (known.second)
                known.first->second = whyEmpty(tag);
            if (!known.first->second.empty())
                causes.push_back(known.first->second);
        }
        const bool isFault = mustHoldAny && !causes.empty() && causes.size() == pool.size();
        isSound_ = isSound_ && !isFault;
        for (const Message& cause : causes)
            faults_.push_back({.kind = isFault ? RecipeFault::Kind::Worded : RecipeFault::Kind::WordedWarning,
                               .rooms = rooms,
                               .words = Message::pattern("%1: %2").with(owner, cause)});
    }

    const Recipe& recipe_;
    Faults& faults_;
    std::map<std::string, Bearer> bearers_;
    std::map<std::string, Message> causes_;
    bool isSound_ = true;
};

} // namespace

bool checkSources(const Recipe& recipe, Faults& faults) {
    const std::size_t before = faults.size();
    const Source* first = nullptr;
    for (const Source& source : recipe.sources) {
        if (!source.read->failure.empty())
            faults.push_back({.kind = RecipeFault::Kind::BadSource, .words = source.read->failure});
        if (source.read->prefabs.empty())
            continue;
        first = first == nullptr ? &source : first;
        if (source.kit().tileSize != first->kit().tileSize)
            faults.push_back(
                {.kind = RecipeFault::Kind::BadSource,
                 .words =
                     Message::tr(
                         "its tiles are %1 pixels wide, and those of %2 are %3. A dungeon has one tile size.")
                         .with(source.kit().tileSize, first->settings.path, first->kit().tileSize)
                         .at({source.settings.path})});
    }
    const std::vector<PrefabId> all = recipe.prefabs();
    if (faults.size() == before &&
        std::none_of(all.begin(), all.end(), [&recipe](PrefabId id) { return recipe[id].fault.empty(); }))
        faults.push_back({.kind = RecipeFault::Kind::BadSource, .words = describeLackOfRooms(recipe)});
    if (faults.size() > before)
        return false;

    for (const Source& source : recipe.sources) {
        for (const Message& room : source.leftOut())
            faults.push_back(
                {.kind = RecipeFault::Kind::WordedWarning, .words = Message::tr("left out: %1").with(room)});
        for (const Message& note : source.read->notes)
            faults.push_back({.kind = RecipeFault::Kind::WordedWarning, .words = note});
    }
    checkLayers(recipe, faults);
    return TagCheck(recipe, faults).run();
}

} // namespace mortar
