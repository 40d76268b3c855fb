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

DecodedSample& appendBlank(const LocatedSample& located, DecodedBlock& decoded) {
    DecodedSample& sample = decoded.samples.emplace_back();
    sample.attr = located.attr;
    sample.event = located.event;
    sample.thread = located.thread;
    return sample;
}

}  // namespace

DecodedBlock BlockDecoder::decode(const SampleBlock& block) {
    DecodedBlock decoded{.follows = block.follows};
    decoded.samples.reserve(block.samples.size());
    decoded.stacks.reserve(m_maxRows);
    m_path = {decoded.stacks.add({})};
    m_stacks.startBlock(block);
    for (const LocatedSample& located : block.samples) {
        if (&block.samples.back() - &located >= lookAhead)
            prefetch(*std::next(&located, lookAhead));
        const auto count = [&](Anomaly anomaly) {
            decoded.anomalies.count(anomaly, 1, block.bytes.offsetOf(*located.record));
        };
        try {
            if (located.record->type != RecordType::Sample) {
                decodeDeferred(located, block.order, decoded);
                continue;
            }
            const Sample sample = Sample::read(ByteReader(located.record->body, block.order), *located.attr);
            if (sample.parseStatus != Sample::ParseStatus::Exact)
                count(sample.parseStatus == Sample::ParseStatus::Overlong ? Anomaly::DamagedRecords
                                                                          : Anomaly::UnknownRecords);
            if (SampledAccess::isRecordedBy(*located.attr)) [[unlikely]]
                decodeAccess(located, sample, block, decoded);
            else
                decodeSample(located, sample, decoded);
        } catch (const ReadError&) {
            count(Anomaly::DamagedRecords);
        }
    }
    decoded.callers = m_callers;
    m_maxRows = std::max(m_maxRows, decoded.stacks.size());
    m_lastFrameCount = decoded.unwoundFrames ? decoded.unwoundFrames->size() : 0;
    return decoded;
}

// The block was evicted from the CPU cache while it waited in the queue.
void BlockDecoder::prefetch(const LocatedSample& located) {
    constexpr std::size_t cacheLine = 64;
    constexpr std::size_t usualChain = 768;  // bytes
    const Bytes body = located.record->body;
    for (std::size_t offset = 0; offset < std::min(body.size(), usualChain); offset += cacheLine)
        __builtin_prefetch(&body[offset]);
    m_stacks.prefetch(located);
}

DecodedSample& BlockDecoder::appendWithCache(const LocatedSample& located, const Sample& sample,
                                             DecodedBlock& decoded) {
    const std::optional<StackReader::Outline> outline = m_stacks.outline(located, sample);
    if (!outline)
        return append(located, m_stacks.read(located, sample), decoded);
    if (!m_callers)
        m_callers = std::make_shared<CallerCache>();
    const auto slot = CallerCache::Slot(outline->fingerprint[0]);
    if (m_callers->fingerprints[slot] == outline->fingerprint[1]) {
        DecodedSample& result = appendBlank(located, decoded);
        result.role = DecodedSample::Role::UsesCache;
        result.slot = slot;
        result.leaf = outline->leaf;
        return result;
    }
    DecodedSample& result = append(located, m_stacks.read(located, sample), decoded);
    if (result.role == DecodedSample::Role::Whole) {
        result.role = DecodedSample::Role::FillsCache;
        result.slot = slot;
        m_callers->fingerprints[slot] = outline->fingerprint[1];
    }
    return result;
}

DecodedSample& BlockDecoder::append(const LocatedSample& located, const StackReader::Stack& stack,
                                    DecodedBlock& decoded) {
    DecodedSample& sample = appendBlank(located, decoded);
    m_path.resize(std::min(m_path.size(), stack.keptFrames + 1));
    if (stack.cookie && located.record->type == RecordType::Sample) {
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
    if (stack.joinedFrames > 0 || !stack.unwound.empty())
        noteUnwinding(stack, decoded);
    return sample;
}

void BlockDecoder::noteUnwinding(const StackReader::Stack& stack, DecodedBlock& decoded) const {
    if (!decoded.unwoundFrames) {
        decoded.unwoundFrames = std::make_shared<std::vector<StackFrame>>();
        decoded.unwoundFrames->reserve(m_lastFrameCount + (m_lastFrameCount / 4));
    }
    std::vector<StackFrame>& frames = *decoded.unwoundFrames;
    decoded.unwound.push_back({std::uint32_t(decoded.samples.size() - 1), stack.joinedFrames,
                               std::uint32_t(frames.size()), std::uint32_t(stack.unwound.size()), stack.sighting});
    frames.insert(frames.end(), stack.unwound.begin(), stack.unwound.end());
}

void BlockDecoder::decodeDeferred(const LocatedSample& located, std::endian order, DecodedBlock& decoded) {
    const DeferredChainRecord record = DeferredChainRecord::read(*located.record, order);
    DecodedSample& result = append(located, m_stacks.readDeferred(located, record), decoded);
    result.role = DecodedSample::Role::UserFrames;
    result.cookie = record.cookie;
}

void BlockDecoder::decodeAccess(const LocatedSample& located, Sample sample, const SampleBlock& block,
                                DecodedBlock& decoded) {
    const SampledAccess access =
        SampledAccess::read(ByteReader(located.record->body, block.order), *located.attr, sample.parseStatus);
    // On x86 a data breakpoint traps after its instruction, so the ip is treated like a return address.
    if (located.attr->isDataBreakpoint() && (block.machine == "x86_64" || block.machine.ends_with("86")))
        sample.head.ip = ProcessAddress{raw(sample.head.ip) - 1};
    decodeSample(located, sample, decoded);
    decoded.samples.back().access = std::uint32_t(decoded.accesses.size());
    decoded.accesses.push_back(access);
}

void BlockDecoder::decodeSample(const LocatedSample& located, const Sample& sample, DecodedBlock& decoded) {
    DecodedSample& result = appendWithCache(located, sample, decoded);
    result.time = sample.head.time;
    result.cpu = static_cast<Cpu>(sample.cpu);
    if (!sample.tail.counters.atEnd()) {
        const std::size_t earlier = decoded.counters.size();
        readCounters(sample.tail.counters, *located.attr, decoded.counters);
        result.counters = static_cast<std::uint32_t>(decoded.counters.size() - earlier);
    }
    if (result.counters == 0)
        result.weight = weightOf(sample, *located.attr, decoded.anomalies);
    if (located.attr->type == EventType::Tracepoint && m_keepsFields)
        result.payload = decoded.payloads.add(sample.tail.payload);
    result.branches.first = static_cast<std::uint32_t>(decoded.branches.size());
    m_stacks.readBranches(sample.tail.branches, decoded.branches);
    result.branches.count = static_cast<std::uint32_t>(decoded.branches.size()) - result.branches.first;
}

}  // namespace ember
