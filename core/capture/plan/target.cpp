#include "core/capture/plan/target.h"

#include "core/capture/host/shell_words.h"
#include "core/symbols/elf/frame_pointers.h"
#include "core/symbols/elf/module_files.h"

#include <QFileInfo>

#include <dlfcn.h>
#include <elf.h>
#include <gnu/libc-version.h>

namespace ember {
namespace {

constexpr int maxFetchedKibibytes = 16 << 10;

// Each prints a word for the outcome, a line with the program's path, and then perhaps its bytes.
constexpr auto findProgram = R"sh(
[ -z "$folder" ] || cd -- "$folder" 2>/dev/null || { echo no-folder; exit; }
[ -z "$input" ] || [ -r "$input" ] || { echo no-input; exit; }
case $name in
*/*) path=$name ;;
*) path=$(IFS=:; for place in $PATH; do [ -f "$place/$name" ] && [ -x "$place/$name" ] && echo "$place/$name" && break; done)
   [ -n "$path" ] || { [ -f "$name" ] && echo only-here || echo not-on-path; exit; } ;;
esac
case $path in /*) ;; *) path=$PWD/${path#./} ;; esac
[ -e "$path" ] || { printf 'missing\n%s\n' "$path"; exit; }
[ -f "$path" ] && [ -x "$path" ] || { echo not-executable; exit; }
if [ "$(head -c 2 "$path")" = '#!' ]; then
    set -f; set -- $(head -n 1 "$path" | cut -c 3-)
    case $1 in */env) path=$(command -v "$2") ;; *) path=$1 ;; esac
fi
printf 'found\n%s\n' "$(readlink -f "$path")"
)sh";

constexpr auto findProcess = R"sh(
for id in $ids; do [ -d /proc/$id ] || { printf 'no-process\n%s\n' $id; exit; }; done
for id in $ids; do [ -O /proc/$id ] || { printf 'foreign\n%s\n' "$(readlink /proc/$id/exe)"; exit; }; done
path=/proc/${ids%% *}/exe
first=${ids%% *}
[ -e /proc/$first/root/tmp/perf-$first.map ] || grep -qs 'jit-.*dump' /proc/$first/maps && outcome=named || outcome=found
[ $outcome = named ] && grep -qs 'interpreted.frames.native.stack' /proc/$first/cmdline /proc/$first/environ && outcome=all-named
printf '%s\n%s\n' $outcome "$(readlink $path)"
)sh";

QString scriptFor(const RecordSettings& settings) {
    const QString ids = listOfIds(settings.processes + settings.threads).replace(',', ' ');
    const auto set = [](const char* name, const QString& value) { return name + ('=' + joinWords({value})) + '\n'; };
    QString script = ids.isEmpty() ? set("name", settings.command.front()) + set("folder", settings.folder) +
                                         set("input", settings.input) + findProgram
                                   : set("ids", ids) + findProcess;
    if (settings.host.isRemote())
        script += QString(R"([ $(($(wc -c <"$path") / 1024)) -gt %1 ] || cat "$path")").arg(maxFetchedKibibytes);
    return script;
}

QString problemOf(const QByteArray& outcome, const QString& detail, const RecordSettings& settings) {
    const QString name = settings.command.value(0);
    if (outcome == "no-folder")
        return Tr::tr("The folder %1 does not exist.").arg(settings.folder);
    if (outcome == "no-input")
        return Tr::tr("The input file %1 cannot be read.").arg(settings.input);
    if (outcome == "only-here")
        return Tr::tr("There is no program %1 on the PATH. For the file of that name, write ./%1").arg(name);
    if (outcome == "not-on-path")
        return Tr::tr("There is no program %1 on the PATH.").arg(name);
    if (outcome == "missing")
        return Tr::tr("The program %1 does not exist.").arg(detail);
    if (outcome == "not-executable")
        return Tr::tr("%1 is not an executable file.").arg(name);
    return outcome == "no-process" ? Tr::tr("There is no process or thread %1. It may have ended.").arg(detail)
                                   : QString();
}

// It is found by a function that no preloaded library replaces.
bool ownLibraryHasFramePointers() {
    Dl_info library{};
    const auto file = dladdr(reinterpret_cast<void*>(&::gnu_get_libc_version), &library) != 0
                          ? ElfFile::open(library.dli_fname)
                          : nullptr;
    return file && keepsFramePointers(*file).value_or(false);
}

void examine(const ElfFile& binary, bool isHere, Target& target) {
    target.is32Bit = binary.content()[EI_CLASS] == std::byte{ELFCLASS32};
    const bool isGo = binary.section(".go.buildinfo") != nullptr;
    target.hasFramePointers = isGo ? std::optional(true) : keepsFramePointers(binary);
    const bool isStatic = !binary.section(".interp");
    // Go gives a small leaf function no frame, so a stack taken by frame pointers would skip its caller.
    target.suitsFramePointers |=
        !isGo && target.hasFramePointers == true && (isStatic || (isHere && ownLibraryHasFramePointers()));
}

}  // namespace

Target inspectTarget(const RecordSettings& settings, const Progress& progress) {
    const bool isSystem = settings.coversCpus() && !settings.isAttached();
    const bool systemSuitsFramePointers = isSystem && (settings.host.isRemote() || ownLibraryHasFramePointers());
    if (settings.command.isEmpty() && !settings.isAttached())
        return {.suitsFramePointers = systemSuitsFramePointers};
    const QByteArray output = settings.host.run(scriptFor(settings), progress);
    const qsizetype firstEnd = output.indexOf('\n');
    const qsizetype secondEnd = output.indexOf('\n', firstEnd + 1);
    const QByteArray outcome = output.left(firstEnd);
    const bool namesAll = outcome == "all-named" || outcome == "foreign";
    Target target{.program = output.mid(firstEnd + 1, secondEnd - firstEnd - 1),
                  .isOfAnotherUser = outcome == "foreign",
                  .namesItsCode = namesAll || outcome == "named",
                  .namesInterpretedCode = namesAll};
    target.problem = problemOf(outcome, target.program, settings);
    if (!target.problem.isEmpty() || isSystem)
        return {.problem = target.problem, .suitsFramePointers = systemSuitsFramePointers};

    static const QStringList runtimes{"node", "nodejs", "deno", "bun", "java", "dotnet", "beam.smp"};
    target.suitsFramePointers = runtimes.contains(QFileInfo(target.program).fileName());
    if (settings.host.isRemote()) {
        const QByteArrayView bytes = QByteArrayView(output).sliced(secondEnd + 1);
        if (const auto binary = bytes.isEmpty() ? nullptr : ElfFile::fromImage(std::as_bytes(std::span(bytes)))) {
            examine(*binary, false, target);
            target.hasDebugInfo = binary->hasDebugInfo();
        }
    } else {
        Progress unused;
        const ModuleFiles files =
            ModuleFiles::find({ModuleKind::File, target.program.toStdString()}, {}, {{}, {}, unused});
        if (files.binary) {
            examine(*files.binary, true, target);
            target.hasDebugInfo = std::ranges::any_of(files.all(), &ElfFile::hasDebugInfo);
        }
    }
    return target;
}

}  // namespace ember
