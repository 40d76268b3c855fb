#pragma once

#include "core/features/events/machine.h"

namespace ember {

// A PMU's format: the config bits that each term occupies.
class CounterLayout {
public:
    explicit CounterLayout(const QMap<QString, QString>& formats);
    // The core PMU's layout. If sysfs has none, as without counters, the vendor's usual one.
    static CounterLayout ofCores(const Machine& machine);

    QStringList terms() const { return m_bits.keys(); }
    int widthOf(const QString& term) const;  // 0 for an unknown term

    struct Decoded {
        QList<std::pair<QString, std::uint64_t>> terms;  // the nonzero ones, lowest bits first
        std::uint64_t strayBits = 0;
    };

    Decoded decode(std::uint64_t config) const;
    // Only for terms in `config`, as those of a raw event are.
    std::uint64_t encode(const QString& term, std::uint64_t value) const;

private:
    struct Bits {
        std::uint64_t mask = 0;
        bool isInConfig = true;  // or in config1, config2…
    };

    QMap<QString, Bits> m_bits;
};

}  // namespace ember
