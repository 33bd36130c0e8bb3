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
