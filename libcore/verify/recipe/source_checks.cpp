#include "libcore/base/text/paths.h"
#include "libcore/base/text/spelling.h"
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

void checkLayers(const Recipe& recipe, Findings& findings) {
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
        findings.push_back(warning(describeOddLayers(odd)));
}

class TagCheck {
public:
    TagCheck(const Recipe& recipe, Findings& findings) : recipe_(recipe), findings_(findings) {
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
        for (const auto& [floor, spec] : recipe_.floors)
            check(spec.fillerPool, Message::tr("the filler pool of floor %1").with(floor), {},
                  recipe_.allowsFillers());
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
            findings_.push_back({.message = Message::pattern("%1: %2").with(owner, cause),
                                 .rooms = rooms,
                                 .kind = isFault ? Finding::Kind::Fault : Finding::Kind::Warning});
    }

    const Recipe& recipe_;
    Findings& findings_;
    std::map<std::string, Bearer> bearers_;
    std::map<std::string, Message> causes_;
    bool isSound_ = true;
};

} // namespace

bool checkSources(const Recipe& recipe, Findings& findings) {
    const std::size_t before = findings.size();
    const auto refuse = [&findings](const Message& cause) {
        findings.push_back({.message = cause, .kind = Finding::Kind::BadSource});
    };
    const Source* first = nullptr;
    for (const Source& source : recipe.sources) {
        if (!source.read->failure.empty())
            refuse(source.read->failure);
        if (source.read->prefabs.empty())
            continue;
        first = first == nullptr ? &source : first;
        if (source.kit().tileSize != first->kit().tileSize)
            refuse(Message::tr(
                       "its tiles are %1 pixels wide, and those of %2 are %3. A dungeon has one tile size.")
                       .with(source.kit().tileSize, first->settings.path, first->kit().tileSize)
                       .at({source.settings.path}));
    }
    const std::vector<PrefabId> all = recipe.prefabs();
    if (findings.size() == before &&
        std::ranges::none_of(all, [&recipe](PrefabId id) { return recipe[id].fault.empty(); }))
        refuse(describeLackOfRooms(recipe));
    if (findings.size() > before)
        return false;

    for (const Source& source : recipe.sources) {
        for (const Message& room : source.leftOut())
            findings.push_back(warning(Message::tr("left out: %1").with(room)));
        for (const Message& note : source.read->notes)
            findings.push_back(warning(note));
    }
    checkLayers(recipe, findings);
    return TagCheck(recipe, findings).run();
}

} // namespace mortar
