#include "libcore/edit/draft.h"
#include "libcore/explain/proof_words.h"
#include "libcore/explain/survey_words.h"
#include "libcore/generate/generation.h"
#include "libcore/model/model_words.h"
#include "libcore/recipe/part_edits.h"
#include "libcore/serialize/dungeon/dungeon_file.h"
#include "libcore/serialize/recipe/curves.h"
#include "libcore/serialize/recipe/grammar_file.h"
#include "libcore/serialize/recipe/recipe_file.h"
#include "libcore/serialize/recipe/recipe_review.h"
#include "tests/support/always_true.h"
#include "tests/support/own_rooms.h"
#include "tests/support/recipes.h"
#include "tests/support/slow_player.h"
#include "tests/support/suite.h"

namespace mortar::test {
namespace {

Recipe grownFrom(const QByteArray& link, const QByteArray& more = {}) {
    return recipeOf(
        R"("rooms": [{"name": "start"}, {"name": "exit"}], "links": [{"from": "start", "to": "exit", "fillers": [0, 2], )" +
            link + "}]" + (more.isEmpty() ? more : ", " + more),
        3);
}

QString findingsOf(const Recipe& recipe) {
    QStringList lines;
    for (const Finding& finding : checkRecipe(recipe))
        lines << (finding.isWarning() ? "warning: " : "fault: ") + textOf(finding.message);
    return lines.join(u'\n');
}

void makeRandomRow(Link& link, Random& random) {
    for (const char* name : {"a", "b", "c", "d"})
        if (random.coin())
            link.via.emplace_back(name);
    if (const int least = random.below(2); !link.via.empty())
        link.count = {least, least + random.below(3)};
}

Link randomLinkTo(int room, Random& random) {
    Link link{random.below(room), room, 0, 2};
    link.chance = random.chance(0.15) ? 0.5 : 1;
    link.gate.way = random.chance(0.1) ? Way::Shortcut : Way::Both;
    if (random.chance(0.25))
        makeRandomRow(link, random);
    return link;
}

Part randomPart(Random& random) {
    Part part;
    part.weight = random.between(1, 3);
    part.max = random.chance(0.2) ? std::optional(random.between(1, 3)) : std::nullopt;
    const int rooms = random.between(1, 4);
    for (int room = 0; room < rooms; ++room) {
        part.rooms.push_back({"room " + std::to_string(room + 1)});
        part.rooms.back().size = random.coin() ? std::optional(Size{1, 1}) : std::nullopt;
        part.rooms.back().chance = room > 0 && room < rooms - 1 && random.coin() ? 0.5 : 1;
        for (int links = room == 0 ? 0 : random.between(1, 2); links > 0; --links)
            part.links.push_back(randomLinkTo(room, random));
    }
    if (rooms > 1 && random.coin()) {
        part.links.back().gate.lock = {"key"};
        part.keys["key"].in = {0, random.between(1, rooms - 1)};
    }
    return part;
}

/// Four small parts with any mix of nesting, chances, keys and one-way doors. Many cannot work.
Recipe randomGrammar(Seed seed) {
    Random random(seed, Stream::Fill);
    Recipe recipe = withFillers(chainOf(random.between(2, 3)), 0, 2);
    for (const char* name : {"a", "b", "c", "d"})
        recipe.parts[name] = randomPart(random);
    makeRandomRow(recipe.links[0], random);
    Branch branch{.link = {none, none, 0, 2}, .rejoins = 0.5};
    makeRandomRow(branch.link, random);
    if (!branch.link.via.empty())
        recipe.branches.push_back(branch);
    recipe.size = {random.between(2, 10), random.between(10, 16)};
    return recipe;
}

/// What a grown recipe must keep of its grammar; empty if it keeps it all.
QString brokenGrammar(const Recipe& recipe, const Recipe& plain) {
    const Names names = roomNames(plain);
    std::map<std::string, int> uses;
    std::multiset<std::string> keys;
    for (const RoomSpec& room : plain.rooms) {
        uses[room.part] += room.name.starts_with("room 1") ? 1 : 0;
        keys.insert(room.gives.begin(), room.gives.end());
    }
    for (const auto& [name, part] : recipe.parts)
        if (uses[name] > part.max.value_or(uses[name]))
            return "a max";
    if (plain.grows() || plain.varies() || !plain.parts.empty())
        return "something is left to chance";
    if (std::ssize(names) < recipe.size->least || std::ssize(names) > recipe.size->most)
        return "the size";
    if (std::set(names.begin(), names.end()).size() != names.size() ||
        std::set(keys.begin(), keys.end()).size() != keys.size())
        return "a name comes twice";
    return names.front() == recipe.rooms.front().name && names.back() == recipe.rooms.back().name
               ? ""
               : "the start or the exit";
}

} // namespace

class GrowthTest : public QObject {
    Q_OBJECT

private slots:
    void anAttemptIsAcceptedOnlyIfItsGrownGraphIsSafe() {
        int accepted = 0;
        int unsafe = 0;
        for (Seed seed = 0; seed < 120; ++seed) {
            const Recipe recipe = randomGrammar(seed);
            QVERIFY(readRecipe(JsonField::of(recipeJson(recipe), "")) == recipe);
            if (!recipe.grows() || !isSound(recipe))
                continue;
            for (int number = 0; number < 4; ++number) {
                const Dungeon dungeon = buildDungeon(recipe, seed, number);
                QCOMPARE(brokenGrammar(recipe, dungeon.recipe), "");
                const Outcome outcome = dungeon.attempt.outcome();
                if (outcome == Outcome::cornered())
                    continue;
                const SlowPlayer player(dungeon.recipe);
                const bool isPlayable = player.verdict() == Safety::Safe &&
                                        player.passedLinks().size() == dungeon.recipe.links.size();
                QVERIFY2(isPlayable == dungeon.attempt.isAccepted(), qPrintable(toText(seed)));
                QCOMPARE(isPlayable ? brokenPromise(dungeon) : "", "");
                ++(isPlayable ? accepted : unsafe);
            }
        }
        QVERIFY2(accepted > 100 && unsafe > 5, qPrintable(phrase("%1, %2", accepted, unsafe)));
    }

