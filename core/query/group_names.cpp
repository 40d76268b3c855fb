#include "core/query/group_names.h"

#include "core/table/plain_text.h"
#include "core/table/short_names.h"

namespace ember {
namespace {

std::string fileNameOf(const std::string& path) {
    return path.empty() ? "[unknown]" : path.substr(path.rfind('/') + 1);
}

}  // namespace

GroupLabel headingOf(Grouping grouping) {
    switch (grouping) {
    case Grouping::Function:
        return {Tr::tr("Function"), Tr::tr("Module")};
    case Grouping::Module:
        return {Tr::tr("Module"), Tr::tr("Path")};
    case Grouping::Thread:
        return {Tr::tr("Thread"), "PID/TID"};
    case Grouping::Process:
        return {Tr::tr("Process"), "PID"};
    case Grouping::Processor:
        return {"CPU", {}};
    case Grouping::File:
        return {Tr::tr("Source file"), Tr::tr("Path")};
    case Grouping::Source:
        return {Tr::tr("Recording"), Tr::tr("Host")};
    }
    return {};
}

GroupLabel labelOf(const Recording& recording, Grouping grouping, GroupId group) {
    switch (grouping) {
    case Grouping::Function: {
        const FunctionId function{raw(group)};
        return {nameWithin(recording.functions()[function], 0), moduleLabelOf(recording, function)};
    }
    case Grouping::Module: {
        const Module& module = recording.modules()[ModuleId{raw(group)}];
        return {moduleLabel(module), printable(module.path)};
    }
    case Grouping::Thread:
    case Grouping::Process: {
        const Thread& thread = recording.threads()[ThreadId{raw(group)}];
        const QString pid = QString::number(thread.pid);
        return {printable(thread.name), grouping == Grouping::Process ? pid : pid + '/' + QString::number(thread.tid)};
    }
    case Grouping::Processor:
        return {raw(group) == unknownCpu ? Tr::tr("Unknown CPU") : QString("CPU %1").arg(raw(group)), {}};
    case Grouping::File: {
        const std::string& path = recording.functions()[FunctionId{raw(group)}].file;
        return {printable(fileNameOf(path)), printable(path)};
    }
    case Grouping::Source: {
        const Origin& source = recording.originOf({.source = SourceId{raw(group)}});
        return {printable(source.name), printable(source.host)};
    }
    }
    return {};
}

const char* wordOf(Grouping grouping) {
    static constexpr std::array words{"function", "module", "thread", "process", "cpu", "file", "source"};
    return words.at(raw(grouping));
}

std::vector<std::string> identityKeys(Grouping grouping) {
    switch (grouping) {
    case Grouping::Function:
        return {"name", "signature", "module"};
    case Grouping::Thread:
        return {"name", "pid", "tid"};
    case Grouping::Process:
        return {"name", "pid"};
    case Grouping::Processor:
        return {"name", "cpu"};
    case Grouping::Source:
        return {"name", "host"};
    default:
        return {"name", "path"};
    }
}

std::vector<Value> identityOf(const Recording& recording, Grouping grouping, GroupId group) {
    switch (grouping) {
    case Grouping::Function: {
        const Function& function = recording.functions()[FunctionId{raw(group)}];
        return {function.name, function.uniqueName(), std::string(recording.modules()[function.module].name())};
    }
    case Grouping::Module: {
        const Module& module = recording.modules()[ModuleId{raw(group)}];
        return {std::string(module.name()), module.path};
    }
    case Grouping::Thread:
    case Grouping::Process: {
        const Thread& thread = recording.threads()[ThreadId{raw(group)}];
        std::vector<Value> values{thread.name, std::int64_t{thread.pid}};
        if (grouping == Grouping::Thread)
            values.emplace_back(std::int64_t{thread.tid});
        return values;
    }
    case Grouping::Processor:
        if (raw(group) == unknownCpu)
            return {std::string("unknown"), Value()};
        return {std::to_string(raw(group)), std::uint64_t{raw(group)}};
    case Grouping::File: {
        const std::string& path = recording.functions()[FunctionId{raw(group)}].file;
        return {fileNameOf(path), path.empty() ? Value() : path};
    }
    case Grouping::Source: {
        const Origin& source = recording.originOf({.source = SourceId{raw(group)}});
        return {source.name, source.host};
    }
    }
    return {};
}

}  // namespace ember
