#pragma once

#include <QStringList>

namespace ember {

struct Outcome {
    int status = 0;
    QByteArray out;
    QString errors;

    // With nothing on standard output.
    bool failed(int expectedStatus, const QString& cause) const {
        return status == expectedStatus && out.isEmpty() && errors.contains(cause);
    }
};

// Throws if the program does not start, or crashes.
Outcome runProgram(const QString& program, const QStringList& arguments, const QByteArray& input = {},
                   const QString& folder = {});
// Runs the real emberscope-cli.
Outcome runCli(const QString& folder, const QString& words, const QByteArray& input = {});

}  // namespace ember
