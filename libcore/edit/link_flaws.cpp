#include "libcore/base/text/phrases.h"
#include "libcore/edit/flaws.h"
#include "libcore/edit/link_chains.h"
#include "libcore/model/model_words.h"

#include <algorithm>

namespace mortar {
namespace {

class LinkJudge {
public:
    LinkJudge(const Layout& layout) : layout_(layout), chains_(layout) {}

    Flaw judge() && {
        Messages missing;
        for (int spec = 0; spec < std::ssize(layout_.graph->rooms); ++spec)
            if (layout_.variant.has(spec) && chains_.roomOfSpec[spec] == none)
                missing.emplace_back(layout_.graph->rooms[spec].name);
        if (!missing.empty())
            flaw_.sentences.push_back(
                Message::tr("These rooms have no place yet: %1.").with(listSome(missing)));
        for (const Door& door : layout_.looseDoors)
            noteGap(door.from, door.to,
                    door.isStairs() ? Message::tr("%1 and %2 do not line up where stairs could be.")
                                    : Message::tr("%1 and %2 do not meet where a door could be."));
        for (int link = 0; link < std::ssize(layout_.graph->links); ++link)
            judgeLink(layout_.graph->links[link], chains_.ofLink[link]);
        for (int door = 0; door < chains_.firstLoose; ++door)
            judgeDoor(door);
        judgeFillers();
        return std::move(flaw_);
    }

private:
    Message nameOfRoom(int room) const { return roomName(layout_, room); }

    void noteGap(int from, int to, const Message& sentence) {
        flaw_.sentences.push_back(sentence.with(nameOfRoom(from), nameOfRoom(to)));
        flaw_.gaps.emplace_back(from, to);
        flaw_.rooms.insert(flaw_.rooms.end(), {from, to});
    }

    void noteDoor(const Door& door, const Message& sentence) {
        flaw_.sentences.push_back(sentence);
        flaw_.tiles.push_back(layout_.tilesOf(door));
        flaw_.rooms.insert(flaw_.rooms.end(), {door.from, door.to});
    }

    void judgeLink(const Link& link, const LinkChains::Chain& chain) {
        const int from = chains_.roomOfSpec[link.from];
        const int to = chains_.roomOfSpec[link.to];
        if (from == none || to == none)
            return;
        if (!chain.isWhole) {
            noteGap(from, to, Message::tr("No doors lead from %1 to %2."));
            return;
        }
        const Door& last = chains_.doors[chain.head.back()];
        const Range wanted = layout_.graph->fillersOf(link);
        if (const int fillers = sizeOf(chain.head) - 1; fillers < wanted.least || fillers > wanted.most)
            noteDoor(last,
                     Message::tr(
                         "The link from %1 to %2 has %n {filler|fillers}, and the recipe asks for %3 to %4.",
                         nullptr, fillers)
                         .with(nameOfRoom(from), nameOfRoom(to), wanted.least, wanted.most));
        for (const int index : chain.head)
            if (const Door& door = chains_.doors[index]; door.rise != (&door == &last ? link.rise : 0))
                noteGap(door.from, door.to,
                        Message::tr("%1 and %2 are not on the floors that the recipe gives them."));
        if (!chains_.isLoose(chain.head.back()) && !last.isStairs() &&
            !layout_.graph->rooms[link.to].entrance.contains(last.entranceSide()))
            noteDoor(last, Message::tr("%1 may not be entered from the %2.")
                               .with(nameOfRoom(to), sideName(last.entranceSide())));
    }

    void judgeDoor(int index) {
        const Door& door = layout_.doors[index];
        const Gate& gate = gateOf(layout_, door);
        const Gate wanted = door.isGate ? layout_.graph->links[door.link].gate : Gate();
        const auto describe = [](const Gate& some) {
            const Message words = gateName({.lock = some.lock, .way = some.way, .ability = some.ability});
            return words.empty() ? Message::tr("a plain door") : words;
        };
        if (!chains_.isChained[index] && !layout_.rooms[door.to].isCap)
            noteDoor(door, Message::tr("The recipe has no link for the door from %1 to %2.")
                               .with(nameOfRoom(door.from), nameOfRoom(door.to)));
        else if (gate.way != wanted.way || gate.ability != wanted.ability ||
                 !std::is_permutation(gate.lock.begin(), gate.lock.end(), wanted.lock.begin(),
                                      wanted.lock.end()))
            noteDoor(door,
                     Message::tr("The door from %1 to %2 (%3) differs from the recipe's (%4).")
                         .with(nameOfRoom(door.from), nameOfRoom(door.to), describe(gate), describe(wanted)));
    }

    void judgeFillers() {
        std::vector<bool> hasDoor(layout_.rooms.size());
        for (const Door& door : chains_.doors)
            hasDoor[door.from] = hasDoor[door.to] = true;
        for (int room = 0; room < std::ssize(layout_.rooms); ++room)
            if (!hasDoor[room] && layout_.rooms[room].spec == none)
                flaw_.sentences.push_back(
                    Message::tr("No door leads to %1.").with(nameOfRoom(flaw_.rooms.emplace_back(room))));
    }

    const Layout& layout_;
    LinkChains chains_;
    Flaw flaw_{Outcome::links()};
};

} // namespace

Flaw findWrongLinks(const Layout& layout) {
    return LinkJudge(layout).judge();
}

} // namespace mortar
