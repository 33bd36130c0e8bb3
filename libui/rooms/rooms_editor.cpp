#include "libui/rooms/rooms_editor.h"

#include "libcore/base/text/phrases.h"
#include "libui/shell/language.h"

#include <QTimer>

namespace mortar::ui {

RoomsEditor::RoomsEditor(Document& document, const LiveSurvey& survey)
    : RecipeEditor(document), survey_(survey) {
    const auto takeUses = [this] {
        uses_.clear();
        if (!survey_.report().uses.empty() && survey_.report().recipe == recipe())
            for (const PrefabUse& use : survey_.report().uses)
                uses_[use.prefab] = use;
        emit usesChanged();
    };
    connect(&survey, &LiveSurvey::sampled, this, takeUses);
    connect(&document, &Document::recipeChanged, this, takeUses);
}

int RoomsEditor::lostSource() const {
    return positionOf(recipe().sources, false,
                      [](const Source& other) { return other.kit().failure.empty(); });
}

PrefabId RoomsEditor::prefabId() const {
    if (!hasSource() || source().read->prefabs.empty())
        return {};
    const int index = std::max(0, positionOf(source().read->prefabs, chosen_.prefab, &Prefab::name));
    return {static_cast<std::int16_t>(sourceIndex()), static_cast<std::int16_t>(index)};
}

std::vector<PrefabId> RoomsEditor::selection() const {
    if (prefab() == nullptr)
        return {};
    std::vector<PrefabId> all{prefabId()};
    for (const Choice& other : others_) {
        const int index =
            other.source < std::ssize(recipe().sources)
                ? positionOf(recipe().sources[other.source].read->prefabs, other.prefab, &Prefab::name)
                : none;
        if (const PrefabId id{static_cast<std::int16_t>(other.source), static_cast<std::int16_t>(index)};
            index != none && id != all[0])
            all.push_back(id);
    }
    return all;
}

Correction RoomsEditor::correctionOf(PrefabId id) const {
    const auto& corrections = recipe().sources[id.source].settings.corrections;
    const auto found = corrections.find(recipe()[id].name);
    return found == corrections.end() ? Correction() : found->second;
}

Names RoomsEditor::sharedTags() const {
    Names tags = correctionOf(prefabId()).tags;
    for (const PrefabId id : selection())
        std::erase_if(tags,
                      [own = correctionOf(id).tags](const std::string& tag) { return !includes(own, tag); });
    return tags;
}

std::vector<SocketEntry> RoomsEditor::sockets() const {
    return prefab() == nullptr ? std::vector<SocketEntry>()
                               : socketEntries(*prefab(), correctionOf(prefabId()));
}

void RoomsEditor::chooseSource(int source) {
    chosen_ = {source};
    others_.clear();
    socket_ = 0;
    emit changed();
}

void RoomsEditor::choosePrefab(PrefabId id, const std::vector<PrefabId>& others) {
    socket_ = id == prefabId() ? socket_ : 0;
    chosen_ = {id.source, recipe()[id].name};
    others_.clear();
    for (const PrefabId other : others)
        others_.push_back({other.source, recipe()[other].name});
    emit changed();
}

void RoomsEditor::chooseSocket(int socket) {
    socket_ = socket;
    emit changed();
}

void RoomsEditor::chooseWay(int way) {
    way_ = way;
    emit changed();
}

void RoomsEditor::chooseGait(int gait) {
    gait_ = gait;
    emit changed();
}

void RoomsEditor::addWay(Point from, Point to) {
    edit(tr("Declare a way"), [&](Recipe& recipe) {
        changeWays(recipe, [&](std::vector<DeclaredWay>& ways) {
            if (ways.size() == limits::declaredWays)
                throw InputError(
                    Message::tr("a prefab can have %1 declared ways.").with(limits::declaredWays));
            way_ = sizeOf(ways);
            ways.push_back({from, to});
        });
    });
}

void RoomsEditor::changeWays(Recipe& recipe,
                             const std::function<void(std::vector<DeclaredWay>&)>& change) const {
    changeCorrections(recipe, [&](Correction& correction, const Prefab& other) {
        if (&other == prefab())
            change(correction.ways);
    });
}

void RoomsEditor::setGait(Recipe& recipe, const Gait& wanted) const {
    Gait& plain = recipe.movement.gait;
    const auto own = [&](auto setting) {
        return wanted.*setting == plain.*setting ? std::nullopt : std::optional(wanted.*setting);
    };
    if (gait() == 0)
        plain = wanted;
    else
        std::next(recipe.movement.abilities.begin(), gait() - 1)->second = {
            own(&Gait::size), own(&Gait::jumpHeight), own(&Gait::jumpLength), own(&Gait::swims)};
}

void RoomsEditor::changeSettings(Recipe& recipe, const std::function<void(SourceSettings&)>& change) const {
    Source& edited = recipe.sources[sourceIndex()];
    change(edited.settings);
    edited = makeSource(edited.settings, edited.read->kit);
}

void RoomsEditor::changeCorrections(Recipe& recipe,
                                    const std::function<void(Correction&, const Prefab&)>& change) const {
    std::set<int> sources;
    for (const PrefabId id : selection()) {
        const Prefab& prefab = this->recipe()[id];
        change(recipe.sources[id.source].settings.corrections[prefab.name], prefab);
        sources.insert(id.source);
    }
    for (const int index : sources) {
        Source& edited = recipe.sources[index];
        std::erase_if(edited.settings.corrections,
                      [](const auto& entry) { return entry.second == Correction(); });
        edited = makeSource(edited.settings, edited.read->kit);
    }
}

void RoomsEditor::setSocket(Recipe& recipe, int place, const SocketEntry& entry) {
    const std::optional<SocketEntry> before = place == none ? std::nullopt : std::optional(sockets()[place]);
    Messages missed;
    changeCorrections(recipe, [&](Correction& correction, const Prefab& other) {
        if (&other != prefab()) {
            if (!repeatSocketEdit(correction, other, prefab()->size(), before, entry))
                missed.emplace_back(other.name);
            return;
        }
        std::vector<SocketEntry> entries = sockets();
        (place == none ? entries.emplace_back() : entries[place]) = entry;
        setSocketEntries(correction, other, entries);
    });
    if (!missed.empty())
        // After the edit, which clears the status bar.
        QTimer::singleShot(0, this, [this, missed] {
            emit said(phrase(tr("Not changed, because the socket does not fit: %1"), listSome(missed)));
        });
    const auto& corrections = recipe.sources[sourceIndex()].settings.corrections;
    const auto changed = corrections.find(prefab()->name);
    const std::vector<SocketEntry> entries =
        socketEntries(recipe[prefabId()], changed == corrections.end() ? Correction() : changed->second);
    socket_ = static_cast<int>(
        std::ranges::find_if(
            entries, [&entry](const SocketEntry& other) { return other.socket.liesAt(entry.socket); }) -
        entries.begin());
}

} // namespace mortar::ui
