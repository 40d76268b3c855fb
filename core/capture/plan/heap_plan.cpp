#include "core/capture/plan/heap_plan.h"

#include "core/capture/plan/installed_files.h"
#include "core/symbols/elf/elf_symbols.h"

#include <QFileInfo>

namespace ember {
namespace {

using Allocator = TargetInfo::Allocator;

// jemalloc as Redis and Rust's crate name it, tcmalloc and mimalloc.
bool hasAllocatorInside(const ModuleFiles& files) {
    const ElfSymbols symbols(files);
    return std::ranges::any_of(
        std::array{"je_malloc", "_rjem_malloc", "_rjem_mallocx", "tc_malloc", "mi_malloc_aligned"},
        [&](const char* name) { return symbols.table().named(name); });
}

Diagnostic heapObstacle(const QString& cause, const QString& remedy = {}) {
    return {"heap", Severity::Error, cause, {}, remedy};
}

std::optional<Diagnostic> checkHeapSettings(const RecordSettings& settings, const RecordPlan& plan) {
    if (!settings.target.isLaunch())
        return heapObstacle(Tr::tr("Allocations can only be recorded in a program that Emberscope launches."),
                            Tr::tr("For a running process, page faults show which code touches new memory."));
    if (settings.sink.isLive() || settings.sink.last)
        return heapObstacle(
            Tr::tr("A heap profile needs the whole run, so it cannot be live or keep only the last seconds."));
    if (!plan.ownRequest)
        return heapObstacle(Tr::tr("Only the built-in recorder records allocations, and it is not used here."));
    if (!QFileInfo::exists(heapLibraryPath()))
        return heapObstacle(Tr::tr("Recording allocations requires %1, which is missing. Reinstall Emberscope.")
                                .arg(heapLibraryPath()));
    if (heapLibraryPath().contains(':'))
        return heapObstacle(
            Tr::tr("Cannot preload %1, since its path has a colon. Move Emberscope.").arg(heapLibraryPath()));
    return std::nullopt;
}

}  // namespace

bool recordsAllocations(const Sampling& sampling) {
    return sampling.question == Question::Memory && sampling.events.isEmpty();
}

Allocator allocatorOf(const ModuleFiles& program) {
    const ElfFile& binary = *program.binary;
    if (program.goTable)
        return Allocator::Collected;
    if (!binary.section(".interp"))
        return Allocator::Static;
    return !findExports(binary, "malloc").empty() || hasAllocatorInside(program) ? Allocator::BuiltIn
                                                                                 : Allocator::Shared;
}

std::optional<Diagnostic> checkHeap(const RecordSettings& settings, const TargetInfo& info, const RecordPlan& plan) {
    if (!plan.heapInterval)
        return std::nullopt;
    if (std::optional<Diagnostic> obstacle = checkHeapSettings(settings, plan))
        return obstacle;
    const QString instead = Tr::tr("Recording page faults instead shows which code touches new memory.");
    if (info.is32Bit)
        return heapObstacle(Tr::tr("%1 is a 32-bit program, whose allocations cannot be recorded.").arg(info.program),
                            instead);
    switch (info.allocator) {
    case Allocator::Static:
        return heapObstacle(
            Tr::tr("%1 is linked statically, so its allocations cannot be recorded. Link it dynamically.")
                .arg(info.program),
            instead);
    case Allocator::Collected:
        return Diagnostic{
            "heap",
            Severity::Warning,
            Tr::tr("%1 is a Go program, whose own heap is not recorded; only what its C code allocates is.")
                .arg(info.program),
            {},
            Tr::tr("Go’s runtime/pprof writes a heap profile, which Emberscope opens.")};
    case Allocator::BuiltIn:
        return Diagnostic{
            "heap",
            Severity::Warning,
            Tr::tr("%1 has an allocator built in, whose blocks are not recorded; only the memory that it maps is.")
                .arg(info.program),
            {},
            Tr::tr("Link the allocator as a shared library, or build with the system’s.")};
    case Allocator::Shared:
        break;
    }
    return Diagnostic{"heap", Severity::Ok, Tr::tr("The program’s allocations can be recorded.")};
}

// AddressSanitizer would refuse to start behind another library. LD_PRELOAD is split at spaces, and the search path is
// not.
QStringList preloadVariables(const QProcessEnvironment& environment) {
    const auto extended = [&](const char* name, const QString& before, const QString& after) {
        QStringList parts{before, environment.value(name), after};
        parts.removeAll(QString());
        return name + ('=' + parts.join(':'));
    };
    const QFileInfo library(heapLibraryPath());
    QStringList variables{extended("ASAN_OPTIONS", {}, "verify_asan_link_order=0")};
    if (!library.filePath().contains(' '))
        return variables << extended("LD_PRELOAD", library.filePath(), {});
    return variables << extended("LD_PRELOAD", library.fileName(), {})
                     << extended("LD_LIBRARY_PATH", {}, library.path());
}

}  // namespace ember
