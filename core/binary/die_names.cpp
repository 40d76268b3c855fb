#include "core/binary/die_names.h"

#include "core/binary/source_lines.h"

#include <dwarf.h>

#include <algorithm>

namespace ember {
namespace {

constexpr int maxIndirections = 16;
constexpr const char* lambdaName = "{lambda}";

bool follow(Dwarf_Die& die, unsigned reference) {
    Dwarf_Attribute attribute;
    Dwarf_Die target;
    if (!dwarf_formref_die(dwarf_attr(&die, reference, &attribute), &target))
        return false;
    die = target;
    return true;
}

// Only the declaration stands inside its namespace or class.
Dwarf_Die declarationOf(Dwarf_Die die) {
    for (int step = 0; step < maxIndirections; ++step) {
        if (!follow(die, DW_AT_abstract_origin) && !follow(die, DW_AT_specification))
            break;
    }
    return die;
}

const char* linkageNameOf(Dwarf_Die die) {
    Dwarf_Attribute attribute;
    const char* name = dwarf_formstring(dwarf_attr_integrate(&die, DW_AT_linkage_name, &attribute));
    return name ? name : dwarf_formstring(dwarf_attr_integrate(&die, DW_AT_MIPS_linkage_name, &attribute));
}

// Empty for what is no scope in a name, such as a block.
std::string_view scopeNameOf(Dwarf_Die scope) {
    const char* name = dwarf_diename(&scope);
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

// dwarf_decl_file takes file 0 for "none", but in DWARF 5 that is the unit's own.
std::string declaredFileOf(Dwarf_Die die) {
    Dwarf_Attribute attribute;
    Dwarf_Word index = 0;
    Dwarf_Die unit;
    Dwarf_Files* files = nullptr;
    if (dwarf_formudata(dwarf_attr_integrate(&die, DW_AT_decl_file, &attribute), &index) != 0 ||
        !dwarf_cu_die(attribute.cu, &unit, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr) ||
        dwarf_getsrcfiles(&unit, &files, nullptr) != 0)
        return {};
    return sourcePathOf(unit, files, index).lexically_normal();
}

}  // namespace

// GCC gives a lambda's call operator no file, but does give one to the class around it.
std::string DieNames::sourceFileOf(Dwarf_Die die) {
    std::string file = declaredFileOf(die);
    for (auto scopes = file.empty() ? scopesOf(die) : std::vector<Dwarf_Die>(); file.empty() && !scopes.empty();
         scopes.pop_back())
        file = declaredFileOf(scopes.back());
    return file;
}

std::optional<FunctionId> DieNames::functionOf(Dwarf_Die die) {
    follow(die, DW_AT_abstract_origin);  // which all copies of a function share
    const auto [known, isNew] = m_functions.try_emplace(die.addr);
    if (isNew)
        known->second = name(die);
    return known->second;
}

std::optional<FunctionId> DieNames::name(Dwarf_Die die) {
    // A linkage name that is not mangled is an internal alias, such as glibc's `__GI_memcpy`.
    const char* linkageName = linkageNameOf(die);
    const std::string_view symbol = linkageName ? linkageName : "";
    if (symbol.starts_with("_Z") || symbol.starts_with("_R") || symbol.starts_with("_D"))
        return m_names.fromSymbol(symbol);
    const char* plainName = dwarf_diename(&die);
    if (!plainName)
        return std::nullopt;
    std::string qualified;
    std::string places;  // of the lambdas around it, which is all that tells them apart
    for (Dwarf_Die scope : scopesOf(die)) {
        if (int line = 0; scopeNameOf(scope) == lambdaName && dwarf_decl_line(&scope, &line) == 0)
            places += " [line " + std::to_string(line) + ']';
        if (const std::string_view scopeName = scopeNameOf(scope); !scopeName.empty())
            qualified.append(scopeName) += "::";
    }
    qualified += plainName;
    return m_names.fromFunction({qualified, places.empty() ? "" : qualified + places});
}

// An entry does not know its parent, but children are stored in order, so the way down can be searched.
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
