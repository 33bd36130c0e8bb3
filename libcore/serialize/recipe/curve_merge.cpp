// Keeps a recipe's curves through edits, by a three-way merge of its JSON. An edit changes a `Recipe`, which
// holds only the values that the curves gave. The base of the merge is the JSON of that recipe as it was
// read; one side is the file with its curves, and the other is the JSON of the recipe now. The result is the
// recipe now, with each curve put back where its value has got to.
//
// Items of lists are paired by equality, then by their names or ends, and last by their order, so a curve
// follows its room or link through insertions, removals and renaming. The cost is n log n in the size of the
// JSON.

#include "libcore/base/json/json_members.h"
#include "libcore/base/json/json_printer.h"
#include "libcore/base/text/paths.h"
#include "libcore/base/text/unicode.h"
#include "libcore/serialize/recipe/curves.h"
#include "libcore/serialize/recipe/recipe_file.h"

namespace mortar {
namespace {

using PathChange = std::string (*)(std::string_view path, std::string_view folder);

void changePaths(Json& json, bool isPath, PathChange change, const std::string& folder) {
    if (json.is_string() && isPath) {
        std::string path = json.get<std::string>();
        std::ranges::replace(path, '\\', '/');
        json = change(path, folder);
    } else if (parameterOfCurve(json) != nullptr) {
        for (Json& point : json["at"])
            changePaths(point, isPath, change, folder);
    } else if (json.is_structured()) {
        for (const auto& member : json.items())
            changePaths(member.value(), member.key() == "path", change, folder);
    }
}

/// Also those that are points of a curve.
Json withSourcePaths(Json recipe, PathChange change, const std::string& folder) {
    if (recipe.contains("sources"))
        changePaths(recipe["sources"], false, change, folder);
    return recipe;
}

/// What stays the same while a room, a link, a rule or an entry is edited.
std::string identityOf(const Json& item) {
    Json identity = Json::array();
    for (const char* key : {"name", "id", "from", "to", "type"})
        identity.push_back(item.is_object() ? item.value(key, Json()) : item);
    return identity.dump();
}

/// For each item of `now`, the position in `before` of the item that it was, or `none`.
std::vector<int> pairItems(const Json& before, const Json& now) {
    std::vector<int> was(now.size(), none);
    std::vector<bool> isPaired(before.size());
    const auto pairBy = [&](const std::function<std::string(const Json&)>& keyOf) {
        std::multimap<std::string, int> unpaired;
        for (int index = 0; index < std::ssize(before); ++index)
            if (!isPaired[index])
                unpaired.emplace(keyOf(before[index]), index);
        for (std::size_t index = 0; index < now.size(); ++index) {
            const std::string key = was[index] == none ? keyOf(now[index]) : "";
            if (const auto found = unpaired.lower_bound(key);
                was[index] == none && found != unpaired.end() && found->first == key)
                isPaired[was[index] = unpaired.extract(found).mapped()] = true;
        }
    };
    for (int index = 0; index < std::ssize(now) && before.size() == now.size(); ++index)
        if (before[index] == now[index])
            isPaired[was[index] = index] = true;
    // The two numbers of a range are known by their places, even if one takes the other's value.
    if (before.size() != now.size() || (!now.empty() && now[0].is_object())) {
        pairBy([](const Json& item) { return item.dump(); });
        pairBy(identityOf);
    }
    if (std::ranges::count(was, none) == std::ranges::count(isPaired, false))
        pairBy([](const Json& /*item*/) { return ""; });
    return was;
}

void listCurves(const Json& json, const Json::json_pointer& place,
                std::map<std::string, std::string>& curves) {
    if (parameterOfCurve(json) != nullptr)
        curves[place.to_string()] = json.dump();
    else if (json.is_structured())
        for (const auto& member : json.items())
            listCurves(member.value(), place / member.key(), curves);
}

/// The object's own spelling of a key, since a file may list a recipe's keys in any letter case.
std::string spellingIn(const Json& object, const std::string& key) {
    if (object.contains(key))
        return key;
    const std::string wanted = folded(trimmed(key));
    for (const auto& member : object.items())
        if (folded(trimmed(member.key())) == wanted)
            return member.key();
    return key;
}

struct Renaming {
    Names keys;
    std::string name;
    std::string newName;
};

void replaceInCurves(Json& json, const Renaming& renaming, bool isUnderKey, bool isInCurve) {
    if (parameterOfCurve(json) != nullptr) {
        for (Json& point : json["at"])
            replaceInCurves(point, renaming, isUnderKey, true);
    } else if (json.is_structured()) {
        for (const auto& member : json.items())
            replaceInCurves(member.value(), renaming,
                            json.is_array() ? isUnderKey : includes(renaming.keys, member.key()), isInCurve);
        if (json.is_array() && isUnderKey && isInCurve) {
            json.erase(std::remove(json.begin(), json.end(), Json()), json.end());
            json = json.empty() ? Json() : json;
        }
    } else if (isUnderKey && isInCurve && json == renaming.name) {
        json = textOrNull(renaming.newName);
    }
}

class CurveMerger {
public:
    explicit CurveMerger(const Parameters& parameters) : parameters_(parameters) {}