    void theLeastSizeIsNeverUndercut() {
        for (Seed seed = 0; seed < 60; ++seed) {
            const Recipe recipe = randomGrammar(seed);
            const GrowthTables tables(recipe, [](const RoomSpec& /*room*/) { return 99; });
            const std::vector<int> least = tables.bounds.leastRoomsWithEach();
            for (int draw = 0; draw < 20; ++draw) {
                const GrownGraph grown = growGraph(tables, Random(seed, Stream::Growth, draw), 0);
                for (std::size_t part = 0; part < recipe.parts.size() && !grown.failure; ++part)
                    QVERIFY(grown.derivation.uses[part] == 0 ||
                            (least[part + 1] != none && least[part + 1] <= std::ssize(grown.graph.rooms)));
            }
        }
    }

    void theExpandedRecipeGivesTheSameDungeon() {
        for (const char* name : {"delve", "shrine"}) {
            const Dungeon dungeon = generateDungeon(builtInRecipe(name), 4);
            const Recipe plain = readRecipe(
                JsonField::of(recipeJson(plainRecipeOf(builtInRecipe(name), 4, dungeon.attempt.number)), ""));
            QVERIFY(!plain.grows() && !plain.varies() && plain.parameters.empty() && isSound(plain));
            QVERIFY(buildDungeon(plain, 4, dungeon.attempt.number).layout().bounds() ==
                    dungeon.layout().bounds());
            const Pin stored = readDungeon(JsonField::of(storedDungeonJson(dungeon, {}, {}), ""));
            QVERIFY(stored.dungeon->recipe == dungeon.recipe &&
                    stored.dungeon->parameters == dungeon.parameters);
            QVERIFY(stored.dungeon->attempt.isAccepted());
            QVERIFY(Draft(dungeon).finish().parameters == dungeon.parameters);
        }
    }

    void eachBuiltInPartIsSafeForACarelessPlayerBesideAnyOther() {
        for (const std::string& first : namesIn(builtInParts())) {
            for (const auto& second : builtInParts()) {
                Recipe recipe = chainOf(3);
                recipe.links[0].via = {first};
                recipe.links[1].via = {second.first};
                addNamedBuiltInParts(recipe);
                if (first != second.first || !second.second.max)
                    QCOMPARE(SlowPlayer(plainRecipeOf(recipe, 1, 0)).verdict(), Safety::Safe);
            }
            Recipe alone = chainOf(2);
            alone.links[0].via = {first};
            addNamedBuiltInParts(alone);
            QCOMPARE(findingsOf(alone), "");
            QVERIFY2(survey(alone, 1, 40).accepted() > 36, first.c_str());
        }
    }

