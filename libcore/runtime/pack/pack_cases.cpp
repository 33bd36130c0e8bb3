#include "libcore/runtime/pack/pack_cases.h"

#include "libcore/base/error.h"
#include "libcore/base/json/json_field.h"
#include "libcore/base/limits.h"
#include "libcore/base/text/phrases.h"
#include "libcore/serialize/recipe/curves.h"

#include <nlohmann/json.hpp>

namespace mortar {
namespace {

/// The keys of a recipe on which its sheets and prefabs depend.
constexpr std::array<std::string_view, 6> keysOfArt{"sources", "palettes",   "tilesets",
                                                    "floors",  "tile_kinds", "object_types"};

/// Finds the values at which a curve may change a pack's art.
class CaseFinder {
public:
    explicit CaseFinder(const Parameters& parameters) : parameters_(parameters) {}

    void visit(const JsonField& field, bool matters, bool interpolates) {
        const Json& json = field.value();
        if (!hasCurve(json))
            return;
        if (parameterOfCurve(json) == nullptr) {
            if (field.isObject())
                for (const auto& member : field.members())
                    visit(member.second, matters, interpolates || (matters && member.first == "size"));
            else
                for (const JsonField& item : field.items())
                    visit(item, matters, interpolates);
            return;
        }
        // A chasm brings a kind of tile. A curve within a curve may name a pool that neither names by itself.
        matters = matters || hasCurve(json["at"]) || mentions(json.dump(), {"chasm"});
        const auto& [name, parameter] = findParameter(parameters_, field["by"].text());
        int before = parameter.range.least;
        bool wasNumber = false;
        for (const auto& [named, point] : pointsOfCurve(field, parameter)) {
            const int value = std::clamp(named, parameter.range.least, parameter.range.most);
            // A weight or an object's size may differ at each value between two points.
            for (int between = interpolates && wasNumber ? before : value; matters && between <= value;
                 ++between)
                values[name].insert({parameter.range.least, between});
            before = value;
            wasNumber = point.value().is_number() || parameterOfCurve(point.value()) != nullptr;
            visit(point, matters, interpolates);
        }
    }

    std::map<std::string, std::set<int>> values;

private:
    const Parameters& parameters_;
};

} // namespace

std::vector<ParameterValues> startsOfCases(const Json& written, const Parameters& parameters) {
    CaseFinder finder(parameters);
    for (const auto& [key, member] : JsonField::of(written, {}).members())
        finder.visit(member, includes(keysOfArt, key), key == "sources");
    std::vector<ParameterValues> starts(1);
    for (const auto& [name, values] : finder.values) {
        if (starts.size() * values.size() > limits::packCases)
            throw InputError(
                Message::tr(
                    "The art or the sources depend on more than %1 combinations of %2, which is the "
                    "limit of a pack. Give those parameters shorter ranges, or their curves fewer points.")
                    .with(withSeparators(limits::packCases), listAll(messagesOf(namesIn(finder.values)))));
        for (const ParameterValues& start : std::exchange(starts, {}))
            for (const int value : values)
                starts.emplace_back(start)[name] = value;
    }
    return starts;
}

} // namespace mortar
