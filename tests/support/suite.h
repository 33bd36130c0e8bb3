#pragma once

#include "libcore/base/error.h"
#include "libcore/io/files/text.h"

#include <QTest>

#include <functional>
#include <map>
#include <memory>

namespace mortar::test {

/// Every test class of this program, by its name. One program holds many, which saves build time.
std::map<QString, std::function<std::unique_ptr<QObject>()>>& suites();

template <typename Suite>
struct SuiteEntry {
    SuiteEntry() noexcept {
        suites()[QString(Suite::staticMetaObject.className()).section("::", -1)] = std::make_unique<Suite>;
    }
};

inline QString textOf(const QString& text) {
    return text;
}
inline QString textOf(const Message& message) {
    return toText(message, english);
}

/// The message of the error that `action` throws; empty if it throws none.
template <typename Kind = InputError>
QString errorOf(const std::function<void()>& action) {
    try {
        action();
    } catch (const Kind& error) {
        return textOf(error.message());
    }
    return {};
}

} // namespace mortar::test

#define VERIFY_CONTAINS(text, part)                                                                          \
    QVERIFY2(test::textOf(text).contains(part), qUtf8Printable(test::textOf(text)))
