#include "app/jvm_agent/java_names.h"

namespace ember {
namespace {

const char* primitiveName(char letter) {
    switch (letter) {
    case 'B':
        return "byte";
    case 'C':
        return "char";
    case 'D':
        return "double";
    case 'F':
        return "float";
    case 'I':
        return "int";
    case 'J':
        return "long";
    case 'S':
        return "short";
    case 'Z':
        return "boolean";
    default:
        return "void";
    }
}

// Returns what follows the type. A hidden class has a dot where its name has a slash.
const char* addType(Buffer& out, const char* descriptor) {
    std::size_t dimensions = std::strspn(descriptor, "[");
    const char* next = descriptor + dimensions;
    if (*next == 'L') {
        for (++next; *next != ';' && *next != '\0'; ++next) {
            const char other = *next == '.' ? '/' : *next;
            out.add(*next == '/' ? '.' : other);
        }
    } else {
        out.text(primitiveName(*next));
    }
    for (; dimensions > 0; --dimensions)
        out.text("[]");
    return *next == '\0' ? next : next + 1;
}

}  // namespace

void addMethodName(Buffer& out, const char* classSignature, const char* name, const char* descriptor) {
    const char* end = std::strrchr(descriptor, ')');
    addType(out, end + 1);
    out.add(' ');
    addType(out, classSignature);
    out.add('.');
    out.text(name);
    out.add('(');
    for (const char* next = descriptor + 1; next < end;) {
        next = addType(out, next);
        out.text(next < end ? ", " : "");
    }
    out.add(')');
}

void addSourcePath(Buffer& out, const char* classSignature, const char* fileName) {
    const char* package = classSignature + 1;
    // Java 8 puts a slash before an anonymous class's number, and no package starts with a digit.
    const char* end = package;
    for (const char* next = package; *next != '\0'; ++next) {
        if (*next == '/' && (next[1] < '0' || next[1] > '9'))
            end = next + 1;
    }
    out.text({package, end});
    out.text(fileName);
}

}  // namespace ember
