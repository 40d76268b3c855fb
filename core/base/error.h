#pragma once

#include "core/base/tr.h"

#include <QString>

#include <stdexcept>

namespace ember {

// A failure to tell the user of: translated, and naming the cause.
class Error : public std::runtime_error {
public:
    explicit Error(const QString& message) : std::runtime_error(message.toStdString()) {}
};

// What to tell the user of any exception.
QString describe(const std::exception& exception);

// The C library's words for an `errno` value.
QString describeErrno(int number);

}  // namespace ember
