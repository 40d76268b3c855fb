#include "core/capture/plan/target_info.h"

#include "core/capture/plan/heap_plan.h"
#include "core/symbols/elf/frame_pointers.h"
#include "core/symbols/elf/go_image.h"
#include "core/symbols/elf/module_files.h"
#include "core/symbols/live_process.h"

#include <QFileInfo>

#include <dlfcn.h>
#include <elf.h>
#include <gnu/libc-version.h>

namespace ember {
namespace {

constexpr int maxFetchedKibibytes = 16 << 10;

QStringList scriptArguments(const Target& target) {
    const QStringList limit{QString::number(target.host.isRemote() ? maxFetchedKibibytes : 0)};
    if (target.isAttached())
        return limit + QStringList{"processes"} + listOfIds(target.processes + target.threads).split(',');
    return limit + QStringList{"program", target.command.front(), target.folder, target.input};
}

QString problemOf(const QByteArray& outcome, const QString& detail, const Target& target) {
    const QString name = target.command.value(0);
    if (outcome == "no-folder")
        return Tr::tr("The directory %1 does not exist.").arg(target.folder);
    if (outcome == "no-input")
        return Tr::tr("Cannot read the input file %1.").arg(target.input);
    if (outcome == "only-here")
        return Tr::tr("Cannot find the program %1 in PATH. To run the file in the working directory, use ./%1")
            .arg(name);
    if (outcome == "not-on-path")
        return Tr::tr("Cannot find the program %1 in PATH.").arg(name);
    if (outcome == "missing")
        return Tr::tr("The program %1 does not exist.").arg(detail);
    if (outcome == "not-executable")
        return Tr::tr("%1 is not an executable file.").arg(name);
    return outcome == "no-process" ? Tr::tr("Cannot find process or thread %1. It may have exited.").arg(detail)
                                   : QString();
}

// Locates the C library by a function that no preloaded library replaces.
bool ownLibraryHasFramePointers() {
    Dl_info library{};
    const auto file = dladdr(reinterpret_cast<void*>(&::gnu_get_libc_version), &library) != 0
                          ? ElfFile::open(library.dli_fname)
                          : nullptr;
    return file && keepsFramePointers(*file).value_or(false);
}

bool isThirdParty(const QString& program) {
    static const QStringList shells{"sh", "bash", "dash", "zsh", "ksh", "fish", "busybox", "env"};
    const QString name = QFileInfo(program).fileName();
    return isPackaged(toPath(program)) || program.startsWith("/nix/store/") || program.startsWith("/snap/") ||
           shells.contains(name) || &runtimeOfProgram(name.toStdString()) != runtimes().data();
}

void examine(const ElfFile& binary, bool isHere, TargetInfo& info) {
    info.is32Bit = binary.content()[EI_CLASS] == std::byte{ELFCLASS32};
    const bool skipsLeaves = binary.runtime().omitsLeafFramePointers;
    info.hasFramePointers = skipsLeaves ? std::optional(true) : keepsFramePointers(binary);
    const bool isStatic = !binary.section(".interp");
    info.suitsFramePointers =
        !skipsLeaves && info.hasFramePointers == true && (isStatic || (isHere && ownLibraryHasFramePointers()));
}

}  // namespace

const Runtime& runtimeOfProcess(Pid pid) {
    for (const QByteArray& line : readProcFile(pid, "maps").split('\n')) {
        const std::string name = line.mid(line.lastIndexOf('/') + 1).toStdString();
        if (const Runtime& runtime = runtimeOfModule(withoutDeletedMark(name)); &runtime != runtimes().data())
            return runtime;
    }
    return runtimes().front();
}

TargetInfo inspectTarget(const Target& target, const Progress& progress, bool forHeap) {
    const bool isSystem = target.coversCpus() && !target.isAttached();
    const bool systemSuitsFramePointers = isSystem && (target.host.isRemote() || ownLibraryHasFramePointers());
    if (target.command.isEmpty() && !target.isAttached())
        return {.suitsFramePointers = systemSuitsFramePointers};
    const QByteArray output = target.host.runScript("inspect-target", scriptArguments(target), progress);
    const qsizetype firstEnd = output.indexOf('\n');
    const qsizetype secondEnd = output.indexOf('\n', firstEnd + 1);
    const QByteArray outcome = output.left(firstEnd);
    const bool namesAll = outcome == "all-named" || outcome == "foreign";
    TargetInfo info{.program = output.mid(firstEnd + 1, secondEnd - firstEnd - 1),
                    .isOfAnotherUser = outcome == "foreign",
                    .hasJitSymbols = namesAll || outcome == "named",
                    .hasInterpreterSymbols = namesAll};
    info.problem = problemOf(outcome, info.program, target);
    if (!info.problem.isEmpty() || isSystem)
        return {.problem = info.problem, .suitsFramePointers = systemSuitsFramePointers};

    info.isThirdParty = isThirdParty(info.program);
    if (target.host.isRemote()) {
        const QByteArrayView bytes = QByteArrayView(output).sliced(secondEnd + 1);
        if (const auto binary = bytes.isEmpty() ? nullptr : ElfFile::fromImage(std::as_bytes(std::span(bytes)))) {
            examine(*binary, false, info);
            info.hasDebugInfo = binary->hasDebugInfo() || findGoTable(*binary);
        }
    } else {
        Progress unused;
        const ModuleFiles files =
            ModuleFiles::find({ModuleKind::File, info.program.toStdString()}, {}, {{}, {}, unused});
        if (files.binary) {
            examine(*files.binary, true, info);
            if (forHeap)
                info.allocator = allocatorOf(files);
            info.hasDebugInfo = files.goTable || std::ranges::any_of(files.all(), &ElfFile::hasDebugInfo);
        }
    }
    return info;
}

}  // namespace ember
