#include "core/ingest/schedule/recorded_pauses.h"

#include <QRegularExpression>

namespace ember {
namespace {

// Through its control channel, or between the ranges of `--delay 10-20,30-40`.
bool couldBePaused(const Origin& origin) {
    static const QRegularExpression option(R"( (--control[ =]|(-D ?|--delay[ =])\d+-\d+,))");
    QString options;
    for (const std::string& word : origin.options())
        options += ' ' + QString::fromStdString(word);
    return options.contains(option);
}

}  // namespace

void addPauses(Origin& origin, std::vector<LostRange>& losses, BlockSource& blocks) {
    const Metadata& metadata = blocks.metadata;
    if (!couldBePaused(origin) && !metadata.isOfOwnRecorder())
        return;
    const std::optional<std::vector<PauseMark>> marks = blocks.pauseMarks();
    origin.mayHaveUnmarkedPauses = !marks || (!marks->empty() && !metadata.clockReference);
    if (origin.mayHaveUnmarkedPauses)
        return;
    for (const PauseMark mark : *marks) {
        const Nanoseconds lead = metadata.clockReference->wallTime - metadata.clockReference->time;
        const TimeSpan pause{mark.from - lead, mark.to - lead};
        if (pause.first >= pause.last || pause.last > latestTime ||
            (!origin.pauses.empty() && origin.pauses.back().last > pause.first)) {
            origin.mayHaveUnmarkedPauses = true;  // the wall clock was set meanwhile
            continue;
        }
        origin.pauses.push_back(pause);
        if (mark.stopsAllRecords)
            losses.push_back({pause.first, pause.last});
    }
}

}  // namespace ember
