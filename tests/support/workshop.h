#pragma once

#include "core/ingest/load_options.h"
#include "core/model/recording.h"

#include <QStandardPaths>
#include <QStringList>
#include <QTemporaryDir>

// Starts a test that needs programs which `./dev test` does not install.
#define SKIP_UNLESS_INSTALLED(...)                                                                                     \
    for (const QString& program : QStringList{__VA_ARGS__}) {                                                          \
        if (QStandardPaths::findExecutable(program).isEmpty())                                                         \
            QSKIP(qPrintable(program + " is not installed."));                                                         \
    }

namespace ember {

// A folder in which a test builds real programs and records them with the real perf. Its scripts have:
//
//     build [OPTION…]     compiles tests/programs/stacks.c into `prog`, with $cc or else gcc
//     record [OPTION…]    records `prog` into perf.data, with DWARF stacks unless an option says otherwise
//     phases              compiles tests/programs/phases.c into `phases`
//     await CONDITION     waits until that command succeeds, or fails after a minute
//     $programs           the folder of the test programs
//     $cli                emberscope-cli
class Workshop {
public:
    explicit Workshop(const QString& script) { run(script); }

    // Returns the script's output. Throws, with its errors, if it fails.
    std::string run(const QString& script) const;
    Path path(const Path& name = {}) const { return toPath(m_folder.path()) / name; }
    Recording load(const SymbolSearch& symbols = {}) const;

private:
    QTemporaryDir m_folder;
};

// As a folded line, without thread and weight. With `leaf`, the hottest of those that end in it.
QString hottestStack(const Recording& recording, const QString& leaf = {});

// Whether a sample of the default event has a function in its stack whose name starts like this.
bool hasFrame(const Recording& recording, const QString& name);

// The codes of the default event's problems, worst first.
QStringList problemCodes(const Recording& recording);

}  // namespace ember