    /// Null stands for a missing value.
    Json merge(const Json& written, const Json& before, const Json& now, bool isProperties = false) const {
        if (const Json* by = parameterOfCurve(written))
            return mergeCurve(written, findName(namesIn(parameters_), trimmed(by->get<std::string>())),
                              before, now);
        if (!written.is_structured())
            return now;
        if (written.is_object() && before.is_object() && now.is_object())
            return mergeObject(written, before, now, isProperties);
        if (written.is_array() && before.is_array() && now.is_array() && written.size() == before.size())
            return mergeList(written, before, now);
        // The writer has put it in another form, or left it out.
        return before == now && hasCurve(written) ? written : now;
    }

    /// Gives a new part the curves of the rooms, links and keys that it has taken out of one graph.
    void mergeMoved(const Json& written, const Json& before, const Json& now, Json& part) const {
        for (const char* list : {"rooms", "links"}) {
            if (!written.contains(list) || !written[list].is_array() || !part[list].is_array())
                continue;
            std::map<std::string, std::size_t> moved;
            for (std::size_t index = 0; index < written[list].size(); ++index)
                moved[identityOf(before[list][index])] = index;
            for (const Json& item : now.value(list, Json::array()))
                moved.erase(identityOf(item));
            for (Json& item : part[list])
                if (const auto found = moved.find(identityOf(item)); found != moved.end())
                    item = merge(written[list][found->second], before[list][found->second], item);
        }
        if (written.contains("keys") && before.contains("keys") && part.contains("keys"))
            for (const auto& key : part["keys"].items())
                if (const std::string name = spellingIn(written["keys"], key.key());
                    written["keys"].contains(name) && !now.value("keys", Json::object()).contains(key.key()))
                    key.value() =
                        merge(written["keys"][name], before["keys"].value(key.key(), Json()), key.value());
    }

private:
    Json mergeCurve(const Json& curve, int parameterIndex, const Json& before, const Json& now) const {
        if (parameterIndex == none)
            return now;
        if (before == now)
            return curve;
        const Parameter& parameter = std::next(parameters_.begin(), parameterIndex)->second;
        const std::map<int, JsonField> points = pointsOfCurve(JsonField::of(curve, {}), parameter);
        std::map<int, Json> changed;
        for (const auto& point : points)
            changed[point.first] = point.second.value();
        changed[parameter.value] = merge(heldPoint(points, parameter.value)->second.value(), before, now);
        Json json = jsonObject({{"by", curve["by"]}});
        for (const auto& point : changed)
            json["at"][parameter.textOf(point.first)] = point.second;
        return json;
    }

