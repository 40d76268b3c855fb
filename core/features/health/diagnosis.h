// Turns each kind of problem into a Diagnostic, and summarizes a recording's health.
#pragma once

#include "core/base/diagnostic.h"
#include "core/features/health/health.h"

namespace ember {

// The severity of a problem that affects `part` of `whole`; nothing if it is too small to list.
std::optional<Severity> severityOf(ProblemKind kind, std::uint64_t part, std::uint64_t whole);

Diagnostic diagnose(const Recording& recording, const Health& health, const Problem& problem);
std::vector<Diagnostic> diagnose(const Recording& recording, const Health& health);  // one for each problem

struct HealthFigure {
    QString label;
    Weight weight = 0;  // of Health::total
};

std::vector<HealthFigure> figuresOf(const Health& health);

// A few words for a badge: `Stacks 98% complete`.
QString headlineOf(const Health& health);

}  // namespace ember
