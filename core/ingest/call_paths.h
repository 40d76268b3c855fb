#pragma once

#include "core/ingest/process/module_registry.h"

namespace ember {

// Finds the frames that lie between a caller and the function that a stack shows under it, across modules.
// As in gdb, a frame is given only if every way from the one to the other has it. Each thread needs one of its own.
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

    // Outermost first. `called` is what the caller, which lies in `from`, called. With `mayHaveCalls`, the stack can
    // also have skipped functions that had not returned, as a chain of frame pointers does.
    std::vector<Location> between(ModuleId from, CallGraph::Target called, Node goal, bool mayHaveCalls);

private:
    enum class Reach : std::uint8_t { No, Perhaps, Yes };

    struct Way {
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
    std::vector<Way> waysFrom(Node node, bool withCalls);

    ModuleRegistry& m_modules;
    const SearchPaths& m_paths;
    std::map<ModuleId, std::unique_ptr<CallGraph>> m_graphs;
    std::map<ModuleId, std::vector<ModuleId>> m_neighbors;
    std::map<std::pair<ModuleId, std::string_view>, std::vector<Node>> m_exports;
    Node m_goal;  // of the current search
    Question m_lastQuestion;
    std::vector<Location> m_lastAnswer;
};

}  // namespace ember
