#include "libcore/base/json/json_parser.h"
#include "libcore/base/json/json_printer.h"
#include "libcore/io/files/input_file.h"
#include "libcore/io/files/output_file.h"
#include "libcore/verify/rules/rule_type.h"
#include "tests/support/suite.h"

#include <nlohmann/json.hpp>

namespace mortar::test {
namespace {

Json schemaOf(const RuleType::Description& type) {
    const Json name{{"$ref", "#/definitions/name"}};
    Json schema{{"type", "object"}, {"required", Json::array({"id", "type"})}};
    Json keys{{"id", name}, {"type", {{"const", type.keyword}}}, {"enabled", {{"type", "boolean"}}}};
    for (const RuleField& field : type.fields) {
        if (!type.hasOptionalFields)
            schema["required"].push_back(field.key);
        const std::vector keywords(field.keywords.begin(), field.keywords.end());
        keys[std::string(field.key)] =
            field.isRoom()     ? name
            : keywords.empty() ? Json{{"$ref", "#/definitions/tags"}}
                               : Json{{"type", "array"}, {"items", {{"enum", keywords}}}, {"minItems", 1}};
    }
    if (type.hasLimits) {
        for (const char* limit : {"min", "max"}) {
            keys[limit] = {{"type", "integer"}, {"minimum", 0}};
            schema["anyOf"].push_back({{"required", Json::array({limit})}});
        }
    }
    schema.update({{"properties", keys}, {"additionalProperties", false}});
    return schema;
}

void allowCurve(Json& schema);

/// Lets a curve stand for each value within a schema. Doing it again changes nothing.
void allowCurvesWithin(Json& schema) {
    if (schema.contains("properties"))
        for (const auto& member : schema["properties"].items())
            if (!includes(Names{"$schema", "format", "version", "parameters"}, member.key()) &&
                !member.value().contains("const"))
                allowCurve(member.value());
    for (const char* key : {"items", "additionalProperties", "oneOf"}) {
        if (schema.contains(key) && schema[key].is_object())
            allowCurve(schema[key]);
        else if (schema.contains(key) && schema[key].is_array())
            std::for_each(schema[key].begin(), schema[key].end(),
                          key == std::string("oneOf") ? allowCurvesWithin : allowCurve);
    }
}

void allowCurve(Json& schema) {
    const Json curve{{"$ref", "#/definitions/curve"}};
    if (!schema.contains("anyOf") || schema["anyOf"].back() != curve)
        schema = {{"anyOf", Json::array({schema, curve})}};
    allowCurvesWithin(schema["anyOf"][0]);
}

} // namespace

class SchemaTest : public QObject {
    Q_OBJECT

private slots:
    /// `./dev schema` sets the variable.
    void theRecipesSchemaListsEveryRuleTypeAndAllowsCurves() {
        const QString path = MORTAR_SOURCE "/docs/schemas/recipe.schema.json";
        Json schema = parseJson(readFile(path, 1).toStdString(), "recipe.schema.json");
        Json& types = schema["definitions"]["rule"]["oneOf"] = Json::array();
        for (const RuleType* type : ruleTypes())
            types.push_back(schemaOf(type->about));
        allowCurvesWithin(schema);
        for (const auto& definition : schema["definitions"].items())
            if (definition.key() != "curve")
                allowCurvesWithin(definition.value());
        if (qEnvironmentVariableIsSet("MORTAR_WRITE_SCHEMA"))
            writeFiles({{path, toBytes(printJson(schema))}});
        QVERIFY2(readFile(path, 1) == toBytes(printJson(schema)), "run ./dev schema");
    }
};

const SuiteEntry<SchemaTest> schemaTest;

} // namespace mortar::test

#include "schema_test.moc"
