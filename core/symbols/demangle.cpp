#include "core/symbols/demangle.h"

#include "core/model/clone_names.h"

#define HAVE_DECL_BASENAME 1
#include <libiberty/demangle.h>

#include <memory>

namespace ember {
namespace {

// The demangler recurses on the symbol, and its back references can double the output at every step.
constexpr std::size_t maxSymbolSize = 8192;
constexpr std::size_t maxNameSize = 65536;
constexpr std::size_t maxDSymbolSize = 1024;

struct NameTooLong : std::exception {};

// Empty on failure. This form of the demanglers keeps its state on the stack, so it can be left by an exception.
std::string demangleWith(decltype(cplus_demangle_v3_callback)* demangler, const std::string& symbol, int options) {
    const auto append = [](const char* piece, std::size_t size, void* name) {
        if (static_cast<std::string*>(name)->append(piece, size).size() > maxNameSize)
            throw NameTooLong();
    };
    std::string name;
    try {
        return demangler(symbol.c_str(), options, append, &name) != 0 ? name : "";
    } catch (const NameTooLong&) {
        return {};
    }
}

Function demangleD(const std::string& symbol) {
    const std::unique_ptr<char, decltype(&std::free)> text(dlang_demangle(symbol.c_str(), DMGL_DLANG), &std::free);
    if (!text)
        return {};
    const std::string signature = text.get();
    int depth = 0;
    for (std::size_t index = signature.rfind(')') + 1; index-- > 0;) {
        depth += int{signature[index] == ')'} - int{signature[index] == '('};
        if (depth == 0)
            return {signature.substr(0, index), signature};
    }
    return {signature};
}

// In Rust's legacy mangling, only the trailing hash tells two closures, or two generic instances, apart.
Function withRustHash(std::string name, std::string_view symbol) {
    constexpr std::size_t tailSize = 20;  // `17h`, 16 digits, `E`
    const std::string_view tail = symbol.substr(symbol.size() - std::min(tailSize, symbol.size()));
    const bool hasHash = symbol.starts_with("_ZN") && tail.starts_with("17h") && tail.ends_with('E');
    std::string signature = hasHash ? name + "::" + std::string(tail.substr(2, tailSize - 3)) : "";
    return {std::move(name), std::move(signature)};
}

// A legacy Rust symbol is also a valid C++ one, so Rust is tried first.
Function demangleAnyLanguage(const std::string& symbol) {
    if (symbol.size() > maxSymbolSize || !symbol.starts_with('_'))
        return {};
    if (std::string name = demangleWith(rust_demangle_callback, symbol, DMGL_RUST); !name.empty())
        return withRustHash(std::move(name), symbol);
    if (symbol.starts_with("_D"))
        return symbol.size() <= maxDSymbolSize ? demangleD(symbol) : Function();
    constexpr int options = DMGL_ANSI | DMGL_NO_RECURSE_LIMIT;  // its own limit refuses names that real code has
    std::string signature = demangleWith(cplus_demangle_v3_callback, symbol, options | DMGL_PARAMS);
    return {demangleWith(cplus_demangle_v3_callback, symbol, options), std::move(signature)};
}

}  // namespace

Function demangle(std::string_view symbol) {
    symbol = symbol.substr(0, symbol.find('@', 1));  // the symbol's version
    const std::string suffix = removeCloneSuffixes(symbol);
    Function function = demangleAnyLanguage(std::string(symbol));
    if (function.name.empty())
        return {std::string(symbol) + suffix};
    if (function.signature == function.name)
        function.signature.clear();
    function.name += suffix;
    if (!function.signature.empty())
        function.signature += suffix;
    return function;
}

}  // namespace ember
