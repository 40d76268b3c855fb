#pragma once

#include "core/base/huge_pages.h"

#include <boost/unordered/unordered_flat_map.hpp>

namespace ember {

// Inserting moves the entries, and their order is arbitrary: no result may depend on it.
template <class Key, class Value>
using HashMap = boost::unordered_flat_map<Key, Value, boost::hash<Key>, std::equal_to<Key>,
                                          HugePageAllocator<std::pair<const Key, Value>>>;

}  // namespace ember
