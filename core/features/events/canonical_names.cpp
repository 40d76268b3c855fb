#include "core/features/events/canonical_names.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace ember {
namespace {

struct ArmEvent {
    std::uint64_t code;
    const char* name;
    const char* generic;
};

// The architectural Arm events that the kernel's generic events map to.
constexpr std::array armEvents{ArmEvent{0x03, "l1d_cache_refill", "l1-dcache-load-misses"},
                               ArmEvent{0x04, "l1d_cache", "l1-dcache-loads"},
                               ArmEvent{0x05, "l1d_tlb_refill", "dtlb-load-misses"},
                               ArmEvent{0x08, "inst_retired", "instructions"},
                               ArmEvent{0x11, "cpu_cycles", "cycles"},
                               ArmEvent{0x21, "br_retired", "branches"},
                               ArmEvent{0x22, "br_mis_pred_retired", "branch-misses"},
                               ArmEvent{0x23, "stall_frontend", "stalled-cycles-frontend"},
                               ArmEvent{0x24, "stall_backend", "stalled-cycles-backend"},
                               ArmEvent{0x25, "l1d_tlb", "dtlb-loads"},
                               ArmEvent{0x36, "ll_cache_rd", "llc-loads"},
                               ArmEvent{0x37, "ll_cache_miss_rd", "llc-load-misses"}};

}  // namespace

bool happensOnlyInKernel(const QString& name) {
    return name == "context-switches" || name == "cpu-migrations" || name == "cgroup-switches";
}

QString canonicalEventName(const QString& name) {
    static const QHash<QString, QString> spellings{{"cpu-cycles", "cycles"},
                                                   {"branch-instructions", "branches"},
                                                   {"idle-cycles-frontend", "stalled-cycles-frontend"},
                                                   {"idle-cycles-backend", "stalled-cycles-backend"},
                                                   {"cs", "context-switches"},
                                                   {"migrations", "cpu-migrations"},
                                                   {"faults", "page-faults"},
                                                   {"task-clock-msecs", "task-clock"},
                                                   {"cpu-clock-msecs", "cpu-clock"}};
    const auto* arm = std::ranges::find_if(armEvents, [&](const ArmEvent& event) { return name == event.name; });
    return arm == armEvents.end() ? spellings.value(name, name) : arm->generic;
}

QString nameOfArmCode(const QString& code) {
    static const QRegularExpression pattern(R"(^(?:r(?:0x)?([0-9a-f]+)|(?:event|config)=(\w+))(?:,long(?:=1)?)?$)");
    const QRegularExpressionMatch match = pattern.match(code);
    const std::uint64_t number =
        match.hasCaptured(1) ? match.captured(1).toULongLong(nullptr, 16) : match.captured(2).toULongLong(nullptr, 0);
    const auto* arm = std::ranges::find(armEvents, number, &ArmEvent::code);
    return arm == armEvents.end() ? QString() : arm->generic;
}

}  // namespace ember
