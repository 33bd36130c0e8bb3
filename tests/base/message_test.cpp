#include "libcore/base/random.h"
#include "libcore/base/text/unicode.h"
#include "libcore/rooms/sources/guessing.h"
#include "tests/support/suite.h"

#include <QLocale>

namespace mortar::test {
namespace {

class Shouting : public Language {
public:
    std::string translate(const char* source, const char* /*comment*/, int /*count*/) const override {
        return QString(source).toUpper().toStdString();
    }
    std::string number(double /*value*/, int /*decimals*/) const override { return "#"; }
};

} // namespace

class MessageTest : public QObject {
    Q_OBJECT

private slots:
    void aUsersTextIsNeverTakenForATemplate() {
        QCOMPARE(textOf(Message::tr("%1 and %2").with("%2 {a|b} %n", 7)), "%2 {a|b} %n and 7");
    }

    void aCountPicksTheForm() {
        const auto probes = [](int count) {
            return textOf(Message::tr(
                "There is no space for %1 (%2) beside %3: %n {probe|probes} failed, %4. In the way: %5. %6",
                nullptr, count));
        };
        VERIFY_CONTAINS(probes(1), ": 1 probe failed");
        VERIFY_CONTAINS(probes(0), ": 0 probes failed");
    }

    void oneMessageSpeaksEachLanguage() {
        const Message said = listAll({Message("a"), percent(0.5)}).at({.file = "f", .line = 3});
        QCOMPARE(toText(said, Shouting()), "f: LINE 3: a AND #%");
        QCOMPARE(textOf(said), "f: line 3: a and 50.0%");
    }

    void numbersAreWrittenAsQtWritesThem() {
        Random random(1, Stream::Art);
        const QLocale locale(QLocale::English);
        for (int round = 0; round < 20'000; ++round) {
            const double number = random.between(-50'000, 5'000'000) / (round % 2 == 0 ? 400.0 : 3.0);
            QCOMPARE(textOf(decimal(number)), locale.toString(number, 'f', 1));
            QCOMPARE(textOf(withSeparators(std::int64_t{round} * round * 9)),
                     locale.toString(qlonglong{round} * round * 9));
        }
    }

    void anyExceptionHasWords() {
        const auto wordsFor = [](const auto& exception) {
            try {
                throw exception;
            } catch (...) {
                return textOf(describeException());
            }
        };
        QCOMPARE(wordsFor(InputError(Message("bad"))), "bad");
        VERIFY_CONTAINS(wordsFor(std::bad_alloc()), "not enough memory");
        VERIFY_CONTAINS(wordsFor(std::out_of_range("map::at")), "a bug in Mortar: map::at");
        VERIFY_CONTAINS(wordsFor(7), "a bug in Mortar.");
    }

    void namesAreComparedAndTidiedInAnyScript() {
        QCOMPARE(findName({"hall", "Über", "ΟΔΟΣ"}, "üBER"), 1);
        QCOMPARE(findName({"hall", "Über", "ΟΔΟΣ"}, "οδος"), 2);
        QCOMPARE(uniqueName("\u00a0 my\t\u200b 🧱 Ö\x01 ", {"MY 🧱 ö"}), "my 🧱 Ö 2");
        QCOMPARE(capitalised("école"), "École");
        for (const char* name : {"cap", "end_cap 2", "EndCap2", "CAP-left"})
            QVERIFY2(hasWord(name, {"cap"}), name);
        for (const char* name : {"", "escape", "Captain", "ESCAPE"})
            QVERIFY2(!hasWord(name, {"cap"}), name);
        QCOMPARE(startOf("迷宮🧱x", 3), "迷宮🧱");
    }
};

const SuiteEntry<MessageTest> messageTest;

} // namespace mortar::test

#include "message_test.moc"
