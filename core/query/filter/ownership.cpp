#include "core/query/filter/ownership.h"

#include "core/heap/heap_event.h"
#include "core/query/filter/interpreter_frames.h"
#include "core/runtimes/go.h"
#include "core/runtimes/runtime.h"

#include <algorithm>
#include <map>

namespace ember {
namespace {

using namespace std::string_view_literals;

constexpr std::array systemModuleFolders{"/usr/"sv, "/lib/"sv, "/lib32/"sv, "/lib64/"sv, "/nix/store/"sv, "/snap/"sv};
constexpr std::array systemSourceFolders{"/usr/include/"sv, "/usr/lib"sv,        "/usr/local/include/"sv,
                                         "/usr/share/"sv,   "/usr/src/debug/"sv, "/nix/store/"sv};
constexpr std::array androidFolders{"/system/"sv, "/system_ext/"sv, "/apex/"sv, "/vendor/"sv};
constexpr std::array homeFolders{"/home/"sv, "/root/"sv};

bool startsWithAny(std::string_view path, std::span<const std::string_view> folders) {
    return std::ranges::any_of(folders, [&](std::string_view folder) { return path.starts_with(folder); });
}

// The length of the longest entry that equals `path`, is a folder above it, or is its file name; 0 if none.
std::size_t bestFit(std::string_view path, const std::vector<std::string>& entries) {
    std::size_t best = 0;
    for (const std::string& entry : entries) {
        const bool holds = path.starts_with(entry) &&
                           (entry.ends_with('/') || path.size() == entry.size() || path[entry.size()] == '/');
        if (path.substr(path.rfind('/') + 1) == entry)
            return path.size();
        best = std::max(best, holds ? entry.size() : 0);
    }
    return best;
}

std::optional<bool> correctionFor(std::string_view path, const Ownership& ownership) {
    const std::size_t mine = bestFit(path, ownership.mine);
    const std::size_t notMine = bestFit(path, ownership.notMine);
    return mine == 0 && notMine == 0 ? std::nullopt : std::optional(mine > notMine);
}

bool isOwnModule(const Module& module, const Ownership& ownership) {
    const bool isOwnFile = module.isBinary() && !startsWithAny(module.path, androidFolders) &&
                           !(module.isSharedLibrary() &&
                             (startsWithAny(module.path, systemModuleFolders) || isInstalledSource(module.path)));
    return correctionFor(module.path, ownership).value_or(isOwnFile || module.isGenerated() || module.hasOnlyNames());
}

// A distribution's library can have any source path, so its module is checked too.
bool isOwnSource(std::string_view path, const Module& module, const Ownership& ownership) {
    if (const std::optional<bool> correction = correctionFor(path, ownership))
        return *correction;
    if (startsWithAny(path, systemSourceFolders) || isInstalledSource(path))
        return false;
    const bool isInstalledFromHome = module.isBinary() && startsWithAny(path, homeFolders);
    return correctionFor(module.path, ownership).value_or(isInstalledFromHome || isOwnModule(module, {}));
}

}  // namespace

void Ownership::set(const std::string& path, bool isMine) {
    std::erase(mine, path);
    std::erase(notMine, path);
    (isMine ? mine : notMine).push_back(path);
}

bool isOwnCode(const Recording& recording, FunctionId function, const Ownership& ownership) {
    const std::string& name = recording.functions()[function].name;
    const std::string& file = recording.functions()[function].file;
    if (name == "_start" || name.ends_with("@plt"))  // the linker puts these into every program
        return false;
    if (isGoStandardCode(recording.functions()[function]) || isGoDependency(recording.functions()[function]))
        return correctionFor(file, ownership).value_or(false);
    const Module& module = recording.moduleOf(function);
    if (isHeapLibrary(module))
        return false;
    if ((file.empty() && isPackageName(recording.functions()[function])) || isInterpreterOf(recording, module))
        return correctionFor(module.path, ownership).value_or(false);
    return file.empty() ? isOwnModule(module, ownership) : isOwnSource(file, module, ownership);
}

Table<FunctionId, bool> ownFunctionsOf(const Recording& recording, const Ownership& ownership) {
    Table<FunctionId, bool> isOwn;
    for (const FunctionId function : recording.functions().ids())
        isOwn.add(isOwnCode(recording, function, ownership));
    return isOwn;
}

std::vector<CodeOrigin> originsOf(const Recording& recording, const Ownership& ownership) {
    std::map<std::string, bool> isOwn;
    for (const Module& module : recording.modules()) {
        if (isInterpreterOf(recording, module))
            isOwn[module.path] = correctionFor(module.path, ownership).value_or(false);
        else if (!module.isUnknown() && !module.path.empty())
            isOwn[module.path] = isOwnModule(module, ownership);
    }
    for (const Function& function : recording.functions()) {
        const Module& module = recording.modules()[function.module];
        const std::string folder = function.file.substr(0, function.file.rfind('/') + 1);
        const bool isOwnFolder = !folder.empty() && isOwnSource(folder, module, ownership);
        if (isOwnFolder || (!folder.empty() && isOwnModule(module, ownership)))
            isOwn[folder] |= isOwnFolder;
    }
    std::vector<CodeOrigin> origins;
    origins.reserve(isOwn.size());
    for (const auto& [path, own] : isOwn)
        origins.push_back({path, own});
    return origins;
}

}  // namespace ember
