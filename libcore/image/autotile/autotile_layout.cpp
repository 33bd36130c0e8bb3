#include "libcore/image/autotile/autotile_layout.h"

namespace mortar {
namespace {

AutotileLayout layoutOfBits(std::string_view name, const std::vector<std::vector<int>>& rows) {
    AutotileLayout layout{name, Grid<std::optional<Blob>>({sizeOf(rows[0]), sizeOf(rows)})};
    forEachPoint(layout.tiles.bounds(), [&](Point p) {
        if (const int bits = rows[p.y][p.x]; bits != none)
            layout.tiles[p] = Blob(bits);
    });
    return layout;
}

/// RPG Maker's A4 sheet has each wall's face, of 2x2 tiles, under the pieces of its top.
AutotileLayout rpgMakerWall() {
    AutotileLayout layout =
        layoutOfBits("rpgmaker-a4", {{0, 85}, {28, 112}, {7, 193}, {none, none}, {none, none}});
    layout.face = {0, 3, 2, 2};
    return layout;
}

AutotileLayout roundHole() {
    AutotileLayout layout = layoutOfBits("ring", {{247, 199, 223}, {241, none, 31}, {253, 124, 127}});
    layout.surroundsHole = true;
    return layout;
}

/// The usual arrangement of the 16 Wang tiles with two kinds of corner, in which each joins the next.
AutotileLayout dualGrid() {
    constexpr std::array<unsigned, 16> bits{32, 10,  168, 40,  136, 42, 170, 162,
                                            2,  130, 138, 160, 0,   8,  34,  128};
    AutotileLayout layout{"dual-grid", Grid<std::optional<Blob>>({4, 4}), Grid<unsigned>({4, 4})};
    std::ranges::copy(bits, layout.corners.cells().begin());
    return layout;
}

} // namespace

std::optional<Point> AutotileLayout::placeOf(Blob blob) const {
    const auto index = static_cast<int>(std::ranges::find(tiles.cells(), blob) - tiles.cells().begin());
    return index < tiles.size().area() ? std::optional(Point{index % tiles.width(), index / tiles.width()})
                                       : std::nullopt;
}

const std::vector<AutotileLayout>& autotileLayouts() {
    static const std::vector all{
        layoutOfBits("3x3", {{28, 124, 112}, {31, 255, 241}, {7, 199, 193}}),
        layoutOfBits("13", {{28, 124, 112, 247, 223}, {31, 255, 241, 253, 127}, {7, 199, 193, none, none}}),
        layoutOfBits("rpgmaker", {{0, 85}, {28, 112}, {7, 193}}),
        rpgMakerWall(),
        roundHole(),
        dualGrid(),
        layoutOfBits("5", {{0, 17, 68, 85, 255}}),
        layoutOfBits("16", {{28, 124, 112, 16}, {31, 255, 241, 17}, {7, 199, 193, 1}, {4, 68, 64, 0}}),
        layoutOfBits("blob", {{0, 4, 92, 124, 116, 80, none},
                              {16, 20, 87, 223, 241, 21, 64},
                              {29, 117, 85, 71, 221, 125, 112},
                              {31, 253, 113, 28, 127, 247, 209},
                              {23, 199, 213, 95, 255, 245, 81},
                              {5, 84, 93, 119, 215, 193, 17},
                              {none, 1, 7, 197, 69, 68, 65}}),
        layoutOfBits("godot", {{16, 20, 84, 80, 213, 92, 116, 87, 28, 125, 124, 112},
                               {17, 21, 85, 81, 29, 127, 253, 113, 31, 119, none, 245},
                               {1, 5, 69, 65, 23, 223, 247, 209, 95, 255, 221, 241},
                               {0, 4, 68, 64, 117, 71, 197, 93, 7, 199, 215, 193}}),
        // GameMaker never draws the first tile of a sheet, so the spare last one repeats it.
        layoutOfBits("gamemaker", {{255, 127, 253, 125, 247, 119, 245, 117},
                                   {223, 95, 221, 93, 215, 87, 213, 85},
                                   {31, 29, 23, 21, 124, 116, 92, 84},
                                   {241, 209, 113, 81, 199, 71, 197, 69},
                                   {17, 68, 28, 20, 112, 80, 193, 65},
                                   {7, 5, 16, 4, 1, 64, 0, 255}}),
    };
    return all;
}

std::vector<std::string_view> autotileLayoutNames() {
    std::vector<std::string_view> names;
    for (const AutotileLayout& layout : autotileLayouts())
        names.push_back(layout.name);
    return names;
}

const AutotileLayout& autotileLayout(std::string_view name) {
    return *std::ranges::find(autotileLayouts(), name, &AutotileLayout::name);
}

} // namespace mortar
