#include "libcore/model/variety.h"

#include <set>

namespace mortar {

Names keysOf(const LevelGraph& graph, const Variant& variant, int spec) {
    Names keys = graph.rooms[spec].gives;
    auto key = graph.keys.begin();
    for (const int room : variant.keyRooms) {
        if (room == spec)
            keys.push_back(key->first);
        ++key;
    }
    return keys;
}

Variety::Variety(const LevelGraph& graph, std::vector<bool> ignored)
    : graph_(graph), ignored_(std::move(ignored)), stepsFrom_(stepsFromEachRoom(graph)) {
    ignored_.resize(graph.rooms.size());
    std::map<std::string_view, std::size_t> choiceOfGroup;
    for (int spec = 0; spec < std::ssize(graph.rooms); ++spec) {
        const RoomSpec& room = graph.rooms[spec];
        if (room.isCertain() || room.chance <= 0)
            continue;
        if (room.group.empty()) {
            choices_.push_back({{none, spec}, {1 - room.chance, room.chance}});
            continue;
        }
        if (choiceOfGroup.try_emplace(room.group, choices_.size()).second)
            choices_.emplace_back();
        choices_[choiceOfGroup[room.group]].rooms.push_back(spec);
        choices_[choiceOfGroup[room.group]].weights.push_back(room.chance);
    }
    std::erase_if(choices_, [this](const Choice& choice) {
        return std::ranges::all_of(choice.rooms, [this](int room) { return room == none || ignored_[room]; });
    });
}

void Variety::dropWhatIsCutOff(Variant& variant) const {
    std::vector<bool> cutOff(variant.absent.size(), true);
    cutOff[0] = false;
    for (std::vector<int> front{0}; !front.empty();) {
        const int room = front.back();
        front.pop_back();
        for (const LinkStep step : stepsFrom_[room])
            if (const int next = step.end(graph_); cutOff[next] && !variant.absent[next] && !ignored_[next])
                cutOff[front.emplace_back(next)] = false;
    }
    variant.absent = std::move(cutOff);
}

Variant Variety::make(const Chooser& choose, bool movesKeys) const {
    Variant variant;
    if (graph_.hasChanceRooms()) {
        for (const RoomSpec& room : graph_.rooms)
            variant.absent.push_back(!room.isCertain());
        for (const Choice& choice : choices_)
            if (const int room = choice.rooms[choose(choice.weights)]; room != none)
                variant.absent[room] = false;
        dropWhatIsCutOff(variant);
    }
    if (movesKeys)
        placeKeys(variant, choose);
    return variant;
}

void Variety::placeKeys(Variant& variant, const Chooser& choose) const {
    if (!graph_.hasMovingKeys())
        return;
    for (const auto& key : graph_.keys) {
        std::vector<int> places = key.second.in;
        std::erase_if(places, [&variant](int room) { return !variant.has(room); });
        variant.keyRooms.push_back(places.empty() ? none
                                                  : places[choose(std::vector<double>(places.size(), 1))]);
    }
}

Variant Variety::withKeys(Variant shape, Random random) const {
    placeKeys(shape, [&random](std::span<const double> weights) { return random.weighted(weights); });
    return shape;
}

Variant Variety::draw(Random random) const {
    return make([&random](std::span<const double> weights) { return random.weighted(weights); }, true);
}

Variety::Listing Variety::list(int most) const {
    return list(most, true);
}

Variety::Listing Variety::list(int most, bool movesKeys) const {
    std::int64_t ways = 1;
    const auto multiply = [&](std::size_t options) {
        ways = std::min<std::int64_t>(ways * std::max<std::int64_t>(1, static_cast<std::int64_t>(options)),
                                      most + 1);
    };
    for (const Choice& choice : choices_)
        multiply(choice.rooms.size());
    for (const auto& key : graph_.keys)
        multiply(movesKeys ? key.second.in.size() : 1);
    Listing listing{.isComplete = ways <= most};
    std::set<Variant> seen;
    Random random(0, Stream::Layout);
    for (int number = 0; number < std::min<std::int64_t>(ways, most); ++number) {
        int digits = number;
        Variant variant = make(
            [&](std::span<const double> weights) {
                const auto options = sizeOf(weights);
                return listing.isComplete || number == 0 ? std::exchange(digits, digits / options) % options
                                                         : random.below(options);
            },
            movesKeys);
        if (seen.insert(variant).second)
            listing.variants.push_back(std::move(variant));
    }
    return listing;
}

LevelGraph withKeysEverywhere(LevelGraph graph) {
    for (auto& [name, key] : graph.keys)
        for (const int room : std::exchange(key.in, {}))
            graph.rooms[room].gives.push_back(name);
    return graph;
}

std::vector<Facet> facetsOf(const LevelGraph& graph, const Variant& variant,
                            const std::vector<bool>& ignored) {
    std::vector<Facet> facets;
    for (int room = 0; room < std::ssize(variant.absent); ++room)
        if (const RoomSpec& spec = graph.rooms[room]; !spec.isCertain() &&
                                                      (ignored.empty() || !ignored[room]) &&
                                                      (spec.group.empty() || variant.has(room)))
            facets.push_back({room, none, variant.has(room)});
    for (int key = 0; key < std::ssize(variant.keyRooms); ++key)
        if (variant.keyRooms[key] != none)
            facets.push_back({variant.keyRooms[key], key});
    return facets;
}

} // namespace mortar
