#include "libcore/serialize/recipe/graph_file.h"

#include "libcore/base/error.h"
#include "libcore/base/json/json_members.h"
#include "libcore/base/text/phrases.h"
#include "libcore/model/model_words.h"
#include "libcore/model/properties/property_file.h"
#include "libcore/rooms/chunks/template_file.h"
#include "libcore/serialize/recipe/recipe_file.h"
#include "libcore/serialize/recipe/recipe_parts.h"

namespace mortar {
namespace {

Json roomSpecJson(const RoomSpec& room) {
    Json json = jsonObject({{"name", room.name}});
    if (room.size)
        json["size"] = {room.size->width, room.size->height};
    setUnlessUsual(json, "template", room.templateName);
    setUnlessUsual(json, "pool", room.pool);
    if (!room.shapes.empty())
        json["shapes"] = keywordsOf(room.shapes);
    if (!room.gives.empty())
        json["gives"] = keyNamesJson(room.gives);
    if (room.chance < 1)
        json["chance"] = room.chance;
    setUnlessUsual(json, "one_of", room.group);
    setUnlessUsual(json, "tags", room.tags);
    setUnlessUsual(json, "part", room.part);
    addProperties(json, room.properties);
    if (room.entrance != everySide)
        json["entrance"] = keywordsOf(room.entrance);
    if (room.at)
        json["at"] = {room.at->x, room.at->y};
    return json;
}

} // namespace

GraphReader::GraphReader(Recipe& recipe, std::function<Names()> parts, Messages& faults)
    : recipe_(recipe), parts_(std::move(parts)), faults_(faults) {}

std::string GraphReader::readTemplateName(const JsonField& field) {
    if (templates_.empty())
        templates_ = namesIn(recipe_.own.templates, builtInTemplates().templates);
    return field.nameAmong(templates_, Message::tr("there is no template \"%1\". %2"));
}

void GraphReader::read(const JsonField& owner, LevelGraph& graph) {
    specByName_.clear();
    wholeRooms_ = 0;
    const bool isPart = &graph != &recipe_;
    readEach(owner["rooms"].items(isPart ? limits::grownRooms : limits::rooms),
             [&](const JsonField& field) { readRoom(field, graph); });
    if (graph.rooms.empty() && faults_.empty())
        owner["rooms"].fail(isPart ? Message::tr("a part needs at least one room.")
                                   : Message::tr("a recipe needs at least one room."));
    readEach(isPart ? owner.itemsOf("links", limits::links) : owner["links"].items(limits::links),
             [&](const JsonField& field) {
                 field.allowOnly(linkKeysWith({"from", "to"}));
                 const int from = findRoom(field["from"]);
                 const int to = findRoom(field["to"]);
                 Link& link = graph.links.emplace_back(readLinkSettings(field));
                 link.from = from;
                 link.to = to;
             });
    if (faults_.empty())
        readKeys(owner, graph);
}

void GraphReader::readEach(const std::vector<JsonField>& items,
                           const std::function<void(const JsonField&)>& readItem) {
    constexpr int mostFaults = 50;
    for (const JsonField& item : items) {
        try {
            if (faults_.size() < mostFaults)
                readItem(item);
        } catch (const InputError& error) {
            faults_.push_back(error.message());
        }
    }
}

/// The name is noted first, so that a fault further on does not make every link to the room a fault too.
void GraphReader::readRoom(const JsonField& unnamed, LevelGraph& graph) {
    const std::vector<std::string_view> keys{"name",       "size", "template", "pool",   "gives",
                                             "entrance",   "at",   "chance",   "one_of", "tags",
                                             "properties", "part", "shapes"};
    if (!unnamed.find("name"))
        unnamed.allowOnly(keys);
    const std::string name = unnamed["name"].name();
    const JsonField field = unnamed.named(name);
    if (!specByName_.emplace(name, graph.rooms.size()).second)
        field.fail(Message::tr("another room is already called \"%1\".").with(name));
    RoomSpec& room = graph.rooms.emplace_back(RoomSpec{name});
    field.allowOnly(keys);
    refuseWithSources(recipe_, field, {"size", "template", "shapes"});
    if (const auto size = field.findNumbers("size"))
        room.size = size->pair({1, 1}, {limits::roomSide, limits::roomSide});
    if (const auto drawing = field.find("template")) {
        room.templateName = readTemplateName(*drawing);
        if (!room.size)
            drawing->fail(
                Message::tr("a room with a template needs a \"size\"; without one it is a filler."));
    }
    if (const auto shapes = field.find("shapes"))
        room.shapes = RoomShapes(shapes->choices(Keywords<RoomShape>::all));
    if (const auto pool = field.find("pool"))
        readPool(*pool, room);
    if (const auto key = field.find("gives"))
        room.gives = readKeyNames(*key);
    if (const auto chance = field.findNumbers("chance"))
        room.chance = chance->number(0, 1);
    room.part = field.nameOr("part");
    room.group = field.nameOr("one_of");
    if (const auto tags = field.find("tags"))
        room.tags = readTags(*tags);
    room.properties = readProperties(field, recipe_.propertyTypes);
    if (const auto sides = field.find("entrance"))
        room.entrance = Sides(sides->choices(Keywords<Side>::all));
    if (const auto place = field.findNumbers("at")) {
        const Size at =
            place->pair({-limits::graphReach, -limits::graphReach}, {limits::graphReach, limits::graphReach});
        room.at = {at.width, at.height};
    }
    ++wholeRooms_;
}

void GraphReader::readPool(const JsonField& field, RoomSpec& room) {
    if (!recipe_.sources.empty()) {
        room.pool = readTags(field);
        return;
    }
    if (!room.size || !room.templateName.empty())
        field.fail(Message::tr("without \"sources\", a pool names templates. The room then needs a "
                               "\"size\", and no \"template\"."));
    for (const JsonField& name : field.someItems(limits::drawings))
        room.pool.push_back(readTemplateName(name));
}

int GraphReader::findRoom(const JsonField& field) const {
    const auto found = specByName_.find(field.text());
    return found != specByName_.end()
               ? found->second
               : specByName_.at(
                     field.nameAmong(namesIn(specByName_), Message::tr("there is no room \"%1\". %2")));
}

Link GraphReader::readLinkSettings(const JsonField& field) {
    Link link;
    const std::optional<JsonField> fillers = field.findNumbers("fillers");
    const Range range = fillers ? readRange(*fillers, 0, limits::fillersOnLink) : Range();
    link.gate = readGate(field, recipe_.propertyTypes);
    const bool needsOne = !fillers && !link.gate.ability.empty();
    link.leastFillers = needsOne ? 1 : range.least;
    link.mostFillers = needsOne ? 1 : range.most;
    if (const auto stairs = field.find("stairs"))
        link.rise = stairs->choice(stairsKeywords) == 0 ? 1 : -1;
    if (const auto corridor = field.find("corridor")) {
        link.refusesCorridor = corridor->value() == false;
        if (!link.refusesCorridor)
            link.corridor = readCorridorSpec(*corridor, recipe_);
        if (link.corridor && !link.gate.ability.empty())
            corridor->fail(Message::tr("a link with a \"gate\" cannot be a routed corridor. It needs a "
                                       "prefab that only that ability gets across."));
    }
    link.chance = field.numberOr("chance", 1, 0, 1);
    if (const auto via = field.find("via"))
        for (const JsonField& name :
             via->value().is_string() ? std::vector{*via} : via->someItems(limits::parts))
            if (std::string part = name.nameAmong(parts_(), Message::tr("there is no part \"%1\". %2"));
                !includes(link.via, part))
                link.via.push_back(std::move(part));
    if (const auto count = field.findNumbers("count")) {
        if (link.via.empty())
            count->fail(Message::tr(
                R"("count" is the number of parts to take from "via", and this link has no "via".)"));
        link.count = readRange(*count, 0, limits::grownRooms);
    }
    return link;
}

void GraphReader::readKeys(const JsonField& owner, LevelGraph& graph) const {
    const Names used = keyNames(graph);
    readEachNamed(owner, "keys", limits::keys, [&](const std::string& name, const JsonField& field) {
        field.allowOnly({"spent", "in", "taken"});
        // A slip of the shift key must not quietly make a spent key a kept one.
        const int alike = !includes(used, name) ? findName(used, trimmed(name)) : none;
        KeySpec& key =
            graph.keys[alike == none || owner["keys"].value().contains(used[alike]) ? name : used[alike]];
        key.spent = field.flagOr("spent", false);
        key.taken = field.keywordOr("taken", key.taken);
        const std::optional<JsonField> in = field.find("in");
        for (const JsonField& room : !in                       ? std::vector<JsonField>()
                                     : in->value().is_string() ? std::vector{*in}
                                                               : in->items(limits::rooms))
            if (const int spec = findRoom(room); !includes(key.in, spec))
                key.in.push_back(spec);
    });
    if (const std::size_t count = keyNames(graph).size(); count > limits::keys)
        owner["rooms"].fail(
            Message::tr("the recipe has %1 different keys, and the limit is %2.")
                .with(withSeparators(static_cast<std::int64_t>(count)), withSeparators(limits::keys)));
}

std::vector<std::string_view> linkKeysWith(std::initializer_list<std::string_view> more) {
    std::vector<std::string_view> keys(more);
    keys.insert(keys.end(), {"fillers", "lock", "gate", "way", "door", "properties", "via", "count", "chance",
                             "stairs", "corridor"});
    return keys;
}

CorridorSpec readCorridorSpec(const JsonField& field, const Recipe& recipe) {
    if (recipe.sources.empty())
        field.fail(Message::tr("this is for prefabs, and the recipe has no \"sources\"."));
    CorridorSpec spec;
    if (field.value() == true)
        return spec;
    field.allowOnly({"length", "width"});
    if (const auto length = field.findNumbers("length"))
        spec.length = readRange(*length, 1, limits::corridorLength);
    if (const auto width = field.findNumbers("width"))
        spec.width = width->integer(1, limits::corridorWidth);
    return spec;
}

Json corridorSpecJson(const CorridorSpec& spec) {
    Json json = jsonObject({{"length", {spec.length.least, spec.length.most}}});
    setUnlessUsual(json, "width", spec.width);
    return json;
}

Range readRange(const JsonField& field, int least, int most) {
    const Size range = field.pair({least, least}, {most, most});
    if (range.width > range.height)
        field.fail(Message::tr("write the least number first, and then the most. %1 is more than %2.")
                       .with(range.width, range.height));
    return {range.width, range.height};
}

void refuseWithSources(const Recipe& recipe, const JsonField& owner,
                       const std::vector<std::string_view>& keys) {
    for (const std::string_view key : keys)
        if (const auto field = owner.find(key); field && !recipe.sources.empty())
            field->fail(
                Message::tr("this is for chunk rooms. In a recipe with \"sources\", all rooms are prefabs."));
}

Gate readGate(const JsonField& field, PropertyTypes& propertyTypes) {
    Gate gate{.properties = readProperties(field, propertyTypes)};
    if (const auto lock = field.find("lock"))
        gate.lock = readKeyNames(*lock);
    gate.way = field.keywordOr("way", gate.way);
    gate.label = field.nameOr("door");
    gate.ability = field.nameOr("gate");
    return gate;
}

void addGraph(Json& owner, const LevelGraph& graph) {
    for (const auto& [name, key] : graph.keys) {
        Json& json = owner["keys"][name] = {{"spent", key.spent}};
        setUnlessUsual(json, "taken", keywordOf(key.taken), keywordOf(Taken::PickedUp));
        for (const int room : key.in)
            json["in"].push_back(graph.rooms[room].name);
    }
    for (const char* list : {"rooms", "links"})
        owner[list] = Json::array();
    for (const RoomSpec& room : graph.rooms)
        owner["rooms"].push_back(roomSpecJson(room));
    for (const Link& link : graph.links)
        addLinkSettings(owner["links"].emplace_back(jsonObject(
                            {{"from", graph.rooms[link.from].name}, {"to", graph.rooms[link.to].name}})),
                        link);
}

void addLinkSettings(Json& owner, const Link& link) {
    if (!link.via.empty()) {
        owner["via"] = link.via;
        if (link.count != Link().count)
            owner["count"] = {link.count.least, link.count.most};
    }
    setUnlessUsual(owner, "chance", link.chance, 1.0);
    if (link.mostFillers > 0 || !link.gate.ability.empty())
        owner["fillers"] = {link.leastFillers, link.mostFillers};
    if (link.corridor || link.refusesCorridor)
        owner["corridor"] = link.refusesCorridor ? Json(false) : corridorSpecJson(*link.corridor);
    if (link.rise != 0)
        owner["stairs"] = keywordOfRise(link.rise);
    if (!link.gate.lock.empty())
        owner["lock"] = keyNamesJson(link.gate.lock);
    setUnlessUsual(owner, "gate", link.gate.ability);
    setUnlessUsual(owner, "way", keywordOf(link.gate.way), keywordOf(Way::Both));
    setUnlessUsual(owner, "door", link.gate.label);
    addProperties(owner, link.gate.properties);
}

} // namespace mortar
