// libdw 0.188 resolves DW_FORM_ref_sup4 (from `dwz -5`) in the wrong file, also wherever it follows a DIE's origin.
#pragma once

#include <dwarf.h>
#include <elfutils/libdw.h>

namespace ember {

// Replaces `die` with the DIE that this attribute refers to. False if it has no such attribute.
inline bool follow(Dwarf_Die& die, unsigned reference) {
    Dwarf_Attribute attribute;
    Dwarf_Die target;
    if (!dwarf_attr(&die, reference, &attribute))
        return false;
    if (attribute.form == DW_FORM_ref_sup4)
        attribute.form = DW_FORM_GNU_ref_alt;
    if (!dwarf_formref_die(&attribute, &target))
        return false;
    die = target;
    return true;
}

// Follows the DIE's abstract origin or specification, if it has one.
inline bool followOrigin(Dwarf_Die& die) {
    return follow(die, DW_AT_abstract_origin) || follow(die, DW_AT_specification);
}

constexpr int maxIndirections = 16;

// The DIE's own attribute, or else that of its origin or declaration. Returns `&room`, or null.
inline Dwarf_Attribute* inheritedAttribute(Dwarf_Die die, unsigned name, Dwarf_Attribute& room) {
    for (int step = 0; !dwarf_attr(&die, name, &room); ++step) {
        if (step == maxIndirections || !followOrigin(die))
            return nullptr;
    }
    return &room;
}

inline const char* inheritedText(Dwarf_Die die, unsigned name) {
    Dwarf_Attribute attribute;
    return dwarf_formstring(inheritedAttribute(die, name, attribute));
}

}  // namespace ember
