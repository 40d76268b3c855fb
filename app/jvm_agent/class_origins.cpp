#include "app/jvm_agent/class_origins.h"

#include "core/symbols/jit/hotspot_record.h"

namespace ember {

ClassOrigins::ClassOrigins(jvmti::Jni& jni)
    : m_domainMethod(jni.findMethod("java/lang/Class", "getProtectionDomain0", "()Ljava/security/ProtectionDomain;")),
      m_domainField(m_domainMethod
                        ? nullptr
                        : jni.findField("java/lang/Class", "protectionDomain", "Ljava/security/ProtectionDomain;")),
      m_fieldsToPath{jni.findField("java/security/ProtectionDomain", "codesource", "Ljava/security/CodeSource;"),
                     jni.findField("java/security/CodeSource", "location", "Ljava/net/URL;"),
                     jni.findField("java/net/URL", "path", "Ljava/lang/String;")} {}

void ClassOrigins::addJar(Buffer& out, jvmti::Jni& jni, jvmti::Class type) const {
    if (jni.hasException() || !jni.pushFrame())
        return;
    jvmti::Object object = m_domainMethod ? jni.resultOf(type, m_domainMethod) : jni.fieldOf(type, m_domainField);
    for (jvmti::Member field : m_fieldsToPath)
        object = jni.fieldOf(object, field);
    if (const char* path = object ? jni.holdText(object) : nullptr) {
        if (std::strstr(path, ".jar")) {
            out.text(path);
            out.text(jarSeparator);
        }
        jni.releaseText(object, path);
    }
    jni.popFrame();
}

}  // namespace ember
