
#include "libcore/art/stonework/stonework.h"
#include "libcore/image/image.h"
#include "libcore/image/image_json.h"
#include "libcore/image/sheet_layout.h"

#include <nlohmann/json.hpp>

namespace mortar {
namespace {

/// Calls `visit` with the key and the value of each field, and with the range of a number.
template <typename Style, typename Visit>
void forEachStyleField(Style& style, Visit visit) {
    visit("min_size", style.settings.minSize, smallestStone, largestStone);
    visit("max_size", style.settings.maxSize, style.settings.minSize, largestStone);
    visit("gap_min_size", style.settings.gapMinSize, smallestStone, style.settings.maxSize);
    visit("cluster_after", style.settings.clusterAfter, 0, INT_MAX);
    visit("buffer", style.settings.buffer, 0, largestBuffer);
    visit("edge_buffer", style.settings.edgeBuffer, 0, largestBuffer);
    visit("variation", style.variation, 0, mostVariation);
    visit("cracks", style.weathering.cracks, 0, Weathering::most);
    visit("chips", style.weathering.chips, 0, Weathering::most);
    visit("moss", style.weathering.moss, 0, Weathering::most);
    visit("missing", style.weathering.missing, 0, Weathering::most);
    visit("bond", style.settings.bond);
    visit("tight", style.settings.tight);
    visit("shaded", style.shaded);
    visit("outline", style.outline);
    visit("interior", style.interior);
    visit("mortar", style.mortar);
    visit("dark", style.dark);
    visit("light", style.light);
    visit("dark_moss", style.darkMoss);
    visit("light_moss", style.lightMoss);
}

template <typename Work, typename Visit>
void forEachStoneworkField(Work& stonework, Visit visit) {
    visit("face_height", stonework.wall.faceHeight, 0, highestFace(SheetLayout::largestTile));
    visit("face_tiles", stonework.faceTiles, 0, mostFaceTiles);
    visit("roughness", stonework.wall.roughness, 0, roughest(SheetLayout::largestTile));
    visit("shadow", stonework.shadow, 0, SheetLayout::largestTile);
    visit("floor_variants", stonework.floorVariants, 1, mostVariants);
    visit("wall_variants", stonework.wallVariants, 1, mostWallVariants);
    visit("seed", stonework.seed);
    visit("floor", stonework.floor);
    visit("top", stonework.top);
    visit("face", stonework.face);
}

struct FieldReader {
    void operator()(const char* key, int& value, int least, int most) const {
        keys.emplace_back(key);
        value = object.integerOr(key, std::clamp(value, least, most), least, most);
    }

    template <typename Value>
    void operator()(const char* key, Value& value) const {
        keys.emplace_back(key);
        if (const std::optional<JsonField> field = object.find(key))
            read(*field, value);
    }

    static void read(const JsonField& field, bool& flag) { flag = field.flag(); }
    static void read(const JsonField& field, Seed& seed) {
        seed = static_cast<Seed>(field.number(0, UINT32_MAX));
    }
    static void read(const JsonField& field, Bond& bond) { bond = field.keyword<Bond>(); }
    static void read(const JsonField& field, FillStyle& style) { style = readFillStyle(field); }
    static void read(const JsonField& field, std::optional<Ink>& ink) { read(field, ink.emplace()); }

    static void read(const JsonField& field, Ink& ink) {
        if (!field.value().is_string())
            ink = PaletteIndex{field.integer(0, fullPalette - 1)};
        else
            ink = readColour(field);
    }

    const JsonField& object;
    std::vector<std::string_view>& keys;
};

struct FieldWriter {
    void operator()(const char* key, int value, int /*least*/, int /*most*/) const { object[key] = value; }
    void operator()(const char* key, bool flag) const { object[key] = flag; }
    void operator()(const char* key, Seed seed) const { object[key] = seed; }
    void operator()(const char* key, Bond bond) const { object[key] = keywordOf(bond); }
    void operator()(const char* key, const FillStyle& style) const { object[key] = fillStyleJson(style); }

    void operator()(const char* key, const std::optional<Ink>& ink) const {
        if (const auto* index = ink ? std::get_if<PaletteIndex>(&*ink) : nullptr)
            object[key] = index->value;
        else if (ink)
            object[key] = inkText(*ink);
    }

    Json& object;
};

} // namespace

FillStyle readFillStyle(const JsonField& field) {
    FillStyle style;
    std::vector<std::string_view> keys;
    forEachStyleField(style, FieldReader{field, keys});
    field.allowOnly(keys);
    return style;
}

Json fillStyleJson(const FillStyle& style) {
    Json json;
    forEachStyleField(style, FieldWriter{json});
    return json;
}

Stonework readStonework(const JsonField& field) {
    Stonework stonework;
    std::vector<std::string_view> keys;
    forEachStoneworkField(stonework, FieldReader{field, keys});
    field.allowOnly(keys);
    return stonework;
}

Json stoneworkJson(const Stonework& stonework) {
    Json json;
    forEachStoneworkField(stonework, FieldWriter{json});
    return json;
}

} // namespace mortar
