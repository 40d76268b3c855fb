#pragma once

#include "core/formats/pprof/pprof_profile.h"

namespace ember {

// A pprof profile of one function, whose samples weigh:
//
//     1   handler=search
//     2   handler=search, tenant=acme
//     4   handler=buy, tenant=acme, tenant=a=b
//     8   size=-5 bytes, a=b=buy
//     16  without a label
inline std::string labelledProfile() {
    using protobuf::pprof::Label;
    const Label search{4, 5};
    const Label acme{7, 8};
    const Label size{.key = 10, .number = std::uint64_t(-5), .unit = 11};
    return protobuf::encode(protobuf::pprof::Profile{.sampleTypes = {{1, 2}},
                                                     .samples = {{{1}, {1}, {search}},
                                                                 {{1}, {2}, {acme, search, acme}},
                                                                 {{1}, {4}, {{4, 6}, acme, {7, 9}}},
                                                                 {{1}, {8}, {size, {9, 6}}},
                                                                 {{1}, {16}}},
                                                     .locations = {{1, 0, {{1, 1}}}},
                                                     .functions = {{1, 3, 3}},
                                                     .strings = {"", "cost", "count", "serve", "handler", "search",
                                                                 "buy", "tenant", "acme", "a=b", "size", "bytes"}});
}

}  // namespace ember
