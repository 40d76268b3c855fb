#pragma once

#include "core/features/health/diagnosis.h"

namespace ember {

// For the problems that only imports have, whose remedies lie with the tool that wrote them. Nothing for other kinds.
// `modules` is empty where the input names none.
std::optional<Diagnosis> diagnoseImport(ProblemKind kind, const QString& share, const QString& modules);

}  // namespace ember
