#include "core/symbols/dwarf/die_names.h"

#include "core/symbols/demangle.h"

#include <algorithm>

namespace ember {
namespace {

constexpr const char* lambdaName = "{lambda}";

// Only the declaration stands inside its namespace or class.
Dwarf_Die declarationOf(Dwarf_Die die) {
    for (int step = 0; step < maxIndirections; ++step) {
        if (!followOrigin(die))
            break;
    }
    return die;
}

const char* linkageNameOf(Dwarf_Die die) {
    const char* name = inheritedText(die, DW_AT_linkage_name);
    return name ? name : inheritedText(die, DW_AT_MIPS_linkage_name);
}

// Empty for a scope that is not part of a name, such as a block.
std::string_view scopeNameOf(Dwarf_Die scope) {
    const char* name = inheritedText(scope, DW_AT_name);
    switch (dwarf_tag(&scope)) {
    case DW_TAG_namespace:
        return name ? name : "(anonymous namespace)";
    case DW_TAG_class_type:
    case DW_TAG_structure_type:
    case DW_TAG_union_type:
    case DW_TAG_subprogram:
        return name ? name : lambdaName;  // or an unnamed class, but those seldom have functions
    default:
        return {};
    }
}

bool hasScopedNames(Dwarf_Die unit) {
    const int language = dwarf_srclang(&unit);
    return language != DW_LANG_C89 && language != DW_LANG_C && language != DW_LANG_C99 && language != DW_LANG_C11 &&
           language != DW_LANG_Go;
}

// Whether another unit may have another function of this name. Rust's and Go's names include their packages.
bool isStatic(Dwarf_Die die) {
    Dwarf_Attribute attribute;
    Dwarf_Die unit;
    bool isExternal = false;
    dwarf_formflag(inheritedAttribute(die, DW_AT_external, attribute), &isExternal);
    const int language = isExternal ? 0 : dwarf_srclang(dwarf_diecu(&die, &unit, nullptr, nullptr));
    return !isExternal && language != DW_LANG_Rust && language != DW_LANG_Go;
}

}  // namespace

std::optional<FunctionId> DieNames::functionOf(Dwarf_Die die, const SymbolFunction* symbol) {
    follow(die, DW_AT_abstract_origin);  // which all copies of a function share
    const auto [known, isNew] = m_functions.try_emplace({die.addr, symbol});
    if (isNew)
        known->second = identify(die, symbol);
    return known->second;
}

// A static function is identified by its definition's line, so all copies of one from a header are merged.
std::optional<FunctionId> DieNames::identify(Dwarf_Die die, const SymbolFunction* symbol) {
    std::optional<Function> function = symbol ? symbol->function : name(die);
    if (!function)
        return std::nullopt;
    if (Dwarf_Die unit; dwarf_srclang(dwarf_diecu(&die, &unit, nullptr, nullptr)) == DW_LANG_Go)
        function->language = SourceLanguage::Go;
    const FileLine definition = m_lines ? definitionOf(die) : FileLine();
    if (definition.file == SourceFileId::Unknown)
        return m_names.fromFunction(*function, symbol ? std::string_view(symbol->scope) : "");
    const FunctionId id = m_names.fromFunction(
        *function, isStatic(die) ? std::to_string(raw(definition.file)) + ':' + std::to_string(definition.number) : "");
    if (Function& named = m_names.functions[id]; named.line == 0) {
        named.file = m_names.files[definition.file].path;
        named.line = definition.number;
    }
    return id;
}

// GCC gives a lambda's call operator no file, but does give one to the class around it.
FileLine DieNames::definitionOf(Dwarf_Die die) {
    FileLine line = m_lines->ofDeclaration(die);
    for (auto scopes = line.file == SourceFileId::Unknown ? scopesOf(die) : std::vector<Dwarf_Die>();
         line.file == SourceFileId::Unknown && !scopes.empty(); scopes.pop_back())
        line = m_lines->ofDeclaration(scopes.back());
    return line;
}

std::optional<Function> DieNames::name(Dwarf_Die die) {
    // A linkage name that is not mangled is an internal alias, such as glibc's `__GI_memcpy`.
    const char* linkageName = linkageNameOf(die);
    const std::string_view symbol = linkageName ? linkageName : "";
    if (isMangled(symbol)) {
        const auto [known, isNew] = m_demangled.try_emplace(symbol);
        return isNew ? known->second = demangle(symbol) : known->second;
    }
    const char* plainName = inheritedText(die, DW_AT_name);
    if (!plainName)
        return std::nullopt;
    std::string qualified;
    std::string positions;  // the positions of the enclosing lambdas, which alone tell them apart
    for (Dwarf_Die scope : scopesOf(die)) {
        if (int line = 0; scopeNameOf(scope) == lambdaName && dwarf_decl_line(&scope, &line) == 0)
            positions += " [line " + std::to_string(line) + ']';
        if (const std::string_view scopeName = scopeNameOf(scope); !scopeName.empty())
            qualified.append(scopeName) += "::";
    }
    qualified += plainName;
    return Function{qualified, positions.empty() ? "" : qualified + positions};
}

// A DIE has no parent link, but children are stored in order, so the path from the root can be searched.
std::vector<Dwarf_Die> DieNames::scopesOf(Dwarf_Die die) {
    Dwarf_Die declaration = declarationOf(die);
    Dwarf_Die unit;
    if (!dwarf_diecu(&declaration, &unit, nullptr, nullptr) || !hasScopedNames(unit))
        return {};
    std::vector<Dwarf_Die> scopes;
    for (;;) {
        const std::vector<Dwarf_Die>& children = childrenOf(scopes.empty() ? unit : scopes.back());
        const auto after = std::ranges::upper_bound(children, declaration.addr, {}, &Dwarf_Die::addr);
        if (after == children.begin() || std::prev(after)->addr == declaration.addr)
            return scopes;
        scopes.push_back(*std::prev(after));
    }
}

const std::vector<Dwarf_Die>& DieNames::childrenOf(Dwarf_Die parent) {
    const auto [children, isNew] = m_children.try_emplace(parent.addr);
    Dwarf_Die child;
    for (bool hasMore = isNew && dwarf_child(&parent, &child) == 0; hasMore;
         hasMore = dwarf_siblingof(&child, &child) == 0)
        children->second.push_back(child);
    return children->second;
}

}  // namespace ember
