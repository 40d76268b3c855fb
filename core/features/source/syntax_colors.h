#pragma once

#include "core/base/file.h"
#include "core/base/progress.h"

#include <QStringList>

#include <vector>

namespace ember {

enum class Token : std::uint8_t { Keyword, Type, Comment, Text, Number, Directive };

struct TokenSpan {
    int start = 0;
    int length = 0;
    Token token{};

    bool operator==(const TokenSpan&) const = default;
};

// The spans of each line, by GNU source-highlight, which takes about a second for ten thousand lines.
// Empty if that is not installed, or does not know the language of such a file.
std::vector<std::vector<TokenSpan>> findTokens(const QStringList& lines, const Path& file, const Progress& progress);

}  // namespace ember
