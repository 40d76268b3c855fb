#include "core/features/health/import_diagnosis.h"

#include "core/base/tr.h"

namespace ember {

std::optional<Diagnosis> diagnoseImport(ProblemKind kind, const QString& share, const QString& modules) {
    switch (kind) {
    case ProblemKind::NegativeValues:
        return Diagnosis{"negative-values",
                         Tr::tr("The profile is a difference, with negative values. The stacks that rose and those "
                                "that fell are two events, and this is only one of them."),
                         Tr::tr("For the net change, compare the two profiles that it was made from.")};
    case ProblemKind::BrokenImport:
        return Diagnosis{"broken-stacks",
                         Tr::tr("%1 of the stacks were imported without all their callers.").arg(share),
                         Tr::tr("Open the perf.data itself to learn why, or record with “--call-graph dwarf”. Raise "
                                "another profiler’s limit on the depth of stacks.")};
    case ProblemKind::UnnamedImport:
        return Diagnosis{
            "no-symbols",
            modules.isEmpty()
                ? Tr::tr("%1 of the cost lacks names, which the tool that wrote this file did not find.").arg(share)
                : Tr::tr("%1 of the cost lacks names, which the tool that wrote this file did not find for: %2.")
                      .arg(share, modules),
            Tr::tr("Write it again where the unstripped programs are, or open the perf.data itself. "
                   "“pprof -proto PROGRAM FILE” adds names to a pprof profile.")};
    case ProblemKind::UnnamedKernelImport:
        return Diagnosis{
            "no-kernel-symbols",
            Tr::tr(
                "%1 of the cost lacks names because the tool that wrote this file did not have the kernel’s symbols.")
                .arg(share),
            Tr::tr("Write it again as root where it was recorded, or open the perf.data itself.")};
    default:
        return std::nullopt;
    }
}

}  // namespace ember
