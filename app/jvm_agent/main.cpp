// A JVMTI agent that describes a HotSpot JVM's code in a jitdump file; see core/symbols/jit/hotspot_record.h.
#include "app/jvm_agent/class_origins.h"
#include "app/jvm_agent/dump_file.h"
#include "app/jvm_agent/hotspot.h"
#include "app/jvm_agent/java_names.h"
#include "core/symbols/jit/hotspot_record.h"

#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <bit>
#include <new>
#include <span>

namespace ember {
namespace {

using jvmti::Environment;
using jvmti::Event;
using jvmti::Owned;
using Code = std::span<const char>;
using Kind = HotSpotCode::Kind;

std::uint64_t numberOf(const void* address) {
    return std::bit_cast<std::uintptr_t>(address);
}

HotSpotFrame frameOf(const jvmti::PcStack& stack, int fromOutermost) {
    const int index = stack.depth - 1 - fromOutermost;
    return {numberOf(stack.methods[index]),
            std::uint32_t(std::max(stack.bytecodeIndices[index], 0))};  // -1 is the entry
}

void addScopes(Buffer& out, const char* code, const jvmti::InlineRecord& record) {
    const jvmti::PcStack* previous = nullptr;
    for (const jvmti::PcStack& stack : std::span(record.stacks, record.count)) {
        int shared = 0;
        for (; previous && shared < std::min(stack.depth, previous->depth); ++shared) {
            const HotSpotFrame frame = frameOf(stack, shared);
            const HotSpotFrame before = frameOf(*previous, shared);
            if (frame.method != before.method || frame.bytecodeIndex != before.bytecodeIndex)
                break;
        }
        out.add(
            HotSpotScope{std::uint32_t(stack.end - code), std::uint16_t(shared), std::uint16_t(stack.depth - shared)});
        for (int level = shared; level < stack.depth; ++level)
            out.add(frameOf(stack, level));
        previous = &stack;
    }
}

void addFacts(Buffer& out, std::uint64_t time, const HotSpotCode& facts) {
    const DumpRecord record(out, hotSpotRecordKind, time);
    out.add(facts);
}

// One recorder's use of the agent. It is never freed, since a callback may still be running when it ends.
class Session {
public:
    // Null on failure.
    static Session* open(jvmti::Vm& vm, Environment* jvm, const char* adoptedPath);

    // Describes all that exists, and from then on what is added.
    void start() {
        jvmti::Jni* jni = m_vm.jni();
        if (jni)
            m_origins = ClassOrigins(*jni);
        for (const Event event : {Event::ClassPrepare, Event::DynamicCodeGenerated, Event::CompiledMethodLoad})
            m_jvm.setEnabled(event, true);
        m_replayer = pthread_self();
        m_jvm.replay(Event::DynamicCodeGenerated);
        m_jvm.replay(Event::CompiledMethodLoad);
        int count = 0;
        if (Owned<jvmti::Class> classes(m_jvm); m_jvm.loadedClasses(&count, classes.out())) {
            if (jni)
                jni->announceReferences(count);
            for (jvmti::Class type : std::span(classes.get(), count))
                describeClass(type);
        }
        m_replayer = {};
    }

    // Code that is compiled while this event is on has the lines of all its instructions, not only of its calls.
    void startOnceLive() {
        m_jvm.setEnabled(Event::CompiledMethodLoad, true);
        m_jvm.setEnabled(Event::VmInit, true);
    }

private:
    // The JVM reports compiled code from another thread, some time after it has begun to run.
    static constexpr std::uint64_t reportingDelay = 50'000'000;
    static constexpr std::uint64_t nowhere = std::uint64_t{1} << 62U;  // no pointer has this value

    struct Load {
        std::uint64_t time = 0;
        std::uint64_t address = 0;
        std::uint64_t size = 0;
        std::uint64_t index = 0;
    };

    Session(jvmti::Vm& vm, Environment& jvm) : m_vm(vm), m_jvm(jvm), m_hotSpot(vm, jvm.majorVersion()) {}

    // Null once the recording is over. The JVM then stops calling us.
    static Session* of(Environment* jvm) {
        void* stored = nullptr;
        Session* session = jvm->localStorage(&stored) ? static_cast<Session*>(stored) : nullptr;
        if (!session || !session->m_file.hasEnded())
            return session;
        if (session->m_replayer == pthread_t{} && !session->m_isDisposed.exchange(true))
            jvm->dispose();
        return nullptr;
    }

