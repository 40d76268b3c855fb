# A help text is a summary, then sections: a heading with a colon, and indented lines.
# In a table, two spaces or more part a term from its meaning.

function escaped(text) {
    gsub(/\\/, "\\e", text)
    gsub(/-/, "\\-", text)
    gsub(/'/, "\\(aq", text)
    gsub(/~/, "\\(ti", text)
    gsub(/’/, "\\(cq", text)
    gsub(/“/, "\\(lq", text)
    gsub(/”/, "\\(rq", text)
    gsub(/…/, "...", text)
    return text ~ /^\./ ? "\\&" text : text
}

NR == 1 {
    sub(/\.$/, "")
    printf ".TH %s 1 %s \"Emberscope %s\"\n.nh\n.ad l\n", toupper(title), date, version
    printf ".SH NAME\n%s \\- %s\n", escaped(title), escaped($0)
    next
}

/^[A-Z].*:$/ {
    section = $0 == "Usage:" ? "SYNOPSIS" : toupper(substr($0, 1, length($0) - 1))
    print ".SH " section
    separator = ""
    next
}

sub(/^  /, "") {
    if (!match($0, /  +/)) {
        print separator escaped($0)
        separator = ".br\n"
    } else if (section == "COMMANDS") {
        printf ".TP\n.BR %s (1)\n%s\n", escaped(title "-" $1), escaped(substr($0, RSTART + RLENGTH))
    } else {
        printf ".TP\n\\fB%s\\fP\n%s\n", escaped(substr($0, 1, RSTART - 1)), escaped(substr($0, RSTART + RLENGTH))
    }
}
