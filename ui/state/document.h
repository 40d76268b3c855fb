#pragma once

#include "core/analysis/health.h"
#include "core/analysis/ratio.h"
#include "core/analysis/selection.h"
#include "core/binary/symbol_search.h"

#include <map>
#include <mutex>

namespace ember {

// An open recording, with what no filter changes. Any thread may use it.
class Document {
public:
    // `symbols` is what was asked for this recording alone, beside the user's settings.
    Document(Path path, SymbolSearch symbols, Recording recording)
        : m_path(std::move(path)),
          m_symbols(std::move(symbols)),
          m_recording(std::move(recording)),
          m_ratios(ratiosOf(m_recording)) {}

    const Path& path() const { return m_path; }
    const SymbolSearch& symbols() const { return m_symbols; }
    const Recording& recording() const { return m_recording; }
    const std::vector<Ratio>& ratios() const { return m_ratios; }

    // These are made on first use, which is not for the GUI thread. The latest tree is kept.
    std::shared_ptr<const CallTree> treeFor(const Filter& filter) const;
    const Health& health(EventId event) const;

private:
    Path m_path;
    SymbolSearch m_symbols;
    Recording m_recording;
    std::vector<Ratio> m_ratios;

    mutable std::mutex m_mutex;
    mutable std::map<EventId, Health> m_health;
    mutable std::array<std::shared_ptr<const CallTree>, 2> m_plainTrees;  // with and without inlined frames
    mutable std::shared_ptr<const CallTree> m_latestTree;
    mutable std::vector<FilterStep> m_latestSteps;
};

}  // namespace ember
