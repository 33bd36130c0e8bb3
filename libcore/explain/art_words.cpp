#include "libcore/explain/art_words.h"

#include "libcore/art/roles.h"
#include "libcore/image/ramps.h"

#include <climits>

namespace mortar {

Message describeFill(const FillRequest& request, const FillResult& result) {
    const bool many = request.shape == FillShape::Stones;
    const FillSettings& settings = request.settings;
    if (result.stones.empty()) {
        const int side = many ? std::min(settings.minSize, settings.gapMinSize)
                         : request.shape == FillShape::Rounded ? smallestStone
                                                               : 1;
        return Message::tr("Nothing fits: the region (%1) has no room for a %2 shape with a buffer of %3 and "
                           "an edge buffer of %4.")
            .with(result.regionBounds.size(), Size{side, side}, settings.buffer, settings.edgeBuffer);
    }
    if (many)
        return Message::tr("%n {stone|stones}, covering %1 of the region.", nullptr, sizeOf(result.stones))
            .with(percent(result.coverage()));
    const Rect& box = result.stones[0];
    return Message::tr("The largest shape is %1 at %2,%3, covering %4 of the region.")
        .with(box.size(), box.x, box.y, percent(result.coverage()));
}

std::vector<FillField> fillFields() {
    return {
        {"min-size", &FillSettings::minSize, smallestStone, largestStone, Message::tr("Min size"),
         Message::tr(
             "The shortest side of a stone, in pixels. For stones in rows, it is the height of a row.")},
        {"max-size", &FillSettings::maxSize, smallestStone, largestStone, Message::tr("Max size"),
         Message::tr("The longest side of any stone.")},
        {"gap-min-size", &FillSettings::gapMinSize, smallestStone, largestStone, Message::tr("Gap min size"),
         Message::tr("The shortest side of the stones that fill gaps.")},
        {"cluster-after", &FillSettings::clusterAfter, 0, INT_MAX, Message::tr("Cluster after"),
         Message::tr("This many stones are placed anywhere. All later ones are placed near an earlier one.")},
        {"buffer", &FillSettings::buffer, 0, largestBuffer, Message::tr("Buffer"),
         Message::tr("Pixels of mortar around each stone.")},
        {"edge-buffer", &FillSettings::edgeBuffer, 0, largestBuffer, Message::tr("Edge buffer"),
         Message::tr("Pixels kept clear at the edge of the canvas.")},
    };
}

std::vector<WearField> wearFields() {
    return {{"cracks", &Weathering::cracks, Message::tr("Cracks"),
             Message::tr("How many stones are cracked, from 0 to 100.")},
            {"chips", &Weathering::chips, Message::tr("Chips"),
             Message::tr("How many corners are chipped, from 0 to 100.")},
            {"moss", &Weathering::moss, Message::tr("Moss"),
             Message::tr("How much moss grows in the mortar, from 0 to 100.")},
            {"missing", &Weathering::missing, Message::tr("Missing"),
             Message::tr("How many stones have fallen out, from 0 to 100.")}};
}

Message describeBlob(Blob blob) {
    const Messages names{Message::tr("top", "neighbour"),    Message::tr("top right", "neighbour"),
                         Message::tr("right", "neighbour"),  Message::tr("bottom right", "neighbour"),
                         Message::tr("bottom", "neighbour"), Message::tr("bottom left", "neighbour"),
                         Message::tr("left", "neighbour"),   Message::tr("top left", "neighbour")};
    Messages joins;
    for (std::size_t index = 0; index < names.size(); ++index)
        if (blob.joins(eightSteps[index]))
            joins.push_back(names[index]);
    return joins.empty() ? Message::tr("This tile joins no neighbour.")
                         : Message::tr("This tile joins: %1.").with(joined(joins, ", "));
}

Message describeStep(FillStep step) {
    const Messages words{
        Message::tr(
            "Place: stones from min size to max size go wherever they fit, each near the ones before."),
        Message::tr(
            "Compact: each stone slides up and left until only the buffer is between it and the next."),
        Message::tr("Repeat: placing and compacting go on while that makes room."),
        Message::tr("Expand: each stone grows by a pixel in width and in height, if it can."),
        Message::tr("Fill gaps: stones of gap min size go in the holes, and grow as far as they can."),
        Message::tr("Tight: stones are shrunk, nudged and regrown until the mortar is even."),
    };
    return words[static_cast<int>(step)];
}

Message rampStepName(Pixel index) {
    for (const Ramp& ramp : ramps::all)
        if (ramp.holds(index))
            return Message::pattern("%1 %2").with(artName(ramp.name), ramp.stepOf(index) + 1);
    return Message::tr("transparent");
}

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
        Message::tr("wall ornament", "art"), Message::tr("wall face", "art"),
        Message::tr("door frame", "art"),    Message::tr("open door", "art"),
        Message::tr("closed door", "art"),   Message::tr("one-way door", "art"),
        Message::tr("secret door", "art"),

        Message::tr("bat", "art"),           Message::tr("boss", "art"),
        Message::tr("campfire", "art"),      Message::tr("candelabra", "art"),
        Message::tr("exit", "art"),          Message::tr("fallen-archer", "art"),
        Message::tr("fallen-knight", "art"), Message::tr("fallen-mage", "art"),
        Message::tr("fallen-rogue", "art"),  Message::tr("fire-fish", "art"),
        Message::tr("heart", "art"),         Message::tr("key", "art"),
        Message::tr("marker", "art"),        Message::tr("mini-boss", "art"),
        Message::tr("player", "art"),        Message::tr("shopkeeper", "art"),
        Message::tr("skeleton", "art"),      Message::tr("slime", "art"),
        Message::tr("speed-boost", "art"),   Message::tr("spread-shot", "art"),
        Message::tr("stairs-up", "art"),     Message::tr("stairs-down", "art"),
        Message::tr("stairs-pit", "art"),    Message::tr("stairs-landing", "art"),
        Message::tr("stairs-hatch", "art"),  Message::tr("stairs-gate", "art"),
        Message::tr("ink", "art"),           Message::tr("cloth", "art"),
        Message::tr("moss", "art"),          Message::tr("gold", "art"),
        Message::tr("fire", "art"),          Message::tr("bone", "art"),
        Message::tr("wood", "art"),          Message::tr("magic", "art"),
        Message::tr("cobbles", "art"),       Message::tr("flagstones", "art"),
        Message::tr("rubble", "art"),        Message::tr("gravel", "art"),
        Message::tr("pebbles", "art"),       Message::tr("packed", "art"),
        Message::tr("brick", "art"),         Message::tr("ashlar", "art"),
        Message::tr("mixed", "art"),         Message::tr("castle", "art"),
        Message::tr("ruin", "art"),          Message::tr("cave", "art"),
    };
    if (const auto door = doorPartOf(keyword)) {
        const Messages ways{Message::tr("%1, leading up"), Message::tr("%1, leading right"),
                            Message::tr("%1, leading down"), Message::tr("%1, leading left")};
        return ways[static_cast<std::size_t>(door->second)].with(artName(nameOfDoorPart(door->first)));
    }
    const auto found = std::ranges::find(known, Message(keyword));
    return found == known.end() ? Message(keyword) : *found;
}

} // namespace mortar
