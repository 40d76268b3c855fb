#include "core/accesses/access_source.h"

#include <algorithm>
#include <array>

namespace ember {
namespace {

// The positions are the same in both byte orders.
struct SourceField {
    unsigned shift = 0;
    unsigned width = 0;

    unsigned largest() const { return (1U << width) - 1; }
    unsigned in(std::uint64_t bits) const { return unsigned(bits >> shift) & largest(); }
};

constexpr SourceField operationField{0, 5};
constexpr SourceField hitField{6, 1};
constexpr SourceField missField{7, 1};
constexpr SourceField levelBitsField{8, 11};
constexpr SourceField hitmField{23, 1};
constexpr SourceField lockedField{25, 1};
constexpr SourceField tlbMissField{28, 1};
constexpr SourceField levelNumberField{33, 4};
constexpr SourceField remoteField{37, 1};
constexpr SourceField peerField{39, 1};
constexpr SourceField hopsField{43, 3};      // 0 if unknown, or else one more than the hops
constexpr SourceField watchedField{52, 12};  // our own

constexpr unsigned unavailableLevel = 15;

struct MemoryLevel {
    const char* name = "";
    bool isRemote = false;
    unsigned hopsPlusOne = 0;
};

std::string nameOf(MemoryLevel level, std::uint64_t bits) {
    std::string name = std::string(level.isRemote ? "Remote " : "") + level.name;
    if (hitField.in(bits) != 0)
        name += " hit";
    else if (missField.in(bits) != 0)
        name += " miss";
    if (level.hopsPlusOne > 0)
        name += " (" + std::to_string(level.hopsPlusOne - 1) + (level.hopsPlusOne == 2 ? " hop)" : " hops)");
    return name;
}

bool hasLevelNumber(std::uint64_t bits) {
    return levelNumberField.in(bits) != 0 && levelNumberField.in(bits) != unavailableLevel;
}

}  // namespace

AccessSource AccessSource::ofSample(std::uint64_t recorded) {
    const AccessSource source{recorded & ((std::uint64_t{1} << watchedField.shift) - 1)};
    return source.isKnown() ? source : AccessSource();
}

AccessSource AccessSource::ofBreakpoint(unsigned operations, std::uint64_t length) {
    return {operations | (std::clamp<std::uint64_t>(length, 1, watchedField.largest()) << watchedField.shift)};
}

unsigned AccessSource::watchedBytes() const {
    return watchedField.in(bits);
}

bool AccessSource::is(Operation operation) const {
    return (operationField.in(bits) & ~1U) == operation;  // the lowest bit is "not available"
}

bool AccessSource::isLocked() const {
    return lockedField.in(bits) != 0;
}

bool AccessSource::isHitm() const {
    return is(Load) && hitmField.in(bits) != 0;
}

bool AccessSource::isFromPeer() const {
    return is(Load) && peerField.in(bits) != 0;
}

bool AccessSource::isKnown() const {
    return operationField.in(bits) > 1 || levelBitsField.in(bits) != 0 || hasLevelNumber(bits);
}

std::string AccessSource::operation() const {
    for (const auto& [kind, word] :
         {std::pair(Load, "load"), {Store, "store"}, {Prefetch, "prefetch"}, {Execute, "execute"}}) {
        if (is(kind))
            return word;
    }
    return {};
}

// Linux 4.14 added a level number beside the bit for each level. Some drivers set only one of the two.
std::string AccessSource::level() const {
    static constexpr std::array byNumber{"",    "L1",       "L2",  "L3",  "L4",    "L2 MHB",  "Memory-side cache",
                                         "L0",  "Uncached", "CXL", "I/O", "Cache", "LFB/MAB", "RAM",
                                         "PMEM"};
    static constexpr std::array<MemoryLevel, levelBitsField.width> byBit{{{"L1"},
                                                                          {"LFB/MAB"},
                                                                          {"L2"},
                                                                          {"L3"},
                                                                          {"RAM"},
                                                                          {"RAM", true, 2},
                                                                          {"RAM", true, 3},
                                                                          {"Cache", true, 2},
                                                                          {"Cache", true, 3},
                                                                          {"I/O"},
                                                                          {"Uncached"}}};
    if (hasLevelNumber(bits))
        return nameOf({byNumber.at(levelNumberField.in(bits)), remoteField.in(bits) != 0, hopsField.in(bits)}, bits);
    std::string names;
    for (unsigned bit = 0; bit < byBit.size(); ++bit) {
        if (((levelBitsField.in(bits) >> bit) & 1U) != 0)
            names += (names.empty() ? "" : " or ") + nameOf(byBit.at(bit), bits);
    }
    return names;
}

std::string AccessSource::text() const {
    std::string all;
    const auto add = [&](const std::string& part, bool holds = true) {
        if (holds && !part.empty())
            all += (all.empty() ? "" : ", ") + part;
    };
    add(operation());
    add(level());
    add("HITM", isHitm());
    add("peer", isFromPeer());
    add("locked", isLocked());
    add("TLB miss", tlbMissField.in(bits) != 0);
    return all;
}

}  // namespace ember
