<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>ember::HealthBadge</name>
    <message numerus="yes">
        <source>Show %n problem(s) in the two recordings</source>
        <translation>
            <numerusform>Show %n problem in the two recordings</numerusform>
            <numerusform>Show %n problems in the two recordings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Show %n problem(s) in this recording</source>
        <translation>
            <numerusform>Show %n problem in this recording</numerusform>
            <numerusform>Show %n problems in this recording</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ember::LiveWindow</name>
    <message numerus="yes">
        <source>Last %n second(s)</source>
        <translation>
            <numerusform>Last %n second</numerusform>
            <numerusform>Last %n seconds</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ember::MainWindow</name>
    <message numerus="yes">
        <source>%1 and %Ln more</source>
        <translation>
            <numerusform>%1 and %Ln more</numerusform>
            <numerusform>%1 and %Ln more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ember::RunListView</name>
    <message numerus="yes">
        <source>Times are means of %Ln run(s).</source>
        <translation>
            <numerusform>Times are means of %Ln run.</numerusform>
            <numerusform>Times are means of %Ln runs.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ember::RunsPanel</name>
    <message numerus="yes">
        <source>Permanently delete %Ln run(s) (%1)?</source>
        <translation>
            <numerusform>Permanently delete %Ln run (%1)?</numerusform>
            <numerusform>Permanently delete %Ln runs (%1)?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ember::SearchBox</name>
    <message numerus="yes">
        <source>%n match(es), %1</source>
        <translation>
            <numerusform>%n match, %1</numerusform>
            <numerusform>%n matches, %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ember::SettingsDialog</name>
    <message numerus="yes">
        <source>&amp;Forget my %n override(s)</source>
        <translation>
            <numerusform>&amp;Forget my %n override</numerusform>
            <numerusform>&amp;Forget my %n overrides</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ember::StatusLine</name>
    <message numerus="yes">
        <source>%n thread(s)</source>
        <translation>
            <numerusform>%n thread</numerusform>
            <numerusform>%n threads</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ember::Tr</name>
    <message numerus="yes">
        <source>%1 samples</source>
        <translation>
            <numerusform>%1 sample</numerusform>
            <numerusform>%1 samples</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 events</source>
        <translation>
            <numerusform>%1 event</numerusform>
            <numerusform>%1 events</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 cycles</source>
        <translation>
            <numerusform>%1 cycle</numerusform>
            <numerusform>%1 cycles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 instructions</source>
        <translation>
            <numerusform>%1 instruction</numerusform>
            <numerusform>%1 instructions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 branches</source>
        <translation>
            <numerusform>%1 branch</numerusform>
            <numerusform>%1 branches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 accesses</source>
        <translation>
            <numerusform>%1 access</numerusform>
            <numerusform>%1 accesses</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 misses</source>
        <translation>
            <numerusform>%1 miss</numerusform>
            <numerusform>%1 misses</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 faults</source>
        <translation>
            <numerusform>%1 fault</numerusform>
            <numerusform>%1 faults</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 switches</source>
        <translation>
            <numerusform>%1 switch</numerusform>
            <numerusform>%1 switches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 migrations</source>
        <translation>
            <numerusform>%1 migration</numerusform>
            <numerusform>%1 migrations</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more rows; “--limit 0” shows all.</source>
        <translation>
            <numerusform>%Ln more row; “--limit 0” shows all.</numerusform>
            <numerusform>%Ln more rows; “--limit 0” shows all.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n frame(s) of equal width</source>
        <translation>
            <numerusform>%n frame of equal width</numerusform>
            <numerusform>%n frames of equal width</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>⋯ %n frame(s)</source>
        <translation>
            <numerusform>⋯ %n frame</numerusform>
            <numerusform>⋯ %n frames</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n other module(s)</source>
        <translation>
            <numerusform>%n other module</numerusform>
            <numerusform>%n other modules</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No function dominates: %1 leads with %2, and half of the cost is spread over %Ln functions.</source>
        <translation>
            <numerusform>No function dominates: %1 leads with %2, and half of the cost is spread over %Ln function.</numerusform>
            <numerusform>No function dominates: %1 leads with %2, and half of the cost is spread over %Ln functions.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of the cache is needed by %n recording(s) on this disk.</source>
        <translation>
            <numerusform>%1 of the cache is needed by %n recording on this disk.</numerusform>
            <numerusform>%1 of the cache is needed by %n recordings on this disk.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Matches %Ln tracepoints.</source>
        <translation>
            <numerusform>Matches %Ln tracepoint.</numerusform>
            <numerusform>Matches %Ln tracepoints.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Breakpoint: counts each read or write of the %n bytes at %1.</source>
        <translation>
            <numerusform>Breakpoint: counts each read or write of the %n byte at %1.</numerusform>
            <numerusform>Breakpoint: counts each read or write of the %n bytes at %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Breakpoint: counts each write to the %n bytes at %1.</source>
        <translation>
            <numerusform>Breakpoint: counts each write to the %n byte at %1.</numerusform>
            <numerusform>Breakpoint: counts each write to the %n bytes at %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Breakpoint: counts each read of the %n bytes at %1.</source>
        <translation>
            <numerusform>Breakpoint: counts each read of the %n byte at %1.</numerusform>
            <numerusform>Breakpoint: counts each read of the %n bytes at %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s) could not be parsed and may have contained samples.</source>
        <translation>
            <numerusform>%Ln line could not be parsed and may have contained samples.</numerusform>
            <numerusform>%Ln lines could not be parsed and may have contained samples.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s) could not be parsed and may have contained samples. Line numbers: %1.</source>
        <translation>
            <numerusform>%Ln line could not be parsed and may have contained samples. Line numbers: %1.</numerusform>
            <numerusform>%Ln lines could not be parsed and may have contained samples. Line numbers: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is the longest of %Ln stalls.</source>
        <translation>
            <numerusform>It is the longest of %Ln stall.</numerusform>
            <numerusform>It is the longest of %Ln stalls.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only one of %Ln threads is busy: %1 accounts for %2 of the cost.</source>
        <translation>
            <numerusform>Only one of %Ln thread is busy: %1 accounts for %2 of the cost.</numerusform>
            <numerusform>Only one of %Ln threads is busy: %1 accounts for %2 of the cost.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln of the sources have no samples for this event.</source>
        <translation>
            <numerusform>%Ln of the sources has no samples for this event.</numerusform>
            <numerusform>%Ln of the sources have no samples for this event.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Excluded %Ln sample(s) in which “%1” is negative or missing.</source>
        <translation>
            <numerusform>Excluded %Ln sample in which “%1” is negative or missing.</numerusform>
            <numerusform>Excluded %Ln samples in which “%1” is negative or missing.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 CPUs used, %Ln thread(s)</source>
        <translation>
            <numerusform>%1 CPUs used, %Ln thread</numerusform>
            <numerusform>%1 CPUs used, %Ln threads</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Excluding %Ln threads</source>
        <translation>
            <numerusform>Excluding %Ln thread</numerusform>
            <numerusform>Excluding %Ln threads</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” matches %Ln functions. Specify one exactly as listed, including its module:</source>
        <translation>
            <numerusform>“%1” matches %Ln function. Specify one exactly as listed, including its module:</numerusform>
            <numerusform>“%1” matches %Ln functions. Specify one exactly as listed, including its module:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more cannot be counted on this machine; “--all” shows all.</source>
        <translation>
            <numerusform>%Ln more cannot be counted on this machine; “--all” shows all.</numerusform>
            <numerusform>%Ln more cannot be counted on this machine; “--all” shows all.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more with a weaker match; “--all” shows all.</source>
        <translation>
            <numerusform>%Ln more with a weaker match; “--all” shows all.</numerusform>
            <numerusform>%Ln more with a weaker match; “--all” shows all.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln functions with this name are combined.</source>
        <translation>
            <numerusform>%Ln function with this name is included.</numerusform>
            <numerusform>%Ln functions with this name are combined.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln byte(s)</source>
        <translation>
            <numerusform>%Ln byte</numerusform>
            <numerusform>%Ln bytes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s) of each, in turns</source>
        <translation>
            <numerusform>%Ln run of each, in turns</numerusform>
            <numerusform>%Ln runs of each, in turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s) of each</source>
        <translation>
            <numerusform>%Ln run of each</numerusform>
            <numerusform>%Ln runs of each</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s) before</source>
        <translation>
            <numerusform>%Ln run before</numerusform>
            <numerusform>%Ln runs before</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s) after</source>
        <translation>
            <numerusform>%Ln run after</numerusform>
            <numerusform>%Ln runs after</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>About %Ln run(s) of each would narrow the interval to ±%1%; a quieter machine needs fewer.</source>
        <translation>
            <numerusform>About %Ln run of each would narrow the interval to ±%1%; a quieter machine needs fewer.</numerusform>
            <numerusform>About %Ln runs of each would narrow the interval to ±%1%; a quieter machine needs fewer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln recorded run(s), %1</source>
        <translation>
            <numerusform>%Ln recorded run, %1</numerusform>
            <numerusform>%Ln recorded runs, %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>sum of %Ln run(s)</source>
        <translation>
            <numerusform>sum of %Ln run</numerusform>
            <numerusform>sum of %Ln runs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 allocations</source>
        <translation>
            <numerusform>%1 allocation</numerusform>
            <numerusform>%1 allocations</numerusform>
        </translation>
    </message>
</context>
</TS>
