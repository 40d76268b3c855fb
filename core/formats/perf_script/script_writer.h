// Writers for individual samples. They stream, so their memory does not grow with the output.
#pragma once

#include "core/features/samples/sample_list.h"

class QIODevice;

namespace ember {

struct ScriptStyle {
    bool showsStacks = true;  // or else only the leaf
    bool showsPid = false;
    bool showsAddresses = false;  // of data, beside stacks too; other tools then cannot read the weights
    bool showsNanoseconds = false;
};

void writeScript(const SampleList& list, ScriptStyle style, QIODevice& output);  // in `perf script`'s form
void writeSamplesAsJson(const SampleList& list, ScriptStyle style, QIODevice& output);
void writeSamplesAsCsv(const SampleList& list, ScriptStyle style, QIODevice& output);

}  // namespace ember
