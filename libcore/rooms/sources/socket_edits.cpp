
#include "libcore/base/error.h"
#include "libcore/rooms/sources/ground.h"
#include "libcore/rooms/sources/sockets.h"

#include <climits>

namespace mortar {
namespace {

const Socket* socketAt(const std::vector<Socket>& sockets, const Socket& place) {
    const auto found =
        std::ranges::find_if(sockets, [&place](const Socket& socket) { return socket.liesAt(place); });
    return found == sockets.end() ? nullptr : &*found;
}

} // namespace

std::vector<SocketEntry> socketEntries(const Prefab& prefab, const Correction& correction) {
    std::vector<SocketEntry> entries;
    for (const Socket& found : prefab.found) {
        const Socket* open = socketAt(prefab.sockets, found);
        entries.push_back({open != nullptr ? *open : found, open != nullptr ? SocketState::Open
                                                            : socketAt(correction.ignored, found) != nullptr
                                                                ? SocketState::Ignored
                                                                : SocketState::Closed});
    }
    for (const Socket& socket : prefab.sockets)
        if (socketAt(prefab.found, socket) == nullptr)
            entries.push_back({socket});
    return entries;
}

void setSocketEntries(Correction& correction, const Prefab& prefab, const std::vector<SocketEntry>& entries) {
    const Surroundings around(prefab.ground);
    std::vector<Socket> open;
    std::vector<Socket> ignored;
    for (const auto& [socket, state] : entries) {
        if (state == SocketState::Ignored)
            ignored.push_back(socket);
        if (state != SocketState::Open)
            continue;
        if (!around.isEdge(socket.tiles(), socket.side))
            throw InputError(Message::tr("a socket must lie on the room's edge."));
        for (const Socket& other : open)
            if (other.side == socket.side && other.tiles().overlaps(socket.tiles()))
                throw InputError(Message::tr("two sockets cannot overlap."));
        open.push_back({socket.side, socket.cell, socket.width, socket.kind});
    }
    correction.closed = correction.ignored = correction.added = {};
    for (const Socket& found : prefab.found)
        if (socketAt(open, found) == nullptr)
            (socketAt(ignored, found) != nullptr ? correction.ignored : correction.closed)
                .push_back({found.side, found.cell, found.width});
    for (const Socket& socket : open)
        if (const Socket* found = socketAt(prefab.found, socket);
            found == nullptr || found->width != socket.width || found->kind != socket.kind)
            correction.added.push_back(socket);
}

bool repeatSocketEdit(Correction& correction, const Prefab& prefab, Size model,
                      const std::optional<SocketEntry>& before, const SocketEntry& after) {
    std::vector<SocketEntry> entries = socketEntries(prefab, correction);
    // The same distance from the right or the bottom edge, in a room of another size.
    const auto carriedOver = [&](Socket socket) {
        socket.cell.x += socket.side == Side::Right ? prefab.size().width - model.width : 0;
        socket.cell.y += socket.side == Side::Bottom ? prefab.size().height - model.height : 0;
        return socket;
    };
    if (!before) {
        entries.push_back({carriedOver(after.socket), after.state});
    } else {
        const Socket& old = before->socket;
        const auto isOnSide = [&old](const SocketEntry& entry) { return entry.socket.side == old.side; };
        auto own = std::ranges::find_if(
            entries, [&](const SocketEntry& entry) { return entry.socket.liesAt(carriedOver(old)); });
        if (own == entries.end() && std::ranges::count_if(entries, isOnSide) == 1)
            own = std::ranges::find_if(entries, isOnSide);
        if (own == entries.end())
            return false;
        // Only what was changed is carried over.
        if (!after.socket.liesAt(old))
            std::tie(own->socket.side, own->socket.cell) =
                std::pair(after.socket.side, carriedOver(after.socket).cell);
        own->socket.width = after.socket.width == old.width ? own->socket.width : after.socket.width;
        own->socket.kind = after.socket.kind == old.kind ? own->socket.kind : after.socket.kind;
        own->state = after.state == before->state ? own->state : after.state;
    }
    try {
        setSocketEntries(correction, prefab, entries);
    } catch (const InputError&) {
        return false;
    }
    return true;
}

std::optional<Socket> socketNear(const Prefab& prefab, Point tile, int width) {
    const Surroundings around(prefab.ground);
    std::optional<Socket> nearest;
    int least = INT_MAX;
    forEachPoint(prefab.ground.bounds(), [&](Point cell) {
        for (const Side side : allSides) {
            const Socket socket{side, cell, width};
            const Point off = socket.tiles().centre() - tile;
            if (const int distance = off.x * off.x + off.y * off.y;
                distance < least && around.isEdge(socket.tiles(), side))
                std::tie(nearest, least) = std::tie(socket, distance);
        }
    });
    return nearest;
}

} // namespace mortar
