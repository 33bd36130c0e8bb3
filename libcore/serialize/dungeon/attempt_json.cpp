#include "libcore/serialize/dungeon/attempt_json.h"

#include "libcore/base/json/json_members.h"
#include "libcore/explain/proof_words.h"
#include "libcore/explain/verdict_words.h"
#include "libcore/model/layout_json.h"

namespace mortar {
namespace {

/// In a dungeon of several floors, it has the floor as its third number.
Json placeJson(const FloorBands& floors, Point tile) {
    const Point place = floors.placeOnFloor(tile);
    return floors.areSeveral() ? Json{place.x, place.y, floors.floorAt(tile)} : Json{place.x, place.y};
}

Json walkJson(const FloorBands& floors, const std::vector<Point>& tiles) {
    Json walk = Json::array();
    for (const Point tile : tiles)
        walk.push_back(placeJson(floors, tile));
    return walk;
}

Json withBoxOnFloor(Json object, const FloorBands& floors, const Rect& box) {
    object = withBox(std::move(object), Rect::at(floors.placeOnFloor(box.origin()), box.size()));
    if (floors.areSeveral())
        object["floor"] = floors.floorAt(box.origin());
    return object;
}

Json boxesJson(const FloorBands& floors, const std::vector<Rect>& boxes) {
    Json list = Json::array();
    for (const Rect& box : boxes)
        list.push_back(withBoxOnFloor(Json::object(), floors, box));
    return list;
}

Json violationJson(const Recipe& recipe, const Attempt& attempt, Outcome reason) {
    const FloorBands floors = attempt.layout.tileBands();
    Json violation = jsonObject(
        {{"rule", reason.id(recipe)}, {"message", explainOutcome(recipe, attempt, reason).in(english)}});
    if (const Flaw* flaw = attempt.verdict.flawOf(reason)) {
        violation["rooms"] = std::set(flaw->rooms.begin(), flaw->rooms.end());
        violation["tiles"] = boxesJson(floors, flaw->tiles);
        violation["walk"] = walkJson(floors, flaw->walk);
        if (const std::optional<MissedJump>& jump = flaw->missedJump)
            violation["jump"] = jsonObject({{"from", placeJson(floors, jump->from)},
                                            {"to", placeJson(floors, jump->to)},
                                            {"too_high", jump->tooHigh},
                                            {"too_long", jump->tooLong}});
        if (reason.isOfProof())
            violation["verdict"] = reason.id(recipe);
        return violation;
    }
    if (reason.isOfProof()) {
        const Proof& proof = attempt.verdict.proof;
        std::vector<Rect> barred;
        for (const Step step : proof.barred)
            barred.push_back(attempt.layout.tilesOf(attempt.layout.doors[step.door]));
        violation.update({{"rooms", roomsOf(proof.walk, startRoomOf(attempt.layout))},
                          {"verdict", keywordOf(proof.verdict)},
                          {"tiles", boxesJson(floors, barred)},
                          {"walk", walkJson(floors, attempt.verdict.stuckWalk)}});
        return violation;
    }
    if (!attempt.cornering) {
        violation["rooms"] = attempt.verdict.evidence[reason.rule()].rooms;
        violation["measured"] = attempt.verdict.measured[reason.rule()];
        return violation;
    }
    violation["rooms"] = Json::array({attempt.cornering->anchor});
    violation["probes"] = Json::array();
    violation["places"] = attempt.cornering->places;
    violation["free_places"] = attempt.cornering->freePlaces.size();
    if (const std::optional<OpenEnd>& end = attempt.cornering->openEnd; end && !end->reached.empty())
        violation["reached"] = boxesJson(floors, end->reached);
    for (const Probe& probe : attempt.cornering->probes) {
        const int rise = probe.floor - attempt.layout.rooms[attempt.cornering->anchor].floor;
        Json entry = withBoxOnFloor({{"side", rise == 0 ? keywordOf(probe.side) : keywordOfRise(rise)}},
                                    attempt.layout.floors, probe.box);
        entry["blocked_by"] = probe.blockedBy;
        entry["blockers"] = blockersOf(attempt.layout, attempt.cornering->anchor, probe);
        entry["obstacle"] = keywordOf(probe.obstacle);
        if (probe.prefab.source != none)
            addMembers(entry, {{"prefab", recipe[probe.prefab].name},
                               {"mirrored", probe.orientation.mirrored},
                               {"turns", probe.orientation.turns}});
        if (probe.obstacle == Obstacle::OutOfReach && probe.amount > 0)
            entry["misses_by"] = probe.amount;
        if (probe.obstacle == Obstacle::Length)
            entry["length"] = probe.amount;
        violation["probes"].push_back(std::move(entry));
    }
    return violation;
}

Json violationsJson(const Recipe& recipe, const Attempt& attempt) {
    Json violations = Json::array();
    for (const Outcome reason : attempt.verdict.violations)
        violations.push_back(violationJson(recipe, attempt, reason));
    return violations;
}

void addVerdict(Json& result, const Recipe& recipe, const Attempt& attempt) {
    result["tiles_judged"] = recipe.isWalkable;
    result["violations"] = violationsJson(recipe, attempt);
    result["rules"] = Json::array();
    for (std::size_t index = 0; index < attempt.verdict.measured.size(); ++index) {
        const int measured = attempt.verdict.measured[index];
        result["rules"].push_back(jsonObject({{"id", recipe.rules[index].id},
                                              {"enabled", recipe.rules[index].enabled},
                                              {"holds", recipe.rules[index].allows(measured)},
                                              {"measured", measured == none ? Json() : Json(measured)}}));
    }
}

} // namespace

Json soundnessJson(const Dungeon& dungeon) {
    return {{"sound", dungeon.attempt.isAccepted()},
            {"tiles_judged", dungeon.recipe.isWalkable},
            {"violations", violationsJson(dungeon.recipe, dungeon.attempt)}};
}

std::string printAttempt(const Recipe& recipe, const Attempt& attempt) {
    Json result = jsonResult("mortar-attempt");
    result["seed"] = attempt.seed;
    result["attempt"] = attempt.number;
    result["recipe"] = recipe.name;
    result["accepted"] = attempt.isAccepted();
    result["steps"] = attempt.steps;
    result["rooms_taken_back"] = attempt.roomsTakenBack;
    addVerdict(result, recipe, attempt);
    result["chunk"] = jsonObject({{"width", recipe.chunk.width}, {"height", recipe.chunk.height}});
    result["rooms"] = roomsJson(attempt.layout);
    result["doors"] = doorsJson(attempt.layout);
    return printJson(result);
}

std::string printVerdict(const Dungeon& dungeon) {
    Json result = jsonResult("mortar-verdict");
    result["seed"] = dungeon.attempt.seed;
    result["recipe"] = dungeon.recipe.name;
    result["sound"] = dungeon.attempt.isAccepted();
    addVerdict(result, dungeon.recipe, dungeon.attempt);
    if (dungeon.attempt.isAccepted()) {
        result["on_foot"] = dungeon.exitPath.isOnFoot;
        result["walk"] = walkJson(dungeon.contents.floors, dungeon.exitPath.tiles());
    }
    return printJson(result);
}

Json facetsJson(const Recipe& recipe, const std::vector<Facet>& facets) {
    Json json = jsonObject({{"message", describeFacets(recipe, facets).in(english)},
                            {"rooms", Json::object()},
                            {"keys", Json::object()}});
    for (const Facet& facet : facets) {
        const std::string& room = recipe.rooms[facet.room].name;
        if (facet.key == none)
            json["rooms"][room] = facet.isThere;
        else
            json["keys"][std::next(recipe.keys.begin(), facet.key)->first] = room;
    }
    return json;
}

} // namespace mortar