    static void onVmInit(Environment* jvm, void* /*jni*/, void* /*thread*/) {
        if (Session* session = of(jvm))
            session->start();
    }
    static void onClass(Environment* jvm, void* /*jni*/, void* /*thread*/, jvmti::Class type) {
        if (Session* session = of(jvm))
            session->describeClass(type);
    }
    static void onMethod(Environment* jvm, jvmti::Method method, int size, const char* code, int /*mapLength*/,
                         const void* /*map*/, const jvmti::InlineRecord* inlining) {
        if (Session* session = of(jvm))
            session->describeCompiled(method, {code, std::size_t(size)}, inlining);
    }
    static void onStub(Environment* jvm, const char* name, const char* code, int size) {
        if (Session* session = of(jvm))
            session->describeStub(name, {code, std::size_t(size)});
    }

    // 0 stands for "before the recording".
    std::uint64_t timeOfEvent(std::uint64_t delay = 0) const {
        return m_replayer == pthread_self() ? 0 : monotonicNanoseconds() - delay;
    }

    // Without `code`, its place in the file is filled with zeros.
    void addLoad(Buffer& out, const Load& load, std::string_view name, const char* code) const {
        const DumpRecord record(out, DumpRecord::codeLoad, load.time);
        out.add(m_pid, m_pid, load.address, load.address, load.size, load.index);
        out.text(name);
        out.add('\0');
        code ? out.text({code, std::size_t(load.size)}) : out.zeros(load.size);
    }

    // The indices of machine code are odd, and so differ from all jmethodIDs.
    void appendCode(Buffer& out, std::uint64_t time, std::string_view name, Code code) {
        addLoad(out, {time, numberOf(code.data()), code.size(), m_nextIndex += 2}, name, code.data());
        m_file.append(out);
    }

    bool addName(Buffer& out, const char* classSignature, jvmti::Method method) {
        Owned<char> name(m_jvm);
        Owned<char> descriptor(m_jvm);
        if (!m_jvm.methodName(method, name.out(), descriptor.out()))
            return false;
        addMethodName(out, classSignature, name.get(), descriptor.get());
        return true;
    }

    void addLines(Buffer& out, const Load& load, jvmti::Method method, std::string_view path) {
        constexpr std::string_view samePath = "\xff";
        int count = 0;
        Owned<jvmti::LineEntry> table(m_jvm);
        if (path.empty() || !m_jvm.lineTable(method, &count, table.out()))
            return;
        const std::span entries(table.get(), count);
        std::ranges::sort(entries, {}, &jvmti::LineEntry::bytecodeIndex);
        const DumpRecord record(out, DumpRecord::debugInfo, load.time);
        out.add(load.address, std::uint64_t(count));
        for (const jvmti::LineEntry& entry : entries) {
            out.add(load.address + entry.bytecodeIndex, entry.line, std::uint32_t{});
            out.text(&entry == entries.data() ? path : samePath);
            out.add('\0');
        }
    }

    // It fails for a class that is not prepared yet, whose event is still to come.
    void describeClass(jvmti::Class type) {
        int count = 0;
        Owned<jvmti::Method> methods(m_jvm);
        Owned<char> signature(m_jvm);
        if (!m_jvm.methodsOf(type, &count, methods.out()) || count == 0 || !m_jvm.classSignature(type, signature.out()))
            return;
        Buffer path;
        if (Owned<char> fileName(m_jvm); m_jvm.sourceFileName(type, fileName.out())) {
            if (jvmti::Jni* jni = m_vm.jni())
                m_origins.addJar(path, *jni, type);
            addSourcePath(path, signature.get(), fileName.get());
        }
        const std::uint64_t time = timeOfEvent();
        Buffer out;
        Buffer name;
        for (jvmti::Method method : std::span(methods.get(), count)) {
            std::int64_t first = 0;
            std::int64_t last = -1;
            const bool isNative = !m_jvm.bytecodeRange(method, &first, &last);
            name.clear();
            if ((!isNative && last < 0) || !addName(name, signature.get(), method))
                continue;
            const char* address = m_hotSpot.interpretedAddressOf(method, last + 1);
            const Load load{time, address ? numberOf(address) : nowhere, isNative ? 1 : std::uint64_t(last + 1),
                            numberOf(method)};
            addLines(out, load, method, path.view());
            addFacts(out, time, {Kind::Bytecode});
            addLoad(out, load, name.view(), nullptr);
        }
        m_file.append(out);
    }

