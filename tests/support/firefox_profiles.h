// One profile in two of the Firefox Profiler's layouts. In the threads `app` and `worker` it has the samples:
//
//     main;parse>next   weight 1, at line 21 of a.c, into whose line 12 `next` is inlined
//     main;[lib+0x10]   weight 3
#pragma once

#include "tests/support/json_text.h"

namespace ember {

inline std::string firefoxProfileStart(int version) {
    return "{'meta': {'preprocessedProfileVersion': " + std::to_string(version) +
           ", 'sampleUnits': {'threadCPUDelta': 'µs'}}, 'libs': [{'path': '/none/app'}, "
           "{'path': '/none/lib', 'codeId': '0123456789abcdef', 'breakpadId': '0123456789ABCDEF0123456789ABCDEF0'}],";
}

// As samply 0.13 writes it.
inline std::string firefoxProfileWithOwnTables() {
    const std::string tables =
        "'stringArray': ['main', 'parse(int)', 'next', '0x10', 'a.c'], 'resourceTable': {'lib': [0, 1]},"
        "'funcTable': {'name': [0, 1, 2, 3], 'resource': [0, 0, 0, 1], 'fileName': [null, 4, 4, null]},"
        "'frameTable': {'func': [0, 1, 2, 3], 'address': [1, 2, 2, 16], 'inlineDepth': [0, 0, 1, 0],"
        "               'line': [null, 12, 21, null]},"
        "'stackTable': {'frame': [0, 1, 2, 3], 'prefix': [null, 0, 1, 0]},";
    return withDoubleQuotes(
        firefoxProfileStart(49) + "'threads': [{'name': 'app', 'pid': '7.1', 'tid': '7.1'," + tables +
        "'samples': {'stack': [2], 'time': [1.5], 'weight': [1], 'threadCPUDelta': [900]}},"
        "{'name': 'worker', 'pid': '7.1', 'tid': 8," +
        tables +
        "'samples': {'stack': [3, 3], 'time': [0.5, 2.5], 'weight': [1, 2], 'threadCPUDelta': [5, 0]}},"
        "{'name': 'CPU 0', 'processName': 'CPU', 'pid': '0', 'tid': '0'," +
        tables + "'samples': {'stack': [2], 'time': [1.5]}}]}");
}

inline std::string firefoxProfileWithSharedTables() {
    return withDoubleQuotes(
        firefoxProfileStart(75) +
        "'shared': {'stringArray': ['main', 'parse(int)', 'next', '0x10', 'a.c'], 'sources': {'filename': [4]},"
        "'funcTable': {'name': [0, 1, 2, 3], 'flags': [0, 8, 8, 0], 'source': [0, 0, 0, 0]},"
        "'frameTable': {'func': [0, 1, 2, 3], 'flags': [2, 18, 19, 2], 'address': [1, 2, 2, 16], 'lib': [0, 0, 0, 1],"
        "               'line': [0, 12, 21, 0]},"
        "'stackTable': {'frame': [0, 1, 2, 3], 'prefixOffset': [0, 1, 1, 3]}},"
        "'threads': [{'name': 'app', 'pid': '7.1', 'tid': '7.1',"
        "             'samples': {'stack': [2], 'timeDeltas': [1.5], 'threadCPUDelta': [900]}},"
        "{'name': 'worker', 'pid': '7.1', 'tid': '8',"
        " 'samples': {'stack': [3, 3], 'timeDeltas': [0.5, 2], 'weight': [1, 2], 'threadCPUDelta': [5, 0]}}]}");
}

// It names the library's address `draw`. As samply does, it gives the line of another address.
inline std::string samplySidecar() {
    return withDoubleQuotes(
        "{'string_table': ['UNKNOWN', 'draw(int)'], 'data': [{'debug_id': '01234567-89ab-cdef-0123-456789abcdef',"
        "'symbol_table': [{'rva': 8, 'symbol': 1, 'frames': [{'function': 0, 'line': 3}]}], 'known_addresses': [[16, "
        "0]]}]}");
}

}  // namespace ember
