#include "libcore/explain/art_words.h"

#include "libcore/base/phrases.h"

namespace mortar {

Message artName(std::string_view keyword) {
    static const Messages known{
        Message::tr("floor", "art"),         Message::tr("paving", "art"),
        Message::tr("carpet", "art"),        Message::tr("door", "art"),
        Message::tr("locked door", "art"),   Message::tr("water", "art"),
        Message::tr("spikes", "art"),        Message::tr("wall", "art"),
        Message::tr("bricks", "art"),        Message::tr("coin block", "art"),
        Message::tr("pillar", "art"),        Message::tr("statue", "art"),
        Message::tr("tomb", "art"),          Message::tr("bookshelf", "art"),
        Message::tr("barrel", "art"),        Message::tr("shaded floor", "art"),
        Message::tr("wall ornament", "art"), Message::tr("bat", "art"),
        Message::tr("boss", "art"),          Message::tr("campfire", "art"),
        Message::tr("candelabra", "art"),    Message::tr("exit", "art"),
        Message::tr("fallen-archer", "art"), Message::tr("fallen-knight", "art"),
        Message::tr("fallen-mage", "art"),   Message::tr("fallen-rogue", "art"),
        Message::tr("fire-fish", "art"),     Message::tr("heart", "art"),
        Message::tr("key", "art"),           Message::tr("marker", "art"),
        Message::tr("mini-boss", "art"),     Message::tr("player", "art"),
        Message::tr("shopkeeper", "art"),    Message::tr("skeleton", "art"),
        Message::tr("slime", "art"),         Message::tr("speed-boost", "art"),
        Message::tr("spread-shot", "art"),   Message::tr("ink", "art"),
        Message::tr("cloth", "art"),         Message::tr("moss", "art"),
        Message::tr("gold", "art"),          Message::tr("fire", "art"),
        Message::tr("bone", "art"),          Message::tr("wood", "art"),
        Message::tr("magic", "art"),         Message::tr("cobbles", "art"),
        Message::tr("flagstones", "art"),    Message::tr("rubble", "art"),
        Message::tr("gravel", "art"),        Message::tr("pebbles", "art"),
        Message::tr("packed", "art"),        Message::tr("brick", "art"),
        Message::tr("ashlar", "art"),        Message::tr("mixed", "art"),
        Message::tr("castle", "art"),        Message::tr("ruin", "art"),
        Message::tr("cave", "art"),
    };
    const auto found = std::ranges::find(known, Message(keyword));
    return found == known.end() ? Message(keyword) : *found;
}

} // namespace mortar
