// The few parts of the JVM Tool Interface and of JNI that the agent uses, so that building needs no JDK. Their
// specifications fix the numbers of the functions, events and capabilities.
#pragma once

#include <array>
#include <cstdint>

namespace ember::jvmti {

using Object = struct OpaqueObject*;
using Class = Object;
using Member = struct OpaqueMember*;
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

// An interface pointer leads to a table of functions, which take it as their first argument.
class Interface {
public:
    const void* anyFunction() const { return reinterpret_cast<const void*>(m_functions[firstInAll]); }

protected:
    template <class Result, class... Arguments>
    Result invoke(int index, Arguments... arguments) {
        return reinterpret_cast<Result (*)(Interface*, Arguments...)>(m_functions[index])(this, arguments...);
    }
    // For those that return 0 or an error.
    bool call(int index, auto... arguments) { return invoke<int>(index, arguments...) == 0; }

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

// One thread's. A failure gives null, and leaves no exception pending.
class Jni : public Interface {
public:
    // With -Xcheck:jni, the JVM prints a warning if there are more references than were announced.
    void announceReferences(int count) { checked(call(26, count)); }
    bool hasException() { return invoke<std::uint8_t>(228) != 0; }
    // Popping frees the objects' references.
    bool pushFrame() { return checked(call(19, 8)); }
    void popFrame() { invoke<Object>(20, nullptr); }
    Member findMethod(const char* type, const char* name, const char* kind) { return find(33, type, name, kind); }
    Member findField(const char* type, const char* name, const char* kind) { return find(94, type, name, kind); }
    Object resultOf(Object object, Member method) { return checked(invoke<Object>(36, object, method, nullptr)); }
    Object fieldOf(Object object, Member field) {
        return object && field ? invoke<Object>(95, object, field) : nullptr;
    }
    const char* holdText(Object string) { return checked(invoke<const char*>(169, string, nullptr)); }
    void releaseText(Object string, const char* text) { invoke<void>(170, string, text); }

private:
    template <class Result>
    Result checked(Result result) {
        constexpr int exceptionClear = 17;
        invoke<void>(exceptionClear);
        return result;
    }

    Member find(int function, const char* type, const char* name, const char* kind) {
        constexpr int findClass = 6;
        Class found = checked(invoke<Class>(findClass, type));
        return found ? checked(invoke<Member>(function, found, name, kind)) : nullptr;
    }
};

class Vm : public Interface {
public:
    // That of the calling thread, if it is one of the JVM's.
    Jni* jni() {
        constexpr int jniVersion6 = 0x10006;
        Jni* jni = nullptr;
        return call(getEnv, &jni, jniVersion6) ? jni : nullptr;
    }

    // A new one for each call; null while the JVM is between its own start and the program's.
    Environment* newEnvironment() {
        constexpr int jvmtiVersion1 = 0x30010000;
        Environment* environment = nullptr;
        return call(getEnv, &environment, jvmtiVersion1) ? environment : nullptr;
    }

private:
    static constexpr int getEnv = 6;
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
