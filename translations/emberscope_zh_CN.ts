<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Tr</name>
    <message>
        <source>it is a folder, and not one that perf recorded into</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ember::CommandBox</name>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ember::Notice</name>
    <message>
        <source>The fix</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ember::RecordDialog</name>
    <message>
        <source>Record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record a program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type its command as in a terminal. The flame graph opens when it ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;Anyway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recording…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finishing the file…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ember::RecordForm</name>
    <message>
        <source>Program and arguments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stacks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The perf command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>./my-program --input &apos;big file.txt&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> Hz</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DWARF: works for any program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame pointers: small files, needs -fno-omit-frame-pointer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None: functions without their callers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Frequency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stac&amp;ks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (needs hardware counters)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page faults</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU cycles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cache misses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Branch misses</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ember::RecordMonitor</name>
    <message>
        <source>The program’s output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program has printed nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s · %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ember::Tr</name>
    <message>
        <source>Not a regular expression: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the field “%1” at offset %2 needs %3 bytes, and %4 are left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a scratch file cannot be made in %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it unpacks to more than %1 GiB, which is the limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it cannot be unpacked into %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recording has more than two billion distinct stacks, which is the limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recording needs the perf program, which is not installed. On Debian, install it with:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This kernel has no perf events, so nothing can be recorded on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kernel does not let ordinary users record (kernel.perf_event_paranoid is %1). To allow recording your own programs until the next restart, run:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kernel refuses to record here, as it does in most containers. Start the container with the right to record:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This machine has no hardware counters, so CPU time is recorded instead of cycles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The frequency is lowered to %1 Hz, the most that the kernel allows (kernel.perf_event_max_sample_rate).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no program %1 on the PATH. For the file of that name, write ./%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no program %1 on the PATH.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program %1 does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not an executable file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recording must go to an ordinary file, which “%1” is not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recording cannot be written: %1 is not a folder that you may write to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time in the kernel is left out. To include it, run: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the program to record.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder %1 does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be started: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be read: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recording was stopped before it had begun.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>perf could not make the recording. Its own message says why.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program ran too little for a useful profile (samples: %1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program was ended by signal %1 (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program exited with status %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The command ends inside quotes or after a backslash.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a shell understands %1. Put it in single quotes to pass it on as it is, or record a shell: sh -c &apos;…&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1 holds a NUL byte, or a carriage return without a line feed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1 does not end in a count of samples: “%2”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1 has the count “%2”, but a count must be a whole number in plain digits, below 2^64; scale fractions to a smaller unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the counts up to line %1 add up to 2^64 or more, which is the limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it holds no stacks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>every line ends in two counts, as in a comparison; open one side of it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its compressed data is cut short or damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1 is longer than %2 MiB, which is the limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not a profile: neither perf.data nor folded stacks in UTF-8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read standard input: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot open %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write to standard output: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is the recording itself. Choose another name for the output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matched: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matched: at least %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not a valid regular expression</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total: %1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Self: %1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too narrow or deep to draw: %1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inlined</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset zoom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search by regular expression</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Own code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Libraries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No self cost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some self cost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Highest self cost</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 samples</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 events</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 cycles</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 instructions</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 branches</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 accesses</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 misses</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 faults</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 switches</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 migrations</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>CPU time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU cycles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reference cycles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Branches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Branch misses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cache accesses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cache misses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page faults</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minor page faults</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Major page faults</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Context switches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU migrations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>An event in words, then its name in perf</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>frame pointers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Architecture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Functions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stacks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recorded as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Self</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Module</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Function</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 in %3</source>
        <extracomment>CPU time: 6.03 s in 24,113 samples</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>kernel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JIT code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <extracomment>A percentage</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to write (default: told by the extension of the output)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where to write (default: -, which is standard output)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What a sample adds: its weight (default), or 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say what to write: “--format folded” or “--format svg”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flame graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flame graph of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run a program and record its profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show what a recording holds, and what is wrong with it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the costliest functions, modules or threads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a flame graph or folded stacks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Examples:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Emberscope shows where a program spends its time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>perf&apos;s command “%1” is not supported. Try “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>perf&apos;s command “%1” is not supported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For help, run “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a whole number from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not one of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give either a frequency (-F) or a period (-c), not both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recorded %1. To see it, run: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not valid UTF-8, so it cannot be passed on exactly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to sample; repeatable (default: cycles, or else cpu-clock)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples per second (default: %1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take a sample each time the event has occurred this often</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take stacks from frame pointers, unless --call-graph says otherwise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to take stacks: dwarf[,BYTES] (default), fp[,FRAMES], lbr or none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compress the recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compress it this hard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The buffer for each CPU, such as 1024 or 8M</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clock for the samples&apos; times (default: mono)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where to write; an existing file is kept as .old (default: perf.data)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End the program and the recording after this long</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only dwarf and fp take a limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a number of seconds above 0 and up to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recording has no event “%1”. Give one of these, or its number:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” fits several events. Give one of these, or its number:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recording (default: perf.data); - is standard input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The event (default: the first with samples)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count inlined functions as part of their callers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many threads load the recording (default: one for each CPU)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count only these processes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count only these threads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give one recording, not both %1 and %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standard input is a terminal. Pipe a recording in, or name a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What a row stands for (default: function)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same, in perf&apos;s words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most rows to show; 0 is all (default: %1 as text, else all)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the number of samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide the total cost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accepted as in perf; both are the default</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln more rows; “--limit 0” shows all.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>perf&apos;s option %1 is not supported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>perf&apos;s option %1 is not supported. Try “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no option %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>An option, then what is wrong with its value</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The option %1 lacks its value, or was given one that it does not take.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The form of the output (default: text)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Naming functions… %1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading… %1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The samples have no stacks. Record with “--call-graph dwarf”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No sample passes the filter. “report --by thread” lists the processes and threads.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