    Json mergeObject(const Json& written, const Json& before, const Json& now, bool isProperties) const {
        Json merged = now;
        const auto onlyIn = [](const Json& one, const Json& other) {
            Names keys;
            for (const auto& member : one.items())
                if (!other.contains(member.key()) && member.value().is_object())
                    keys.push_back(member.key());
            return keys;
        };
        // Among things that are listed by name, one that has gone and one that has come is a renaming.
        const Names gone = std::all_of(before.begin(), before.end(), std::mem_fn(&Json::is_object))
                               ? onlyIn(before, now)
                               : Names();
        const Names come = onlyIn(now, before);
        for (const auto& member : written.items()) {
            const std::string oldKey = spellingIn(before, member.key());
            const std::string& key = gone == Names{oldKey} && come.size() == 1 ? come[0] : oldKey;
            const bool hasLostItsRow = key == "count" && before.contains("via") && !now.contains("via") &&
                                       !hasCurve(written.value("via", Json()));
            if (!hasCurve(member.value()) ||
                (isProperties ? before.contains(key) && !now.contains(key) : hasLostItsRow))
                continue;
            const Json usual = isProperties ? Json() : usualValueOf(key, member.value());
            Json value = merge(member.value(), before.value(oldKey, usual), now.value(key, usual),
                               key == "properties");
            if (!value.is_null())
                merged[key] = std::move(value);
        }
        return merged;
    }

    Json mergeList(const Json& written, const Json& before, const Json& now) const {
        Json merged = now;
        const std::vector<int> was = pairItems(before, now);
        for (std::size_t index = 0; index < was.size(); ++index)
            if (was[index] != none && hasCurve(written[was[index]]))
                merged[index] = merge(written[was[index]], before[was[index]], now[index]);
        return merged;
    }

    const Parameters& parameters_;
};

} // namespace

const Json& usualValueOf(const std::string& key, const Json& like) {
    static const Json usual = jsonObject({{"chance", 1},
                                          {"weight", 1},
                                          {"cost", 1},
                                          {"rejoins", 0},
                                          {"fillers", {0, 0}},
                                          {"count", {1, 1}},
                                          {"depth", {0, 1}}});
    static const Json nothing;
    return usual.contains(key) && (key != "depth" || like.is_array()) ? usual[key] : nothing;
}

void keepCurves(Recipe& recipe, const Json& written, const std::string& folder) {
    recipe.curves = {share(withSourcePaths(written, resolved, folder)), share(evaluatedJson(recipe))};
    // By their places in Mortar's own form, so that equal recipes have equal curves.
    listCurves(jsonWithCurves(recipe, {}), Json::json_pointer(), recipe.curves.byPlace);
}

Json jsonWithCurves(const Recipe& recipe, const std::string& folder) {
    const CurveMerger merger(recipe.parameters);
    const Json& written = *recipe.curves.written;
    const Json& before = *recipe.curves.evaluated;
    const Json now = evaluatedJson(recipe);
    Json merged = merger.merge(written, before, now);
    const Json oldParts = before.value("parts", Json::object());
    for (const std::string& name : namesIn(recipe.parts)) {
        if (oldParts.contains(name) || !merged["parts"].contains(name))
            continue;
        merger.mergeMoved(written, before, now, merged["parts"][name]);
        for (const auto& old : oldParts.items())
            if (written.contains("parts") && written["parts"].contains(old.key()) &&
                now["parts"].contains(old.key()))
                merger.mergeMoved(written["parts"][old.key()], old.value(), now["parts"][old.key()],
                                  merged["parts"][name]);
    }
    return withSourcePaths(std::move(merged), relativeTo, folder);
}

void removeFromCurves(Recipe& recipe, const Names& path, int index) {
    if (!recipe.curves.written)
        return;
    Json::json_pointer place;
    for (const std::string& key : path)
        place /= key;
    Json written = *recipe.curves.written;
    Json before = *recipe.curves.evaluated;
    if (!before.contains(place) || !written.contains(place) || !written[place].is_array())
        return;
    const int was = pairItems(before[place], evaluatedJson(recipe)[place])[index];
    if (was == none || written[place].size() != before[place].size())
        return;
    written[place].erase(was);
    before[place].erase(was);
    recipe.curves.written = share(std::move(written));
    recipe.curves.evaluated = share(std::move(before));
}

void renameInCurves(Recipe& recipe, const Names& keys, const std::string& name, const std::string& newName) {
    if (!recipe.curves.written)
        return;
    Json written = *recipe.curves.written;
    replaceInCurves(written, {keys, name, newName}, false, false);
    recipe.curves.written = share(std::move(written));
}

} // namespace mortar
