// The few parts of the JVM Tool Interface that the agent uses, so that building needs no JDK. Its specification fixes
// the numbers of the functions, events and capabilities.
#pragma once

#include <array>
#include <cstdint>

namespace ember::jvmti {

using Class = struct OpaqueClass*;
using Method = struct OpaqueMethod*;

// NOLINTNEXTLINE(performance-enum-size): it is passed as an int.
enum class Event : int { VmInit = 50, ClassPrepare = 56, CompiledMethodLoad = 68, DynamicCodeGenerated = 70 };

struct LineEntry {
    std::int64_t bytecodeIndex;
    std::int32_t line;
};

// HotSpot's addition to CompiledMethodLoad, from `jvmticmlr.h`.
struct PcStack {
    const char* end;  // of the instructions that it describes
    std::int32_t depth;
    const Method* methods;  // innermost first
    const std::int32_t* bytecodeIndices;
};

struct InlineRecord {
    static constexpr int expectedKind = 2;

    int kind;
    std::array<std::int32_t, 2> version;
    const void* next;
    std::int32_t count;
    const PcStack* stacks;
};

// An interface pointer leads to a table of functions, which take it as their first argument and return 0 or an error.
class Interface {
public:
    const void* anyFunction() const { return reinterpret_cast<const void*>(m_functions[firstInAll]); }

protected:
    template <class... Arguments>
    bool call(int index, Arguments... arguments) {
        return reinterpret_cast<int (*)(Interface*, Arguments...)>(m_functions[index])(this, arguments...) == 0;
    }

private:
    static constexpr int firstInAll = 3;

    void (*const* m_functions)();
};

class Environment : public Interface {
public:
    // By event, from VmInit on.
    using Callbacks = std::array<void (*)(), 21>;

    bool setEnabled(Event event, bool isEnabled) { return numbered(2, int{isEnabled}, event, nullptr); }
    void deallocate(const void* memory) { numbered(47, memory); }
    bool classSignature(Class type, char** signature) { return numbered(48, type, signature, nullptr); }
    bool sourceFileName(Class type, char** name) { return numbered(50, type, name); }
    bool methodsOf(Class type, int* count, Method** methods) { return numbered(52, type, count, methods); }
    bool methodName(Method method, char** name, char** descriptor) {
        return numbered(64, method, name, descriptor, nullptr);
    }
    bool declaringClass(Method method, Class* type) { return numbered(65, method, type); }
    bool lineTable(Method method, int* count, LineEntry** entries) { return numbered(70, method, count, entries); }
    // The last index is negative for an abstract method. It fails for a native one.
    bool bytecodeRange(Method method, std::int64_t* first, std::int64_t* last) {
        return numbered(71, method, first, last);
    }
    bool loadedClasses(int* count, Class** classes) { return numbered(78, count, classes); }
    bool setCallbacks(const Callbacks& callbacks) { return numbered(122, &callbacks, int{sizeof callbacks}); }
    bool replay(Event event) { return numbered(123, event); }
    void dispose() { numbered(127); }
    bool localStorage(void** data) { return numbered(147, data); }
    bool setLocalStorage(void* data) { return numbered(148, data); }

    // 1 for Java 8.
    int majorVersion() {
        unsigned version = 0;
        numbered(88, &version);
        return int((version >> 16U) & 0xfffU);
    }

    // None of these slows the JVM down.
    bool requireCapabilities() {
        struct {
            unsigned : 11, sourceFileNames : 1 = 1, lineNumbers : 1 = 1, : 14, compiledMethodEvents : 1 = 1, : 4;
            std::array<unsigned, 3> others{};
        } static constexpr capabilities{};
        return numbered(142, &capabilities);
    }

private:
    template <class... Arguments>
    bool numbered(int number, Arguments... arguments) {
        return call(number - 1, arguments...);
    }
};

class Vm : public Interface {
public:
    // A new one for each call; null while the JVM is between its own start and the program's.
    Environment* newEnvironment() {
        constexpr int getEnv = 6;
        constexpr int jvmtiVersion1 = 0x30010000;
        Environment* environment = nullptr;
        return call(getEnv, &environment, jvmtiVersion1) ? environment : nullptr;
    }
};

// A result that the JVM allocates.
template <class T>
class Owned {
public:
    explicit Owned(Environment& environment) : m_environment(environment) {}
    Owned(const Owned&) = delete;
    Owned& operator=(const Owned&) = delete;
    ~Owned() {
        if (m_data)
            m_environment.deallocate(static_cast<const void*>(m_data));
    }

    T** out() { return &m_data; }
    T* get() const { return m_data; }

private:
    Environment& m_environment;
    T* m_data = nullptr;
};

}  // namespace ember::jvmti
