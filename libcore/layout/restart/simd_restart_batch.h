#pragma once

#include "libcore/base/simd.h"
#include "libcore/layout/planner.h"
#include "libcore/layout/restart/link_tables.h"

#include <deque>

namespace mortar {

/// The restart planner for many attempts at once, at a small layout of small boxes such as the castle. It
/// keeps references to its arguments.
class SimdRestartBatch {
public:
    static bool suits(const LayoutProblem& problem, const TemplateSet& templates);
    SimdRestartBatch(const LayoutProblem& problem, const TemplateSet& templates, const LinkTables& links);

    /// `count` is from 1 to `Planner::mostAhead`.
    void run(Seed seed, int first, int count);
    bool hasNext() const { return next_ < count_; }
    /// `state` must be clear.
    void writeNext(PlannerState& state);

private:
    // Sets, with one bit for each member.
    using Rooms = std::uint32_t;
    using Lanes = std::uint64_t;
    static constexpr int mostRooms = 32;
    static constexpr int longestSide = 4;
    static constexpr int gridSide = 128;
    /// The rooms in each of four columns, or of four rows.
    using Lines = Words4;

    /// A contact, as the grid needs it.
    struct Offset {
        int x = 0;
        int y = 0;
        const Socket* exit = nullptr;
    };

    /// For a room of one shape beside one of another. The alignment makes its size a power of two, like that
    /// of `Placed`, so that it is quick to index.
    struct alignas(64) Move {
        /// All ones in the columns and rows that the room takes, and zero in the others.
        Lines columns{};
        Lines rows{};
        /// The contacts on each side that has any.
        std::array<const Offset*, 4> onSide{};
        std::array<std::uint32_t, 4> countOnSide{};
        std::uint32_t sides = 0;
        std::uint32_t shapeInPool = 0;
        const RoomTemplate* shape = nullptr;
    };

    /// A contact table, for one door of one link.
    struct Stage {
        const LinkTable* link = nullptr;
        std::size_t doorKind = 0;
        /// The `Room::spec` and `Room::link` of the room behind the door.
        int spec = 0;
        int placingLink = none;
        std::span<const int> draws;
        std::size_t poolSize = 0;
        const Move* moves = nullptr;
    };

    struct alignas(64) Placed {
        const Stage* stage = nullptr;
        const Move* move = nullptr;
        const Placed* anchor = nullptr;
        /// Its first column and row, among those of its lane.
        Rooms* column = nullptr;
        Rooms* row = nullptr;
        const Offset* contact = nullptr;
        std::uint64_t dice = 0;
    };

    /// One attempt. Its first members are those that each probe needs, and they share a cache line.
    struct alignas(64) Lane {
        Random random{0, Stream::Layout};
        /// These describe the room that is being placed. `column` and `row` are those of its anchor.
        const Move* move = nullptr;
        Rooms* column = nullptr;
        Rooms* row = nullptr;
        Placed* room = nullptr;

        /// The bit that stands for that room in `inColumn` and `inRow`.
        Rooms bit = 0;
        int fillers = 0;

        std::array<const Placed*, mostRooms> roomOfSpec{};
        std::array<Placed, mostRooms> rooms;
        /// Boxes overlap if they share a column and a row.
        std::array<Rooms, gridSide> inColumn{};
        std::array<Rooms, gridSide> inRow{};

        /// Returns the rooms in the way.
        Rooms probe();
        /// Adds the room that is being placed, with these as its first column and row.
        void keepRoom(Rooms* firstColumn, Rooms* firstRow);
        void addRoomTo(Layout& layout, const Placed& placed) const;
    };

    static Move moveOf(const TemplatePool& pool, int shape);
    const std::vector<Move>& movesOf(ContactTable& table);
    /// Calls `work` with each lane and its index, and returns the lanes for which it returns true.
    template <typename Work>
    Lanes forEach(Lanes some, Work work);
    // Both return the lanes that are not cornered.
    Lanes placeLink(Lanes running, const std::array<Stage, 4>& stages);
    /// `spec` is the graph room to place them against. Until a link's last room has come, its latest filler
    /// stands in for it.
    Lanes placeRooms(Lanes running, const Stage& stage, int spec);
    void describeCornering(int index, PlannerState& state) const;

    const TemplateSet& templates_;
    int tries_;
    std::map<const ContactTable*, std::vector<Move>> moves_;
    std::deque<std::vector<Offset>> offsets_;
    std::vector<Move> starts_;
    /// The first room has no link, and takes the defaults.
    Stage startStage_;
    std::vector<std::array<Stage, 4>> stagesOfLink_;

    std::vector<Lane> lanes_;
    /// `blockers_[n][index]` holds the rooms that stopped probe `n` for the latest room of lane `index`.
    std::vector<std::array<Rooms, Planner::mostAhead>> blockers_;
    Lanes finished_ = 0;
    int count_ = 0;
    int next_ = 0;
};

} // namespace mortar
