#pragma once

#include "libcore/explain/proof_words.h"
#include "libcore/io/draw/captioned_picture.h"
#include "libcore/io/draw/graph/heat_graph.h"
#include "libcore/io/draw/graph/tag_layout.h"
#include "libcore/verify/recipe/recipe_check.h"

#include <QPainter>

#include <set>

namespace mortar {

/// A room or a link of the recipe, or neither.
struct GraphItem {
    int room = none;
    int link = none;

    bool operator==(const GraphItem&) const = default;
};

/// What stands out on a graph. Each pointer may be null.
struct GraphMarks {
    std::set<int> chosenRooms;
    int chosenLink = none;
    Findings faults;
    const Heat* heat = nullptr;
    /// A proof's walk, so many steps of it, and the variant that it is in.
    const ProofContext* context = nullptr;
    int steps = 0;
    Variant variant;
    /// Whether it is a part's graph, whose ends are its way in and its way out.
    bool isPart = false;
};

/// Where a recipe's rooms and links lie, and how they are drawn.
class GraphPicture {
public:
    static constexpr QSizeF roomSize{116, 38};
    static constexpr QPointF spacing{170, 92};

    /// It keeps a reference to the recipe. Rooms that the designer has not placed are arranged from the top
    /// down.
    GraphPicture(const Recipe& recipe, const Language& language);

    static std::vector<QPointF> placesOf(const LevelGraph& graph);

    QPointF placeOf(int room) const { return places_[room]; }
    void move(int room, QPointF to) { places_[room] = to; }
    QRectF boxOf(int room) const;
    /// The dot that links are dragged from.
    QPointF handleOf(int room) const { return places_[room] + QPointF(roomSize.width() / 2, 0); }
    QRectF bounds() const;
    GraphItem itemAt(QPointF place) const;
    /// A place near this one that no room covers.
    QPointF freePlaceNear(QPointF place) const;

    /// Writes every room's place into a recipe that has the same rooms, so that none moves when the graph
    /// changes.
    void storePlaces(Recipe& recipe) const;

    static Point storedPlace(QPointF place);

    void draw(QPainter& painter, const QRectF& visible, const GraphMarks& marks) const;

private:
    static constexpr double smallestLabelledZoom = 0.25;

    /// How a room or a link stands out. A fault outranks a warning.
    enum class Mark : std::uint8_t { None, Warning, Fault };

    QPainterPath pathOf(int link) const;
    void drawLink(QPainter& painter, int index, bool chosen, Mark mark) const;
    std::vector<Tag> tagsOfLink(int index, Mark mark, const Heat* heat) const;
    void drawRoom(QPainter& painter, int room, Mark mark, const GraphMarks& marks, TagLayout& tags) const;

    /// Where a link's line meets the room at one of its ends, from 0 to 1.
    double meetingPoint(const QPainterPath& path, int room, bool isEnd) const;
    void drawWay(QPainter& painter, int index, const QColor& ink) const;
    void drawWalk(QPainter& painter, const ProofContext& context, int steps) const;
    void drawPlayer(QPainter& painter, const ProofContext& context, int steps, TagLayout& tags) const;

    const Recipe& recipe_;
    const Language& language_;
    std::vector<QPointF> places_;
    /// By room; empty without stairs.
    std::vector<int> floors_;
    /// For each link, how many before it join the same two rooms.
    std::vector<int> twins_;
};

/// The graph of a proof with its walk marked, under a caption in English. It keeps a reference to the proof.
CaptionedPicture proofPicture(const MissionProof& mission);

} // namespace mortar
