#pragma once

#include "core/ingest/user_stack.h"

#include <deque>

namespace ember {

// A sample that has only a large stack copy, for the sake of another sample of the same instant.
inline bool isTwin(const EventAttr& attr) {
    return attr.hasStackCopies() && !attr.fields.has(SampleField::CallChain);
}

struct UnwoundStack {
    StackFrames frames;  // each with its address as its code
    std::optional<FrameKind> gap;
};

// Writes a stream in which call chains take the place of stack copies; see unwound_chain.h. It keeps the order of the
// records, so all that follows a sample whose callers are still being looked for waits with it.
class ChainWriter {
public:
    ChainWriter();

    void copy(const Record& record);
    void writeCommandLine(std::span<const std::string> words);  // the recorder's
    // An attr, as it must be for samples with chains. A twin's is dropped.
    void rewriteAttr(const Record& record);
    void write(const LocatedSample& located, UnwoundStack stack);
    // For a stack with a gap at its root. Returns the ticket with which `release` completes it.
    std::uint64_t hold(const LocatedSample& located, UnwoundStack stack);
    void replaceCallers(std::uint64_t ticket, StackFrames callers);  // of the innermost user frame
    void release(const StackJoiner::Verdict& verdict);

    // When the oldest sample that is still held came in.
    std::optional<std::chrono::steady_clock::time_point> heldSince() const;
    // Appends what nothing holds back.
    void takeInto(std::string& output);

private:
    // A sample that may be held, and the finished records that follow it.
    struct Piece {
        std::string finished;
        bool isHeld = false;
        std::chrono::steady_clock::time_point since;
        std::string sample;          // while it is held, with the frames that it has
        std::size_t chainStart = 0;  // in that
        std::size_t callersStart = 0;
        std::size_t chainEnd = 0;
    };

    static void replaceInChain(Piece& piece, std::size_t from, std::size_t to, std::string_view words);

    std::deque<Piece> m_pieces{1};
    std::uint64_t m_firstTicket = 0;
};

}  // namespace ember
