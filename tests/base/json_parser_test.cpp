#include "libcore/base/json/json_parser.h"
#include "tests/support/suite.h"

#include <nlohmann/json.hpp>

namespace mortar::test {

class JsonParserTest : public QObject {
    Q_OBJECT

private slots:
    void commentsAndTrailingCommasChangeNothing() {
        const std::string clean =
            R"({"a":[1,-2,0.1,1e+300,18446744073709551615],"b":{"c":"// , ] /*"},"d":null})";
        QCOMPARE(parseJson(clean, "f").dump(), clean);
        QCOMPARE(
            parseJson("\xef\xbb\xbf// one\n{\"a\": [1, -2, 0.1, 1e300, 18446744073709551615, /** two **/ ],\n"
                      R"("b": {"c": "// , ] /*",}, "d" /* three */ : null, } // four)",
                      "f")
                .dump(),
            clean);
    }

    void faultsNameTheirLine_data() {
        QTest::addColumn<QByteArray>("text");
        const auto row = [](const char* message, const QByteArray& text) { QTest::newRow(message) << text; };
        row("f: the file is empty.", " // nothing\n");
        row("f: line 2: the key \"a\" is given twice.", "{\"a\": 1,\n\"\\u0061\": 2}");
        row("f: line 2: write the number for \"a\" with a decimal point, not a comma.", "{\n\"a\": 0,5}");
        row("f: line 2: this comment is never closed.", "[\n/* one\ntwo");
        row("f: line 1: the number 1e999 is too large.", "[1e999]");
        row("f: line 1: the number 9e308 is too large.", "[9e308]");
        row("f: line 3: this is not valid JSON (missing a comma or ']' after an array element).", "[\n1\n2]");
        row("f: line 1: this is not valid JSON (invalid value).", "[1,,]");
        row("f: line 1: this is not UTF-8 or UTF-16 text. Save the file as UTF-8.", "[\"caf\xe9\"]");
        row("f: line 2: this is not UTF-8 or UTF-16 text. Save the file as UTF-8.", "{\n\"\\udc00\": 1}");
        row("f: line 1: values are nested more than 64 deep.", QByteArray(100'000, '['));
        QByteArray crowded = "{";
        for (int key = 0; key <= 1000; ++key)
            crowded += '"' + QByteArray::number(key) + "\": 0,";
        row("f: line 1: an object has more than 1000 keys.", crowded + '}');
    }
    void faultsNameTheirLine() {
        QFETCH(const QByteArray, text);
        QCOMPARE(errorOf([&] { parseJson(text.toStdString(), "f"); }), QTest::currentDataTag());
    }
};

const SuiteEntry<JsonParserTest> jsonParserTest;

} // namespace mortar::test

#include "json_parser_test.moc"
