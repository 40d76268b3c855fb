#pragma once

#include <QTest>

#include <functional>
#include <memory>

namespace ember {

constexpr int waitTimeout = 120'000;  // milliseconds for real programs and files; only a failure takes this long

using TestFactory = std::unique_ptr<QObject> (*)();

bool registerTest(const char* sourceFile, TestFactory factory) noexcept;

// The message of the Error that `action` throws, or an empty text if it throws none.
QString errorFrom(const std::function<void()>& action);

}  // namespace ember

// Makes a QtTest class runnable under the name of its file: `emberscope-tests call_tree_test`.
#define EMBER_TEST(Class)                                                                                              \
    static const bool isRegistered##Class =                                                                            \
        ember::registerTest(__FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });
