#include "libcore/generate/attempt.h"
#include "libcore/model/model_words.h"
#include "libcore/rooms/sources/sockets.h"
#include "libcore/survey/tweaks.h"

namespace mortar {
namespace {

/// Changes one prefab without reading its source again.
void changePrefab(Recipe& recipe, PrefabId id, const std::function<void(Prefab&)>& change) {
    SourcePrefabs read = *recipe.sources[id.source].read;
    change(read.prefabs[id.index]);
    recipe.sources[id.source].read = std::make_shared<const SourcePrefabs>(std::move(read));
}

void offerJumps(const Recipe& recipe, std::vector<Tweak>& tweaks) {
    const auto offer = [&](int Gait::*setting, int most, const Message& words) {
        const int present = recipe.movement.gait.*setting;
        for (int value = present + 1; value <= std::min(present + 2, most); ++value)
            tweaks.push_back(
                {Tweak::Knob::Jump, setting == &Gait::jumpHeight ? 0 : 1, words.with(value, present),
                 [setting, value](Recipe& changed) { changed.movement.gait.*setting = value; }, true});
    };
    if (recipe.movement.view == Viewpoint::Side)
        offer(&Gait::jumpHeight, limits::jumpHeight,
              Message::tr("Let the player jump %1 tiles high instead of %2"));
    offer(&Gait::jumpLength, limits::jumpLength,
          Message::tr("Let the player jump %1 tiles far instead of %2"));
}

void offerLeavingOut(const Recipe& recipe, const Tally& tally, std::vector<Tweak>& tweaks) {
    constexpr std::size_t mostTried = 4;
    const std::vector<PrefabId> blamed = tally.mostBlamed();
    for (const PrefabId id : std::span(blamed).first(std::min(mostTried, blamed.size())))
        tweaks.push_back({Tweak::Knob::Weight, sizeOf(tweaks),
                          Message::tr("Leave %1 out").with(recipe[id].name), [id](Recipe& changed) {
                              changed.sources[id.source].settings.corrections[changed[id].name].weight = 0;
                              changePrefab(changed, id, [](Prefab& prefab) { prefab.weight = 0; });
                          }});
}

/// From the place where the jump starts up to the height where it should end, as far as that is in one room.
void offerLadder(const Recipe& recipe, const Layout& layout, const MissedJump& jump,
                 std::vector<Tweak>& tweaks) {
    const Room& room = layout.rooms[jump.room];
    const Rect ladder = room.orientation.inverse().of(cellAt(jump.from)
                                                          .united(cellAt({jump.from.x, jump.to.y + 1}))
                                                          .intersected(room.box)
                                                          .moved(-room.box.origin()),
                                                      room.box.size());
    const Message words =
        Message::tr("Draw a ladder in %1, from %2, %3 up to %4, %5")
            .with(recipe[room.prefab].name, ladder.right() - 1, ladder.bottom() - 1, ladder.x, ladder.y);
    if (room.corridor || jump.tooHigh == 0 || jump.to.y >= jump.from.y ||
        includes(tweaks, words, &Tweak::words))
        return;
    tweaks.push_back(
        {Tweak::Knob::Ladder, sizeOf(tweaks), words, [id = room.prefab, ladder](Recipe& changed) {
             changePrefab(changed, id, [&ladder](Prefab& prefab) {
                 forEachPoint(ladder, [&prefab](Point tile) {
                     if (prefab.ground[tile] == Terrain::Safe)
                         prefab.ground[tile] = Terrain::Ladder;
                 });
                 analyseGround(prefab);
             });
         }});
}

} // namespace

std::vector<Tweak> proposeMoveTweaks(const Recipe& recipe, const Tally& tally, const StopToken& stop) {
    std::vector<Tweak> tweaks;
    offerJumps(recipe, tweaks);
    offerLeavingOut(recipe, tally, tweaks);
    for (const int link : tally.blamedLinks)
        if (constexpr std::size_t mostTweaks = 20;
            writtenLink(recipe, link).gate.way == Way::Both && tweaks.size() < mostTweaks)
            tweaks.push_back(
                {Tweak::Knob::Way, link,
                 Message::tr("Make the link from %1 one-way").with(writtenLinkName(recipe, link)),
                 [link](Recipe& changed) { writtenLink(changed, link).gate.way = Way::Forward; }, true});
    for (const Outcome outcome : {Outcome::unreachable(), Outcome::softLock()}) {
        if (tally.examples[outcome.number()] == none || stop.isRequested())
            continue;
        const Attempt attempt = replay(recipe, tally.seed, tally.examples[outcome.number()]);
        if (const Flaw* flaw = attempt.verdict.flawOf(outcome); flaw != nullptr && flaw->missedJump)
            offerLadder(recipe, attempt.layout, *flaw->missedJump, tweaks);
    }
    return tweaks;
}

} // namespace mortar
