#pragma once

#include "app/jvm_agent/buffer.h"
#include "app/jvm_agent/jvmti.h"

namespace ember {

// Tells which jar a class came from. It reads private fields, since Java code could load classes or be forbidden to.
class ClassOrigins {
public:
    ClassOrigins() = default;
    explicit ClassOrigins(jvmti::Jni& jni);

    // The path of its code source's URL, and `jarSeparator`. Nothing for the JDK's classes, or those in a folder.
    void addJar(Buffer& out, jvmti::Jni& jni, jvmti::Class type) const;

private:
    // Java 25 has the field, and those before it the native method.
    jvmti::Member m_domainMethod = nullptr;
    jvmti::Member m_domainField = nullptr;
    std::array<jvmti::Member, 3> m_fieldsToPath{};
};

}  // namespace ember
