#include "core/features/events/counter_layout.h"

#include <bit>

namespace ember {

CounterLayout::CounterLayout(const QMap<QString, QString>& formats) {
    for (const auto& [term, format] : formats.asKeyValueRange()) {
        Bits& bits = m_bits[term];
        bits.isInConfig = format.startsWith("config:");
        for (const QString& range : format.section(':', 1).split(',')) {
            const unsigned last = std::min(range.section('-', -1).toUInt(), 63U);
            for (unsigned bit = range.section('-', 0, 0).toUInt(); bit <= last; ++bit)
                bits.mask |= std::uint64_t{1} << bit;
        }
    }
}

CounterLayout CounterLayout::ofCores(const Machine& machine) {
    for (const auto& [name, pmu] : machine.pmus.asKeyValueRange()) {
        if (name == "cpu" || name == "cpu_core" || name.startsWith("armv"))
            return CounterLayout(pmu.formats);
    }
    if (machine.cpuId.isEmpty())
        return CounterLayout({{"event", "config:0-15"}});
    QMap<QString, QString> formats{{"event", "config:0-7"},
                                   {"umask", "config:8-15"},
                                   {"edge", "config:18"},
                                   {"inv", "config:23"},
                                   {"cmask", "config:24-31"}};
    if (machine.cpuId.startsWith("GenuineIntel"))
        formats["any"] = "config:21";
    else
        formats["event"] = "config:0-7,32-35";
    return CounterLayout(formats);
}

int CounterLayout::widthOf(const QString& term) const {
    return std::popcount(m_bits.value(term).mask);
}

CounterLayout::Decoded CounterLayout::decode(std::uint64_t config) const {
    Decoded decoded{.strayBits = config};
    for (const auto& [term, bits] : m_bits.asKeyValueRange()) {
        if (!bits.isInConfig || (config & bits.mask) == 0)
            continue;
        std::uint64_t value = 0;
        unsigned position = 0;
        for (std::uint64_t rest = bits.mask; rest != 0; rest &= rest - 1)
            value |= ((config >> unsigned(std::countr_zero(rest))) & 1U) << position++;
        decoded.terms.emplace_back(term, value);
        decoded.strayBits &= ~bits.mask;
    }
    std::ranges::stable_sort(decoded.terms, {},
                             [this](const auto& entry) { return std::countr_zero(m_bits[entry.first].mask); });
    return decoded;
}

std::uint64_t CounterLayout::encode(const QString& term, std::uint64_t value) const {
    const Bits bits = m_bits.value(term);
    std::uint64_t config = 0;
    for (std::uint64_t rest = bits.isInConfig ? bits.mask : 0; rest != 0; rest &= rest - 1, value >>= 1U)
        config |= (value & 1U) << unsigned(std::countr_zero(rest));
    return config;
}

}  // namespace ember
