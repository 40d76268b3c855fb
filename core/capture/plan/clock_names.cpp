#include "core/capture/plan/clock_names.h"

#include <QMap>
#include <QRegularExpression>

namespace ember {

std::optional<clockid_t> clockNamed(const QString& name) {
    static const QMap<QString, clockid_t> clocks{{"mono", CLOCK_MONOTONIC},
                                                 {"monotonic", CLOCK_MONOTONIC},
                                                 {"raw", CLOCK_MONOTONIC_RAW},
                                                 {"monotonic_raw", CLOCK_MONOTONIC_RAW},
                                                 {"real", CLOCK_REALTIME},
                                                 {"realtime", CLOCK_REALTIME},
                                                 {"boot", CLOCK_BOOTTIME},
                                                 {"boottime", CLOCK_BOOTTIME},
                                                 {"tai", CLOCK_TAI}};
    const QString word = name.toLower().remove(QRegularExpression("^clock_"));
    return clocks.contains(word) ? std::optional(clocks[word]) : std::nullopt;
}

}  // namespace ember
