#include "libcore/base/json/json_printer.h"
#include "libcore/base/random.h"
#include "tests/support/suite.h"

#include <nlohmann/json.hpp>

namespace mortar::test {
namespace {

/// The same draws give the same value in both kinds of JSON. Keys repeat, and some are erased again.
template <typename Value>
Value randomValue(Random& random, int depth) {
    const std::vector<std::string> texts{"", "a", "b", "plain words", "q\"\\", "\x01\t\n\x7f", "迷宮"};
    const std::vector<Value> scalars{nullptr, true, false, -7, 0, 1e300, 0.1, UINT64_MAX, INT64_MIN};
    const int kind = random.below(depth == 0 ? 2 : 4);
    if (kind < 2)
        return kind == 0 ? Value(random.pick(texts)) : random.pick(scalars);
    Value value = kind == 2 ? Value::array() : Value::object();
    for (int count = random.below(9); count > 0; --count) {
        const std::string& key = random.pick(texts);
        auto item = randomValue<Value>(random, depth - 1);
        if (kind == 2)
            value.push_back(item);
        else if (random.chance(0.2))
            value.erase(key);
        else if (random.coin())
            value.emplace(key, std::move(item));
        else
            value[key] = item;
    }
    return value;
}

} // namespace

class JsonPrinterTest : public QObject {
    Q_OBJECT

private slots:
    void onlyShortValuesAndRowsOfNumbersStayOnOneLine() {
        const auto linesOf = [](const Json& value) {
            return std::ranges::count(printJson(Json::array({value})), '\n') - 2;
        };
        // Without its spaces, this is 140 letters long.
        Json object{{"a", 1}, {"b", std::string(126, 'x')}};
        QCOMPARE(linesOf(object), 1);
        object["a"] = 10;
        QCOMPARE(linesOf(object), 4);
        QCOMPARE(linesOf(std::vector<int>(500, 7)), 1);
        QCOMPARE(linesOf(std::vector<std::string>(5, "#.#")), 7);
        QCOMPARE(linesOf(Json::parse(R"({"a": {"b": {"c": 1}}})")), 1);
        QCOMPARE(linesOf(Json::parse(R"({"a": {"b": {"c": {}}}})")), 3);
    }

    void rowsOfNumbersReadBackWhateverTheirRunsOfZeros() {
        Random random(1, Stream::Art);
        for (int width = 1; width < 20; ++width) {
            std::vector<std::int64_t> numbers(std::size_t{3} * width);
            std::ranges::generate(numbers,
                                  [&random] { return random.chance(0.8) ? 0 : random.between(-99, 99); });
            const Json rows = numberRows({width, 3}, [&](Point p) { return numbers[p.y * width + p.x]; });
            QVERIFY(Json::parse(printJson(rows)) == Json(numbers));
        }
    }

    void valuesAreHeldAndPrintedAsTheLibraryWould() {
        for (Seed seed = 0; seed < 300; ++seed) {
            Random ours(seed, Stream::Art);
            Random theirs(seed, Stream::Art);
            const std::string printed = printJson(randomValue<Json>(ours, 4));
            QCOMPARE(nlohmann::ordered_json::parse(printed).dump(),
                     randomValue<nlohmann::ordered_json>(theirs, 4).dump());
        }
    }
};

const SuiteEntry<JsonPrinterTest> jsonPrinterTest;

} // namespace mortar::test

#include "json_printer_test.moc"
