#include "core/capture/stream/chain_writer.h"

#include "core/rings/record_writer.h"
#include "core/rings/stream_header.h"

namespace ember {
namespace {

constexpr std::size_t spareWords = 4;  // for two markers, an ip and the end

std::uint64_t endWordOf(FrameKind gap) {
    return std::ranges::find(unwoundChainEnds, gap) - unwoundChainEnds.begin() + 1;
}

// How many frames still fit into a record of that size.
std::size_t roomAfter(std::size_t size) {
    return std::max((RecordWriter::maxSize - std::min(size, RecordWriter::maxSize)) / 8, spareWords) - spareWords;
}

// Readers take one from each caller's address, to get from the return address into the call.
void addCallers(ByteWriter& out, StackFrames callers) {
    for (const StackFrame& frame : callers)
        out.add(frame.code + 1);
}

void setWord(std::string& bytes, std::size_t offset, auto value) {
    std::memcpy(&bytes[offset], &value, sizeof value);
}

struct ChainPlace {
    std::size_t start = 0;
    std::size_t callers = 0;  // of the innermost user frame
    std::size_t end = 0;
};

// The chain's kernel frames stay.
ChainPlace appendSample(std::string& output, const LocatedSample& located, UnwoundStack stack) {
    const std::string_view body = asText(located.record->body);
    const SampleLayout layout = SampleLayout::of(ByteReader(located.record->body), *located.attr);
    const auto part = [&](std::size_t from, std::size_t to) { return body.substr(from, to - from); };
    RecordWriter record(output, RecordType::Sample, located.record->misc);
    record.bytes(part(0, layout.chain));
    const std::size_t chainStart = output.size();
    const std::string_view chain = part(layout.chain, layout.afterChain);
    const std::size_t kept = 8 + userPartOf(ByteReader(asBytes(chain.substr(8))));
    record.bytes(chain.substr(0, kept));

    if (const std::size_t room =
            roomAfter(body.size() + 8 - (layout.afterStack - layout.registers) - (chain.size() - kept));
        stack.frames.size() > room)
        stack = {stack.frames.first(room), FrameKind::DepthLimit};
    if (!stack.frames.empty() || stack.gap)
        record.add(CallChainContext::User);
    const std::size_t callers = output.size() + 8;
    if (!stack.frames.empty())
        addCallers(record.add(stack.frames.front().code), stack.frames.subspan(1));
    else if (stack.gap && located.isInUserCode())
        record.add(located.ip);
    if (stack.gap)
        record.add(endWordOf(*stack.gap));
    const std::size_t chainEnd = output.size();
    setWord(output, chainStart, std::uint64_t{((chainEnd - chainStart) / 8) - 1});
    record.bytes(part(layout.afterChain, layout.registers)).bytes(body.substr(layout.afterStack));
    return {chainStart, callers, chainEnd};
}

}  // namespace

ChainWriter::ChainWriter() {
    ByteWriter(m_pieces.back().finished).add(perfDataMagic, std::uint64_t{pipeHeaderSize});
}

void ChainWriter::copy(const Record& record) {
    std::string& output = m_pieces.back().finished;
    if (record.type == RecordType::TracingData) {
        RecordWriter(output, record.type).add(std::uint32_t(record.body.size())).pad();
        output += asText(record.body);
    } else {
        RecordWriter(output, record.type, record.misc).bytes(asText(record.body));
    }
}

void ChainWriter::writeCommandLine(std::span<const std::string> words) {
    m_pieces.back().finished += commandLineRecord(words);
}

void ChainWriter::rewriteAttr(const Record& record) {
    ByteReader reader(record.body);
    const EventAttr read = EventAttr::readSized(reader);
    if (isTwin(read))
        return;
    std::string body(asText(record.body));
    if (read.hasStackCopies()) {
        perf_event_attr attr{};
        const std::size_t size = std::min(sizeof attr, body.size() - reader.left());
        std::memcpy(&attr, body.data(), size);
        attr.sample_type &= ~std::uint64_t{PERF_SAMPLE_REGS_USER | PERF_SAMPLE_STACK_USER};
        attr.sample_regs_user = 0;
        attr.exclude_callchain_user = false;
        attr.sample_max_stack = unwoundChainMark;
        std::memcpy(body.data(), &attr, size);
    }
    copy({record.type, record.misc, asBytes(body)});
}

void ChainWriter::write(const LocatedSample& located, UnwoundStack stack) {
    appendSample(m_pieces.back().finished, located, stack);
}

std::uint64_t ChainWriter::hold(const LocatedSample& located, UnwoundStack stack) {
    Piece& piece = m_pieces.emplace_back(Piece{.isHeld = true, .since = std::chrono::steady_clock::now()});
    const ChainPlace chain = appendSample(piece.sample, located, stack);
    std::tie(piece.chainStart, piece.callersStart, piece.chainEnd) = std::tie(chain.start, chain.callers, chain.end);
    return m_firstTicket + m_pieces.size() - 1;
}

void ChainWriter::replaceCallers(std::uint64_t ticket, StackFrames callers) {
    Piece& piece = m_pieces.at(ticket - m_firstTicket);
    const std::size_t end = piece.chainEnd - 8;
    std::string words;
    ByteWriter out(words);
    addCallers(out,
               callers.first(std::min(callers.size(), roomAfter(piece.sample.size() - (end - piece.callersStart)))));
    replaceInChain(piece, piece.callersStart, end, words);
}

// The callers take the place of the chain's last word, which says that it is cut.
void ChainWriter::release(const StackJoiner::Verdict& verdict) {
    Piece& piece = m_pieces.at(verdict.ticket - m_firstTicket);
    piece.isHeld = false;
    if (verdict.callers.empty() || verdict.callers.size() > roomAfter(piece.sample.size()))
        return;
    std::string callers;
    ByteWriter out(callers);
    if (!verdict.isCertain)
        out.add(CallChainContext::User);
    addCallers(out, verdict.callers);
    replaceInChain(piece, piece.chainEnd - 8, piece.chainEnd, callers);
}

void ChainWriter::replaceInChain(Piece& piece, std::size_t from, std::size_t to, std::string_view words) {
    piece.sample.replace(from, to - from, words);
    piece.chainEnd += words.size() - (to - from);
    setWord(piece.sample, piece.chainStart, std::uint64_t{((piece.chainEnd - piece.chainStart) / 8) - 1});
    setWord(piece.sample, offsetof(perf_event_header, size), std::uint16_t(piece.sample.size()));
}

std::optional<std::chrono::steady_clock::time_point> ChainWriter::heldSince() const {
    const auto held = std::ranges::find(m_pieces, true, &Piece::isHeld);
    return held == m_pieces.end() ? std::nullopt : std::optional(held->since);
}

void ChainWriter::takeInto(std::string& output) {
    for (; !m_pieces.front().isHeld; m_pieces.pop_front(), ++m_firstTicket) {
        Piece& piece = m_pieces.front();
        output.append(piece.sample).append(piece.finished);
        if (m_pieces.size() == 1) {
            piece.sample.clear();
            piece.finished.clear();
            return;
        }
    }
}

}  // namespace ember
