#pragma once

#include "core/features/compare/alignment.h"
#include "core/features/health/health.h"
#include "core/features/ratios/ratio.h"
#include "core/query/filter/selection.h"
#include "core/symbols/symbol_search.h"

#include <map>
#include <mutex>

namespace ember {

// What was opened, as it was loaded.
struct OpenedRecording {
    std::vector<Path> paths;  // several if it is merged
    SymbolSearch symbols;     // what was asked for this recording alone, beside the user's settings
    Recording recording;
};

// An open recording, perhaps with one to compare it with, and what no filter changes. Any thread may use it.
class Document {
public:
    Document(Path path, SymbolSearch symbols, Recording recording)
        : Document({{std::move(path)}, std::move(symbols), std::move(recording)}, std::nullopt) {}
    Document(OpenedRecording opened, std::optional<OpenedRecording> baseline);

    const OpenedRecording& opened() const { return m_opened; }
    const Path& path() const { return m_opened.paths.front(); }
    const SymbolSearch& symbols() const { return m_opened.symbols; }
    // What the views show. With a baseline, it also has the functions and stacks of that.
    const Recording& recording() const { return m_pair ? m_pair->after : m_opened.recording; }
    const std::optional<OpenedRecording>& baseline() const { return m_baseline; }
    const std::optional<AlignedPair>& pair() const { return m_pair; }
    const std::vector<Ratio>& ratios() const { return m_ratios; }

    // These are made on first use, which is not for the GUI thread. The latest tree is kept.
    std::shared_ptr<const CallTree> treeFor(const Filter& filter) const;
    const Health& health(EventId event) const;

private:
    OpenedRecording m_opened;
    std::optional<OpenedRecording> m_baseline;
    std::optional<AlignedPair> m_pair;
    std::vector<Ratio> m_ratios;

    mutable std::mutex m_mutex;
    mutable std::map<EventId, Health> m_health;
    mutable std::array<std::shared_ptr<const CallTree>, 2> m_plainTrees;  // with and without inlined frames
    mutable std::shared_ptr<const CallTree> m_latestTree;
    mutable std::vector<FilterStep> m_latestSteps;
};

}  // namespace ember
