#pragma once

#include "core/ingest/process/module_registry.h"

namespace ember {

// Finds the frames that are missing between a caller and the next function on a stack, across modules. As in gdb, a
// frame is restored only if every path between the two contains it. Each thread needs its own instance.
class CallPaths {
public:
    // The start of a function or stub.
    struct Node {
        ModuleId module{};
        ElfAddress start{};

        auto operator<=>(const Node&) const = default;
    };

    CallPaths(ModuleRegistry& modules, const SearchPaths& paths) : m_modules(modules), m_paths(paths) {}

    // Null for a module without code that we can read.
    CallGraph* graphOf(ModuleId module);

    // The missing frames, outermost first. `called` is the call target of the caller, which lies in `from`. With
    // `mayHaveCalls`, the stack may also have skipped ordinary calls, as a frame pointer chain does.
    std::vector<Location> between(ModuleId from, CallGraph::Target called, Node goal, bool mayHaveCalls);
    // Whether the last answer with `mayHaveCalls` ends in a function that does not call the goal.
    bool leftAGap() const { return m_leftAGap; }

private:
    enum class Reach : std::uint8_t { No, Perhaps, Yes };

    struct Edge {
        const CallGraph::Site* site;
        std::optional<Node> next;
        Reach reach;
    };

    using Question = std::tuple<ModuleId, CallGraph::Target, Node, bool>;

    std::vector<Location> search(ModuleId from, CallGraph::Target called, bool mayHaveCalls);
    const ModuleFiles& filesOf(ModuleId module);
    std::optional<Node> resolve(ModuleId from, CallGraph::Target target);
    std::vector<Node> exportsOf(ModuleId from, std::string_view name);
    const std::vector<ModuleId>& neighborsOf(ModuleId module);
    bool isGoal(Node node);
    Reach reachFrom(Node start);
    Reach reachOfUnresolved(ModuleId from, CallGraph::Target target) const;
    std::vector<Edge> edgesFrom(Node node, bool withCalls);

    ModuleRegistry& m_modules;
    const SearchPaths& m_paths;
    std::map<ModuleId, std::unique_ptr<CallGraph>> m_graphs;
    std::map<ModuleId, std::vector<ModuleId>> m_neighbors;
    std::map<std::pair<ModuleId, std::string_view>, std::vector<Node>> m_exports;
    Node m_goal;  // of the current search
    Question m_lastQuestion;
    std::vector<Location> m_lastAnswer;
    bool m_leftAGap = false;
};

}  // namespace ember
