#pragma once

#include "libcore/base/error.h"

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

/// The message of the error that `action` throws; empty if it throws none.
template <typename Kind = InputError>
QString errorOf(const std::function<void()>& action) {
    try {
        action();
    } catch (const Kind& error) {
        return error.message();
    }
    return {};
}

} // namespace mortar::test

#define VERIFY_CONTAINS(text, part) QVERIFY2(QString(text).contains(part), qUtf8Printable(QString(text)))
