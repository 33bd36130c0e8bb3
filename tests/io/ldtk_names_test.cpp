#include "libcore/generate/generation.h"
#include "libcore/io/export_job.h"
#include "libcore/io/ldtk/ldtk_names.h"
#include "tests/support/suite.h"

#include <nlohmann/json.hpp>

// Comparing JSON values weighs Qt's operators for this type, which must then be complete.
#include <QFloat16>

namespace mortar::test {

class LdtkNamesTest : public QObject {
    Q_OBJECT

private slots:
    void namesAreTransliteratedAndStayApart() {
        QCOMPARE(toTexts(ldtkNamesOf({"Größe", "Grosse", "тихо", "🔥", "a b", "a__b", "a_b", "2nd", "?"})),
                 (QStringList{"Grosse_2", "Grosse", "tiho", "U1F525", "a_b_2", "a_b_3", "a_b", "_2nd",
                              "unnamed"}));
    }

    void anEnumHasOnlyChoicesThatItCanSpell() {
        QCOMPARE(toTexts(ldtkEnumValues({"calm", "very wild"}, "Free")), (QStringList{"calm", "very_wild"}));
        QCOMPARE(toTexts(ldtkEnumValues({"calm", "1st"}, "Capitalize")), (QStringList{"Calm", "_1st"}));
        for (const Names& choices : {Names{"calm", "böse"}, Names{"+", "x"}, Names{"1", "-1"}})
            QVERIFY(ldtkEnumValues(choices, "Free").empty());
    }

    void aGameReadsTheValuesThatTheDesignerWrote() {
        const Recipe recipe =
            decodeProject(
                R"({"format": "mortar-recipe", "version": 2, "rooms": [{"name": "a", "properties": {"mood": "静か", "Größe": 3}},
            {"name": "z"}], "links": [{"from": "a", "to": "z"}], "property_types": {"mood": ["静か", "怖い"]}})",
                "r.json")
                .project.recipe;
        const Pin pin{std::make_shared<const Dungeon>(generateDungeon(recipe, 1))};
        const Json project = Json::parse(exportFiles(pin, {}, {{"a.ldtk"}})[0].bytes.toStdString());
        std::map<std::string, Json> values;
        for (const Json& field : project["levels"][0]["fieldInstances"])
            values[field["__identifier"]] = field["__value"];
        QVERIFY(values["mood"] == "静か" && values["Grosse"] == 3);
        VERIFY_CONTAINS(toText(project["defs"]["levelFields"].dump()), R"("doc":"Größe")");
    }
};

const SuiteEntry<LdtkNamesTest> ldtkNamesTest;

} // namespace mortar::test

#include "libcore/io/json/project_loading.h"

#include "ldtk_names_test.moc"
