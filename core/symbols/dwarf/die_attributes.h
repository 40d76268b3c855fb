// libdw 0.188 follows DWARF 5's references to a shared file, which `dwz -5` writes, into the wrong file. So does each
// of its functions that looks at an entry's origin.
#pragma once

#include <dwarf.h>
#include <elfutils/libdw.h>

namespace ember {

// Makes `die` the entry that this attribute of it refers to. False if it has none.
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

// A step towards its declaration, where it has one.
inline bool followOrigin(Dwarf_Die& die) {
    return follow(die, DW_AT_abstract_origin) || follow(die, DW_AT_specification);
}

constexpr int maxIndirections = 16;

// The entry's own attribute, or else that of its origin or declaration. It gives `room`, or null.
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
