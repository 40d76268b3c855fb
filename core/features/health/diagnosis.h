// A recording's health in words.
#pragma once

#include "core/features/health/health.h"

#include <QString>

namespace ember {

struct Diagnosis {
    std::string code;  // for scripts: `broken-stacks`. Several kinds of problem can share one.
    QString cause;     // with its share of the cost, and the modules concerned
    QString remedy;

    QString message() const { return cause + ' ' + remedy; }
};

Diagnosis diagnose(const Recording& recording, const Health& health, const Problem& problem);

// Whether pointing at a file or folder, as `--symbol-path` does, can mend it.
bool isMendedByAFile(ProblemKind kind);

struct HealthFigure {
    QString label;
    Weight weight = 0;  // of Health::total
};

std::vector<HealthFigure> figuresOf(const Health& health);

// A few words for a badge: `Stacks 98% complete`.
QString headlineOf(const Health& health);

}  // namespace ember
