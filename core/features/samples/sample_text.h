#pragma once

#include "core/features/samples/sample_list.h"
#include "core/table/tables.h"

#include <QString>

namespace ember {

class FieldPrinter;

// Formats the tracepoint fields and data accesses of a list's samples. It must not outlive the list, and is not
// thread-safe.
class SampleFields {
public:
    explicit SampleFields(const SampleList& list);

    std::optional<Bytes> payloadOf(SampleRef sample) const;  // nothing unless it has fields
    std::string textOf(SampleRef sample);                    // as perf prints them; raw bytes from the input
    // The data address and what is known of it; nothing unless it has one.
    std::vector<std::pair<const char*, Value>> accessOf(SampleRef sample) const;

private:
    std::string accessTextOf(SampleRef sample) const;

    const SampleList* m_list;
    Table<EventId, std::shared_ptr<FieldPrinter>> m_printers;  // each made on first use
};

// The samples that have each of the words in their thread, event, fields or stack. Case does not matter.
std::vector<SampleRef> searchSamples(const SampleList& list, const QString& words, const Progress& progress);

// Says how many samples were dropped from an event that is weighted by a field; empty if none.
QString unweighedNote(const Recording& recording, EventId event);

}  // namespace ember
