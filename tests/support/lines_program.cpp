#include "tests/support/lines_program.h"

#include "core/features/source/code_text.h"
#include "core/query/filter/default_event.h"
#include "core/query/filter/transform.h"
#include "core/query/function_lookup.h"

#include <QFile>

namespace ember {

LinesProgram::LinesProgram(const QString& build)
    : Workshop(R"(mkdir src; cp -p "$programs"/lines.[ch] src
        compile() { ${cc:-gcc} -O2 -g -fno-optimize-sibling-calls -Wl,--build-id -o prog src/lines.c "$@"; }
        )" + build +
               "; record") {}

std::uint32_t LinesProgram::lineOf(const QString& file, const QString& comment) {
    QFile source(EMBER_SOURCE_DIR "/tests/programs/" + file);
    const QString text = source.open(QFile::ReadOnly) ? source.readAll() : QByteArray();
    return text.first(text.indexOf("// " + comment)).count('\n') + 1;
}

Annotation annotationOf(const Recording& recording, const std::string& function, const AnnotateOptions& options,
                        const std::vector<FilterStep>& steps) {
    const Profile profile(recording, {defaultEvent(recording), steps});
    Progress progress;
    return annotate(profile, lookUpFunction(recording, function), options, progress);
}

QStringList instructionsOf(const Annotation& annotation) {
    QStringList texts;
    for (const AssemblyRow& row : annotation.assembly.rows)
        texts.append(instructionText(row, 0).simplified());
    return texts;
}

}  // namespace ember
