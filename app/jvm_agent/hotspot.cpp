#include "app/jvm_agent/hotspot.h"

#include <dlfcn.h>

#include <algorithm>
#include <cstring>

namespace ember {
namespace {

template <class T>
T valueAt(const void* address) {
    T value;
    std::memcpy(static_cast<void*>(&value), address, sizeof(T));  // NOLINT(bugprone-sizeof-expression)
    return value;
}

// The tables of fields and of types. Exported variables give their addresses, and the layout of their rows.
class VmStructs {
public:
    explicit VmStructs(const jvmti::Vm& vm) {
        if (Dl_info library{}; dladdr(vm.anyFunction(), &library) != 0)
            m_library = dlopen(library.dli_fname, RTLD_LAZY | RTLD_NOLOAD);
    }
    VmStructs(const VmStructs&) = delete;
    VmStructs& operator=(const VmStructs&) = delete;
    ~VmStructs() {
        if (m_library)
            dlclose(m_library);
    }

    std::intptr_t offsetOf(const char* type, const char* field) const {
        const char* row = fieldRow(type, field);
        return row ? std::intptr_t(column<std::uint64_t>(row, "gHotSpotVMStructEntryOffsetOffset")) : -1;
    }

    const char* addressOf(const char* type, const char* field) const {
        const char* row = fieldRow(type, field);
        return row ? column<const char*>(row, "gHotSpotVMStructEntryAddressOffset") : nullptr;
    }

    std::intptr_t sizeOf(const char* type) const {
        const auto stride = exported<std::uint64_t>("gHotSpotVMTypeEntryArrayStride");
        const auto nameAt = exported<std::uint64_t>("gHotSpotVMTypeEntryTypeNameOffset");
        for (const char* row = exported<const char*>("gHotSpotVMTypes"); row && stride > 0; row += stride) {
            const char* name = valueAt<const char*>(row + nameAt);
            if (!name)
                break;
            if (std::strcmp(name, type) == 0)
                return std::intptr_t(column<std::uint64_t>(row, "gHotSpotVMTypeEntrySizeOffset"));
        }
        return -1;
    }

private:
    template <class T>
    T exported(const char* symbol) const {
        const void* address = m_library ? dlsym(m_library, symbol) : nullptr;
        return address ? valueAt<T>(address) : T{};
    }

    template <class T>
    T column(const char* row, const char* symbol) const {
        return valueAt<T>(row + exported<std::uint64_t>(symbol));
    }

    const char* fieldRow(const char* type, const char* field) const {
        const auto stride = exported<std::uint64_t>("gHotSpotVMStructEntryArrayStride");
        const auto typeAt = exported<std::uint64_t>("gHotSpotVMStructEntryTypeNameOffset");
        const auto fieldAt = exported<std::uint64_t>("gHotSpotVMStructEntryFieldNameOffset");
        for (const char* row = exported<const char*>("gHotSpotVMStructs"); row && stride > 0; row += stride) {
            const char* name = valueAt<const char*>(row + typeAt);
            if (!name)
                break;
            if (std::strcmp(name, type) == 0 && std::strcmp(valueAt<const char*>(row + fieldAt), field) == 0)
                return row;
        }
        return nullptr;
    }

