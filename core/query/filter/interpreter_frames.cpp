#include "core/query/filter/interpreter_frames.h"

#include "core/runtimes/runtime.h"

namespace ember {
namespace {

enum class Role : std::uint8_t { Other, Interpreter, Program, PythonProgram };

bool isInterpreted(const Function& function) {
    return function.language != SourceLanguage::Native && function.language != SourceLanguage::Go;
}

bool isInterpreterModule(const Module& module) {
    return module.isBinary() && runtimeOfModule(module.name()).language != SourceLanguage::Native;
}

Table<FunctionId, Role> rolesOf(const Recording& recording) {
    Table<ModuleId, bool> isInterpreter;
    for (const Module& module : recording.modules())
        isInterpreter.add(isInterpreterModule(module));
    const bool hasReadFrames = std::ranges::any_of(recording.modules(), &Module::isScript);
    Table<FunctionId, Role> roles;
    for (const Function& function : recording.functions()) {
        const bool isPython = function.language == SourceLanguage::Python;
        if (isPython && hasReadFrames && recording.modules()[function.module].isGenerated())
            roles.add(Role::Interpreter);  // a trampoline of `-X perf`, beside the frame that it stands for
        else if (isInterpreted(function))
            roles.add(isPython ? Role::PythonProgram : Role::Program);
        else
            roles.add(isInterpreter[function.module] ? Role::Interpreter : Role::Other);
    }
    return roles;
}

}  // namespace

bool hasInterpretedCode(const Recording& recording) {
    return std::ranges::any_of(recording.modules(), isInterpreterModule) &&
           std::ranges::any_of(recording.functions(), isInterpreted);
}

bool isInterpreterOf(const Recording& recording, const Module& module) {
    const auto isProgram = [](const Module& other) { return other.isGenerated() || other.isScript(); };
    return isInterpreterModule(module) && std::ranges::any_of(recording.modules(), isProgram);
}

CallTree withoutInterpreter(const Recording& recording, const CallTree& tree) {
    const Table<FunctionId, Role> roles = rolesOf(recording);
    // The role of the innermost frame of the program so far, and of the first that comes below.
    Table<NodeId, Role> above(tree.size());
    Table<NodeId, Role> below(tree.size());
    const auto programAt = [&](NodeId node, Role otherwise) {
        return roles[tree.function(node)] >= Role::Program ? roles[tree.function(node)] : otherwise;
    };
    for (auto row = tree.size() - 1; row > 0; --row) {
        const auto node = NodeId(row);
        below[tree.parent(node)] = std::max(below[tree.parent(node)], programAt(node, below[node]));
    }

    // A node has two places in the new tree: for the stacks that have no more frames of the program, and for the
    // others.
    CallTree::Builder builder;
    Table<NodeId, NodeId> atEnd(tree.size());
    Table<NodeId, NodeId> onWay(tree.size());
    for (const NodeId node : tree.descendants(NodeId::Root)) {
        const NodeId parent = tree.parent(node);
        const Role role = roles[tree.function(node)];
        const auto under = [&](NodeId caller) {
            return builder.child(caller, tree.function(node), tree.isInlined(node));
        };
        above[node] = programAt(node, above[parent]);
        if (role >= Role::Program) {
            const bool keepsStart = role == Role::Program && above[parent] == Role::Other;
            atEnd[node] = onWay[node] = under(keepsStart ? atEnd[parent] : onWay[parent]);
        } else if (role == Role::Interpreter) {
            atEnd[node] = above[node] == Role::PythonProgram ? atEnd[parent] : under(atEnd[parent]);
            onWay[node] = onWay[parent];
        } else {
            atEnd[node] = under(atEnd[parent]);
            const bool isNeeded =
                below[node] == Role::PythonProgram || (below[node] != Role::Other && above[node] != Role::Other);
            onWay[node] = isNeeded ? under(onWay[parent]) : atEnd[node];
        }
    }
    return std::move(builder).finish(tree, std::move(atEnd));
}

}  // namespace ember
