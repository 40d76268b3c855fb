// The three forms of perf stat's output. Each reader takes the lines without their indentation.
#pragma once

#include "core/formats/perf_stat/run_builder.h"

#include <memory>

namespace ember {

class FormReader {
public:
    explicit FormReader(RunBuilder& builder) : m_builder(builder) {}
    virtual ~FormReader() = default;
    Q_DISABLE_COPY_MOVE(FormReader)

    // False for a line that looks like perf's, but cannot be parsed. `index` counts from 0.
    virtual bool take(const QString& line, qsizetype index) = 0;

protected:
    RunBuilder& builder() const { return m_builder; }

private:
    RunBuilder& m_builder;
};

// The first two give null if the lines are not in their form. `lines` must outlive the reader.
std::unique_ptr<FormReader> makeJsonReader(const QStringList& lines, RunBuilder& builder);
std::unique_ptr<FormReader> makeCsvReader(const QStringList& lines, RunBuilder& builder);
std::unique_ptr<FormReader> makeTextReader(const QStringList& lines, RunBuilder& builder);

// Whether it has the text form's header or footer.
bool hasTextFrame(const QStringList& lines);

}  // namespace ember
