#include "core/ingest/block_decoder.h"

namespace ember {
namespace {

constexpr int lookAhead = 2;  // samples

Weight weightOf(const Sample& sample, const EventAttr& attr, Anomalies& anomalies) {
    constexpr Nanoseconds second = 1'000'000'000;
    if (attr.fields.has(SampleField::Period) || attr.hasOffCpuPayload())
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
    decoded.stacks.reserve(m_mostRows);
    m_path = {decoded.stacks.add({})};
    m_stacks.startBlock(block);
    for (const PlacedSample& placed : block.samples) {
        if (&block.samples.back() - &placed >= lookAhead)
            prefetch(*std::next(&placed, lookAhead));
        const auto count = [&](Anomaly anomaly) {
            decoded.anomalies.count(anomaly, 1, block.bytes.offsetOf(*placed.record));
        };
        try {
            if (placed.record->type != RecordType::Sample) {
                decodeDeferred(placed, block.order, decoded);
                continue;
            }
            const Sample sample = Sample::read(ByteReader(placed.record->body, block.order), *placed.attr);
            if (sample.soundness != Sample::Soundness::Exact)
                count(sample.soundness == Sample::Soundness::Overlong ? Anomaly::DamagedRecords
                                                                      : Anomaly::UnknownRecords);
            decodeSample(placed, sample, decoded);
        } catch (const ReadError&) {
            count(Anomaly::DamagedRecords);
        }
    }
    m_mostRows = std::max(m_mostRows, decoded.stacks.size());
    return decoded;
}

// The block was evicted from the CPU cache while it waited in the queue.
void BlockDecoder::prefetch(const PlacedSample& placed) {
    constexpr std::size_t cacheLine = 64;
    constexpr std::size_t usualChain = 768;  // bytes
    const Bytes body = placed.record->body;
    for (std::size_t offset = 0; offset < std::min(body.size(), usualChain); offset += cacheLine)
        __builtin_prefetch(&body[offset]);
    m_stacks.prefetch(placed);
}

DecodedSample& BlockDecoder::append(const PlacedSample& placed, const StackReader::Stack& stack,
                                    DecodedBlock& decoded) {
    DecodedSample& sample = decoded.samples.emplace_back();
    sample.attr = placed.attr;
    sample.event = placed.event;
    sample.thread = placed.thread;
    m_path.resize(std::min(m_path.size(), stack.keptFrames + 1));
    if (stack.cookie && placed.record->type == RecordType::Sample) {
        sample.role = DecodedSample::Role::AwaitsUserFrames;
        sample.cookie = *stack.cookie;
        sample.kernelFrames = static_cast<std::uint32_t>(stack.frames.size());
        decoded.kernelFrames.insert(decoded.kernelFrames.end(), stack.frames.rbegin(), stack.frames.rend());
        return sample;
    }
    StackId row = m_path.back();
    for (std::size_t left = stack.frames.size() + 1 - m_path.size(); left > 0; --left) {
        row = decoded.stacks.add({row, stack.frames[left - 1]});
        m_path.push_back(row);
    }
    sample.stack = row;
    return sample;
}

void BlockDecoder::decodeDeferred(const PlacedSample& placed, std::endian order, DecodedBlock& decoded) {
    const DeferredChainRecord record = DeferredChainRecord::read(*placed.record, order);
    DecodedSample& result = append(placed, m_stacks.readDeferred(placed, record), decoded);
    result.role = DecodedSample::Role::UserFrames;
    result.cookie = record.cookie;
}

void BlockDecoder::decodeSample(const PlacedSample& placed, const Sample& sample, DecodedBlock& decoded) {
    DecodedSample& result = append(placed, m_stacks.read(placed, sample), decoded);
    result.time = sample.head.time;
    result.cpu = static_cast<Cpu>(sample.cpu);
    if (!sample.tail.counters.atEnd()) {
        const std::size_t earlier = decoded.counters.size();
        readCounters(sample.tail.counters, *placed.attr, decoded.counters);
        result.counters = static_cast<std::uint32_t>(decoded.counters.size() - earlier);
    }
    if (result.counters == 0)
        result.weight = weightOf(sample, *placed.attr, decoded.anomalies);
    if (placed.attr->type == EventType::Tracepoint && m_keepsFields)
        result.payload = decoded.payloads.add(sample.tail.payload);
    result.branches.first = static_cast<std::uint32_t>(decoded.branches.size());
    m_stacks.readBranches(sample.tail.branches, decoded.branches);
    result.branches.count = static_cast<std::uint32_t>(decoded.branches.size()) - result.branches.first;
}

}  // namespace ember