    void describeCompiled(jvmti::Method method, Code code, const jvmti::InlineRecord* inlining) {
        jvmti::Class type = nullptr;
        Owned<char> signature(m_jvm);
        Buffer name;
        if (!m_jvm.declaringClass(method, &type) || !m_jvm.classSignature(type, signature.out()) ||
            !addName(name, signature.get(), method))
            return;
        // A deoptimized frame returns into the stubs at the end.
        const HotSpot::Blob blob = m_hotSpot.blobAt(code.data());
        if (blob.codeEnd)
            code = Code(code.data(), blob.codeEnd);
        const std::uint64_t time = timeOfEvent(reportingDelay);
        Buffer out;
        {
            const DumpRecord record(out, hotSpotRecordKind, time);
            // The first scope is empty, and names the method itself.
            out.add(HotSpotCode{Kind::Compiled, blob.frameSize}, HotSpotScope{0, 0, 1}, HotSpotFrame{numberOf(method)});
            if (inlining && inlining->kind == jvmti::InlineRecord::expectedKind)
                addScopes(out, code.data(), *inlining);
        }
        appendCode(out, time, name.view(), code);
    }

    void describeStub(std::string_view name, Code code) {
        // One holds stubs that are reported by themselves, and the other is a compiler's scratch space.
        if (code.empty() || name.starts_with("StubRoutines") || name.ends_with("CodeBuffer"))
            return;
        const std::uint64_t time = timeOfEvent(reportingDelay);
        const HotSpotCode facts = name == "Interpreter"
                                      ? HotSpotCode{Kind::Interpreter, 0, m_hotSpot.bytecodeSlot()}
                                      : HotSpotCode{Kind::Stub, m_hotSpot.blobAt(code.data()).frameSize};
        Buffer out;
        addFacts(out, time, facts);
        appendCode(out, time, name, code);
    }

    jvmti::Vm& m_vm;
    Environment& m_jvm;
    ClassOrigins m_origins;
    HotSpot m_hotSpot;
    DumpFile m_file;
    std::uint32_t m_pid = getpid();
    std::atomic<pthread_t> m_replayer = pthread_t{};  // the thread that is in `start`
    std::atomic<std::uintptr_t> m_nextIndex = 1;
    std::atomic<bool> m_isDisposed = false;
};

Session* Session::open(jvmti::Vm& vm, Environment* jvm, const char* adoptedPath) {
    if (!jvm)
        return nullptr;
    Environment::Callbacks callbacks{};
    const auto on = [&](Event event, auto* callback) {
        callbacks[int(event) - int(Event::VmInit)] = reinterpret_cast<void (*)()>(callback);
    };
    on(Event::VmInit, onVmInit);
    on(Event::ClassPrepare, onClass);
    on(Event::CompiledMethodLoad, onMethod);
    on(Event::DynamicCodeGenerated, onStub);
    void* memory = std::malloc(sizeof(Session));  // NOLINT(cppcoreguidelines-no-malloc)
    Session* session = memory ? new (memory) Session(vm, *jvm) : nullptr;
    if (session && jvm->requireCapabilities() && jvm->setLocalStorage(session) && jvm->setCallbacks(callbacks) &&
        (adoptedPath ? session->m_file.adopt(adoptedPath) : session->m_file.create()))
        return session;
    jvm->dispose();
    std::free(memory);  // NOLINT(cppcoreguidelines-no-malloc)
    return nullptr;
}

}  // namespace
}  // namespace ember

// NOLINTBEGIN(readability-identifier-naming): JVMTI's names.

// For `-agentpath`. It never reports a failure, which would stop the JVM.
extern "C" [[gnu::visibility("default")]] int Agent_OnLoad(ember::jvmti::Vm* vm, const char* /*options*/, void*) {
    if (ember::Session* session = ember::Session::open(*vm, vm->newEnvironment(), nullptr))
        session->startOnceLive();
    return 0;
}

// The options are the path of the recorder's file.
extern "C" [[gnu::visibility("default")]] int Agent_OnAttach(ember::jvmti::Vm* vm, const char* options, void*) {
    ember::jvmti::Environment* jvm = vm->newEnvironment();
    if (!jvm)
        return ember::jvmNotReady;
    ember::Session* session = ember::Session::open(*vm, jvm, options && *options != '\0' ? options : nullptr);
    if (session)
        session->start();
    return session ? 0 : 1;
}

// NOLINTEND(readability-identifier-naming)