    void* m_library = nullptr;
};

}  // namespace

HotSpot::HotSpot(const jvmti::Vm& vm, int majorVersion) : m_majorVersion(majorVersion) {
    const VmStructs structs(vm);
    m_onlyHeap = structs.addressOf("CodeCache", "_heap");
    m_heapList = structs.addressOf("CodeCache", "_heaps");
    m_listLength =
        std::max(structs.offsetOf("GrowableArrayBase", "_len"), structs.offsetOf("GenericGrowableArray", "_len"));
    m_listData = structs.offsetOf("GrowableArray<int>", "_data");
    m_heapMemory = structs.offsetOf("CodeHeap", "_memory");
    m_heapSegmentMap = structs.offsetOf("CodeHeap", "_segmap");
    m_heapSegmentShift = structs.offsetOf("CodeHeap", "_log2_segment_size");
    m_spaceLow = structs.offsetOf("VirtualSpace", "_low");
    m_spaceHigh = structs.offsetOf("VirtualSpace", "_high");
    m_blockHeaderSize = structs.sizeOf("HeapBlock");
    m_blobFrameSize = structs.offsetOf("CodeBlob", "_frame_size");
    m_blobDataOffset = structs.offsetOf("CodeBlob", "_data_offset");
    m_constMethod = structs.offsetOf("Method", "_constMethod");
    m_constMethodSize = structs.sizeOf("ConstMethod");
    m_bytecodeSize = structs.offsetOf("ConstMethod", "_code_size");
}

HotSpot::Blob HotSpot::blobAt(const char* code) const {
    if (std::min({m_heapMemory, m_heapSegmentMap, m_heapSegmentShift, m_spaceLow, m_spaceHigh, m_blockHeaderSize,
                  m_blobFrameSize, m_blobDataOffset}) < 0)
        return {};
    if (m_onlyHeap)
        return blobIn(valueAt<const char*>(m_onlyHeap), code);
    if (!m_heapList || m_listLength < 0 || m_listData < 0)
        return {};
    const char* list = valueAt<const char*>(m_heapList);
    for (int index = 0; index < valueAt<int>(list + m_listLength); ++index) {
        if (const Blob blob = blobIn(valueAt<const char* const*>(list + m_listData)[index], code); blob.codeEnd)
            return blob;
    }
    return {};
}

// The map has a byte for each segment of the heap, which says how far to go back towards the start of its block.
HotSpot::Blob HotSpot::blobIn(const char* heap, const char* code) const {
    constexpr std::uint8_t unused = 0xff;
    const char* low = valueAt<const char*>(heap + m_heapMemory + m_spaceLow);
    const char* high = valueAt<const char*>(heap + m_heapMemory + m_spaceHigh);
    if (code < low || code >= high)
        return {};
    const auto* map = valueAt<const std::uint8_t*>(heap + m_heapSegmentMap + m_spaceLow);
    const auto shift = valueAt<unsigned>(heap + m_heapSegmentShift);
    std::size_t segment = std::size_t(code - low) >> shift;
    for (std::uint8_t step = map[segment]; step != 0; step = map[segment]) {
        if (step == unused || step > segment)
            return {};
        segment -= step;
    }
    const char* blob = low + (segment << shift) + m_blockHeaderSize;
    const int words = valueAt<int>(blob + m_blobFrameSize);
    const int size = valueAt<int>(blob + m_blobDataOffset);
    if (size <= code - blob || size > high - blob || words > INT16_MAX)
        return {};
    return {std::max(words, 0) * int{sizeof(void*)}, blob + size};
}

const char* HotSpot::interpretedAddressOf(jvmti::Method method, std::size_t bytecodeSize) const {
    if (bytecodeSlot() == 0)
        return nullptr;
    const char* inVm = valueAt<const char*>(method);
    if (bytecodeSize == 0)
        return inVm;
    const char* constants = valueAt<const char*>(inVm + m_constMethod);
    const bool isAsExpected = valueAt<std::uint16_t>(constants + m_bytecodeSize) == bytecodeSize;
    return isAsExpected ? constants + m_constMethodSize : nullptr;
}

// VMStructs has neither the slot nor the meaning of a jmethodID, so only the versions that were tried are trusted.
std::int32_t HotSpot::bytecodeSlot() const {
    constexpr int newestKnownVersion = 25;
    if (m_majorVersion > newestKnownVersion || std::min({m_constMethod, m_constMethodSize, m_bytecodeSize}) < 0)
        return 0;
#ifdef __x86_64__
    return m_majorVersion < 9 ? -7 * 8 : -8 * 8;  // Java 9 added the class's mirror to the frame
#else
    return 0;
#endif
}

}  // namespace ember
