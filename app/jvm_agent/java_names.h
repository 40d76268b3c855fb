// Turns the JVM's descriptors into the names that HotSpot's own perf map has.
#pragma once

#include "app/jvm_agent/buffer.h"

namespace ember {

// `Ljava/util/Map;`, `get` and `(I[J)V` give `void java.util.Map.get(int, long[])`.
void addMethodName(Buffer& out, const char* classSignature, const char* name, const char* descriptor);
// `Ljava/util/Map$Entry;` and `Map.java` give `java/util/Map.java`.
void addSourcePath(Buffer& out, const char* classSignature, const char* fileName);

}  // namespace ember
