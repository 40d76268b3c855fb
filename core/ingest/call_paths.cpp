#include "core/ingest/call_paths.h"

#include <set>

namespace ember {

const ModuleFiles& CallPaths::filesOf(ModuleId module) {
    LoadingModule& entry = m_modules[module];
    const std::scoped_lock lock(entry.mutex);
    const ModuleFiles& files = entry.source->files(m_paths);
    if (files.binary && !std::exchange(entry.isBinaryShared, true))
        files.binary->prepareForSharing();
    return files;
}

CallGraph* CallPaths::graphOf(ModuleId module) {
    const auto [graph, isNew] = m_graphs.try_emplace(module);
    if (isNew && filesOf(module).binary) {
        LoadingModule& entry = m_modules[module];
        const std::scoped_lock lock(entry.mutex);
        graph->second = entry.source->openCallGraph(m_paths);
    }
    return graph->second.get();
}

std::vector<Location> CallPaths::between(ModuleId from, CallGraph::Target called, Node goal, bool mayHaveCalls) {
    if (const Question question{from, called, goal, mayHaveCalls};
        std::exchange(m_lastQuestion, question) != question) {
        m_goal = goal;
        m_leftAGap = false;
        m_lastAnswer = search(from, called, mayHaveCalls);
    }
    return m_lastAnswer;
}

std::vector<Location> CallPaths::search(ModuleId from, CallGraph::Target called, bool mayHaveCalls) {
    constexpr std::size_t longestPath = 8;
    std::optional<Node> node = resolve(from, called);
    // The loader may have bound the name to another module, or not yet at all.
    if (!called.import.empty() && (!node || node->module != m_goal.module)) {
        std::vector<Node> leading = exportsOf(from, called.import);
        std::erase_if(leading, [&](Node candidate) { return reachFrom(candidate) != Reach::Yes; });
        node = leading.size() == 1 ? std::optional(leading.front()) : std::nullopt;
    }

    std::vector<Location> frames;
    for (; node && !isGoal(*node) && frames.size() < longestPath; mayHaveCalls = false) {
        const std::vector<Edge> edges = edgesFrom(*node, mayHaveCalls);
        // If ordinary calls can be missing, the only known path need not be the only one.
        const bool leadsOn = !edges.empty() && edges.front().next &&
                             (!mayHaveCalls || edges.front().reach == Reach::Yes) &&
                             std::ranges::count(edges, edges.front().next, &Edge::next) == std::ssize(edges);
        const std::optional<ModuleOffset> start = filesOf(node->module).offsetOf(node->start);
        if (!start)
            break;
        const bool isOwnClone = leadsOn && edges.front().next->module == node->module &&
                                graphOf(node->module)->isSame(node->start, edges.front().next->start);
        if (!isOwnClone)
            frames.emplace_back(node->module,
                                leadsOn && edges.size() == 1 ? edges.front().site->offset : wholeFunctionAt(*start));
        else if (node == edges.front().next)
            break;
        m_leftAGap =
            mayHaveCalls && !leadsOn &&
            !graphOf(node->module)
                 ->mayCall(node->start, node->module == m_goal.module ? std::optional(m_goal.start) : std::nullopt);
        node = leadsOn ? edges.front().next : std::nullopt;
    }
    return frames;
}

// A name that several modules or symbol versions define is resolved only if one of them is the goal.
std::optional<CallPaths::Node> CallPaths::resolve(ModuleId from, CallGraph::Target target) {
    if (target.function && (target.import.empty() || Node{from, *target.function} == m_goal))
        return Node{from, *target.function};
    const std::vector<Node> nodes = target.import.empty() ? std::vector<Node>() : exportsOf(from, target.import);
    const auto known = std::ranges::find_if(nodes, [&](Node node) { return nodes.size() == 1 || isGoal(node); });
    return known != nodes.end() ? std::optional(*known) : std::nullopt;
}

std::vector<CallPaths::Node> CallPaths::exportsOf(ModuleId from, std::string_view name) {
    const auto addFrom = [&](ModuleId module, std::vector<Node>& nodes) {
        const ElfFile* binary = filesOf(module).binary.get();
        for (const ElfAddress version : binary ? findExports(*binary, name) : std::vector<ElfAddress>()) {
            if (graphOf(module))
                nodes.push_back({module, version});
        }
    };
    const std::vector<ModuleId>& neighbors = neighborsOf(from);
    const auto [known, isNew] = m_exports.try_emplace({from, name});
    for (const ModuleId module : isNew ? std::span(neighbors) : std::span<const ModuleId>())
        addFrom(module, known->second);
    std::vector<Node> nodes = known->second;
    if (std::ranges::count(neighbors, m_goal.module) == 0)
        addFrom(m_goal.module, nodes);
    return nodes;
}

// The module, its DT_NEEDED libraries, and those that first appeared in its process, as preloaded ones do. A library of
// which the recording has two builds is left out.
const std::vector<ModuleId>& CallPaths::neighborsOf(ModuleId module) {
    const auto [neighbors, isNew] = m_neighbors.try_emplace(module);
    if (!isNew)
        return neighbors->second;
    std::set<ModuleId> found;
    for (const ModuleId id : m_modules.ids()) {
        if (m_modules[id].module.isBinary() && m_modules[id].firstMapping.pid == m_modules[module].firstMapping.pid &&
            (id == module || m_modules[id].module.isSharedLibrary()))
            found.insert(id);
    }
    for (const std::string_view name : neededLibrariesOf(*filesOf(module).binary)) {
        std::vector<ModuleId> matches;
        std::ranges::copy_if(m_modules.ids(), std::back_inserter(matches),
                             [&](ModuleId id) { return m_modules[id].module.name().starts_with(name); });
        if (matches.size() == 1)
            found.insert(matches.front());
    }
    return neighbors->second = {found.begin(), found.end()};
}

bool CallPaths::isGoal(Node node) {
    return node.module == m_goal.module && graphOf(node.module)->isSame(node.start, m_goal.start);
}

// Whether the goal is reachable by tail calls alone.
CallPaths::Reach CallPaths::reachFrom(Node start) {
    constexpr std::size_t maxFunctions = 64;
    Reach reach = Reach::No;
    std::set<Node> seen{start};
    for (std::vector<Node> open{start}; !open.empty();) {
        const Node node = open.back();
        open.pop_back();
        if (isGoal(node))
            return Reach::Yes;
        for (const CallGraph::Site& site : graphOf(node.module)->sitesIn(node.start, false)) {
            const std::optional<Node> next = resolve(node.module, site.target);
            if (!next)
                reach = std::max(reach, reachOfUnresolved(node.module, site.target));
            else if (seen.size() == maxFunctions)
                reach = Reach::Perhaps;
            else if (seen.insert(*next).second)
                open.push_back(*next);
        }
    }
    return reach;
}

// An indirect branch can lead anywhere; an unresolved name, to another module or to an IFUNC's target.
CallPaths::Reach CallPaths::reachOfUnresolved(ModuleId from, CallGraph::Target target) const {
    return target.import.empty() || from != m_goal.module ? Reach::Perhaps : Reach::No;
}

std::vector<CallPaths::Edge> CallPaths::edgesFrom(Node node, bool withCalls) {
    std::vector<Edge> edges;
    for (const CallGraph::Site& site : graphOf(node.module)->sitesIn(node.start, withCalls)) {
        const std::optional<Node> next = resolve(node.module, site.target);
        if (const Reach reach = next ? reachFrom(*next) : reachOfUnresolved(node.module, site.target);
            reach != Reach::No)
            edges.push_back({&site, next, reach});
    }
    return edges;
}

}  // namespace ember
