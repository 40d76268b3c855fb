#include "app/heap_library/next_symbol.h"

#include <link.h>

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
    std::uintptr_t find(std::string_view name) const {
        const auto* symbols = table<Elf64_Sym>(DT_SYMTAB);
        const auto* versions = table<Elf64_Half>(DT_VERSYM);
        const auto [first, end] = candidatesFor(name);
        for (std::uint32_t index = first; index < end; ++index) {
            const Elf64_Sym& symbol = symbols[index];
            const bool isOldVersion = versions && (versions[index] & 0x8000U) != 0;
            if (symbol.st_shndx == SHN_UNDEF || isOldVersion || name != table<char>(DT_STRTAB) + symbol.st_name)
                continue;
            const std::uintptr_t address = m_bias + symbol.st_value;
            const bool isResolver = ELF64_ST_TYPE(symbol.st_info) == STT_GNU_IFUNC;
            return isResolver ? reinterpret_cast<std::uintptr_t (*)()>(address)() : address;
        }
        return 0;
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

// It keeps objects from being loaded and unloaded meanwhile.
template <class Call>
void withLoadersLock(Call call) {
    dl_iterate_phdr(
        [](dl_phdr_info* info, std::size_t, void* data) {
            (*static_cast<Call*>(data))(*info);
            return 1;
        },
        &call);
}

const link_map* firstObject() {
    return (&listOfGlibc ? &listOfGlibc : listOfMusl)->r_map;
}

const link_map* ownObject() {
    const link_map* entry = firstObject();
    while (!LoadedObject(*entry).isThisLibrary())
        entry = entry->l_next;
    return entry;
}

Definition findBetween(const link_map* first, const link_map* end, const char* name, const char* companion = nullptr) {
    for (const link_map* entry = first; entry != end; entry = entry->l_next) {
        const LoadedObject object(*entry);
        if (const std::uintptr_t address = object.find(name);
            address != 0 && (!companion || object.find(companion) != 0))
            return {address, object.code()};
    }
    return {};
}

const bool hasStarted = firstObject() != nullptr;  // false until this library's initializers run

}  // namespace

Definition findAfterUs(const char* name) {
    return findBetween(ownObject()->l_next, nullptr, name);
}

// Before the start there is one thread, and a sanitizer that replaces `dl_iterate_phdr` is not ready. After it, each
// plugin may have an `operator new` of its own, which must not serve the others, so the C++ library's comes first.
std::uintptr_t findForAnyCaller(const char* name) {
    if (!hasStarted)
        return findAfterUs(name).address;
    std::uintptr_t address = 0;
    withLoadersLock([&](const dl_phdr_info&) {
        address = findBetween(ownObject()->l_next, nullptr, name, "__cxa_throw").address;
        address = address != 0 ? address : findAfterUs(name).address;
    });
    return address;
}

Definition findBeforeUs(const char* name) {
    return findBetween(firstObject(), ownObject(), name);
}

AddressRange ownCode() {
    return LoadedObject(*ownObject()).code();
}

extern "C" [[gnu::visibility("default")]] int dlclose(void* handle) noexcept {
    const int result = callNext<"dlclose", int>(handle);
    withLoadersLock([](const dl_phdr_info& info) { generation = info.dlpi_subs; });
    return result;
}

}  // namespace ember::heap
