#pragma once

#include "core/base/error.h"
#include "core/model/code.h"

namespace ember {

// Stands in for a module's code that is not available, and gives the reason.
class AbsentCode final : public ModuleCode {
public:
    explicit AbsentCode(QString reason) : m_reason(std::move(reason)) {}

    CodeFrames framesAt(std::span<const ModuleOffset> offsets, const Progress&) override {
        CodeFrames frames;
        frames.chains.resize(offsets.size());
        return frames;
    }
    std::vector<CodePiece> functionAt(ModuleOffset) override { throw Error(m_reason); }
    std::optional<ModuleOffset> offsetOf(std::uint64_t) const override { return std::nullopt; }

private:
    QString m_reason;
};

}  // namespace ember
