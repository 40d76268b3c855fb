#include "app/heap_library/next_symbol.h"

#include <link.h>

#include <span>

namespace ember::heap {
namespace {

// The dynamic symbols of a loaded object.
class LoadedObject {
public:
    explicit LoadedObject(const dl_phdr_info& info) : m_bias(info.dlpi_addr) {
        for (const Elf64_Phdr& segment : std::span(info.dlpi_phdr, info.dlpi_phnum)) {
            const std::uint64_t start = m_bias + segment.p_vaddr;
            if (segment.p_type == PT_DYNAMIC)
                m_dynamic = reinterpret_cast<const Elf64_Dyn*>(start);
            if (segment.p_type == PT_LOAD)
                m_range = {std::min(m_range.start, start), std::max(m_range.end, start + segment.p_memsz)};
        }
    }

    AddressRange range() const { return m_range; }
    bool isThisLibrary() const { return m_range.contains(reinterpret_cast<std::uintptr_t>(&generation)); }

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
                return reinterpret_cast<const Row*>(entry->d_un.d_ptr +
                                                    (m_range.contains(entry->d_un.d_ptr) ? 0 : m_bias));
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
    AddressRange m_range{UINT64_MAX, 0};
    const Elf64_Dyn* m_dynamic = nullptr;
};

// In the order of loading, until `visit` returns true.
template <class Visit>
void forEachObject(Visit visit) {
    dl_iterate_phdr(
        [](dl_phdr_info* info, std::size_t, void* data) { return int((*static_cast<Visit*>(data))(*info)); }, &visit);
}

Definition findFirstAfterUs(const char* name, auto isSuitable) {
    Definition found;
    forEachObject([&, isAfterUs = false](const dl_phdr_info& info) mutable {
        const LoadedObject object(info);
        if (isAfterUs && isSuitable(object))
            found = {object.find(name), object.range()};
        isAfterUs |= object.isThisLibrary();
        return found.address != 0;
    });
    return found;
}

const bool hasStarted = ownRange().end != 0;  // false until this library's initializers run

}  // namespace

Definition findAfterUs(const char* name) {
    return findFirstAfterUs(name, [](const LoadedObject&) { return true; });
}

// Unless the program has an `operator new`, each plugin may have its own, which must not serve the others.
std::uintptr_t findForAnyCaller(const char* name) {
    const auto isCxxLibrary = [](const LoadedObject& object) { return object.find("__cxa_throw") != 0; };
    const bool isOfPlugins = hasStarted && name[0] == '_';
    const std::uintptr_t standard = isOfPlugins ? findFirstAfterUs(name, isCxxLibrary).address : 0;
    return standard != 0 ? standard : findAfterUs(name).address;
}

Definition findBeforeUs(const char* name) {
    Definition found;
    forEachObject([&](const dl_phdr_info& info) {
        const LoadedObject object(info);
        found = {object.isThisLibrary() ? 0 : object.find(name), object.range()};
        return found.address != 0 || object.isThisLibrary();
    });
    return found;
}

AddressRange ownRange() {
    return findBeforeUs("").object;
}

extern "C" [[gnu::visibility("default")]] int dlclose(void* handle) noexcept {
    const int result = callNext<"dlclose", int>(handle);
    forEachObject([](const dl_phdr_info& info) {
        generation = info.dlpi_subs;
        return true;
    });
    return result;
}

}  // namespace ember::heap
