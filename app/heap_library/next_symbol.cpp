#include "app/heap_library/next_symbol.h"

#include <link.h>
#include <sys/auxv.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace ember::heap {

extern const Elf64_Dyn ownDynamicSection asm("_DYNAMIC") __attribute__((visibility("hidden")));
// The list of loaded objects, which a loader keeps for debuggers.
extern r_debug listOfGlibc asm("_r_debug") __attribute__((weak, visibility("default")));
extern r_debug* listOfMusl asm("_dl_debug_addr") __attribute__((weak, visibility("default")));

namespace {

// The dynamic symbols of a loaded object.
class LoadedObject {
public:
    explicit LoadedObject(const link_map& entry) : m_bias(entry.l_addr), m_dynamic(entry.l_ld) {}

    // Of a library. Linkers put its code before its dynamic section.
    AddressRange code() const { return {m_bias, reinterpret_cast<std::uintptr_t>(m_dynamic)}; }
    bool isThisLibrary() const { return m_dynamic == &ownDynamicSection; }

    // 0 unless it defines the function.
    std::uintptr_t addressOf(std::string_view name) const {
        const Elf64_Sym* symbol = find(name);
        if (!symbol)
            return 0;
        const std::uintptr_t address = m_bias + symbol->st_value;
        const bool isResolver = ELF64_ST_TYPE(symbol->st_info) == STT_GNU_IFUNC;
        return isResolver ? reinterpret_cast<std::uintptr_t (*)()>(address)() : address;
    }

    const Elf64_Sym* find(std::string_view name) const {
        const auto* symbols = table<Elf64_Sym>(DT_SYMTAB);
        const auto* versions = table<Elf64_Half>(DT_VERSYM);
        const auto [first, end] = candidatesFor(name);
        for (std::uint32_t index = first; index < end; ++index) {
            const Elf64_Sym& symbol = symbols[index];
            const bool isOldVersion = versions && (versions[index] & 0x8000U) != 0;
            if (symbol.st_shndx != SHN_UNDEF && !isOldVersion && name == table<char>(DT_STRTAB) + symbol.st_name)
                return &symbol;
        }
        return nullptr;
    }

private:
    // glibc adds the bias to the entries, unless they are read-only as the vDSO's are.
    template <class Row>
    const Row* table(Elf64_Sxword tag) const {
        for (const Elf64_Dyn* entry = m_dynamic; entry && entry->d_tag != DT_NULL; ++entry) {
            if (entry->d_tag == tag)
                return reinterpret_cast<const Row*>(entry->d_un.d_ptr + (entry->d_un.d_ptr < m_bias ? m_bias : 0));
        }
        return nullptr;
    }

    // The symbols in the name's bucket of the GNU hash table, or without one all of them.
    std::pair<std::uint32_t, std::uint32_t> candidatesFor(std::string_view name) const {
        const auto* header = table<std::uint32_t>(DT_GNU_HASH);
        if (!header) {
            const auto* plain = table<std::uint32_t>(DT_HASH);
            return {0, plain ? plain[1] : 0};
        }
        const auto [bucketCount, firstHashed, filterWords] = std::array{header[0], header[1], header[2]};
        const std::uint32_t* buckets = header + 4 + (2 * std::size_t{filterWords});
        std::uint32_t hash = 5381;
        for (const unsigned char letter : name)
            hash = (hash * 33) + letter;
        const std::uint32_t first = bucketCount == 0 ? 0 : buckets[hash % bucketCount];
        if (first == 0)
            return {};
        std::uint32_t last = first;
        while ((buckets[bucketCount + last - firstHashed] & 1U) == 0)
            ++last;
        return {first, last + 1};
    }

    std::uint64_t m_bias;
    const Elf64_Dyn* m_dynamic;
};

const link_map* firstObject() {
    return (&listOfGlibc ? &listOfGlibc : listOfMusl)->r_map;
}

const link_map* ownObject() {
    const link_map* entry = firstObject();
    while (!LoadedObject(*entry).isThisLibrary())
        entry = entry->l_next;
    return entry;
}

Definition findBetween(const link_map* first, const link_map* end, const char* name) {
    for (const link_map* entry = first; entry != end; entry = entry->l_next) {
        const LoadedObject object(*entry);
        if (const std::uintptr_t address = object.addressOf(name); address != 0)
            return {address, object.code()};
    }
    return {};
}

// Loaders pass over a symbol whose value is 0. The table shares no page with code.
void withdraw(const Elf64_Sym& symbol) {
    const auto value = reinterpret_cast<std::uintptr_t>(&symbol.st_value);
    const std::uintptr_t page = value & -getauxval(AT_PAGESZ);
    if (syscall(SYS_mprotect, page, 1, PROT_READ | PROT_WRITE) != 0)
        return;
    *reinterpret_cast<volatile Elf64_Addr*>(value) = 0;
    syscall(SYS_mprotect, page, 1, PROT_READ);
}

bool hasStarted = false;

}  // namespace

Definition findAfterUs(const char* name) {
    return findBetween(ownObject()->l_next, nullptr, name);
}

Definition findBeforeUs(const char* name) {
    return findBetween(firstObject(), ownObject(), name);
}

AddressRange ownCode() {
    return LoadedObject(*ownObject()).code();
}

std::uintptr_t findOrWithdraw(const char* name) {
    hasStarted = true;
    const std::uintptr_t address = findAfterUs(name).address;
    if (const Elf64_Sym* hook = address == 0 ? LoadedObject(*ownObject()).find(name) : nullptr)
        withdraw(*hook);
    return address;
}

std::uintptr_t findEarly(const char* name) {
    return hasStarted ? 0 : findAfterUs(name).address;
}

extern "C" [[gnu::visibility("default")]] int dlclose(void* handle) noexcept {
    const int result = callNext<"dlclose", int>(handle);
    dl_iterate_phdr(
        [](dl_phdr_info* first, std::size_t, void*) {
            generation = first->dlpi_subs;
            return 1;
        },
        nullptr);
    return result;
}

}  // namespace ember::heap
