
#include "libcore/model/model_words.h"
#include "libcore/rooms/prefabs/prefab_maker.h"
#include "libcore/rooms/sources/sockets.h"
#include "libcore/survey/tweaks.h"

namespace mortar {
namespace {

/// The top ports of the few widths and kinds that most sockets have.
std::vector<Port> commonestTypes(const TemplateSet& shapes) {
    std::vector<std::pair<int, Port>> counts;
    for (Port type = 0; type < shapes.ports(); type += 4)
        counts.emplace_back(0, type);
    for (const RoomTemplate& shape : shapes.all)
        for (const Port port : shape.ports)
            --counts[port / 4].first;
    std::erase_if(counts, [](const auto& count) { return count.first == 0; });
    std::ranges::sort(counts);
    std::vector<Port> types;
    for (std::size_t index = 0; index < std::min<std::size_t>(counts.size(), 3); ++index)
        types.push_back(counts[index].second);
    return types;
}

bool hasShortStraight(const TemplateSet& shapes, Port port) {
    const TemplatePool& fillers = shapes.pools[shapes.fillerPool];
    return std::ranges::any_of(fillers, [&](const RoomTemplate& shape) {
        return (isHorizontal(sideOf(port)) ? shape.size().height : shape.size().width) == 1 &&
               !shape.on(sideOf(port)).empty();
    });
}

/// Whether a filler has a socket of each, and is not much larger than a plain piece would be.
bool hasCompactPiece(const TemplateSet& shapes, Port one, Port other) {
    const int side = 2 * (std::max(shapes.socketOf(one).width, shapes.socketOf(other).width) + 2);
    const TemplatePool& fillers = shapes.pools[shapes.fillerPool];
    return std::ranges::any_of(fillers, [&](const RoomTemplate& shape) {
        const std::vector<Port>& ports = shape.ports;
        return shape.size().area() <= Size{side, side}.area() && includes(ports, one) &&
               includes(ports, other);
    });
}

} // namespace

std::vector<MissingPiece> missingPieces(const Recipe& recipe) {
    const TemplateSet shapes = allPrefabTemplates(recipe, recipe);
    const std::vector<Port> types = commonestTypes(shapes);
    std::vector<MissingPiece> pieces;
    const auto offer = [&](Port one, Port other) {
        if (!hasCompactPiece(shapes, one, other) && recipe.allowsFillers())
            pieces.push_back({{shapes.socketOf(one), shapes.socketOf(other)}, 2});
    };
    for (const Port type : types) {
        for (Port one = type; one < type + 4; ++one) {
            for (Port other = one + 1; other < type + 4; ++other)
                offer(one, other);
            if (recipe.unusedSockets == UnusedSockets::Cap && !shapes.mayStayUnused[mateOf(one)])
                pieces.push_back({{shapes.socketOf(one)}, 2});
            if (type != types[0] && shapes.socketOf(type).kind == shapes.socketOf(types[0]).kind)
                offer(types[0] + one - type, mateOf(one));
        }
    }
    // A short straight piece takes up what a cycle misses by.
    if (recipe.links.size() >= recipe.rooms.size() && recipe.allowsFillers())
        for (const Port one : {types[0], types[0] + 1})
            if (!hasShortStraight(shapes, one))
                pieces.insert(pieces.begin(), {{shapes.socketOf(one), shapes.socketOf(mateOf(one))}, 1});
    constexpr std::size_t mostTried = 12;
    pieces.resize(std::min(pieces.size(), mostTried));
    return pieces;
}

Recipe withPiece(Recipe recipe, const MissingPiece& piece) {
    const std::string tag = "missing piece";
    const int across = std::max(piece.sockets.front().width, piece.sockets.back().width) + 2;
    const Side first = piece.sockets.front().side;
    const bool turns = isHorizontal(first) != isHorizontal(piece.sockets.back().side);
    const Size size = turns                 ? Size{across, across}
                      : isHorizontal(first) ? Size{across, piece.length}
                                            : Size{piece.length, across};
    Prefab prefab{
        .name = tag, .tags = {tag}, .ground = Grid<Terrain>(size, Terrain::Solid), .sockets = piece.sockets};
    for (Socket& socket : prefab.sockets)
        socket.cell = cellOnSide(size, socket.side, 1);
    prefab.ground.fill(prefab.ground.bounds().grown(-1), Terrain::Safe);
    analyseGround(prefab);
    if (Names& pool = piece.sockets.size() == 1 ? recipe.capPool : recipe.fillerPool; !pool.empty())
        pool.push_back(tag);
    for (auto& floor : recipe.floors)
        if (Names& pool = floor.second.fillerPool; !pool.empty() && piece.sockets.size() > 1)
            pool.push_back(tag);
    Source& source = recipe.sources.emplace_back();
    source.read = std::make_shared<const SourcePrefabs>(SourcePrefabs{.prefabs = {prefab}});
    source.settings.path = tag;
    return recipe;
}

Message describePiece(const MissingPiece& piece) {
    const Socket& one = piece.sockets.front();
    const Socket& other = piece.sockets.back();
    const Message first = socketName(one);
    if (piece.sockets.size() == 1)
        return Message::tr("a cap with its socket at the %1").with(first);
    const Message second = socketName(other);
    if (one.width != other.width)
        return Message::tr("a corridor from %1, to %2").with(first, second);
    if (one.side != opposite(other.side))
        return Message::tr("a corridor that turns from %1 to %2").with(sideName(one.side), second);
    return Message::tr("a straight corridor of %n {tile|tiles} from %1 to %2", nullptr, piece.length)
        .with(sideName(one.side), second);
}

} // namespace mortar
