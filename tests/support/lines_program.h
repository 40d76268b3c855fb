#pragma once

#include "core/features/source/annotation.h"
#include "tests/support/workshop.h"

namespace ember {

// tests/programs/lines.c, copied to `src`, built there into `prog`, and recorded.
class LinesProgram : public Workshop {
public:
    // `build` may use `compile [OPTION…]`.
    explicit LinesProgram(const QString& build = "compile");

    // The line of the original that ends in this comment.
    static std::uint32_t lineOf(const QString& file, const QString& comment);
};

Annotation annotationOf(const Recording& recording, const std::string& function, const AnnotateOptions& options = {},
                        const std::vector<FilterStep>& steps = {});

// Each instruction's text, with the name of its target.
QStringList instructionsOf(const Annotation& annotation);

}  // namespace ember
