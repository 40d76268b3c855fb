#pragma once

#include <boost/unordered/unordered_flat_map.hpp>

namespace ember {

// Inserting moves the entries, and their order is arbitrary: no result may depend on it.
template <class Key, class Value>
using HashMap = boost::unordered_flat_map<Key, Value>;

}  // namespace ember
