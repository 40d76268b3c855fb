#include "core/query/filter/transform.h"

#include "core/query/filter/interpreter_frames.h"
#include "core/table/std_names.h"

#include <QRegularExpression>

namespace ember {
namespace {

using FunctionSet = Table<FunctionId, bool>;

// Makes a new tree from an old one, in one pass. A step is a small state machine that runs down each stack: it computes
// a frame's cursor from its caller's.
class Rewriter {
public:
    struct Cursor {
        NodeId node = NodeId::Root;  // in the new tree
        std::uint32_t state = 0;     // its meaning depends on the step
        bool isKept = true;          // whether a stack that ends here stays
    };

    Rewriter(const Recording& recording, const CallTree& tree, const Progress& progress)
        : m_recording(recording), m_tree(tree), m_progress(progress) {}

    CallTree operator()(const ByModule& choice) {
        const FunctionSet isInside = inModules(choice.names);
        return rewrite([&](Cursor caller, NodeId node) {
            const bool goesByCaller = caller.node != NodeId::Root && isState(node);
            return Cursor{copy(caller, node), 0,
                          goesByCaller ? caller.isKept : isInside[functionOf(node)] != choice.excludes};
        });
    }

    CallTree operator()(const ByPattern& choice) {
        const QRegularExpression pattern = compilePattern(choice.expression);
        const auto matches = [&](FunctionId function) {
            return matchesAName(pattern, m_recording.functions()[function]);
        };
        return keepHolding(where(matches), choice.excludes);
    }

    CallTree operator()(const DropFunction& step) { return keepHolding(named(step.function), true); }

    CallTree operator()(const FocusFunction& step) {
        const FunctionSet isFocus = named(step.function);
        return rewrite([&](Cursor caller, NodeId node) {
            return caller.node != NodeId::Root || isFocus[functionOf(node)] ? Cursor{copy(caller, node)}
                                                                            : Cursor{.isKept = false};
        });
    }

    // The state is how much of the path has matched.
    CallTree operator()(const FocusSubtree& step) {
        constexpr std::uint32_t astray = UINT32_MAX;
        std::vector<std::vector<FunctionId>> path;
        path.reserve(step.path.size());
        for (const FunctionName& name : step.path)
            path.push_back(functionsNamed(m_recording, name));
        return rewrite([&](Cursor caller, NodeId node) {
            if (caller.state == path.size())
                return Cursor{copy(caller, node), caller.state};
            if (caller.state == astray || !std::ranges::binary_search(path[caller.state], functionOf(node)))
                return Cursor{.state = astray, .isKept = false};
            const bool isLast = caller.state + 1 == path.size();
            return Cursor{isLast ? copy(caller, node) : NodeId::Root, caller.state + 1, isLast};
        });
    }

    CallTree operator()(const CollapseFunction& step) {
        const FunctionSet isCollapsed = named(step.function);
        return rewrite([&](Cursor caller, NodeId node) {
            return caller.state != 0 ? caller : Cursor{copy(caller, node), isCollapsed[functionOf(node)]};
        });
    }

    // The state is the new node of the function's outermost call.
    CallTree operator()(const CollapseRecursion& step) {
        const FunctionSet isRecursive = named(step.function);
        return rewrite([&](Cursor caller, NodeId node) {
            if (!isRecursive[functionOf(node)])
                return Cursor{copy(caller, node), caller.state};
            const NodeId outermost = caller.state != 0 ? NodeId{caller.state} : copy(caller, node);
            return Cursor{outermost, raw(outermost)};
        });
    }

    CallTree operator()(const CollapseModule& step) {
        const FunctionSet isInside = inModules({step.name});
        return rewrite([&](Cursor caller, NodeId node) {
            const bool inside = isInside[functionOf(node)];
            return inside && caller.state != 0 ? caller : Cursor{copy(caller, node), inside};
        });
    }

    CallTree operator()(const MergeFunction& step) { return hide(named(step.function), false); }
    CallTree operator()(const HideKernel&) {
        return hide(where([&](FunctionId function) { return m_recording.moduleOf(function).isInKernel(); }));
    }
    CallTree operator()(const JustMyCode& step) {
        return hide(where([&](FunctionId function) { return !isOwnCode(m_recording, function, step.ownership); }));
    }

    // The other steps leave the tree alone.
    CallTree operator()(const auto&) { return m_tree; }

private:
    FunctionId functionOf(NodeId node) const { return m_tree.function(node); }
    bool isState(NodeId node) const { return m_recording.threadStateOf(functionOf(node)).has_value(); }
    NodeId copy(Cursor caller, NodeId node) {
        return m_builder.child(caller.node, functionOf(node), m_tree.isInlined(node));
    }

