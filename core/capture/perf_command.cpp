#include "core/capture/perf_command.h"

#include "core/capture/shell_words.h"

namespace ember {

QString withFolderAndInput(QString line, const RecordSettings& settings) {
    if (!settings.input.isEmpty())
        line += " <" + joinWords({settings.input});
    if (!settings.folder.isEmpty())
        line.prepend(joinWords({"cd", settings.folder}) + " && ");
    return line;
}

}  // namespace ember
