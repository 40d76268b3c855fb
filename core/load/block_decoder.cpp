#include "core/load/block_decoder.h"

namespace ember {
namespace {

Weight weightOf(const Sample& sample, const EventAttr& attr, Anomalies& anomalies) {
    constexpr Nanoseconds second = 1'000'000'000;
    if (attr.fields.has(SampleField::Period))
        return sample.period;
    if (!attr.flags.has(AttrFlag::Frequency))
        return attr.periodOrFrequency;
    if (attr.isClock() && attr.periodOrFrequency > 0)
        return second / attr.periodOrFrequency;
    anomalies.count(Anomaly::UnknownWeights);
    return 1;
}

}  // namespace

DecodedBlock BlockDecoder::decode(const SampleBlock& block) {
    DecodedBlock decoded;
    decoded.samples.reserve(block.samples.size());
    m_stacks.startBlock(block);
    m_lastStack.clear();
    for (const PlacedSample& placed : block.samples) {
        try {
            decodeSample(placed, block.order, decoded);
        } catch (const ReadError&) {
            decoded.anomalies.count(Anomaly::DamagedRecords);
        }
    }
    return decoded;
}

void BlockDecoder::decodeSample(const PlacedSample& placed, std::endian order, DecodedBlock& decoded) {
    using Role = DecodedSample::Role;
    DecodedSample result{.attr = placed.attr, .event = placed.event, .thread = placed.thread};
    if (placed.record->type == RecordType::DeferredCallChain) {
        const DeferredChainRecord record = DeferredChainRecord::read(*placed.record, order);
        result.role = Role::UserFrames;
        result.cookie = record.cookie;
        append(result, m_stacks.readDeferred(placed, record), decoded);
        return;
    }

    const Sample sample = Sample::read(ByteReader(placed.record->body, order), *placed.attr);
    if (sample.soundness != Sample::Soundness::Exact)
        decoded.anomalies.count(sample.soundness == Sample::Soundness::Overlong ? Anomaly::DamagedRecords
                                                                                : Anomaly::UnknownRecords);
    const StackReader::Stack stack = m_stacks.read(placed, sample);
    result.time = sample.head.time;
    result.cpu = static_cast<Cpu>(sample.cpu);
    result.role = stack.cookie ? Role::AwaitsUserFrames : Role::Whole;
    result.cookie = stack.cookie.value_or(0);
    for (ByteReader counters = sample.tail.counters; !counters.atEnd(); ++result.counters)
        decoded.counters.push_back(readCounter(counters, *placed.attr));
    if (result.counters == 0)
        result.weight = weightOf(sample, *placed.attr, decoded.anomalies);
    if (placed.attr->type == EventType::Tracepoint)
        result.payload = decoded.payloads.add(sample.tail.payload);
    result.branches.first = static_cast<std::uint32_t>(decoded.branches.size());
    m_stacks.readBranches(sample.tail.branches, decoded.branches);
    result.branches.count = static_cast<std::uint32_t>(decoded.branches.size()) - result.branches.first;
    append(result, stack.frames, decoded);
}

void BlockDecoder::append(DecodedSample sample, std::span<const LocationId> frames, DecodedBlock& decoded) {
    const auto [keptEnd, firstNew] =
        std::ranges::mismatch(m_lastStack.begin(), m_lastStack.end(), frames.rbegin(), frames.rend());
    m_lastStack.erase(keptEnd, m_lastStack.end());
    sample.keptFrames = static_cast<std::uint32_t>(m_lastStack.size());
    sample.newFrames = static_cast<std::uint32_t>(frames.rend() - firstNew);
    m_lastStack.insert(m_lastStack.end(), firstNew, frames.rend());
    decoded.frames.insert(decoded.frames.end(), m_lastStack.end() - sample.newFrames, m_lastStack.end());
    decoded.samples.push_back(sample);
}

}  // namespace ember
