#include "core/query/group_names.h"

#include "core/query/filter/time_labels.h"
#include "core/table/plain_text.h"
#include "core/table/short_names.h"

namespace ember {
namespace {

constexpr int detailLetters = 20;

Instances instancesIn(Grouping grouping) {
    return grouping == Grouping::Template ? Instances::Folded : Instances::Apart;
}

std::string fileNameOf(const std::string& path) {
    return path.empty() ? "[unknown]" : path.substr(path.rfind('/') + 1);
}

std::string nameOfLabel(const Label* label) {
    return label ? label->text() : "[no label]";
}

// Adds the machine-readable columns of a group that is not a function.
void addIdentity(ColumnTable& table, const Recording& recording, Grouping grouping, const Getter<GroupId>& get) {
    const auto of = [&get](auto read) { return [get, read](std::size_t entry) { return read(raw(get(entry))); }; };
    const auto& modules = recording.modules();
    const auto& threads = recording.threads();
    TableColumn& name = *table.find("name");
    switch (grouping) {
    case Grouping::Module:
        name.withValue(of([&](auto id) { return std::string(modules[ModuleId{id}].name()); }));
        table.field("path", of([&](auto id) { return modules[ModuleId{id}].path; }));
        break;
    case Grouping::Thread:
    case Grouping::Process:
        name.withValue(of([&](auto id) { return threads[ThreadId{id}].name; }));
        table.field("pid", of([&](auto id) { return threads[ThreadId{id}].pid; }));
        if (grouping == Grouping::Thread)
            table.field("tid", of([&](auto id) { return threads[ThreadId{id}].tid; }));
        break;
    case Grouping::Processor:
        name.withValue(of([](auto cpu) { return cpu == unknownCpu ? "unknown" : std::to_string(cpu); }));
        table.field("cpu", of(std::identity())).nullUnless(of([](auto cpu) { return cpu != unknownCpu; }));
        break;
    case Grouping::File:
        name.withValue(of([&](auto id) { return fileNameOf(recording.functions()[FunctionId{id}].file); }));
        table.field("path", of([&](auto id) { return textOrNull(recording.functions()[FunctionId{id}].file); }));
        break;
    case Grouping::Source:
        name.withValue(of([&](auto id) { return recording.originOf({.source = SourceId{id}}).name; }));
        table.field("host", of([&](auto id) { return recording.originOf({.source = SourceId{id}}).host; }));
        break;
    case Grouping::Label: {
        const auto labelAt = [&recording](auto id) { return labelOfGroup(recording, GroupId{id}); };
        name.withValue(of([labelAt](auto id) { return nameOfLabel(labelAt(id)); }));
        for (const auto& [key, part] :
             {std::pair("key", &Label::key), {"value", &Label::value}, {"unit", &Label::unit}}) {
            table.field(key, of([labelAt, member = part](auto id) {
                            return textOrNull(labelAt(id) ? labelAt(id)->*member : std::string());
                        }));
        }
        break;
    }
    case Grouping::Function:
    case Grouping::Template:
        break;
    }
}

}  // namespace

GroupLabel headingOf(Grouping grouping) {
    switch (grouping) {
    case Grouping::Function:
    case Grouping::Template:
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
    case Grouping::Label:
        return {Tr::tr("Label"), Tr::tr("Unit")};
    }
    return {};
}

GroupLabel labelOf(const Recording& recording, Grouping grouping, GroupId group) {
    switch (grouping) {
    case Grouping::Function:
    case Grouping::Template: {
        const FunctionId id{raw(group)};
        return {nameWithin(shownAs(recording.functions()[id], instancesIn(grouping)), 0), moduleLabelOf(recording, id)};
    }
    case Grouping::Module: {
        const Module& module = recording.modules()[ModuleId{raw(group)}];
        return {moduleLabel(module), printable(module.path)};
    }
    case Grouping::Thread:
    case Grouping::Process: {
        const Thread& thread = recording.threads()[ThreadId{raw(group)}];
        const QString pid = QString::number(thread.pid);
        return {threadName(thread), grouping == Grouping::Process ? pid : pid + '/' + QString::number(thread.tid)};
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
    case Grouping::Label: {
        const Label* label = labelOfGroup(recording, group);
        return {printable(nameOfLabel(label)), label ? printable(label->unit) : QString()};
    }
    }
    return {};
}

const char* wordOf(Grouping grouping) {
    static constexpr std::array words{"function", "module", "thread", "process", "cpu",
                                      "file",     "source", "label",  "template"};
    return words.at(raw(grouping));
}

void addFunctionColumns(ColumnTable& table, const Recording& recording, const Getter<FunctionId>& get,
                        Instances instances) {
    const auto of = [&](auto read) {
        return [&recording, get, read](std::size_t entry) { return read(recording, get(entry)); };
    };
    const GroupLabel heading = headingOf(Grouping::Function);
    table.functionName("name", heading.name, get, recording, instances);
    table.field("signature", of([instances](const Recording& in, FunctionId id) {
                    return shownAs(in.functions()[id], instances).uniqueName();
                }));
    table.label("detail", heading.detail, of(moduleLabelOf))
        .withValue(of([](const Recording& in, FunctionId id) { return std::string(in.moduleOf(id).name()); }))
        .withTooltip(of([](const Recording& in, FunctionId id) {
            return printable(in.functions()[id].language == SourceLanguage::Native || in.moduleOf(id).isBinary()
                                 ? in.moduleOf(id).path
                                 : in.functions()[id].file);
        }))
        .atMostLetters(detailLetters)
        .dataKey = "module";
}

void addGroupColumns(ColumnTable& table, const Recording& recording, Grouping grouping, const Getter<GroupId>& get) {
    if (groupsFunctions(grouping)) {
        addFunctionColumns(
            table, recording, [get](std::size_t entry) { return FunctionId{raw(get(entry))}; }, instancesIn(grouping));
        return;
    }
    const auto addLabel = [&](const char* key, QString GroupLabel::* part, bool hasNumbers) -> TableColumn& {
        const auto text = [=, &recording](std::size_t entry) { return labelOf(recording, grouping, get(entry)).*part; };
        TableColumn& column = table.label(key, headingOf(grouping).*part, text).withTooltip(text);
        if (hasNumbers)  // sorts numbers by length first
            column.sortedBy([text](std::size_t entry) { return SortKey{text(entry).rightJustified(40)}; });
        return column;
    };
    const bool isTask = grouping == Grouping::Thread || grouping == Grouping::Process;
    TableColumn& name = addLabel("name", &GroupLabel::name, grouping == Grouping::Processor).stretched();
    if (isTask) {
        name.wrapsTooltip = true;
        name.withTooltip([&recording, get](std::size_t entry) {
            const Thread& thread = recording.threads()[ThreadId{raw(get(entry))}];
            return thread.commandLine.empty() ? threadName(thread) : commandLineText(thread);
        });
    }
    const bool lacksUnits = std::ranges::all_of(recording.labels().all, &std::string::empty, &Label::unit);
    addLabel("detail", &GroupLabel::detail, isTask)
        .atMostLetters(detailLetters)
        .shownIf(grouping != Grouping::Processor && (grouping != Grouping::Label || !lacksUnits));
    addIdentity(table, recording, grouping, get);
}

}  // namespace ember
