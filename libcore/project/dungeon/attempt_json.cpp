#include "libcore/project/dungeon/attempt_json.h"

#include "libcore/plan/connectivity.h"
#include "libcore/plan/plan_json.h"
#include "libcore/words/verdict_words.h"

#include <nlohmann/json.hpp>

namespace mortar {
namespace {

Json violationJson(const Recipe& recipe, const Attempt& attempt, Outcome reason) {
    Json violation{{"rule", reason.id(recipe)},
                   {"message", explainOutcome(recipe, attempt, reason).in(english)}};
    if (reason == Outcome::softLock()) {
        const Proof& proof = attempt.verdict.proof;
        violation.update({{"rooms", roomsOf(proof.walk)}, {"verdict", keywordOf(proof.verdict)}});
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
    for (const Probe& probe : attempt.cornering->probes) {
        Json entry = withBox({{"side", keywordOf(probe.side)}}, probe.box);
        entry["blocked_by"] = probe.blockedBy;
        entry["obstacle"] = keywordOf(probe.obstacle);
        if (probe.prefab.source != none)
            entry.update({{"prefab", recipe[probe.prefab].name},
                          {"mirrored", probe.orientation.mirrored},
                          {"turns", probe.orientation.turns}});
        if (probe.obstacle == Obstacle::OutOfReach && probe.amount > 0)
            entry["misses_by"] = probe.amount;
        violation["probes"].push_back(std::move(entry));
    }
    return violation;
}

} // namespace

std::string printAttempt(const Recipe& recipe, const Attempt& attempt) {
    Json result = jsonResult("mortar-attempt");
    result["seed"] = attempt.seed;
    result["attempt"] = attempt.number;
    result["recipe"] = recipe.name;
    result["accepted"] = attempt.isAccepted();
    result["steps"] = attempt.steps;
    result["rooms_taken_back"] = attempt.roomsTakenBack;
    result["violations"] = Json::array();
    for (const Outcome reason : attempt.verdict.violations)
        result["violations"].push_back(violationJson(recipe, attempt, reason));
    result["rules"] = Json::array();
    for (std::size_t index = 0; index < attempt.verdict.measured.size(); ++index)
        result["rules"].push_back(
            {{"id", recipe.rules[index].id},
             {"enabled", recipe.rules[index].enabled},
             {"holds", recipe.rules[index].allows(attempt.verdict.measured[index])},
             {"measured",
              attempt.verdict.measured[index] == none ? Json() : Json(attempt.verdict.measured[index])}});
    result["chunk"] = {{"width", recipe.chunk.width}, {"height", recipe.chunk.height}};
    result["rooms"] = roomsJson(recipe, attempt.plan);
    result["doors"] = doorsJson(recipe, attempt.plan);
    return printJson(result);
}

} // namespace mortar
