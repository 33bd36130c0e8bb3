#include "libui/rooms/rooms_editor.h"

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

Correction RoomsEditor::correction() const {
    const auto found = source().settings.corrections.find(prefab()->name);
    return found == source().settings.corrections.end() ? Correction() : found->second;
}

std::vector<SocketEntry> RoomsEditor::sockets() const {
    return prefab() == nullptr ? std::vector<SocketEntry>() : socketEntries(*prefab(), correction());
}

void RoomsEditor::chooseSource(int source) {
    chosen_ = {source};
    socket_ = 0;
    emit changed();
}

void RoomsEditor::choosePrefab(PrefabId id) {
    chosen_ = {id.source, recipe()[id].name};
    socket_ = 0;
    emit changed();
}

void RoomsEditor::chooseSocket(int socket) {
    socket_ = socket;
    emit changed();
}

void RoomsEditor::changeSettings(Recipe& recipe, const std::function<void(SourceSettings&)>& change) const {
    Source& edited = recipe.sources[sourceIndex()];
    change(edited.settings);
    edited = makeSource(edited.settings, edited.read->kit);
}

void RoomsEditor::changeCorrection(Recipe& recipe, const std::function<void(Correction&)>& change) const {
    changeSettings(recipe, [&](SourceSettings& settings) {
        change(settings.corrections[prefab()->name]);
        std::erase_if(settings.corrections, [](const auto& entry) { return entry.second == Correction(); });
    });
}

void RoomsEditor::setSocket(Recipe& recipe, int place, const SocketEntry& entry) {
    std::vector<SocketEntry> entries = sockets();
    (place == none ? entries.emplace_back() : entries[place]) = entry;
    Correction changed = correction();
    setSocketEntries(changed, *prefab(), entries);
    changeCorrection(recipe, [&changed](Correction& old) { old = changed; });
    entries = socketEntries(recipe[prefabId()], changed);
    socket_ = static_cast<int>(
        std::ranges::find_if(
            entries, [&entry](const SocketEntry& other) { return other.socket.liesAt(entry.socket); }) -
        entries.begin());
}

} // namespace mortar::ui
