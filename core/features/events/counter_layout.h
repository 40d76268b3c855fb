#pragma once

#include "core/features/events/machine.h"

namespace ember {

// Which bits of a counter's configuration each term stands for.
class CounterLayout {
public:
    explicit CounterLayout(const QMap<QString, QString>& formats);
    // That of the machine's cores. Where the kernel does not say, as without counters, the usual one of its vendor.
    static CounterLayout ofCores(const Machine& machine);

    QStringList terms() const { return m_bits.keys(); }
    int widthOf(const QString& term) const;  // 0 for one that it lacks

    struct Decoded {
        QList<std::pair<QString, std::uint64_t>> terms;  // those that are not 0, from the lowest bits up
        std::uint64_t strayBits = 0;
    };

    Decoded decode(std::uint64_t config) const;
    // Of the terms that lie in `config`, as those of a raw event do.
    std::uint64_t encode(const QString& term, std::uint64_t value) const;

private:
    struct Bits {
        std::uint64_t mask = 0;
        bool isInConfig = true;  // or in config1, config2…
    };

    QMap<QString, Bits> m_bits;
};

}  // namespace ember