    void theDelveGrowsWithDepthAndHasNoWarning() {
        double before = 0;
        for (const int depth : {1, 4, 7, 10}) {
            const Recipe delve = withValues(builtInRecipe("delve"), {{"depth", depth}});
            QCOMPARE(findingsOf(delve), "");
            const LevelSurvey level = surveyLevel(delve, "depth", 1, 30);
            QVERIFY(level.acceptance.value > 0.9 &&
                    level.enemies > 1.2 * std::exchange(before, level.enemies));
        }
    }

    void weightsAndLinkChancesShow() {
        const Recipe recipe = recipeOf(
            R"("rooms": [{"name": "start"}, {"name": "nook"}, {"name": "far"}, {"name": "exit"}], "links": [
            {"from": "start", "to": "exit", "via": ["a", "b"], "lock": "k", "door": "boss"},
            {"from": "start", "to": "nook", "chance": 0.25}, {"from": "nook", "to": "far"}],
            "keys": {"k": {"in": ["start"]}}, "rules": [{"id": "near", "type": "distance", "from": "start", "to": "far", "max": 1}],
            "parts": {"a": {"rooms": [{"name": "a"}], "weight": 3}, "b": {"rooms": [{"name": "b"}]}})",
            3);
        RecipeGrower grower(recipe);
        std::map<std::string, int> counts;
        for (int number = 0; number < 1000; ++number) {
            const Recipe& plain = grower.grow(1, number);
            for (const RoomSpec& room : plain.rooms)
                ++counts[room.name];
            for (const Link& link : plain.links)
                QCOMPARE(link.gate.label == "boss" && link.gate.lock == Names{"k"},
                         link.to == plain.exitSpec());
        }
        QVERIFY(std::abs(counts["a"] - 750) < 50 && std::abs(counts["nook"] - 250) < 50 &&
                counts["far"] == counts["nook"]);
        // The rule applies only where its room is.
        QCOMPARE(survey(recipe, 1, 1000).countOf(Outcome::brokenRule(0)), counts["far"]);
    }

    void branchesKeepToTheirTagsTheirDepthAndTheRoomsDoors() {
        Recipe recipe = withFillers(chainOf(11), 0, 1);
        for (RoomSpec& room : recipe.rooms)
            room.size = {1, 1};
        for (const int room : {2, 6, 7})
            recipe.rooms[room].tags = {"host"};
        recipe.parts["closet"].rooms = {{"closet"}};
        recipe.branches = {{{none, none, 0, 1, {}, 0, {"closet"}, {4, 4}}, {"host"}, 0.5, 1}};
        const Recipe plain = plainRecipeOf(recipe, 3, 0);
        std::multiset<int> hosts;
        for (const Link& link : std::span(plain.links).subspan(10))
            hosts.insert(link.from);
        QVERIFY(hosts == std::multiset({6, 6, 7, 7}));
        recipe.branches[0].link.count = {5, 5};
        VERIFY_CONTAINS(findingsOf(recipe), "fault: branch 1 finds too few rooms");
    }

    void aBranchThatRejoinsOpensNoWayRoundALock() {
        const Recipe recipe =
            grownFrom(R"("via": ["key loop"], "count": [2, 2])",
                      R"("branches": [{"via": ["hall"], "count": [3, 3], "rejoins": 1, "fillers": [0, 3]}])");
        RecipeGrower grower(recipe);
        for (int number = 0; number < 30; ++number) {
            Recipe plain = grower.grow(1, number);
            QVERIFY(plain.links.size() > plain.rooms.size() + 1);
            for (RoomSpec& room : plain.rooms)
                std::erase(room.gives, number % 2 == 0 ? "key" : "key 2");
            QCOMPARE(SlowPlayer(plain).verdict(), Safety::Unwinnable);
        }
    }

    void prefabsGrowOnlyWhatTheirSocketsAllow() {
        auto rooms = usualRooms();
        rooms.emplace_back("closet", "##.##/#...#/#####");
        Recipe recipe = ofPrefabs(chainOf(2), sourceOf(rooms), 1, 5);
        recipe.links[0].via = {"key loop", "two ways", "blind"};
        recipe.parts["blind"].rooms = {{.name = "blind", .pool = {"closet"}}};
        recipe.branches = {{{none, none, 1, 3, {}, 0, {"blind"}, {1, 1}}}};
        addNamedBuiltInParts(recipe);
        QVERIFY2(isSound(recipe), qPrintable(findingsOf(recipe)));
        const Tally tally = survey(recipe, 1, 40);
        QVERIFY(tally.accepted() > 20);
        // A room with one socket never comes in the row, so each dungeon has only the branch's.
        QCOMPARE(tally.parts[0].uses, tally.accepted());
    }

    void whatCannotWorkIsNamed_data() {
        QTest::addColumn<QByteArray>("link");
        QTest::addColumn<QByteArray>("more");
        QTest::addColumn<QString>("words");
        const auto add = [](const char* link, const char* more, const char* words) {
            QTest::newRow(words) << QByteArray(link) << QByteArray(more) << words;
        };
        add(R"("via": "p")",
            R"("parts": {"p": {"rooms": [{"name": "a"}, {"name": "b"}], "links": [{"from": "a", "to": "b", "via": "p"}]}})",
            "fault: the part p can never end");
        add(R"("via": ["hall", "two keys"])", R"("size": [3, 5])", "fault: the part two keys never fits");
        add(R"("via": "hall", "count": [4, 5])", R"("size": [3, 5])",
            "at least 6 rooms, and the recipe's \"size\" allows 5");
        add(R"("via": "hall", "count": [1, 2])", R"("size": [9, 12])",
            "at least 9 rooms, but the parts gave 4 at most");
        add(R"("via": "two keys", "count": [500, 500])", "", "the limit of a grown graph's size is 1000");
        add(R"("via": "hall", "count": [2, 2])", R"("parts": {"hall": {"max": 1}})",
            "fault: start to exit needs another part");
        add(R"("via": "hall")", R"("parts": {"hall": {"weight": 0}})", "a weight or a max of 0");
        add(R"("via": "p")", R"("parts": {"p": {"rooms": [{"name": "a"}, {"name": "b"}]}})",
            "fault: in the part p: no links lead");
        add(R"("via": "two ways")", R"("planner": "restart")", "closes a cycle");
        add(R"("via": "hall", "lock": "bow")", "", "no room gives that key");
        add(R"("via": "hall")", R"("parts": {"p": {"rooms": [{"name": "a"}]}})",
            "warning: no link or branch ever uses the part p");
        add(R"("via": "hall", "gate": "dahs")", R"("movement": {"abilities": {"dash": {}}})", "Did you mean");
        add(R"("chance": 0.5)", "", "is on the only way");
    }

    void whatCannotWorkIsNamed() {
        QFETCH(const QByteArray, link);
        QFETCH(const QByteArray, more);
        QFETCH(const QString, words);
        VERIFY_CONTAINS(findingsOf(grownFrom(link, more)), words);
    }

    void aPartThatIsSwitchedOffNeedNotEnd() {
        Recipe recipe = grownFrom(R"("via": "hall")");
        recipe.parts["p"] = {{{{"a"}, {"b"}}, {{0, 1, 0, 1, {}, 0, {"p"}}}}, 0};
        QCOMPARE(findingsOf(recipe), "");
    }

    void pastedRowsBringTheirParts() {
        Recipe recipe = chainOf(2);
        insertRooms(recipe, grownFrom(R"("via": "key loop")"));
        QVERIFY(recipe.links.back().via == Names{"key loop"} &&
                namesIn(recipe.parts) == Names({"hall", "key loop"}));
    }

    void nestingHasALimit() {
        Recipe recipe = grownFrom(R"("via": "hall")");
        for (int depth = 0; depth < limits::partNesting; ++depth) {
            Part& part = recipe.parts["p" + std::to_string(depth)];
            part.rooms = {{"a"}, {"b"}};
            part.links = {
                {0, 1, 0, 1, {}, 0, std::exchange(recipe.links[0].via, {"p" + std::to_string(depth)})}};
        }
        VERIFY_CONTAINS(findingsOf(recipe), "the part p15 nests at least 17 parts deep, and the limit is 16");
    }

    void anUnsafePartIsBlamedAndCured() {
        const Recipe recipe =
            grownFrom(R"("via": ["hall", "pit"])",
                      R"("parts": {"pit": {"rooms": [{"name": "edge"}, {"name": "hole"}, {"name": "on"}],
            "links": [{"from": "edge", "to": "hole", "way": "forward"}, {"from": "edge", "to": "on"}]}})");
        Messages warnings;
        requireSound({recipe}, "r", [&warnings](const Message& warning) { warnings.push_back(warning); });
        VERIFY_CONTAINS(warnings.at(0), "in the part pit");
        Budget budget;
        const MissionProof mission = proveMission(recipe, budget);
        VERIFY_CONTAINS(explainProof(mission), "will be rejected. In the part pit");
        QCOMPARE(proveMission(findCures(recipe, mission).at(0).recipe, budget).proof.proof.verdict,
                 Safety::Safe);
        const Tally tally = survey(recipe, 1, 300);
        QVERIFY(tally.parts[1].blamed == tally.attempts - tally.accepted() && tally.parts[0].blamed == 0);
        QCOMPARE(textOf(partTable(recipe, tally).rows[0][0]), "pit");
        QStringList suggestions;
        for (const Suggestion& suggestion : suggest(recipe, 1, tally))
            suggestions << textOf(describeSuggestion(suggestion));
        VERIFY_CONTAINS(suggestions.join(u'\n'), "Give the part pit a weight of 0.25");
    }

    void chanceOnTheOnlyWayIsCuredByMakingAPart() {
        Recipe recipe = chainOf(3);
        recipe.rooms[1].chance = 0.5;
        VERIFY_CONTAINS(findingsOf(recipe), "r1 is optional, but is on the only way");
        QCOMPARE(makePart(recipe, {1}, "maybe"), 0);
        QCOMPARE(findingsOf(recipe), "");
        const Tally tally = survey(recipe, 1, 200);
        QVERIFY(tally.accepted() == 200 && std::abs(tally.parts[0].uses - 100) < 30);
    }

    void flowsOfOneGroupBecomeThePartsOfOneLink() {
        Recipe recipe = graphRecipe(6, {{0, 1}, {1, 2}, {2, 5}, {0, 3}, {3, 4}, {4, 5}});
        recipe = withFillers(recipe, 0, 2);
        recipe.rooms[1].group = recipe.rooms[3].group = "flow";
        recipe.rooms[3].gives = recipe.links[4].gate.lock = {"key"};
        VERIFY_CONTAINS(findingsOf(recipe), "when r1 is left out, r2 is still attached to the exit");
        makePart(recipe, {3, 4}, "b");
        makePart(recipe, {1, 2}, "a");
        QVERIFY(recipe.links.size() == 1 && recipe.links[0].via.size() == 2 &&
                recipe.parts["b"].keys.contains("key"));
        QCOMPARE(findingsOf(recipe), "");
    }

    void roomsThatWouldLoseSomethingDoNotBecomeAPart() {
        Recipe recipe = graphRecipe(5, {{0, 1}, {1, 2}, {2, 4}, {2, 3}});
        recipe.rooms[0].gives = recipe.links[0].gate.lock = {"key"};
        const auto refusalOf = [&recipe](const std::set<int>& rooms) {
            return errorOf([&] {
                Recipe copy = recipe;
                makePart(copy, rooms, "p");
            });
        };
        VERIFY_CONTAINS(refusalOf({0, 1}), "not the start or the exit");
        VERIFY_CONTAINS(refusalOf({1}), "r0 to r1 would lose its settings");
        VERIFY_CONTAINS(refusalOf({2}), "these rooms have 3");
        QCOMPARE(makePart(recipe, {3}, "closet"), none);
        const Recipe plain = plainRecipeOf(recipe, 1, 0);
        QCOMPARE(textOf(linkName(plain, 3)), "r2 to r3");
    }
};

const SuiteEntry<GrowthTest> growthTest;

} // namespace mortar::test

#include "growth_test.moc"
