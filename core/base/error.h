#pragma once

#include "core/base/tr.h"

#include <QString>

#include <stdexcept>

namespace ember {

// A failure to report to the user. Its message is translated, and names the cause.
class Error : public std::runtime_error {
public:
    explicit Error(const QString& message) : std::runtime_error(message.toStdString()) {}
};

// A message for the user, for any kind of exception.
QString describe(const std::exception& exception);

// strerror as a QString.
QString describeErrno(int number);

}  // namespace ember
