#pragma once

#include "core/features/source/annotation.h"
#include "core/table/tables.h"

namespace ember {

// An annotation as machine-readable tables and as text.
struct AnnotationReport {
    const Recording& recording;
    const Annotation& annotation;

    DataTable files() const;
    DataTable lines() const;  // all of the function's, in each file
    DataTable calls() const;  // a row for each line and callee
    DataTable instructions() const;

    struct Style {
        std::optional<std::size_t> context;  // the rows to show around each that has a cost; nothing shows all
        qsizetype nameLength = 0;
    };

    QString sourceText(const AnnotatedFile& file, const Style& style) const;
    QString assemblyText(const Style& style) const;
};

}  // namespace ember
