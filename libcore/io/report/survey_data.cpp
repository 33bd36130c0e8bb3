#include "libcore/base/text/keywords.h"
#include "libcore/explain/proof_words.h"
#include "libcore/explain/survey_words.h"
#include "libcore/io/files/csv.h"
#include "libcore/io/files/file_names.h"
#include "libcore/io/files/text.h"
#include "libcore/io/report/survey_report.h"
#include "libcore/model/properties/property_file.h"
#include "libcore/serialize/dungeon/attempt_json.h"
#include "libcore/serialize/recipe/recipe_file.h"

#include <nlohmann/json.hpp>

namespace mortar {
namespace {

Json estimateJson(const Estimate& estimate) {
    return {{"value", estimate.value}, {"low", estimate.low}, {"high", estimate.high}};
}

Json originJson(const Recipe& recipe, RoomOrigin origin) {
    const Section section =
        origin.spec != none ? sectionOfRoom(recipe, origin.spec) : sectionOfLink(recipe, origin.link);
    if (section.graph == nullptr)
        return {{"branch", origin.link - firstBranchLink(recipe)}};
    const std::vector<RoomSpec>& rooms = section.graph->rooms;
    Json json = origin.spec != none ? Json{{"room", writtenRoom(recipe, origin.spec).name}}
                                    : Json{{"filler_from", rooms[writtenLink(recipe, origin.link).from].name},
                                           {"filler_to", rooms[writtenLink(recipe, origin.link).to].name}};
    setUnlessUsual(json, "part", section.part);
    return json;
}

Json partsJson(const Recipe& recipe, const Tally& tally) {
    Json parts = Json::array();
    auto part = recipe.parts.begin();
    for (const PartCount& count : tally.parts)
        parts.push_back({{"name", (part++)->first},
                         {"attempts", count.attempts},
                         {"accepted", count.accepted},
                         {"uses", count.uses},
                         {"blamed", count.blamed}});
    return parts;
}

Json reasonsJson(const Recipe& recipe, const Tally& tally) {
    Json reasons = Json::array();
    for (const Outcome reason : tally.listed(recipe)) {
        if (reason == Outcome::accepted())
            continue;
        const int number = reason.number();
        const int rule = reason.rule();
        Json entry{{"id", reason.id(recipe)},
                   {"rejected", tally.countOf(reason)},
                   {"accepted_without", rule == none ? Json() : Json(tally.acceptedWithout(rule))},
                   {"first_attempt", tally.examples[number] == none ? Json() : Json(tally.examples[number])}};
        if (rule != none)
            entry["histogram"] = tally.histograms[rule];
        reasons.push_back(std::move(entry));
    }
    return reasons;
}

Json blockagesJson(const Recipe& recipe, const Tally& tally) {
    Json blockages = Json::array();
    for (const BlockageSummary& blockage : summariseBlockages(tally))
        for (const auto& [blocker, count] : blockage.blockers) {
            Json& entry = blockages.emplace_back(Json{{"placing", originJson(recipe, blockage.placing)},
                                                      {"blocker", originJson(recipe, blocker.room)},
                                                      {"attempts", count}});
            setUnlessUsual(entry, "cause", keywordOf(blocker.obstacle), keywordOf(Obstacle::Overlap));
            if (blocker.obstacle == Obstacle::Quota)
                entry["quota"] = blocker.quota;
        }
    return blockages;
}

Json usesJson(const Recipe& recipe, std::span<const PrefabUse> uses) {
    Json all = Json::array();
    for (const PrefabUse& use : uses) {
        Json& entry = all.emplace_back(
            Json{{"name", recipe[use.prefab].name}, {"source", use.prefab.source}, {"rooms", use.rooms}});
        setUnlessUsual(entry, "blamed", use.blame);
        if (use.disuse)
            entry.update(
                {{"unused", keywordOf(*use.disuse)}, {"message", describeDisuse(recipe, use).in(english)}});
    }
    return all;
}

Json variantsJson(const Recipe& recipe, const Tally& tally) {
    Json all = Json::array();
    for (const auto& [facets, counted] : tally.variants)
        all.emplace_back(facetsJson(recipe, facets))
            .update({{"attempts", counted.attempts}, {"accepted", counted.accepted}});
    return all;
}

Json encountersJson(const Encounters& met) {
    Json json{{"dungeons", met.dungeons}, {"types", Json::array()}};
    for (const auto& [type, counts] : met.types)
        json["types"].push_back({{"type", type}, {"means", counts}});
    return json;
}

Json suggestionJson(const Suggestion& suggestion) {
    Json changes = Json::array();
    for (const Tweak& change : suggestion.changes)
        changes.push_back({{"message", change.words.in(english)}, {"loosens", change.loosens}});
    return {{"message", describeSuggestion(suggestion).in(english)},
            {"changes", changes},
            {"acceptance", estimateJson(suggestion.acceptance)},
            {"gain", estimateJson(suggestion.gain)},
            {"recipe", suggestion.needsDrawing() ? Json() : recipeJson(suggestion.recipe)}};
}

Json figuresJson(std::span<const LayoutFigures> sample) {
    Json figures{{"sample", sample.size()}};
    const auto meanJson = [](std::optional<double> mean) { return mean ? Json(*mean) : Json(); };
    for (const Figure figure : allFigures) {
        const FigureShift shift = shiftOf(figure, sample);
        figures[std::string(keywordOf(figure))] = {{"finished", meanJson(shift.finished)},
                                                   {"accepted", meanJson(shift.accepted)}};
    }
    return figures;
}

} // namespace

QByteArray surveyJson(const SurveyReport& report, double elapsedMs) {
    Json json = jsonResult("mortar-survey");
    json["seed"] = report.seed;
    json["recipe"] = report.recipe.name;
    json["attempts"] = report.tally.attempts;
    json["accepted"] = report.tally.accepted();
    json["acceptance"] = estimateJson(report.tally.acceptance());
    json["elapsed_ms"] = elapsedMs;
    json["ended_early"] = report.tally.hasEndedEarly;
    json["tiles_judged"] = report.recipe.isWalkable;
    json["rules"] = reasonsJson(report.recipe, report.tally);
    json["cornered"] = blockagesJson(report.recipe, report.tally);
    json["figures"] = figuresJson(report.sample);
    json["encounters"] = encountersJson(report.encounters);
    if (!report.recipe.parameters.empty())
        json["parameters"] = propertiesJson(parameterValuesOf(report.recipe));
    if (report.recipe.grows())
        json["parts"] = partsJson(report.recipe, report.tally);
    else if (report.recipe.varies())
        json["variants"] = variantsJson(report.recipe, report.tally);
    for (const LevelSurvey& level : report.levels)
        json["across"].push_back({{"value", propertiesJson({{"value", level.value}})["value"]},
                                  {"attempts", level.attempts},
                                  {"acceptance", estimateJson(level.acceptance)},
                                  {"figures", figuresJson(level.sample)},
                                  {"enemies", level.enemies}});
    if (!report.recipe.sources.empty())
        json["prefabs"] = usesJson(report.recipe, report.uses);
    if (report.suggestions) {
        Json& suggestions = json["suggestions"] = Json::array();
        for (const Suggestion& suggestion : *report.suggestions)
            suggestions.push_back(suggestionJson(suggestion));
    }
    if (const std::optional<WayToTarget>& way = report.way)
        (json["target"] = suggestionJson(way->best))
            .update({{"wanted", way->target.acceptance},
                     {"reached", way->isReached()},
                     {"seed", way->freshSeed},
                     {"attempts", way->freshAttempts}});
    return toBytes(printJson(json));
}

QByteArray surveyCsv(const SurveyReport& report) {
    const Recipe& recipe = report.recipe;
    const Tally& tally = report.tally;
    QByteArray csv =
        byteOrderMark + csvLine({"section", "subject", "detail", "attempts", "value", "low", "high"});
    const auto number = [](double value) { return QString::number(value, 'f', 6); };
    const auto addEstimate = [&](const QStringList& start, const Estimate& estimate) {
        csv +=
            csvLine(start + QStringList{number(estimate.value), number(estimate.low), number(estimate.high)});
    };
    const auto addCount = [&](const char* section, const QString& subject, const QString& detail,
                              std::int64_t count) {
        addEstimate({section, subject, detail, toText(count)}, shareOf(count, tally.attempts));
    };

    addCount("survey", toText(recipe.name), "seed " + toText(report.seed), tally.attempts);
    for (const Outcome outcome : tally.listed(recipe))
        addCount("outcome", toText(outcome.id(recipe)), {}, tally.countOf(outcome));
    for (const auto& [facets, counted] : tally.variants)
        for (const auto& [detail, count] :
             {std::pair("attempts", counted.attempts), std::pair("accepted", counted.accepted)})
            addCount("variant", toText(describeFacets(recipe, facets), english), detail, count);
    auto part = recipe.parts.begin();
    for (const PartCount& counted : tally.parts) {
        const QString name = toText((part++)->first);
        for (const auto& [detail, count] :
             {std::pair("attempts", counted.attempts), std::pair("accepted", counted.accepted),
              std::pair("blamed", counted.blamed)})
            addCount("part", name, detail, count);
    }
    for (const LevelSurvey& level : report.levels)
        addEstimate({"across", toText(report.across), toText(level.value.text()), toText(level.attempts)},
                    level.acceptance);
    for (const auto& [type, means] : report.encounters.types)
        for (std::size_t stretch = 0; stretch < means.size(); ++stretch)
            csv +=
                csvLine({"encounter", toText(type), toText(stretch + 1), {}, number(means[stretch]), {}, {}});
    for (int rule = 0; rule < std::ssize(recipe.rules); ++rule)
        addCount("accepted_without", toText(recipe.rules[rule].id), {}, tally.acceptedWithout(rule));
    for (const BlockageSummary& blockage : summariseBlockages(tally))
        for (const auto& blocker : blockage.blockers)
            addCount("cornered", toText(originName(recipe, blockage.placing), english),
                     toText(blockerName(recipe, blocker.first), english), blocker.second);
    for (std::size_t rule = 0; rule < recipe.rules.size(); ++rule)
        for (std::size_t value = 0; value < tally.histograms[rule].size(); ++value)
            addCount("histogram", toText(recipe.rules[rule].id), toText(value),
                     tally.histograms[rule][value]);
    for (const Figure figure : allFigures) {
        const FigureShift shift = shiftOf(figure, report.sample);
        for (const auto& mean :
             {std::pair("finished", shift.finished), std::pair("accepted", shift.accepted)})
            csv += csvLine({"mean",
                            toText(keywordOf(figure)),
                            mean.first,
                            {},
                            mean.second ? number(*mean.second) : QString(),
                            {},
                            {}});
    }
    for (const PrefabId id : recipe.prefabs())
        csv += csvLine({"prefab", toText(recipe[id].name), {}, toText(tally.usesOf(id)), {}, {}, {}});
    for (const Suggestion& suggestion : report.suggestions.value_or(std::vector<Suggestion>()))
        addEstimate({"gain", toText(describeSuggestion(suggestion), english), {}, {}}, suggestion.gain);
    if (const std::optional<WayToTarget>& way = report.way)
        addEstimate({"target", toText(describeSuggestion(way->best), english),
                     way->isReached() ? "reached" : "missed", toText(way->freshAttempts)},
                    way->best.acceptance);
    return csv;
}

ReportWriter reportWriterFor(const QString& path) {
    return chooseExtension(path, {"html", "csv"}) == 0 ? surveyHtml : surveyCsv;
}

} // namespace mortar
