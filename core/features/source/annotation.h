#pragma once

#include "core/features/source/jump_layout.h"
#include "core/features/source/line_costs.h"
#include "core/features/source/source_text.h"

namespace ember {

struct AnnotatedFile {
    SourceFile file;
    SourceText text;
    std::map<std::uint32_t, CodeCost> lines;  // the lines with code of the function, with or without a cost
    CodeCost cost;
};

// One function with its costs, line by line and instruction by instruction.
struct Annotation {
    FunctionId function{};
    std::vector<EventId> events;  // the columns of each CodeCost
    CodeCost whole;
    std::vector<AnnotatedFile> files;  // by descending total; none without debug information
    CodeCost withoutLine;
    Assembly assembly;
    JumpLayout jumps;
    std::vector<LineCost> ownCallers;  // only for code that is not the user's

    // In the first event; 0 if that is exact.
    Cost varianceOf(const CodeCost& cost) const {
        return cost.byEvent.size() > events.size() ? cost.byEvent.back() : Cost();
    }
};

struct AnnotateOptions {
    SourceSearch sources;
    AssemblySyntax syntax = AssemblySyntax::Att;
};

// Throws an Error for a recording that has only function names.
Annotation annotate(const Profile& profile, FunctionId function, const AnnotateOptions& options, Progress& progress);

Error noCodeError();  // the Error that `annotate` throws

}  // namespace ember
