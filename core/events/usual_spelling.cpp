#include "core/events/usual_spelling.h"

#include <QHash>

namespace ember {

bool happensOnlyInKernel(const QString& name) {
    return name == "context-switches" || name == "cpu-migrations" || name == "cgroup-switches";
}

QString usualSpelling(const QString& name) {
    static const QHash<QString, QString> spellings{{"cpu-cycles", "cycles"},
                                                   {"branch-instructions", "branches"},
                                                   {"idle-cycles-frontend", "stalled-cycles-frontend"},
                                                   {"idle-cycles-backend", "stalled-cycles-backend"},
                                                   {"cs", "context-switches"},
                                                   {"migrations", "cpu-migrations"},
                                                   {"faults", "page-faults"},
                                                   {"task-clock-msecs", "task-clock"},
                                                   {"cpu-clock-msecs", "cpu-clock"}};
    return spellings.value(name, name);
}

}  // namespace ember
