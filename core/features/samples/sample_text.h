#pragma once

#include "core/features/samples/sample_list.h"

#include <QString>

namespace ember {

class FieldPrinter;

// The fields of a list's samples. It refers to the list, and belongs to one thread at a time.
class SampleFields {
public:
    explicit SampleFields(const SampleList& list);

    std::optional<Bytes> payloadOf(SampleRef sample) const;  // nothing unless it has fields
    std::string textOf(SampleRef sample);                    // bytes from the input, as perf prints them

private:
    const SampleList* m_list;
    Table<EventId, std::shared_ptr<FieldPrinter>> m_printers;  // each made on first use
};

// The samples that have each of the words in their thread, event, fields or stack. Case does not matter.
std::vector<SampleRef> searchSamples(const SampleList& list, const QString& words, const Progress& progress);

// Says how many samples an event that weighs by a field lacks; empty if none.
QString unweighedNote(const Recording& recording, EventId event);

}  // namespace ember
