#include "core/formats/heaptrack/heaptrack_traces.h"

#include <ranges>

namespace ember {
namespace {

bool isTranslationUnit(std::string_view path) {
    return std::ranges::any_of(std::array{".c", ".cc", ".cpp", ".cxx"},
                               [&](const char* suffix) { return path.ends_with(suffix); });
}

}  // namespace

bool HeaptrackTraces::addString(std::string_view text) {
    m_strings.emplace_back(text);
    return !text.empty();
}

// `i ADDRESS MODULE [FUNCTION [FILE LINE [FUNCTION FILE LINE]…]]`
bool HeaptrackTraces::addAddress(HeaptrackLine& line) {
    constexpr std::size_t maxFrames = 1000;
    const auto string = [&] { return std::uint32_t(line.number(m_strings.size()).value_or(0)); };
    const bool hasAddress = line.number().has_value();
    Address address{string()};
    while (!line.isAtEnd() && address.frames.size() < maxFrames)
        address.frames.push_back({string(), string(), std::uint32_t(line.number().value_or(0))});
    const bool isValid = hasAddress && line.isAtEnd();
    m_addresses.push_back(isValid ? std::move(address) : Address());
    return isValid;
}

// `t ADDRESS CALLER`
bool HeaptrackTraces::addTrace(HeaptrackLine& line) {
    const std::optional<std::uint64_t> address = line.number(m_addresses.size());
    const std::optional<std::uint64_t> callerNumber = line.number(m_traces.size());
    const auto caller = HeapOwnerId(callerNumber.value_or(0));
    m_traces.add({.address = std::uint32_t(address.value_or(0)),
                  .caller = caller,
                  .root = caller == HeapOwnerId{} ? HeapOwnerId(m_traces.size()) : m_traces[caller].root,
                  .depth = m_traces[caller].depth + 1});
    return address && callerNumber;
}

// heaptrack keeps the innermost 64 frames, of which two or four are its own, and does not mark the cut. Names cannot
// tell it in a stripped program, but only a thread's real start also has shorter stacks.
void HeaptrackTraces::noteAllocationBy(HeapOwnerId owner) {
    constexpr std::uint32_t depthOfCutStacks = 60;
    m_traces[m_traces[owner].root].isThreadStart |= m_traces[owner].depth < depthOfCutStacks;
}

HeaptrackTraces::SourceFiles HeaptrackTraces::sourceFilesOfFunctions() const {
    SourceFiles files;
    for (const Address& address : m_addresses) {
        for (const Frame& frame : address.frames) {
            if (isTranslationUnit(m_strings[frame.file]))
                files.try_emplace({address.module, frame.function}, frame.file);
        }
    }
    return files;
}

// The file says where each line is, not where its function is defined. A line in a header must not split a function.
std::vector<ImportedFrame> HeaptrackTraces::framesOf(const Address& address, const SourceFiles& sourceFiles) const {
    std::vector<ImportedFrame> frames;
    for (const Frame& frame : address.frames | std::views::reverse) {
        if (frame.function == 0)
            continue;
        const std::string& file = m_strings[frame.file];
        const auto known = sourceFiles.find({address.module, frame.function});
        Function function = functionOfSignature(m_strings[frame.function]);
        function.file = known == sourceFiles.end() || isTranslationUnit(file) ? file : m_strings[known->second];
        frames.push_back({std::move(function), file, frame.line});
    }
    return frames;
}

Table<HeapOwnerId, StackId> HeaptrackTraces::addStacksTo(ImportBuilder& builder) const {
    const SourceFiles sourceFiles = sourceFilesOfFunctions();
    ImportedLines lines(builder);
    std::vector<std::optional<LocationId>> locations(m_addresses.size());
    const auto locationOf = [&](std::uint32_t number) {
        const Address& address = m_addresses[number];
        std::optional<LocationId>& location = locations[number];
        if (!location)
            location = lines.location(builder.module(address.module == 0 ? "[unknown]" : m_strings[address.module]),
                                      framesOf(address, sourceFiles));
        return *location;
    };
    const ImportedFrame cut{{.name = std::string(frameNameOf(FrameKind::DepthLimit))}};

    Table<HeapOwnerId, StackId> stacks;
    for (const Trace& trace : m_traces) {
        StackId caller = StackId::Empty;
        if (trace.depth > 1)
            caller = stacks[trace.caller];
        else if (trace.depth == 1 && !trace.isThreadStart)
            caller = builder.stack(StackId::Empty, lines.location(builder.module("[unknown]"), cut));
        stacks.add(builder.stack(caller, locationOf(trace.address)));
    }
    lines.finish();
    return stacks;
}

}  // namespace ember
