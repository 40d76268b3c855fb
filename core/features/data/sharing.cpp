#include "core/features/data/sharing.h"

#include "core/base/tr.h"
#include "core/features/data/sharing_evidence.h"

namespace ember {
namespace {

struct SharingKind {
    Sharing sharing{};
    const char* word = "";
    bool isContended = false;
    const char* title = "";
    const char* explanation = "";
};

// From the least to the most worth a look.
constexpr std::array sharingKinds{
    SharingKind{Sharing::OneThread, "one-thread", false, "",
                QT_TRANSLATE_NOOP("ember::Tr", "Only one thread was sampled on this cache line.")},
    SharingKind{
        Sharing::InTurn, "in-turn", false, QT_TRANSLATE_NOOP("ember::Tr", "Not concurrent"),
        QT_TRANSLATE_NOOP("ember::Tr",
                          "The threads used this cache line one after another, so they did not contend for it.")},
    SharingKind{
        Sharing::ReadOnly, "read-only", false, QT_TRANSLATE_NOOP("ember::Tr", "Read-only"),
        QT_TRANSLATE_NOOP(
            "ember::Tr",
            "Only loads were sampled while threads shared this cache line, so each core can keep its own copy.")},
    SharingKind{Sharing::LongTurns, "long-turns", false, QT_TRANSLATE_NOOP("ember::Tr", "Rarely contended"),
                QT_TRANSLATE_NOOP("ember::Tr",
                                  "The threads took long turns at this cache line, so they rarely contended for "
                                  "it. If they had to share a CPU, record again with a CPU for each.")},
    SharingKind{Sharing::UnknownWrites, "unknown-writes", false, QT_TRANSLATE_NOOP("ember::Tr", "Cannot tell"),
                QT_TRANSLATE_NOOP(
                    "ember::Tr",
                    "Several threads use this cache line, but the samples do not show which of them write to it.")},
    SharingKind{
        Sharing::TooFewSamples, "too-few-samples", false, QT_TRANSLATE_NOOP("ember::Tr", "Cannot tell"),
        QT_TRANSLATE_NOOP(
            "ember::Tr",
            "Several threads use this cache line, but there are too few samples to tell true from false sharing.")},
    SharingKind{Sharing::TrueOrFalse, "true-or-false", true, QT_TRANSLATE_NOOP("ember::Tr", "True or false sharing"),
                QT_TRANSLATE_NOOP("ember::Tr", "True or false sharing: the threads contend for this cache line.")},
    SharingKind{Sharing::True, "true", true, QT_TRANSLATE_NOOP("ember::Tr", "True sharing"),
                QT_TRANSLATE_NOOP("ember::Tr", "True sharing: one thread writes data that another uses. Padding will "
                                               "not help; share less, or write less often.")},
    SharingKind{Sharing::TrueAndFalse, "true-and-false", true, QT_TRANSLATE_NOOP("ember::Tr", "True and false sharing"),
                QT_TRANSLATE_NOOP("ember::Tr", "True and false sharing: the threads share some offsets, and keep "
                                               "others to themselves. Move those to separate cache lines.")},
    SharingKind{Sharing::False, "false", true, QT_TRANSLATE_NOOP("ember::Tr", "False sharing"),
                QT_TRANSLATE_NOOP("ember::Tr",
                                  "False sharing: the threads use different offsets, yet each write takes the "
                                  "cache line from the others. Move the data to separate cache lines.")}};

const SharingKind& kindOf(Sharing sharing) {
    return *std::ranges::find(sharingKinds, sharing, &SharingKind::sharing);
}

Sharing sharingInTurns(const SharingEvidence& evidence) {
    constexpr std::uint64_t clearTurn = 20;  // samples for each handover; shorter turns may be chance
    if (evidence.handovers == 0)
        return Sharing::OneThread;
    if (evidence.hasLongTurns)
        return Sharing::LongTurns;
    return evidence.handovers * clearTurn <= evidence.samples ? Sharing::InTurn : Sharing::TooFewSamples;
}

SharingVerdict verdictFrom(const SharingEvidence& evidence, bool seesStores) {
    if (!evidence.isConcurrent)
        return {sharingInTurns(evidence)};
    // A rare writer among busy readers shows only in the overall footprints.
    const ByteOverlap& overlap = evidence.usual.isKnown() ? evidence.usual : evidence.overall;
    if (overlap.hasSameBytes)
        return {overlap.hasOwnBytes ? Sharing::TrueAndFalse : Sharing::True};
    if (overlap.isKnown())
        return {overlap.hasOwnBytes ? Sharing::False : Sharing::TrueOrFalse, overlap.watchedBytes};
    if (evidence.hasWriter)
        return {Sharing::TooFewSamples};
    return {seesStores && !evidence.hasHiddenWrites ? Sharing::ReadOnly : Sharing::UnknownWrites};
}

}  // namespace

const char* SharingVerdict::word() const {
    return kindOf(sharing).word;
}

QString SharingVerdict::title() const {
    return sharing == Sharing::OneThread ? QString() : Tr::tr(kindOf(sharing).title);
}

QString SharingVerdict::explanation() const {
    QStringList sentences{Tr::tr(kindOf(sharing).explanation)};
    if (watchedBytes > 0)
        sentences << Tr::tr("Several threads use the same %1 watched bytes, and a breakpoint does not say which of "
                            "them. To tell, watch the first byte of each member: “-e mem:ADDRESS/1:w”.")
                         .arg(watchedBytes);
    return sentences.join(' ');
}

bool SharingVerdict::isContended() const {
    return kindOf(sharing).isContended;
}

int SharingVerdict::urgency() const {
    return int(&kindOf(sharing) - sharingKinds.data());
}

std::uint64_t cacheLineSizeOf(const Origin& origin) {
    if (origin.architecture.starts_with("s390"))
        return longestCacheLine;
    return origin.architecture.starts_with("ppc64") ? 128 : 64;
}

SharingJudge::SharingJudge(const Recording& recording, const AccessList& list)
    : m_firstRows(firstRowsOf(recording.threads())), m_seesStores(list.all.stores > 0) {}

SharingVerdict SharingJudge::judge(std::span<const Access> accesses, std::uint64_t lineSize) const {
    return verdictFrom(SharingEvidence::of(accesses, lineSize, m_firstRows), m_seesStores);
}

}  // namespace ember
