#pragma once

#include "core/features/source/line_costs.h"
#include "core/query/profile.h"

#include <QStringList>

namespace ember {

// Each line with self cost as `function file:line cost`, the hottest first.
inline QStringList hotLinesOf(const Recording& recording) {
    const Profile profile(recording, {});
    Progress progress;
    QStringList lines;
    for (const LineCost& row : costByLine(WeightedStacks(profile), std::nullopt, progress)) {
        if (row.cost.self > 0 && row.line.number > 0) {
            lines << QString::fromStdString(recording.functions()[row.function].name + ' ' + row.line.file + ':' +
                                            std::to_string(row.line.number) + ' ' + std::to_string(row.cost.self));
        }
    }
    return lines;
}

}  // namespace ember