    template <class Step>
    CallTree rewrite(Step step) {
        Table<NodeId, Cursor> cursors(m_tree.size());
        Table<NodeId, NodeId> targets(m_tree.size());
        for (const NodeId node : m_tree.descendants(NodeId::Root)) {
            m_progress.throwIfCancelled();
            cursors[node] = step(cursors[m_tree.parent(node)], node);
            targets[node] = cursors[node].isKept ? cursors[node].node : NodeId::Root;
        }
        return std::move(m_builder).finish(m_tree, std::move(targets));
    }

    CallTree keepHolding(const FunctionSet& functions, bool excludes) {
        return rewrite([&](Cursor caller, NodeId node) {
            const bool holds = caller.state != 0 || functions[functionOf(node)];
            return Cursor{copy(caller, node), holds, holds != excludes};
        });
    }

    // Until a visible frame is found, the stack's outermost frame stands in, and the state records that. Thread state
    // frames stay, unless they are hidden by name.
    CallTree hide(const FunctionSet& isHidden, bool keepsStates = true) {
        return rewrite([&](Cursor caller, NodeId node) {
            if (isState(node) && (keepsStates || !isHidden[functionOf(node)]))
                return Cursor{copy(caller, node)};
            if (!isHidden[functionOf(node)])
                return Cursor{copy(caller.state != 0 ? Cursor() : caller, node)};
            return caller.node == NodeId::Root ? Cursor{copy(caller, node), 1} : caller;
        });
    }

    template <class Predicate>
    FunctionSet where(Predicate predicate) const {
        FunctionSet set;
        for (const FunctionId function : m_recording.functions().ids()) {
            m_progress.throwIfCancelled();
            set.add(predicate(function));
        }
        return set;
    }

    FunctionSet named(const FunctionName& name) const {
        const std::vector<FunctionId> functions = functionsNamed(m_recording, name);
        return where([&](FunctionId function) { return std::ranges::binary_search(functions, function); });
    }

    FunctionSet inModules(const std::vector<std::string>& names) const {
        return where([&](FunctionId function) {
            return std::ranges::any_of(
                names, [&](const std::string& name) { return isNamed(m_recording.moduleOf(function), name); });
        });
    }

    const Recording& m_recording;
    const CallTree& m_tree;
    const Progress& m_progress;
    CallTree::Builder m_builder;
};

}  // namespace

Filter plainPartOf(const Filter& filter) {
    Filter plain;
    if (filter.find<HideInlined>())
        plain.steps.emplace_back(HideInlined());
    if (filter.find<ShowInterpreter>())
        plain.steps.emplace_back(ShowInterpreter());
    return plain;
}

std::vector<FilterStep> transformsOf(const Filter& filter) {
    return filter.without<HideInlined>().without<ShowInterpreter>().stackSteps();
}

CallTree treeFor(const Recording& recording, const Filter& filter) {
    CallTree plain = filter.find<HideInlined>() ? CallTree(recording.stacks(), recording.chains().withoutInlined())
                                                : CallTree(recording);
    if (hidesInterpreter(recording, filter))
        plain = withoutInterpreter(recording, plain);
    return transformsOf(filter).empty() ? std::move(plain) : transformed(recording, plain, filter);
}

CallTree transformed(const Recording& recording, const CallTree& plain, const Filter& filter,
                     const Progress& progress) {
    std::optional<CallTree> tree;
    for (const FilterStep& step : transformsOf(filter))
        tree = std::visit(Rewriter(recording, tree ? *tree : plain, progress), step);
    return tree ? std::move(*tree) : CallTree(plain);
}

bool matchesAName(const QRegularExpression& pattern, const Function& function) {
    const auto matches = [&](const std::string& name) {
        return pattern.match(QString::fromStdString(name)).hasMatch();
    };
    const auto matchesAsShown = [&] {
        const std::string shown = withShortStdTypes(function.name);
        return shown != function.name && matches(shown);
    };
    return matches(function.name) || matchesAsShown() || std::ranges::any_of(function.aliases, matches);
}

QRegularExpression compilePattern(const std::string& expression) {
    QRegularExpression pattern(QString::fromStdString(expression));
    if (!pattern.isValid())
        throw Error(Tr::tr("Invalid regular expression: %1").arg(pattern.errorString()));
    return pattern;
}

}  // namespace ember
