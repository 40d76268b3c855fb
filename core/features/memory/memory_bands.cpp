#include "core/features/memory/memory_bands.h"

#include "core/base/tr.h"

namespace ember {

QString bandLabel(const Recording& recording, const MemoryUsage& usage, std::size_t band) {
    const std::vector<MemoryOwnerId>& owners = usage.history.owners;
    return band < owners.size() ? ownerLabel(recording, usage.owners[owners[band]]) : Tr::tr("Other owners");
}

Rgb fillOfBand(const MemoryHistory& history, std::size_t band, Appearance appearance) {
    static constexpr std::array hues{68.0, 245.0, 150.0, 15.0, 300.0, 195.0, 105.0};  // neighbours are far apart
    const bool isLight = appearance == Appearance::Light;
    if (band >= history.owners.size())
        return toRgb({isLight ? 0.86 : 0.48, 0.008, 260});
    return toRgb({isLight ? 0.79 : 0.71, band == 0 ? 0.125 : 0.09, hues.at(band % hues.size())});
}

}  // namespace ember
