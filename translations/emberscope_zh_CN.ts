<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>ember::AssemblyModel</name>
    <message>
        <source>Taken</source>
        <translation>跳转次数</translation>
    </message>
    <message>
        <source>Mispredicted</source>
        <translation>预测失败</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Instruction</source>
        <translation>指令</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
</context>
<context>
    <name>ember::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>ember::BenchDialog</name>
    <message>
        <source>Benchmarks</source>
        <translation>基准测试</translation>
    </message>
    <message>
        <source>Suite</source>
        <translation>套件</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行次数</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>benchmark arguments, such as --loop 1000</source>
        <translation>传给基准测试的参数，如 --loop 1000</translation>
    </message>
</context>
<context>
    <name>ember::BranchesPage</name>
    <message>
        <source>Branches</source>
        <translation>分支</translation>
    </message>
    <message>
        <source>Show Branch &amp;Source</source>
        <translation>查看分支起点(&amp;S)</translation>
    </message>
    <message>
        <source>Show Branch &amp;Target</source>
        <translation>查看分支终点(&amp;T)</translation>
    </message>
</context>
<context>
    <name>ember::CacheForm</name>
    <message>
        <source>C&amp;lear…</source>
        <translation>清除(&amp;L)…</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>Delete &amp;All</source>
        <translation>全部删除(&amp;A)</translation>
    </message>
    <message>
        <source>Calculating size…</source>
        <translation>正在计算大小…</translation>
    </message>
    <message>
        <source>When the cache exceeds this limit, the oldest files not needed by any recording on this disk are deleted.</source>
        <translation>缓存超过上限时，从最旧的文件开始删除；此磁盘上的性能数据仍需要的文件会保留。</translation>
    </message>
    <message>
        <source>Symbol cache</source>
        <translation>符号缓存</translation>
    </message>
    <message>
        <source>%1 is not needed by any recording on this disk and can be deleted. If you also delete the remaining %2, recordings of programs that have been rebuilt or removed will lose their symbols.</source>
        <translation>有 %1 已不被此磁盘上的任何性能数据使用，可以删除。如果同时删除其余的 %2，那么程序一旦重新编译或删除，其性能数据就无法解析符号。</translation>
    </message>
    <message>
        <source>Delete &amp;Unused</source>
        <translation>删除未使用的文件(&amp;U)</translation>
    </message>
</context>
<context>
    <name>ember::CallTreePage</name>
    <message>
        <source>Call tree</source>
        <translation>调用树</translation>
    </message>
    <message>
        <source>Expand hottest path</source>
        <translation>展开最热路径</translation>
    </message>
    <message>
        <source>Expand the heaviest rows below the selected row (*)</source>
        <translation>从所选行起，逐层展开开销最大的行（*）</translation>
    </message>
    <message>
        <source>Expand &amp;Hottest Path</source>
        <translation>展开最热路径(&amp;H)</translation>
    </message>
</context>
<context>
    <name>ember::CallsPanel</name>
    <message>
        <source>System calls</source>
        <translation>系统调用</translation>
    </message>
    <message>
        <source>System calls were not recorded</source>
        <translation>未采集系统调用</translation>
    </message>
    <message>
        <source>Block I/O requests</source>
        <translation>块 I/O 请求</translation>
    </message>
    <message>
        <source>Block I/O requests were not recorded</source>
        <translation>未采集块 I/O 请求</translation>
    </message>
    <message>
        <source>Record System Calls…</source>
        <translation>采集系统调用…</translation>
    </message>
    <message>
        <source>Record Block I/O…</source>
        <translation>采集块 I/O…</translation>
    </message>
</context>
<context>
    <name>ember::CatalogueDialog</name>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Record &amp;This Event</source>
        <translation>采集此事件(&amp;T)</translation>
    </message>
</context>
<context>
    <name>ember::CategoryTree</name>
    <message>
        <source>Categories</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>All events</source>
        <translation>所有事件</translation>
    </message>
</context>
<context>
    <name>ember::ChangeGrid</name>
    <message>
        <source>Before</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>After</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Self</source>
        <translation>自身</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>总计</translation>
    </message>
</context>
<context>
    <name>ember::ChangesView</name>
    <message>
        <source>Source before</source>
        <translation>之前的源代码</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Source after</source>
        <translation>之后的源代码</translation>
    </message>
    <message>
        <source>Source before and after</source>
        <translation>修改前后的源代码</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
</context>
<context>
    <name>ember::Chip</name>
    <message>
        <source>Remove “%1”</source>
        <translation>移除“%1”</translation>
    </message>
</context>
<context>
    <name>ember::ChosenEvents</name>
    <message>
        <source>Events to record</source>
        <translation>要采集的事件</translation>
    </message>
    <message>
        <source>In the kernel</source>
        <translation>内核态</translation>
    </message>
    <message>
        <source>Precise</source>
        <translation>精确采样</translation>
    </message>
    <message>
        <source>User mode</source>
        <translation>用户态</translation>
    </message>
    <message>
        <source>Group with previous</source>
        <translation>与上一个同组</translation>
    </message>
    <message>
        <source>Precise sampling: the CPU records the instruction that caused the event, with as little skid as possible. Hardware events only.</source>
        <translation>精确采样：由 CPU 记录触发事件的指令，并尽可能减小采样偏移（skid）。仅适用于硬件事件。</translation>
    </message>
    <message>
        <source>Events in a group are always counted at the same time, so the ratios between them are exact.</source>
        <translation>同组的事件总是同时计数，因此它们之间的比值是准确的。</translation>
    </message>
</context>
<context>
    <name>ember::CodeBrowser</name>
    <message>
        <source>Open in &amp;Editor</source>
        <translation>在编辑器中打开(&amp;E)</translation>
    </message>
    <message>
        <source>Assembly</source>
        <translation>汇编</translation>
    </message>
    <message>
        <source>Open this line in your editor (Ctrl+E)</source>
        <translation>在编辑器中打开此行（Ctrl+E）</translation>
    </message>
    <message>
        <source>Calls from here</source>
        <translation>此处调用的函数</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>转到 %1</translation>
    </message>
    <message>
        <source>No matches</source>
        <translation>无匹配项</translation>
    </message>
    <message>
        <source>Open in editor</source>
        <translation>在编辑器中打开</translation>
    </message>
    <message>
        <source>Find in code</source>
        <translation>在代码中查找</translation>
    </message>
    <message>
        <source>Go to the next hotter row (P; H for the hottest)</source>
        <translation>转到排名上一位的热点行（P；按 H 转到最热的一行）</translation>
    </message>
    <message>
        <source>Go to the next cooler row (N)</source>
        <translation>转到排名下一位的热点行（N）</translation>
    </message>
    <message>
        <source>The filters hide this function or some of its calls. The costs shown here are from before they were hidden.</source>
        <translation>此函数或它的部分调用已被筛选条件隐藏，这里显示的是隐藏前的开销。</translation>
    </message>
    <message>
        <source>Call sites in your code</source>
        <translation>您代码中的调用位置</translation>
    </message>
    <message>
        <source>No significant calls from here</source>
        <translation>此处没有开销较大的调用</translation>
    </message>
</context>
<context>
    <name>ember::ColorChoice</name>
    <message>
        <source>Colours</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Colour by kind</source>
        <translation>按类别着色</translation>
    </message>
    <message>
        <source>Colour by module</source>
        <translation>按模块着色</translation>
    </message>
    <message>
        <source>Colour by self cost</source>
        <translation>按自身开销着色</translation>
    </message>
    <message>
        <source>Colour by %1</source>
        <translation>着色依据：%1</translation>
    </message>
</context>
<context>
    <name>ember::ColumnLayout</name>
    <message>
        <source>&amp;Reset Columns</source>
        <translation>重置列(&amp;R)</translation>
    </message>
</context>
<context>
    <name>ember::CommandBox</name>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
</context>
<context>
    <name>ember::CompareBar</name>
    <message>
        <source>Swap</source>
        <translation>互换</translation>
    </message>
    <message>
        <source>Stop comparing</source>
        <translation>停止比较</translation>
    </message>
    <message>
        <source>Not compared</source>
        <translation>未比较</translation>
    </message>
    <message>
        <source>Relative</source>
        <translation>按占比</translation>
    </message>
    <message>
        <source>Compare percentages of each recording’s total, for runs of different length</source>
        <translation>按各自总量中的占比进行比较，适用于运行时长不同的情况</translation>
    </message>
    <message>
        <source>Swap the baseline and the current recording</source>
        <translation>互换基线与当前性能数据</translation>
    </message>
    <message>
        <source>vs. the previous run</source>
        <translation>对比上一次运行</translation>
    </message>
    <message>
        <source>vs. %1</source>
        <translation>对比 %1</translation>
    </message>
    <message>
        <source>Top improvements</source>
        <translation>主要性能提升</translation>
    </message>
    <message>
        <source>Top regressions</source>
        <translation>主要性能回退</translation>
    </message>
    <message>
        <source>Repeat…</source>
        <translation>多次运行…</translation>
    </message>
    <message>
        <source>Record the program several times, and compare that with the baseline</source>
        <translation>多次采集该程序，并与基线比较</translation>
    </message>
    <message>
        <source>Run in Turns…</source>
        <translation>交替运行…</translation>
    </message>
    <message>
        <source>Record both commands in turns until the verdict is clear</source>
        <translation>交替采集两条命令，直到结论明确</translation>
    </message>
</context>
<context>
    <name>ember::CompareMenu</name>
    <message>
        <source>&amp;Compare</source>
        <translation>比较(&amp;C)</translation>
    </message>
    <message>
        <source>Compare &amp;With…</source>
        <translation>与基线比较(&amp;W)…</translation>
    </message>
    <message>
        <source>Record &amp;Again and Compare</source>
        <translation>再次采集并比较(&amp;A)</translation>
    </message>
    <message>
        <source>Swa&amp;p Before and After</source>
        <translation>互换基线与当前(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Stop Comparing</source>
        <translation>停止比较(&amp;S)</translation>
    </message>
    <message>
        <source>Choose the Baseline Recording</source>
        <translation>选择作为基线的性能数据</translation>
    </message>
    <message>
        <source>Edit Command, &amp;Record and Compare…</source>
        <translation>修改命令后采集并比较(&amp;R)…</translation>
    </message>
    <message>
        <source>Compare &amp;Two Commands…</source>
        <translation>比较两条命令(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Copy Summary as Markdown</source>
        <translation>以 Markdown 格式复制摘要(&amp;C)</translation>
    </message>
</context>
<context>
    <name>ember::CountForm</name>
    <message>
        <source>Level 1</source>
        <translation>第 1 层</translation>
    </message>
    <message>
        <source>Levels 1 and 2</source>
        <translation>第 1、2 层</translation>
    </message>
    <message>
        <source>Levels 1 to 3</source>
        <translation>第 1 至 3 层</translation>
    </message>
    <message>
        <source>Once, at the end</source>
        <translation>结束时读取一次</translation>
    </message>
    <message>
        <source>Per CPU</source>
        <translation>按 CPU</translation>
    </message>
    <message>
        <source>Per core</source>
        <translation>按核心</translation>
    </message>
    <message>
        <source>Per die</source>
        <translation>按 die</translation>
    </message>
    <message>
        <source>Per socket</source>
        <translation>按插槽</translation>
    </message>
    <message>
        <source>Per NUMA node</source>
        <translation>按 NUMA 节点</translation>
    </message>
    <message>
        <source>Per thread</source>
        <translation>按线程</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Delay, duration</source>
        <translation>延迟、时长</translation>
    </message>
    <message>
        <source> runs</source>
        <translation> 次</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> 毫秒</translation>
    </message>
    <message>
        <source> events</source>
        <translation> 个事件</translation>
    </message>
    <message>
        <source>Cycles, instructions and misses can still be counted.</source>
        <translation>仍可统计周期数、指令数和未命中数。</translation>
    </message>
    <message>
        <source>Choose Events…</source>
        <translation>选择事件…</translation>
    </message>
    <message>
        <source>Analysis goal</source>
        <translation>分析目标</translation>
    </message>
    <message>
        <source>How does it use the CPU?</source>
        <translation>CPU 使用情况如何？</translation>
    </message>
    <message>
        <source>What is its bottleneck? (Top-down)</source>
        <translation>瓶颈在哪里？（Top-down 分析）</translation>
    </message>
    <message>
        <source>How often does it miss the caches?</source>
        <translation>缓存未命中率有多高？</translation>
    </message>
    <message>
        <source>How much do its runs vary?</source>
        <translation>多次运行的波动有多大？</translation>
    </message>
    <message>
        <source>How does it change over time?</source>
        <translation>指标随时间如何变化？</translation>
    </message>
    <message>
        <source>Also count cache events</source>
        <translation>同时统计缓存事件</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>不分析</translation>
    </message>
    <message>
        <source>Rerun for each level, down to the bottleneck</source>
        <translation>逐层重新运行，直到找出瓶颈</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>读取间隔</translation>
    </message>
    <message>
        <source>Mean of several runs</source>
        <translation>多次运行取平均值</translation>
    </message>
    <message>
        <source>At fixed time intervals</source>
        <translation>按固定时间间隔</translation>
    </message>
    <message>
        <source>Every N counts of the first event</source>
        <translation>第一个事件每发生 N 次</translation>
    </message>
    <message>
        <source>Aggregate by</source>
        <translation>汇总方式</translation>
    </message>
    <message>
        <source>Overall total</source>
        <translation>全部合计</translation>
    </message>
    <message>
        <source>perf command</source>
        <translation>perf 命令</translation>
    </message>
    <message>
        <source>Show Example</source>
        <translation>查看示例</translation>
    </message>
    <message>
        <source>&amp;Options</source>
        <translation>选项(&amp;O)</translation>
    </message>
    <message>
        <source>time, context switches, page faults, cycles, instructions and branches</source>
        <translation>时间、上下文切换、缺页、周期、指令和分支</translation>
    </message>
    <message>
        <source>perf metrics, such as IPC</source>
        <translation>perf 指标，如 IPC</translation>
    </message>
    <message>
        <source>Also count system-wide</source>
        <translation>同时进行全系统计数</translation>
    </message>
    <message>
        <source>Number of runs or interval length</source>
        <translation>运行次数或间隔长度</translation>
    </message>
    <message>
        <source>You can still open or paste counts collected elsewhere.</source>
        <translation>仍可打开或粘贴在别处得到的计数结果。</translation>
    </message>
    <message>
        <source>Cycles, instructions, misses and top-down analysis are therefore not available.</source>
        <translation>因此无法统计周期数、指令数和未命中数，也无法进行 Top-down 分析。</translation>
    </message>
    <message>
        <source>Time, context switches, page faults and tracepoints can still be counted.</source>
        <translation>仍可统计时间、上下文切换、缺页和跟踪点。</translation>
    </message>
    <message>
        <source>Top-down analysis</source>
        <translation>Top-down 分析</translation>
    </message>
</context>
<context>
    <name>ember::CountPage</name>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Count Again</source>
        <translation>再次计数</translation>
    </message>
    <message>
        <source>Set Up</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>As &amp;CSV…</source>
        <translation>导出为 &amp;CSV…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Benchmarks…</source>
        <translation>基准测试…</translation>
    </message>
    <message>
        <source>Count events</source>
        <translation>事件计数</translation>
    </message>
    <message>
        <source>Cannot read the clipboard: %1</source>
        <translation>无法读取剪贴板：%1</translation>
    </message>
    <message>
        <source>Counts (*.json)</source>
        <translation>计数 (*.json)</translation>
    </message>
    <message>
        <source>Table (*.csv)</source>
        <translation>表格 (*.csv)</translation>
    </message>
    <message>
        <source>As &amp;JSON…</source>
        <translation>导出为 &amp;JSON…</translation>
    </message>
    <message>
        <source>Run again and show the change.</source>
        <translation>再运行一次，并显示变化。</translation>
    </message>
    <message>
        <source>Last Output</source>
        <translation>上次输出</translation>
    </message>
    <message>
        <source>Open perf stat Output</source>
        <translation>打开 perf stat 的输出</translation>
    </message>
    <message>
        <source>Read perf stat output from the clipboard.</source>
        <translation>从剪贴板读取 perf stat 的输出。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Event counts classify a program’s bottleneck: too many instructions, cache misses, branch mispredictions or context switches. You can also open or paste perf stat output from elsewhere.</source>
        <translation>通过事件计数可以判断程序的瓶颈类型：指令过多、缓存未命中、分支预测失败，还是上下文切换频繁。也可以打开或粘贴在别处得到的 perf stat 输出。</translation>
    </message>
</context>
<context>
    <name>ember::CountResults</name>
    <message>
        <source>Views</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>计数</translation>
    </message>
    <message>
        <source>Over time</source>
        <translation>随时间变化</translation>
    </message>
    <message>
        <source>CPU bottlenecks (top-down)</source>
        <translation>CPU 瓶颈（Top-down 分析）</translation>
    </message>
    <message>
        <source>No comparison</source>
        <translation>不比较</translation>
    </message>
    <message>
        <source>Run %1: %2</source>
        <translation>第 %1 次：%2</translation>
    </message>
    <message>
        <source>Run to show</source>
        <translation>要显示的运行结果</translation>
    </message>
    <message>
        <source>Baseline run</source>
        <translation>作为基线的运行结果</translation>
    </message>
    <message>
        <source>CPU family the counts were collected on</source>
        <translation>计数所用机器的 CPU 系列</translation>
    </message>
    <message>
        <source>vs. run %1: %2</source>
        <translation>对比第 %1 次：%2</translation>
    </message>
    <message>
        <source>Select CPU family</source>
        <translation>选择 CPU 系列</translation>
    </message>
</context>
<context>
    <name>ember::CountRuns</name>
    <message>
        <source>Working…</source>
        <translation>正在处理…</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>已结束</translation>
    </message>
</context>
<context>
    <name>ember::CountTable</name>
    <message>
        <source>After</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Per CPU second</source>
        <translation>每 CPU 秒</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>含义</translation>
    </message>
    <message>
        <source>%1, better</source>
        <translation>%1，改善</translation>
    </message>
    <message>
        <source>%1, worse</source>
        <translation>%1，变差</translation>
    </message>
    <message>
        <source>(%1) %2</source>
        <translation>（%1）%2</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>计数</translation>
    </message>
    <message>
        <source>Std. error</source>
        <translation>标准误差</translation>
    </message>
    <message>
        <source>Standard error of the mean</source>
        <translation>平均值的标准误差</translation>
    </message>
    <message>
        <source>99% interval</source>
        <translation>99% 置信区间</translation>
    </message>
</context>
<context>
    <name>ember::DataPage</name>
    <message>
        <source>Group accesses by</source>
        <translation>访问的分组方式</translation>
    </message>
    <message>
        <source>Source lines that access it</source>
        <translation>访问此数据的源代码行</translation>
    </message>
    <message>
        <source>No data access matches the filter.</source>
        <translation>没有符合筛选条件的数据访问。</translation>
    </message>
    <message>
        <source>Exclude %1</source>
        <translation>排除 %1</translation>
    </message>
    <message>
        <source>Show Only %1</source>
        <translation>只看 %1</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
</context>
<context>
    <name>ember::DiagnosticView</name>
    <message>
        <source>Problem</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Suggested fix</source>
        <translation>解决办法</translation>
    </message>
</context>
<context>
    <name>ember::EventBrowser</name>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>&amp;Raw event or breakpoint</source>
        <translation>原始事件或断点(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>Search names and descriptions, in English or Chinese</source>
        <translation>用中文或英文搜索名称和说明</translation>
    </message>
    <message>
        <source>Sho&amp;w only available</source>
        <translation>仅显示可用事件(&amp;W)</translation>
    </message>
    <message>
        <source>Select an event to see what it measures and when to use it.</source>
        <translation>选择一个事件，查看其含义和适用场景。</translation>
    </message>
    <message>
        <source>No matching events</source>
        <translation>没有匹配的事件</translation>
    </message>
    <message>
        <source>Try fewer or different keywords.</source>
        <translation>请减少或更换关键词。</translation>
    </message>
    <message>
        <source>Record…</source>
        <translation>采集…</translation>
    </message>
</context>
<context>
    <name>ember::EventChoiceDialog</name>
    <message>
        <source>Choose Events</source>
        <translation>选择事件</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>添加(&amp;A)</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>移除(&amp;M)</translation>
    </message>
    <message>
        <source>Add at least one event.</source>
        <translation>请至少添加一个事件。</translation>
    </message>
</context>
<context>
    <name>ember::EventListModel</name>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>说明</translation>
    </message>
</context>
<context>
    <name>ember::EventSwitch</name>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
</context>
<context>
    <name>ember::Exporter</name>
    <message>
        <source>Table (*.csv)</source>
        <translation>表格 (*.csv)</translation>
    </message>
    <message>
        <source>Table (*.json)</source>
        <translation>表格 (*.json)</translation>
    </message>
    <message>
        <source>Recording with my code (*.ember)</source>
        <translation>性能数据，含我的代码 (*.ember)</translation>
    </message>
    <message>
        <source>Recording with all sampled code (*.ember)</source>
        <translation>性能数据，含所有采样到的代码 (*.ember)</translation>
    </message>
    <message>
        <source>Export &amp;Table as CSV…</source>
        <translation>将表格导出为 CSV(&amp;T)…</translation>
    </message>
    <message>
        <source>Export Table as &amp;JSON…</source>
        <translation>将表格导出为 JSON(&amp;J)…</translation>
    </message>
    <message>
        <source>Save Recording</source>
        <translation>保存性能数据</translation>
    </message>
</context>
<context>
    <name>ember::FilterBar</name>
    <message>
        <source>Fi&amp;lter</source>
        <translation>筛选(&amp;L)</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>&amp;Time Range…</source>
        <translation>时间范围(&amp;T)…</translation>
    </message>
    <message>
        <source>Hide &amp;Inlined Frames</source>
        <translation>隐藏内联栈帧(&amp;I)</translation>
    </message>
    <message>
        <source>Hide K&amp;ernel Frames</source>
        <translation>隐藏内核栈帧(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Just My Code</source>
        <translation>仅我的代码(&amp;J)</translation>
    </message>
    <message>
        <source>Just my code</source>
        <translation>仅我的代码</translation>
    </message>
    <message>
        <source>&amp;Remove All Filters</source>
        <translation>清除所有筛选(&amp;R)</translation>
    </message>
    <message>
        <source>Hide Id&amp;le Threads</source>
        <translation>隐藏空闲线程(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Keep Stacks Matching…</source>
        <translation>保留匹配的调用栈(&amp;K)…</translation>
    </message>
    <message>
        <source>Keep stacks containing a function that matches</source>
        <translation>保留含有匹配函数的调用栈</translation>
    </message>
    <message>
        <source>E&amp;xclude Stacks Matching…</source>
        <translation>排除匹配的调用栈(&amp;X)…</translation>
    </message>
    <message>
        <source>Exclude stacks containing a function that matches</source>
        <translation>排除含有匹配函数的调用栈</translation>
    </message>
    <message>
        <source>Start, end (in seconds)</source>
        <translation>起点,终点（秒）</translation>
    </message>
    <message>
        <source>Attribute library and kernel cost to the callers in your code</source>
        <translation>将库和内核的开销计入您代码中的调用者</translation>
    </message>
    <message>
        <source>Define &amp;My Code…</source>
        <translation>定义我的代码(&amp;M)…</translation>
    </message>
    <message>
        <source>No thread is idle: each ran for at least 0.1% of its lifetime.</source>
        <translation>没有空闲线程：每个线程的运行时间都不低于其生存期的 0.1%。</translation>
    </message>
    <message>
        <source>La&amp;bel…</source>
        <translation>标签(&amp;B)…</translation>
    </message>
    <message>
        <source>Keep samples with the label</source>
        <translation>保留带有此标签的样本</translation>
    </message>
    <message>
        <source>Show the Inter&amp;preter’s Frames</source>
        <translation>显示解释器的栈帧(&amp;P)</translation>
    </message>
</context>
<context>
    <name>ember::FindingList</name>
    <message>
        <source>Show callers</source>
        <translation>查看调用者</translation>
    </message>
    <message>
        <source>Show modules</source>
        <translation>查看模块</translation>
    </message>
    <message>
        <source>Show threads</source>
        <translation>查看线程</translation>
    </message>
    <message>
        <source>Show functions</source>
        <translation>查看函数</translation>
    </message>
    <message>
        <source>Show source</source>
        <translation>查看源码</translation>
    </message>
    <message>
        <source>Show waits</source>
        <translation>查看等待</translation>
    </message>
    <message>
        <source>Nothing stands out, or there are too few samples to tell.</source>
        <translation>未发现明显问题，也可能是样本太少，无法判断。</translation>
    </message>
    <message>
        <source>Show on timeline</source>
        <translation>在时间线上查看</translation>
    </message>
    <message>
        <source>Record Memory…</source>
        <translation>采集内存…</translation>
    </message>
</context>
<context>
    <name>ember::FlameControls</name>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Flame</source>
        <translation>火焰</translation>
    </message>
    <message>
        <source>Icicle</source>
        <translation>冰柱</translation>
    </message>
    <message>
        <source>Heaviest first</source>
        <translation>按开销排序</translation>
    </message>
    <message>
        <source>Alphabetical</source>
        <translation>按名称排序</translation>
    </message>
    <message>
        <source>By time</source>
        <translation>按时间排序</translation>
    </message>
    <message>
        <source>Thread shown in the flame chart</source>
        <translation>火焰时序图显示的线程</translation>
    </message>
    <message>
        <source>Recording that determines the frame widths</source>
        <translation>栈帧宽度取自哪份性能数据</translation>
    </message>
    <message>
        <source>Width: before</source>
        <translation>宽度：基线</translation>
    </message>
    <message>
        <source>Width: after</source>
        <translation>宽度：当前</translation>
    </message>
    <message>
        <source>Sibling order</source>
        <translation>同级排序</translation>
    </message>
</context>
<context>
    <name>ember::FlameLegend</name>
    <message>
        <source>Legend</source>
        <translation>图例</translation>
    </message>
    <message>
        <source>Inlined</source>
        <translation>内联</translation>
    </message>
</context>
<context>
    <name>ember::FlamePage</name>
    <message>
        <source>Recorded without call stacks</source>
        <translation>未采集调用栈</translation>
    </message>
    <message>
        <source>Copy &amp;Name</source>
        <translation>复制名称(&amp;N)</translation>
    </message>
    <message>
        <source>Copy &amp;Stack</source>
        <translation>复制调用栈(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Zoom Out</source>
        <translation>缩小(&amp;Z)</translation>
    </message>
    <message>
        <source>Flame graph</source>
        <translation>火焰图</translation>
    </message>
    <message>
        <source>A flame graph needs call stacks. The Functions view still has each function’s self cost.</source>
        <translation>火焰图需要调用栈。各函数的自身开销仍可在“函数”视图中查看。</translation>
    </message>
    <message>
        <source>Record with Call Stacks…</source>
        <translation>采集调用栈…</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>导出(&amp;X)</translation>
    </message>
</context>
<context>
    <name>ember::FlameWidget</name>
    <message>
        <source>Flame graph</source>
        <translation>火焰图</translation>
    </message>
</context>
<context>
    <name>ember::FormFields</name>
    <message>
        <source>Delay</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>时长</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>immediately</source>
        <translation>立即</translation>
    </message>
    <message>
        <source>until it exits or is stopped</source>
        <translation>直到退出或手动停止</translation>
    </message>
</context>
<context>
    <name>ember::FunctionPanel</name>
    <message>
        <source>Largest changes</source>
        <translation>变化最大的函数</translation>
    </message>
    <message>
        <source>Hottest functions</source>
        <translation>最热的函数</translation>
    </message>
    <message>
        <source>Self</source>
        <translation>自身</translation>
    </message>
    <message>
        <source>Callers</source>
        <translation>调用者</translation>
    </message>
    <message>
        <source>Callees</source>
        <translation>被调用者</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>总计</translation>
    </message>
    <message>
        <source>Hottest lines</source>
        <translation>最热的行</translation>
    </message>
    <message>
        <source>None in these samples</source>
        <translation>这些样本中没有</translation>
    </message>
    <message>
        <source>Hottest lines of my code</source>
        <translation>我的代码中的热点行</translation>
    </message>
    <message>
        <source>Select a function to see its callers and callees.</source>
        <translation>选择一个函数，查看其调用者和被调用者。</translation>
    </message>
    <message>
        <source>The cost of the line, including the library and kernel code that it calls</source>
        <translation>该行的开销，包括它调用的库和内核代码</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>开销</translation>
    </message>
    <message>
        <source>Select a function to see its callers and callees</source>
        <translation>选择一个函数，即可查看其调用者和被调用者</translation>
    </message>
    <message>
        <source>Share of total</source>
        <translation>占总计比例</translation>
    </message>
    <message>
        <source>Cost of these calls, and its share of the selected function’s total</source>
        <translation>这些调用的开销，以及占所选函数总计开销的比例</translation>
    </message>
    <message>
        <source>Your functions include what libraries and the kernel spend for them.</source>
        <translation>您的函数包含它们在库和内核中的开销。</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
</context>
<context>
    <name>ember::FunctionsPage</name>
    <message>
        <source>Functions</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>Group by</source>
        <translation>分组依据</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Fold templates</source>
        <translation>合并模板实例</translation>
    </message>
    <message>
        <source>No matching functions</source>
        <translation>没有匹配的函数</translation>
    </message>
    <message>
        <source>The search covers only the names of functions that have samples for this event.</source>
        <translation>搜索范围仅限函数名，且函数须有此事件的样本。</translation>
    </message>
    <message>
        <source>Clear Search</source>
        <translation>清除搜索</translation>
    </message>
    <message>
        <source>Show one row for all instances of a template</source>
        <translation>将同一模板的所有实例合并为一行</translation>
    </message>
    <message>
        <source>Exclude %1</source>
        <translation>排除 %1</translation>
    </message>
    <message>
        <source>Show Only %1</source>
        <translation>只看 %1</translation>
    </message>
</context>
<context>
    <name>ember::HealthBadge</name>
    <message>
        <source>Baseline: %1</source>
        <translation>基线：%1</translation>
    </message>
    <message numerus="yes">
        <source>Show %n problem(s) in the two recordings</source>
        <translation>
            <numerusform>显示两份性能数据中的 %n 个问题</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Show %n problem(s) in this recording</source>
        <translation>
            <numerusform>显示此性能数据中的 %n 个问题</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ember::HealthDialog</name>
    <message>
        <source>&amp;Download Symbols</source>
        <translation>下载符号(&amp;D)</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>文件…</translation>
    </message>
    <message>
        <source>Locate a Copy of /proc/kallsyms</source>
        <translation>指定 /proc/kallsyms 副本的位置</translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>指定 %1 的位置</translation>
    </message>
    <message>
        <source>Baseline: %1</source>
        <translation>基线：%1</translation>
    </message>
    <message>
        <source>Record as Root…</source>
        <translation>以 root 身份采集…</translation>
    </message>
    <message>
        <source>Record Again…</source>
        <translation>重新采集…</translation>
    </message>
    <message>
        <source>Record with Full Stacks…</source>
        <translation>采集完整调用栈…</translation>
    </message>
    <message>
        <source>Record at a Lower Rate…</source>
        <translation>降低采样率重新采集…</translation>
    </message>
    <message>
        <source>Record at a Higher Rate…</source>
        <translation>提高采样率重新采集…</translation>
    </message>
    <message>
        <source>Record Waits…</source>
        <translation>采集等待数据…</translation>
    </message>
    <message>
        <source>Locate the unstripped files or their debug files.</source>
        <translation>请指定未 strip 的文件或其调试文件。</translation>
    </message>
    <message>
        <source>Install the debug packages, with the distribution’s debug repository enabled, and reload.</source>
        <translation>请启用发行版的调试符号软件源，安装这些包后重新加载。</translation>
    </message>
    <message>
        <source>Copy /proc/kallsyms as root on the recorded machine, and locate the copy.</source>
        <translation>请在采集所用的机器上以 root 身份复制 /proc/kallsyms，然后指定该副本。</translation>
    </message>
    <message>
        <source>Locate the files that ran.</source>
        <translation>请指定当时运行的文件。</translation>
    </message>
    <message>
        <source>Recording Health</source>
        <translation>数据质量</translation>
    </message>
    <message>
        <source>&amp;Symbol Directories…</source>
        <translation>符号目录(&amp;S)…</translation>
    </message>
    <message>
        <source>Percentages are relative to the whole recording’s total for: %1</source>
        <translation>百分比以整份性能数据中“%1”的总量为基准</translation>
    </message>
    <message>
        <source>Directory…</source>
        <translation>目录…</translation>
    </message>
</context>
<context>
    <name>ember::HeightGrip</name>
    <message>
        <source>Drag to resize the timeline, or double-click to fit it</source>
        <translation>拖动可调整时间线高度，双击恢复自动高度</translation>
    </message>
</context>
<context>
    <name>ember::HotStrip</name>
    <message>
        <source>Hot rows</source>
        <translation>热点行</translation>
    </message>
    <message>
        <source>Shows where the cost is. Click a mark to jump to it.</source>
        <translation>开销的分布位置，单击标记即可跳转。</translation>
    </message>
</context>
<context>
    <name>ember::Inspector</name>
    <message>
        <source>Inspector</source>
        <translation>函数详情</translation>
    </message>
    <message>
        <source>&amp;Inspector</source>
        <translation>函数详情(&amp;I)</translation>
    </message>
</context>
<context>
    <name>ember::IntervalChart</name>
    <message>
        <source>%1 to %2 s</source>
        <translation>%1 至 %2 秒</translation>
    </message>
    <message>
        <source>not counted</source>
        <translation>未计数</translation>
    </message>
</context>
<context>
    <name>ember::IntervalTab</name>
    <message>
        <source>Read the counters at intervals to see how they change while the program runs.</source>
        <translation>按时间间隔读取计数器，就能看到它们在程序运行期间如何变化。</translation>
    </message>
    <message>
        <source>Set Up</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Counts are per interval.</source>
        <translation>显示的是每个间隔内的计数。</translation>
    </message>
    <message>
        <source>This run has no interval data</source>
        <translation>本次运行没有按间隔读取的数据</translation>
    </message>
    <message>
        <source>Series to plot</source>
        <translation>要绘制的曲线</translation>
    </message>
    <message>
        <source>Each interval spans a fixed count of %1.</source>
        <translation>%1 每发生固定次数为一个间隔。</translation>
    </message>
    <message>
        <source>Drag to zoom in; double-click to reset the zoom.</source>
        <translation>拖动可放大，双击可还原。</translation>
    </message>
    <message>
        <source>%1 scopes, one line each</source>
        <translation>%1 个范围，各一条曲线</translation>
    </message>
    <message>
        <source>only the top %1 are shown</source>
        <translation>仅显示最高的 %1 条</translation>
    </message>
</context>
<context>
    <name>ember::KeysDialog</name>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Menu shortcuts</source>
        <translation>菜单快捷键</translation>
    </message>
    <message>
        <source>View shortcuts</source>
        <translation>视图快捷键</translation>
    </message>
</context>
<context>
    <name>ember::ListingModel</name>
    <message>
        <source>Total</source>
        <translation>总计</translation>
    </message>
    <message>
        <source>Self</source>
        <translation>自身</translation>
    </message>
    <message>
        <source>%1, %2 of the function’s total</source>
        <translation>%1，占此函数总计开销的 %2</translation>
    </message>
    <message>
        <source>%1 in this code and the functions it calls.</source>
        <translation>%1：此处代码及其调用的函数的开销。</translation>
    </message>
    <message>
        <source>%1 in this code itself.</source>
        <translation>%1：此处代码自身的开销。</translation>
    </message>
    <message>
        <source>Percentages are relative to the function’s total. Click to rank hot lines by this column.</source>
        <translation>百分比以此函数的总计开销为基准。单击可按此列对热点行排名。</translation>
    </message>
</context>
<context>
    <name>ember::ListingView</name>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>Copy &amp;with Costs</source>
        <translation>连同开销一起复制(&amp;W)</translation>
    </message>
    <message>
        <source>Rank &amp;Hot Lines By</source>
        <translation>热点行排名依据(&amp;H)</translation>
    </message>
</context>
<context>
    <name>ember::LiveWindow</name>
    <message>
        <source>Live: %1</source>
        <translation>实时：%1</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>Waiting for the first samples…</source>
        <translation>正在等待首批样本…</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
    <message numerus="yes">
        <source>Last %n second(s)</source>
        <translation>
            <numerusform>最近 %n 秒</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Freeze</source>
        <translation>冻结(&amp;F)</translation>
    </message>
    <message>
        <source>Un&amp;freeze</source>
        <translation>取消冻结(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Explore</source>
        <translation>深入分析(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>保存(&amp;S)…</translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation>停止(&amp;T)</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>已结束</translation>
    </message>
    <message>
        <source>Recording (*.data)</source>
        <translation>性能数据文件 (*.data)</translation>
    </message>
    <message>
        <source>No samples in this time window.</source>
        <translation>此时间窗口内没有样本。</translation>
    </message>
    <message>
        <source>Time window</source>
        <translation>时间窗口</translation>
    </message>
    <message>
        <source>Open the current samples in the main window, with inlined functions, source code and all filters.</source>
        <translation>在主窗口中打开当前样本，可查看内联函数和源码，并使用全部筛选功能。</translation>
    </message>
    <message>
        <source>Save Recording</source>
        <translation>保存性能数据</translation>
    </message>
</context>
<context>
    <name>ember::LoadingPage</name>
    <message>
        <source>Loading</source>
        <translation>正在加载</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Reading samples…</source>
        <translation>正在读取样本…</translation>
    </message>
    <message>
        <source>Downloading symbols…</source>
        <translation>正在下载符号…</translation>
    </message>
    <message>
        <source>Preview: showing only the start of %1 while the rest is loading.</source>
        <translation>预览：其余部分仍在加载，目前仅显示 %1 的开头。</translation>
    </message>
    <message>
        <source>Resolving symbols…</source>
        <translation>正在解析符号…</translation>
    </message>
    <message>
        <source>Aggregating costs…</source>
        <translation>正在汇总开销…</translation>
    </message>
</context>
<context>
    <name>ember::LocksPanel</name>
    <message>
        <source>Locks</source>
        <translation>锁</translation>
    </message>
    <message>
        <source>Locks were not recorded</source>
        <translation>未采集锁数据</translation>
    </message>
    <message>
        <source>Waiting stacks</source>
        <translation>等待锁的调用栈</translation>
    </message>
    <message>
        <source>What the holder did meanwhile</source>
        <translation>持有者在此期间做了什么</translation>
    </message>
    <message>
        <source>Releasing stacks</source>
        <translation>释放锁的调用栈</translation>
    </message>
    <message>
        <source>The recording has no call stacks for these waits.</source>
        <translation>性能数据中没有这些等待的调用栈。</translation>
    </message>
    <message>
        <source>No recorded call stack woke this lock’s waiters. The kernel wakes them itself when a thread exits or a wait times out.</source>
        <translation>未采集到唤醒此锁等待者的调用栈。线程退出或等待超时时，等待者由内核直接唤醒。</translation>
    </message>
    <message>
        <source>Record Locks…</source>
        <translation>采集锁竞争…</translation>
    </message>
</context>
<context>
    <name>ember::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>Open R&amp;ecent</source>
        <translation>最近打开(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Emberscope</source>
        <translation>关于 Emberscope(&amp;A)</translation>
    </message>
    <message>
        <source>Open a Recording</source>
        <translation>打开性能数据</translation>
    </message>
    <message>
        <source>About Emberscope</source>
        <translation>关于 Emberscope</translation>
    </message>
    <message>
        <source>Emberscope %1
A profiler for Linux, built on perf.

Free software under the GNU General Public License, version 3 or later.</source>
        <translation>Emberscope %1
基于 perf 的 Linux 性能分析器。

本程序是自由软件，以 GNU 通用公共许可证第 3 版或更新版本发布。</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>导出(&amp;X)</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %Ln more</source>
        <translation>
            <numerusform>%1 及另外 %Ln 个</numerusform>
        </translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>工具栏</translation>
    </message>
    <message>
        <source>&amp;Clear List</source>
        <translation>清空列表(&amp;C)</translation>
    </message>
</context>
<context>
    <name>ember::MemoryChart</name>
    <message>
        <source>In use over time</source>
        <translation>用量随时间的变化</translation>
    </message>
    <message>
        <source>in use at %1</source>
        <translation>%1 时的用量</translation>
    </message>
</context>
<context>
    <name>ember::MemoryPage</name>
    <message>
        <source>Kind of memory</source>
        <translation>内存类型</translation>
    </message>
    <message>
        <source>Heap</source>
        <translation>堆</translation>
    </message>
    <message>
        <source>Mappings</source>
        <translation>映射</translation>
    </message>
    <message>
        <source>Owners</source>
        <translation>持有者</translation>
    </message>
    <message>
        <source>No memory was allocated or in use in this selection.</source>
        <translation>所选范围内没有分配或使用内存。</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
</context>
<context>
    <name>ember::ModuleChart</name>
    <message>
        <source>all others</source>
        <translation>其余模块</translation>
    </message>
</context>
<context>
    <name>ember::NodeTree</name>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>not counted</source>
        <translation>未计数</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>◀ bottleneck</source>
        <translation>◀ 瓶颈</translation>
    </message>
    <message>
        <source>Levels 1 and 2 are shares of all pipeline slots. Level 3 values are mostly shares of cycles, and may not add up to their parent.</source>
        <translation>第 1、2 层是占全部流水线槽位的比例。第 3 层大多是占周期数的比例，相加不一定等于上一层。</translation>
    </message>
    <message>
        <source>above threshold</source>
        <translation>超过阈值</translation>
    </message>
    <message>
        <source>Top-down analysis</source>
        <translation>Top-down 分析</translation>
    </message>
</context>
<context>
    <name>ember::OutputDialog</name>
    <message>
        <source>(Only the last %1 of output is kept.)</source>
        <translation>（只保留最后 %1 的输出。）</translation>
    </message>
    <message>
        <source>Program output</source>
        <translation>程序输出</translation>
    </message>
    <message>
        <source>Program Output</source>
        <translation>程序输出</translation>
    </message>
</context>
<context>
    <name>ember::OverviewPage</name>
    <message>
        <source>Recording</source>
        <translation>性能数据</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>数据质量</translation>
    </message>
    <message>
        <source>Self cost by module</source>
        <translation>各模块的自身开销</translation>
    </message>
    <message>
        <source>%1 per second</source>
        <translation>%1（每秒）</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>Cost over time</source>
        <translation>开销随时间的变化</translation>
    </message>
    <message>
        <source>Waiting threads</source>
        <translation>等待中的线程</translation>
    </message>
    <message>
        <source>Running or waiting threads</source>
        <translation>运行或等待中的线程</translation>
    </message>
    <message>
        <source>CPU usage over time</source>
        <translation>CPU 使用率随时间的变化</translation>
    </message>
    <message>
        <source>Key findings</source>
        <translation>主要发现</translation>
    </message>
    <message>
        <source>Show fixes</source>
        <translation>查看解决办法</translation>
    </message>
</context>
<context>
    <name>ember::OwnershipDialog</name>
    <message>
        <source>Define My Code</source>
        <translation>定义我的代码</translation>
    </message>
    <message>
        <source>Modules and source directories</source>
        <translation>模块和源码目录</translation>
    </message>
    <message>
        <source>Select the modules and source directories that are your code. The cost of all other code is attributed to its callers in your code.</source>
        <translation>请勾选属于您的模块和源码目录。其余代码的开销将计入您代码中的调用者。</translation>
    </message>
</context>
<context>
    <name>ember::ProfilePage</name>
    <message>
        <source>Views</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Show %1</source>
        <translation>查看“%1”</translation>
    </message>
    <message>
        <source>This recording has no samples</source>
        <translation>这份性能数据中没有样本</translation>
    </message>
    <message>
        <source>Record…</source>
        <translation>采集…</translation>
    </message>
    <message>
        <source>Undo the last step, or remove one of the filters above.</source>
        <translation>请撤销上一步，或移除上方的某个筛选条件。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>No samples match the filters</source>
        <translation>没有符合筛选条件的样本</translation>
    </message>
    <message>
        <source>No samples for this event</source>
        <translation>此事件没有样本</translation>
    </message>
    <message>
        <source>This event did not occur often enough to be sampled. Another event has samples.</source>
        <translation>此事件发生的次数太少，未产生样本。其他事件有样本。</translation>
    </message>
    <message>
        <source>The program may have exited immediately, or spent all its time waiting. Record for longer, or at a higher sample rate.</source>
        <translation>程序可能刚启动就退出了，也可能一直在等待。请延长采集时间，或提高采样率。</translation>
    </message>
    <message>
        <source>Nothing grew under these filters</source>
        <translation>在这些筛选条件下没有内存增长</translation>
    </message>
    <message>
        <source>%1: none</source>
        <translation>%1：无</translation>
    </message>
    <message>
        <source>Every allocation was recorded, and none counts towards this event.</source>
        <translation>已采集每一次分配，其中没有一次计入此事件。</translation>
    </message>
</context>
<context>
    <name>ember::QuestionChoice</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Choose &amp;Events…</source>
        <translation>选择事件(&amp;E)…</translation>
    </message>
    <message>
        <source>Analysis goal</source>
        <translation>分析目标</translation>
    </message>
</context>
<context>
    <name>ember::RatioList</name>
    <message>
        <source>Ratios</source>
        <translation>比率</translation>
    </message>
</context>
<context>
    <name>ember::RecordDialog</name>
    <message>
        <source>Record</source>
        <translation>采集</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>开始(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>Open &amp;Anyway</source>
        <translation>仍然打开(&amp;A)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>已结束</translation>
    </message>
    <message>
        <source>Recording…</source>
        <translation>正在采集…</translation>
    </message>
    <message>
        <source>&amp;Recent</source>
        <translation>最近使用(&amp;R)</translation>
    </message>
    <message>
        <source>Watch &amp;Live</source>
        <translation>实时查看(&amp;L)</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>正在启动…</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>继续(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
    <message>
        <source>Save S&amp;napshot</source>
        <translation>保存快照(&amp;N)</translation>
    </message>
    <message>
        <source>Show the last few seconds, refreshed every second, without writing a file.</source>
        <translation>显示最近几秒的数据，每秒刷新一次，不写入文件。</translation>
    </message>
    <message>
        <source>Save the last few seconds as a separate recording and continue recording.</source>
        <translation>将最近几秒另存为一份性能数据，并继续采集。</translation>
    </message>
    <message>
        <source>&amp;Clear List</source>
        <translation>清空列表(&amp;C)</translation>
    </message>
    <message>
        <source>Snapshot saved as %1.</source>
        <translation>快照已保存为 %1。</translation>
    </message>
    <message>
        <source>Choose a target and what to analyze. The result opens when recording ends.</source>
        <translation>请选择采集对象和分析目标。采集结束后会自动打开结果。</translation>
    </message>
    <message>
        <source>Waiting for the start delay…</source>
        <translation>正在等待，延迟结束后开始采集…</translation>
    </message>
    <message>
        <source>Finalizing the file…</source>
        <translation>正在完成文件写入…</translation>
    </message>
    <message>
        <source>Fetching programs and libraries…</source>
        <translation>正在获取程序和库…</translation>
    </message>
</context>
<context>
    <name>ember::RecordForm</name>
    <message>
        <source>&amp;Options</source>
        <translation>选项(&amp;O)</translation>
    </message>
    <message>
        <source>Record as Root</source>
        <translation>以 root 身份采集</translation>
    </message>
    <message>
        <source>perf command</source>
        <translation>perf 命令</translation>
    </message>
</context>
<context>
    <name>ember::RecordLauncher</name>
    <message>
        <source>This is an example recording from another machine. %1</source>
        <translation>这是在其他机器上采集的示例数据。%1</translation>
    </message>
</context>
<context>
    <name>ember::RecordMonitor</name>
    <message>
        <source>%1 s · %2</source>
        <translation>%1 秒 · %2</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>No output from the program.</source>
        <translation>程序没有输出。</translation>
    </message>
    <message>
        <source>Reproduce the slow operation now, then press Stop.</source>
        <translation>请现在复现较慢的操作，然后点击“停止”。</translation>
    </message>
</context>
<context>
    <name>ember::RunListView</name>
    <message>
        <source>Interrupted</source>
        <translation>已中断</translation>
    </message>
    <message>
        <source>CPU %1</source>
        <translation>CPU %1</translation>
    </message>
    <message>
        <source>baseline</source>
        <translation>基线</translation>
    </message>
    <message numerus="yes">
        <source>Times are means of %Ln run(s).</source>
        <translation>
            <numerusform>时间为 %Ln 次运行的平均值。</numerusform>
        </translation>
    </message>
    <message>
        <source>There were uncommitted changes.</source>
        <translation>当时有未提交的修改。</translation>
    </message>
    <message>
        <source>Recorded Runs</source>
        <translation>运行记录</translation>
    </message>
    <message>
        <source>Each run that you record is kept here. Pin one to compare the later ones with it.</source>
        <translation>每次采集的运行都会保存在这里。固定其中一次，之后的运行就会与它比较。</translation>
    </message>
</context>
<context>
    <name>ember::RunsPanel</name>
    <message>
        <source>&amp;Open</source>
        <translation>打开(&amp;O)</translation>
    </message>
    <message>
        <source>Un&amp;pin</source>
        <translation>取消固定(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Pin as Baseline</source>
        <translation>固定为基线(&amp;P)</translation>
    </message>
    <message>
        <source>Edit &amp;Note…</source>
        <translation>编辑备注(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>删除(&amp;D)…</translation>
    </message>
    <message>
        <source>Recorded Runs</source>
        <translation>运行记录</translation>
    </message>
    <message>
        <source>Hide the runs</source>
        <translation>隐藏运行记录</translation>
    </message>
    <message>
        <source>Note…</source>
        <translation>备注…</translation>
    </message>
    <message>
        <source>Say what changed in this run</source>
        <translation>记下本次运行改动了什么</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Select two runs with Ctrl. The older one becomes the baseline.</source>
        <translation>按住 Ctrl 选择两次运行，较早的一次作为基线。</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Clean Up…</source>
        <translation>清理…</translation>
    </message>
    <message>
        <source>Delete the oldest runs that are not pinned and have no note</source>
        <translation>删除未固定且没有备注的最早的运行记录</translation>
    </message>
    <message>
        <source>CPU time</source>
        <translation>CPU 时间</translation>
    </message>
    <message>
        <source>What changed in this run?</source>
        <translation>本次运行改动了什么？</translation>
    </message>
    <message numerus="yes">
        <source>Permanently delete %Ln run(s) (%1)?</source>
        <translation>
            <numerusform>要永久删除 %Ln 条运行记录（共 %1）吗？</numerusform>
        </translation>
    </message>
    <message>
        <source>A file that you named yourself is only removed from this list.</source>
        <translation>自行指定路径的文件只会从此列表中移除。</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Runs are kept in %1 until you delete them. Above %2, this list offers to clean up.</source>
        <translation>运行记录保存在 %1，删除前会一直保留。超过 %2 时，此列表会提示清理。</translation>
    </message>
    <message>
        <source>Edit Note</source>
        <translation>编辑备注</translation>
    </message>
</context>
<context>
    <name>ember::SampleModel</name>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Thread</source>
        <translation>线程</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>调用栈</translation>
    </message>
    <message>
        <source>Joined</source>
        <translation>拼接</translation>
    </message>
    <message>
        <source>Time since the start of the recording</source>
        <translation>距采集开始的时间</translation>
    </message>
    <message>
        <source>Amount of the event that this sample represents (perf’s period)</source>
        <translation>此样本代表的事件量（即 perf 的 period）</translation>
    </message>
    <message>
        <source>Number of outer frames that were beyond the stack copy and were joined from the thread’s other samples</source>
        <translation>超出栈副本范围、由该线程的其他样本拼接而来的外层栈帧数</translation>
    </message>
</context>
<context>
    <name>ember::SampleView</name>
    <message>
        <source>&amp;Copy Row</source>
        <translation>复制行(&amp;C)</translation>
    </message>
</context>
<context>
    <name>ember::SamplesPage</name>
    <message>
        <source>All events</source>
        <translation>所有事件</translation>
    </message>
    <message>
        <source>This event</source>
        <translation>当前事件</translation>
    </message>
    <message>
        <source>Search samples</source>
        <translation>搜索样本</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>%1 of %2 match</source>
        <translation>共 %2，匹配 %1 个</translation>
    </message>
    <message>
        <source>%1 listed</source>
        <translation>已列出 %1</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>调用栈</translation>
    </message>
    <message>
        <source>Each function is called by the one below</source>
        <translation>每个函数都由下一行的函数调用</translation>
    </message>
    <message>
        <source>No matching samples</source>
        <translation>没有匹配的样本</translation>
    </message>
    <message>
        <source>Each search word is matched against a sample’s thread, event, fields and call stack.</source>
        <translation>每个关键词都会在样本的线程、事件、字段和调用栈中查找。</translation>
    </message>
    <message>
        <source>Clear Search</source>
        <translation>清除搜索</translation>
    </message>
    <message>
        <source>Select a sample to see its call stack.</source>
        <translation>选择一个样本即可查看其调用栈。</translation>
    </message>
    <message>
        <source>Show samples of all recorded events</source>
        <translation>显示所有已采集事件的样本</translation>
    </message>
    <message>
        <source>Show only samples of the event selected in the toolbar</source>
        <translation>只显示工具栏中所选事件的样本</translation>
    </message>
    <message>
        <source>Show Only %1</source>
        <translation>只看 %1</translation>
    </message>
    <message>
        <source>Show Only Threads Named %1</source>
        <translation>只看名为 %1 的线程</translation>
    </message>
</context>
<context>
    <name>ember::SaveBar</name>
    <message>
        <source>Saving</source>
        <translation>正在保存</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Writing %1: %2 so far.</source>
        <translation>正在写入 %1：已写入 %2。</translation>
    </message>
    <message>
        <source>Preparing %1…</source>
        <translation>正在准备 %1…</translation>
    </message>
    <message>
        <source>The window will close when saving finishes.</source>
        <translation>保存完成后窗口将关闭。</translation>
    </message>
</context>
<context>
    <name>ember::SearchBox</name>
    <message>
        <source>Search functions</source>
        <translation>搜索函数</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>正则表达式</translation>
    </message>
    <message>
        <source>No matches</source>
        <translation>无匹配项</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es), %1</source>
        <translation>
            <numerusform>%n 项匹配，%1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ember::Session</name>
    <message>
        <source>Cannot reload a recording that was read from standard input. Save it to a file and open the file.</source>
        <translation>从标准输入读取的性能数据无法重新加载。请先保存为文件，再打开该文件。</translation>
    </message>
</context>
<context>
    <name>ember::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Download missing symbols and sources with debuginfod</source>
        <translation>通过 debuginfod 下载缺少的符号和源码(&amp;D)</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>My code</source>
        <translation>我的代码</translation>
    </message>
    <message>
        <source>Symbol directories</source>
        <translation>符号目录</translation>
    </message>
    <message>
        <source>These directories are searched first for programs, libraries and debug files, by build ID and by name.</source>
        <translation>优先在这些目录中按 build ID 和文件名查找程序、库和调试文件。</translation>
    </message>
    <message>
        <source>To use debuginfod, set the DEBUGINFOD_URLS environment variable to a server’s URL.</source>
        <translation>如需使用 debuginfod，请将环境变量 DEBUGINFOD_URLS 设为服务器的 URL。</translation>
    </message>
    <message>
        <source>This sends the build IDs of the recorded binaries to %1.</source>
        <translation>这会把性能数据所涉二进制文件的 build ID 发送到 %1。</translation>
    </message>
    <message>
        <source>System default</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Takes effect after a restart.</source>
        <translation>重启程序后生效。</translation>
    </message>
    <message numerus="yes">
        <source>&amp;Forget my %n override(s)</source>
        <translation>
            <numerusform>清除我的 %n 项自定义设置(&amp;F)</numerusform>
        </translation>
    </message>
    <message>
        <source>With a recording open, use Filter › Define My Code to change what counts as your code.</source>
        <translation>打开性能数据后，可在“筛选 › 定义我的代码”中调整哪些代码属于您。</translation>
    </message>
    <message>
        <source>&amp;Add Directory…</source>
        <translation>添加目录(&amp;A)…</translation>
    </message>
    <message>
        <source>Add Symbol Directory</source>
        <translation>添加符号目录</translation>
    </message>
</context>
<context>
    <name>ember::ShareBar</name>
    <message>
        <source>Pipeline slots</source>
        <translation>流水线槽位</translation>
    </message>
</context>
<context>
    <name>ember::SitesPanel</name>
    <message>
        <source>Blocked for %1, waiting for a CPU for %2.</source>
        <translation>阻塞了 %1，在运行队列中等待了 %2。</translation>
    </message>
    <message>
        <source>Wait sites</source>
        <translation>等待位置</translation>
    </message>
    <message>
        <source>No thread waited in this selection. The Threads tab shows how the threads spent their time.</source>
        <translation>所选范围内没有线程等待。可在“线程”标签页中查看各线程的时间分布。</translation>
    </message>
    <message>
        <source>Show off-CPU flame graph</source>
        <translation>查看 Off-CPU 火焰图</translation>
    </message>
    <message>
        <source>Show Lon&amp;gest Wait on Timeline</source>
        <translation>在时间线上显示最长的等待(&amp;G)</translation>
    </message>
</context>
<context>
    <name>ember::SizeHistogram</name>
    <message>
        <source>Bytes</source>
        <translation>字节数</translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation>大小分布</translation>
    </message>
    <message>
        <source>Over %1, up to %2</source>
        <translation>大于 %1，不超过 %2</translation>
    </message>
    <message>
        <source>Click to filter by this size</source>
        <translation>单击可按此大小筛选</translation>
    </message>
</context>
<context>
    <name>ember::SourceModel</name>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源码</translation>
    </message>
</context>
<context>
    <name>ember::SourcePage</name>
    <message>
        <source>All hot lines</source>
        <translation>全部热点行</translation>
    </message>
    <message>
        <source>Assembly syntax</source>
        <translation>汇编语法</translation>
    </message>
    <message>
        <source>Hottest lines</source>
        <translation>最热的行</translation>
    </message>
    <message>
        <source>List the hottest lines of all functions</source>
        <translation>列出所有函数中最热的行</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源码</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>并排</translation>
    </message>
    <message>
        <source>Assembly</source>
        <translation>汇编</translation>
    </message>
    <message>
        <source>Panes to show</source>
        <translation>显示内容</translation>
    </message>
    <message>
        <source>No code to show</source>
        <translation>没有可显示的代码</translation>
    </message>
    <message>
        <source>Symbol Directories…</source>
        <translation>符号目录…</translation>
    </message>
    <message>
        <source>Go to Call Site in Your Code</source>
        <translation>转到您代码中的调用位置</translation>
    </message>
</context>
<context>
    <name>ember::SourcePane</name>
    <message>
        <source>Source file</source>
        <translation>源文件</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源码</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>指定位置…</translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>指定 %1 的位置</translation>
    </message>
    <message>
        <source>Choose the file. Other files of the same project will then be found automatically.</source>
        <translation>选定此文件后，同一项目的其他文件也能自动找到。</translation>
    </message>
</context>
<context>
    <name>ember::SourceSettingsForm</name>
    <message>
        <source>Editor</source>
        <translation>编辑器</translation>
    </message>
    <message>
        <source>Source directories</source>
        <translation>源码目录</translation>
    </message>
    <message>
        <source>x86 assembly syntax</source>
        <translation>x86 汇编语法</translation>
    </message>
    <message>
        <source>Path mappings for sources that have moved since they were compiled, one FROM=TO per line. “Locate…” adds mappings here.</source>
        <translation>源码在编译后移动过位置时，在此填写路径映射，每行一条 FROM=TO。使用“指定位置…”时会自动添加。</translation>
    </message>
    <message>
        <source>Command for “Open in Editor”, with %f for the file and %l for the line. It is not run through a shell.</source>
        <translation>“在编辑器中打开”所用的命令，%f 代表文件，%l 代表行号。命令不经过 shell 执行。</translation>
    </message>
</context>
<context>
    <name>ember::StartPage</name>
    <message>
        <source>Recent</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>See where your program spends its time.</source>
        <translation>看清程序的时间花在了哪里。</translation>
    </message>
    <message>
        <source>You can drop a recording anywhere in this window.</source>
        <translation>也可以把性能数据文件直接拖进此窗口。</translation>
    </message>
</context>
<context>
    <name>ember::StateIntervalPanel</name>
    <message>
        <source>Follow &amp;Waker</source>
        <translation>追溯唤醒者(&amp;W)</translation>
    </message>
    <message>
        <source>Call stack of the wait</source>
        <translation>等待时的调用栈</translation>
    </message>
    <message>
        <source>Call stack of the waker</source>
        <translation>唤醒者的调用栈</translation>
    </message>
    <message>
        <source>No call stack was recorded.</source>
        <translation>未采集调用栈。</translation>
    </message>
    <message>
        <source>Go to Waker’s Previous Wait (%1)</source>
        <translation>转到唤醒者的上一次等待（%1）</translation>
    </message>
    <message>
        <source>Go to Thread’s Previous Wait (%1)</source>
        <translation>转到此线程的上一次等待（%1）</translation>
    </message>
</context>
<context>
    <name>ember::StatusLine</name>
    <message>
        <source>%1 of %2</source>
        <comment>6.03 s of CPU time</comment>
        <translation>%2：%1</translation>
    </message>
    <message numerus="yes">
        <source>%n thread(s)</source>
        <translation>
            <numerusform>%n 个线程</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: self %2, total %3</source>
        <translation>%1：自身 %2，总计 %3</translation>
    </message>
    <message>
        <source>Average number of CPUs in use, and the number of threads. The Waits view shows why threads were off-CPU.</source>
        <translation>平均占用的 CPU 数，以及线程总数。可在“等待”视图中查看线程处于 Off-CPU 状态的原因。</translation>
    </message>
    <message>
        <source>Average: %1</source>
        <translation>平均：%1</translation>
    </message>
    <message>
        <source>filtered to %1 of the recording; percentages are relative to this part</source>
        <translation>筛选后占全部性能数据的 %1，百分比均以这部分为基准</translation>
    </message>
</context>
<context>
    <name>ember::TableView</name>
    <message>
        <source>Col&amp;umns</source>
        <translation>列(&amp;U)</translation>
    </message>
    <message>
        <source>Copy &amp;Name</source>
        <translation>复制名称(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Copy Rows</source>
        <translation>复制行(&amp;C)</translation>
    </message>
</context>
<context>
    <name>ember::TargetForm</name>
    <message>
        <source>path/to/program --input &apos;big file.txt&apos;</source>
        <translation>path/to/program --input &apos;big file.txt&apos;</translation>
    </message>
    <message>
        <source>all, or a list such as 0,2-3</source>
        <translation>全部，或指定列表，如 0,2-3</translation>
    </message>
    <message>
        <source>Launch a program</source>
        <translation>启动程序</translation>
    </message>
    <message>
        <source>Attach</source>
        <translation>附加到进程</translation>
    </message>
    <message>
        <source>Whole system</source>
        <translation>整个系统</translation>
    </message>
    <message>
        <source>Program and arguments</source>
        <translation>程序和参数</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>浏览(&amp;B)…</translation>
    </message>
    <message>
        <source>CPUs</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Cgroup</source>
        <translation>cgroup</translation>
    </message>
    <message>
        <source>Choose a Program</source>
        <translation>选择程序</translation>
    </message>
    <message>
        <source>Profiling target</source>
        <translation>分析对象</translation>
    </message>
    <message>
        <source>local machine, or user@host</source>
        <translation>本机，或 user@host</translation>
    </message>
    <message>
        <source>any, or a path under /sys/fs/cgroup</source>
        <translation>不限，或 /sys/fs/cgroup 下的路径</translation>
    </message>
    <message>
        <source>until stopped, or a command such as: sleep 10</source>
        <translation>直到手动停止，或输入命令，如 sleep 10</translation>
    </message>
    <message>
        <source>Connects to a remote host with your SSH keys. The host only needs perf installed.</source>
        <translation>使用您的 SSH 密钥连接远程主机，该主机只需安装 perf。</translation>
    </message>
    <message>
        <source>&amp;Host</source>
        <translation>主机(&amp;H)</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>Directory and environment</source>
        <translation>工作目录和环境变量</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>Directory</source>
        <translation>工作目录</translation>
    </message>
    <message>
        <source>current directory</source>
        <translation>当前目录</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>环境变量</translation>
    </message>
    <message>
        <source>Input file</source>
        <translation>输入文件</translation>
    </message>
    <message>
        <source>file to use as standard input</source>
        <translation>用作标准输入的文件</translation>
    </message>
    <message>
        <source>Pin to CPUs</source>
        <translation>绑定到 CPU</translation>
    </message>
    <message>
        <source>Run for</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>Enter the command to run.</source>
        <translation>请输入要运行的命令。</translation>
    </message>
    <message>
        <source>Select a process from the list.</source>
        <translation>请从列表中选择一个进程。</translation>
    </message>
</context>
<context>
    <name>ember::TaskChooser</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>User</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Search by name, ID, user or command</source>
        <translation>按名称、ID、用户或命令搜索</translation>
    </message>
    <message>
        <source>Processes</source>
        <translation>进程</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>刷新</translation>
    </message>
    <message>
        <source>Loading processes…</source>
        <translation>正在加载进程列表…</translation>
    </message>
    <message>
        <source>Selected: %1</source>
        <translation>已选择：%1</translation>
    </message>
    <message>
        <source>Select one or more processes, or expand a process to select its threads.</source>
        <translation>请选择一个或多个进程，或展开进程以选择其中的线程。</translation>
    </message>
</context>
<context>
    <name>ember::ThreadsPanel</name>
    <message>
        <source>Threads</source>
        <translation>线程</translation>
    </message>
    <message>
        <source>All threads</source>
        <translation>所有线程</translation>
    </message>
    <message>
        <source>Show max latency on timeline</source>
        <translation>在时间线上显示最大延迟</translation>
    </message>
    <message>
        <source>No threads match the filters.</source>
        <translation>没有符合筛选条件的线程。</translation>
    </message>
    <message>
        <source>Run-queue latency histogram</source>
        <translation>运行队列延迟直方图</translation>
    </message>
    <message>
        <source>Show &amp;Max Latency on Timeline</source>
        <translation>在时间线上显示最大延迟(&amp;M)</translation>
    </message>
    <message>
        <source>Exclude %1</source>
        <translation>排除 %1</translation>
    </message>
    <message>
        <source>Show Only %1</source>
        <translation>只看 %1</translation>
    </message>
</context>
<context>
    <name>ember::TimelineCanvas</name>
    <message>
        <source>No track matches this name or ID</source>
        <translation>没有与此名称或 ID 匹配的轨道</translation>
    </message>
    <message>
        <source>Stall: %1</source>
        <translation>卡顿 %1</translation>
    </message>
    <message>
        <source>Subsecond offset</source>
        <translation>秒内偏移</translation>
    </message>
    <message>
        <source>Long sleep: %1</source>
        <translation>长时间睡眠 %1</translation>
    </message>
    <message>
        <source>peak %1</source>
        <comment>34 MiB</comment>
        <translation>峰值 %1</translation>
    </message>
</context>
<context>
    <name>ember::TimelinePanel</name>
    <message>
        <source>Threads</source>
        <translation>线程</translation>
    </message>
    <message>
        <source>CPUs</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>热力图</translation>
    </message>
    <message>
        <source>Time&amp;line</source>
        <translation>时间线(&amp;L)</translation>
    </message>
    <message>
        <source>Find…</source>
        <translation>查找…</translation>
    </message>
    <message>
        <source>Find tracks by name or ID</source>
        <translation>按名称或 ID 查找轨道</translation>
    </message>
    <message>
        <source>Timeline mode</source>
        <translation>时间线模式</translation>
    </message>
    <message>
        <source>Ta&amp;ller Timeline</source>
        <translation>增大时间线高度(&amp;L)</translation>
    </message>
    <message>
        <source>Sh&amp;orter Timeline</source>
        <translation>减小时间线高度(&amp;O)</translation>
    </message>
</context>
<context>
    <name>ember::TimelineWidget</name>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Peak memory</source>
        <translation>内存峰值</translation>
    </message>
</context>
<context>
    <name>ember::TopDownTab</name>
    <message>
        <source>Scope</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Drill Down</source>
        <translation>下钻分析</translation>
    </message>
    <message>
        <source>This run has no top-down counts</source>
        <translation>本次运行没有 Top-down 计数</translation>
    </message>
    <message>
        <source>Set Up</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>What to try</source>
        <translation>优化建议</translation>
    </message>
    <message>
        <source>%1 over time</source>
        <translation>%1随时间的变化</translation>
    </message>
    <message>
        <source>All slots over time</source>
        <translation>全部槽位随时间的变化</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Drill to Bottleneck</source>
        <translation>下钻到瓶颈</translation>
    </message>
    <message>
        <source>Locate in Code</source>
        <translation>在代码中定位</translation>
    </message>
    <message>
        <source>Top-down breakdown over time</source>
        <translation>Top-down 各类别占比随时间的变化</translation>
    </message>
    <message>
        <source>Top-down analysis classifies a program’s bottleneck: waiting for memory, waiting for instruction fetch, or branch mispredictions.</source>
        <translation>Top-down 分析可以判断程序的瓶颈类型：等待内存、等待取指，还是分支预测失败。</translation>
    </message>
    <message>
        <source>Collect them with “perf stat -M TopdownL1”, or “-M PipelineL1” on AMD.</source>
        <translation>可用“perf stat -M TopdownL1”获取，在 AMD 上请用“-M PipelineL1”。</translation>
    </message>
    <message>
        <source>Show Example</source>
        <translation>查看示例</translation>
    </message>
    <message>
        <source>Only programs counted in this window can be run again.</source>
        <translation>只能重新运行在此窗口中计数过的程序。</translation>
    </message>
    <message>
        <source>Run the program again, counting only the subcategories of “%1”.</source>
        <translation>重新运行程序，只统计“%1”的子类别。</translation>
    </message>
    <message>
        <source>Rerun the program for each level, as long as a category exceeds its threshold.</source>
        <translation>逐层重新运行程序，直到没有类别超过阈值。</translation>
    </message>
    <message>
        <source>Sample %1 to find where it occurs.</source>
        <translation>对 %1 采样，找出其发生的位置。</translation>
    </message>
</context>
<context>
    <name>ember::Tr</name>
    <message>
        <source>This machine has no hardware counters, so CPU time is recorded instead of cycles.</source>
        <translation>本机没有硬件计数器，因此改为采集 CPU 时间，而非 CPU 周期。</translation>
    </message>
    <message>
        <source>The program %1 does not exist.</source>
        <translation>程序 %1 不存在。</translation>
    </message>
    <message>
        <source>%1 is not an executable file.</source>
        <translation>%1 不是可执行文件。</translation>
    </message>
    <message>
        <source>The program exited with status %1.</source>
        <translation>程序已退出，退出码为 %1。</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>内容为空</translation>
    </message>
    <message>
        <source>Cannot read standard input: %1</source>
        <translation>无法读取标准输入：%1</translation>
    </message>
    <message>
        <source>Cannot open %1: %2</source>
        <translation>无法打开 %1：%2</translation>
    </message>
    <message>
        <source>Cannot write to standard output: %1</source>
        <translation>无法写入标准输出：%1</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>All samples</source>
        <translation>全部样本</translation>
    </message>
    <message>
        <source>Matched: %1</source>
        <translation>匹配：%1</translation>
    </message>
    <message>
        <source>Matched: at least %1</source>
        <translation>匹配：至少 %1</translation>
    </message>
    <message>
        <source>Total: %1 (%2)</source>
        <translation>总计：%1（%2）</translation>
    </message>
    <message>
        <source>Self: %1 (%2)</source>
        <translation>自身：%1（%2）</translation>
    </message>
    <message>
        <source>Too narrow or deep to draw: %1 (%2)</source>
        <translation>过窄或过深而未绘制：%1（%2）</translation>
    </message>
    <message>
        <source>Inlined</source>
        <translation>内联</translation>
    </message>
    <message>
        <source>Libraries</source>
        <translation>库</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>No self cost</source>
        <translation>无自身开销</translation>
    </message>
    <message>
        <source>Some self cost</source>
        <translation>有一定自身开销</translation>
    </message>
    <message>
        <source>Highest self cost</source>
        <translation>自身开销最高</translation>
    </message>
    <message numerus="yes">
        <source>%1 samples</source>
        <translation>
            <numerusform>%1 个样本</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 events</source>
        <translation>
            <numerusform>%1 次事件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 cycles</source>
        <translation>
            <numerusform>%1 个周期</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 instructions</source>
        <translation>
            <numerusform>%1 条指令</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 branches</source>
        <translation>
            <numerusform>%1 次分支</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 accesses</source>
        <translation>
            <numerusform>%1 次访问</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 misses</source>
        <translation>
            <numerusform>%1 次未命中</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 faults</source>
        <translation>
            <numerusform>%1 次缺页</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 switches</source>
        <translation>
            <numerusform>%1 次切换</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 migrations</source>
        <translation>
            <numerusform>%1 次迁移</numerusform>
        </translation>
    </message>
    <message>
        <source>CPU time</source>
        <translation>CPU 时间</translation>
    </message>
    <message>
        <source>CPU cycles</source>
        <translation>CPU 周期</translation>
    </message>
    <message>
        <source>Reference cycles</source>
        <translation>参考周期</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>指令数</translation>
    </message>
    <message>
        <source>Branches</source>
        <translation>分支指令</translation>
    </message>
    <message>
        <source>Branch misses</source>
        <translation>分支预测失败</translation>
    </message>
    <message>
        <source>Cache accesses</source>
        <translation>缓存访问</translation>
    </message>
    <message>
        <source>Cache misses</source>
        <translation>缓存未命中</translation>
    </message>
    <message>
        <source>Page faults</source>
        <translation>缺页</translation>
    </message>
    <message>
        <source>Minor page faults</source>
        <translation>次缺页</translation>
    </message>
    <message>
        <source>Major page faults</source>
        <translation>主缺页</translation>
    </message>
    <message>
        <source>Context switches</source>
        <translation>上下文切换</translation>
    </message>
    <message>
        <source>CPU migrations</source>
        <translation>CPU 迁移</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>An event in words, then its name in perf</extracomment>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>frame pointers</source>
        <translation>帧指针</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>Architecture</source>
        <translation>架构</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>线程</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>Lost samples</source>
        <translation>丢失的样本</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>总计</translation>
    </message>
    <message>
        <source>Stacks</source>
        <translation>调用栈</translation>
    </message>
    <message>
        <source>Recorded as</source>
        <translation>原始名称</translation>
    </message>
    <message>
        <source>Self</source>
        <translation>自身</translation>
    </message>
    <message>
        <source>Module</source>
        <translation>模块</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Thread</source>
        <translation>线程</translation>
    </message>
    <message>
        <source>%1: %2 in %3</source>
        <extracomment>CPU time: 6.03 s in 24,113 samples</extracomment>
        <translation>%1：%2，共 %3</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>kernel</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>JIT code</source>
        <translation>JIT 代码</translation>
    </message>
    <message>
        <source>%1%</source>
        <extracomment>A percentage</extracomment>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Flame graph</source>
        <translation>火焰图</translation>
    </message>
    <message>
        <source>Flame graph of %1</source>
        <translation>%1 的火焰图</translation>
    </message>
    <message>
        <source>Examples:</source>
        <translation>示例：</translation>
    </message>
    <message>
        <source>Emberscope shows where a program spends its time.</source>
        <translation>Emberscope 用于分析程序的时间花在何处。</translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation>用法：</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>选项：</translation>
    </message>
    <message>
        <source>For help, run “%1”.</source>
        <translation>运行“%1”可查看帮助。</translation>
    </message>
    <message>
        <source>Compress the recording</source>
        <translation>压缩性能数据</translation>
    </message>
    <message>
        <source>Count inlined functions as part of their callers</source>
        <translation>将内联函数的开销计入调用者</translation>
    </message>
    <message>
        <source>Show the number of samples</source>
        <translation>显示样本数</translation>
    </message>
    <message>
        <source>Hide the total cost</source>
        <translation>隐藏总计开销</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more rows; “--limit 0” shows all.</source>
        <translation>
            <numerusform>还有 %Ln 行，用“--limit 0”可显示全部。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A ratio&apos;s name, then its value
----------
An option, then what is wrong with its value</extracomment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Reading… %1%</source>
        <translation>正在读取… %1%</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>命令：</translation>
    </message>
    <message>
        <source>inlined</source>
        <translation>已内联</translation>
    </message>
    <message numerus="yes">
        <source>%n frame(s) of equal width</source>
        <translation>
            <numerusform>%n 个等宽的栈帧</numerusform>
        </translation>
    </message>
    <message>
        <source>All samples · %1</source>
        <translation>全部样本 · %1</translation>
    </message>
    <message numerus="yes">
        <source>⋯ %n frame(s)</source>
        <translation>
            <numerusform>⋯ %n 个栈帧</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Record…</source>
        <translation>采集(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Try the &amp;Demo</source>
        <translation>试用演示程序(&amp;D)</translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation>重新加载(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Copy Name</source>
        <translation>复制名称(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>查找(&amp;F)</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>查找下一个(&amp;N)</translation>
    </message>
    <message>
        <source>Find &amp;Previous</source>
        <translation>查找上一个(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>后退(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>前进(&amp;F)</translation>
    </message>
    <message>
        <source>Find the slow function in a small example.</source>
        <translation>在一个小示例中找出拖慢程序的函数。</translation>
    </message>
    <message numerus="yes">
        <source>%n other module(s)</source>
        <translation>
            <numerusform>其他 %n 个模块</numerusform>
        </translation>
    </message>
    <message>
        <source>unknown code</source>
        <translation>未知代码</translation>
    </message>
    <message>
        <source>Record without “--no-period”.</source>
        <translation>采集时请去掉“--no-period”。</translation>
    </message>
    <message>
        <source>Record with “-k mono”.</source>
        <translation>采集时请加上“-k mono”。</translation>
    </message>
    <message>
        <source>Record with “--call-graph dwarf”.</source>
        <translation>请用“--call-graph dwarf”采集。</translation>
    </message>
    <message>
        <source>Record with “--call-graph dwarf”, or build that code with “-fno-omit-frame-pointer”.</source>
        <translation>请用“--call-graph dwarf”采集，或用“-fno-omit-frame-pointer”编译这些代码。</translation>
    </message>
    <message>
        <source>Record inside the virtual machine.</source>
        <translation>请在虚拟机内采集。</translation>
    </message>
    <message>
        <source>No samples</source>
        <translation>没有样本</translation>
    </message>
    <message>
        <source>No stacks</source>
        <translation>没有调用栈</translation>
    </message>
    <message>
        <source>Stacks %1% complete</source>
        <translation>%1% 的调用栈完整</translation>
    </message>
    <message>
        <source>No problems found</source>
        <translation>未发现问题</translation>
    </message>
    <message>
        <source>Problem: %1</source>
        <translation>问题：%1</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>提示：%1</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>设置(&amp;S)…</translation>
    </message>
    <message>
        <source>Downloading symbols… %1%</source>
        <translation>正在下载符号… %1%</translation>
    </message>
    <message>
        <source>Build with “-fno-omit-frame-pointer” and record with “--call-graph fp”.</source>
        <translation>请用“-fno-omit-frame-pointer”编译，并用“--call-graph fp”采集。</translation>
    </message>
    <message>
        <source>%1–%2 s</source>
        <translation>%1–%2 秒</translation>
    </message>
    <message>
        <source>Process %1</source>
        <translation>进程 %1</translation>
    </message>
    <message>
        <source>CPU %1</source>
        <translation>CPU %1</translation>
    </message>
    <message>
        <source>Stacks without: %1</source>
        <translation>调用栈不含：%1</translation>
    </message>
    <message>
        <source>Stacks with: %1</source>
        <translation>调用栈包含：%1</translation>
    </message>
    <message>
        <source>Focus: %1</source>
        <translation>聚焦：%1</translation>
    </message>
    <message>
        <source>Merged: %1</source>
        <translation>已合并：%1</translation>
    </message>
    <message>
        <source>Collapsed: %1</source>
        <translation>已折叠：%1</translation>
    </message>
    <message>
        <source>Subtree: %1</source>
        <translation>子树：%1</translation>
    </message>
    <message>
        <source>No inlined frames</source>
        <translation>隐藏内联栈帧</translation>
    </message>
    <message>
        <source>No kernel frames</source>
        <translation>隐藏内核栈帧</translation>
    </message>
    <message>
        <source>Just my code</source>
        <translation>仅我的代码</translation>
    </message>
    <message>
        <source>Thread %1</source>
        <translation>线程 %1</translation>
    </message>
    <message>
        <source>The recording has no function “%1”.</source>
        <translation>性能数据中没有函数“%1”。</translation>
    </message>
    <message>
        <source>The recording has no module “%1”.</source>
        <translation>性能数据中没有模块“%1”。</translation>
    </message>
    <message>
        <source>&amp;Focus on This Function</source>
        <translation>聚焦此函数(&amp;F)</translation>
    </message>
    <message>
        <source>Focus on This Su&amp;btree</source>
        <translation>聚焦此子树(&amp;B)</translation>
    </message>
    <message>
        <source>Collapse %1</source>
        <translation>折叠 %1</translation>
    </message>
    <message>
        <source>Copy as C&amp;ommand</source>
        <translation>复制为命令(&amp;O)</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>Thread %1 of process %2</source>
        <translation>进程 %2 的线程 %1</translation>
    </message>
    <message>
        <source>Before filters</source>
        <translation>筛选前</translation>
    </message>
    <message>
        <source>Show All Tracks</source>
        <translation>显示所有轨道</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>“--order” and “--bottom-up” apply only to SVG.</source>
        <translation>“--order”和“--bottom-up”只适用于 SVG。</translation>
    </message>
    <message>
        <source>Thread %1 has no samples to chart.</source>
        <translation>线程 %1 没有可绘制的样本。</translation>
    </message>
    <message>
        <source>Reset zoom</source>
        <translation>重置缩放</translation>
    </message>
    <message>
        <source>Search by regular expression</source>
        <translation>用正则表达式搜索</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>开销</translation>
    </message>
    <message>
        <source>The CPUs were idle for %1 of the time.</source>
        <translation>CPU 有 %1 的时间处于空闲状态。</translation>
    </message>
    <message numerus="yes">
        <source>No function dominates: %1 leads with %2, and half of the cost is spread over %Ln functions.</source>
        <translation>
            <numerusform>开销较为分散：最高的 %1 只占 %2，一半的开销分布在 %Ln 个函数中。</numerusform>
        </translation>
    </message>
    <message>
        <source>Process</source>
        <translation>进程</translation>
    </message>
    <message>
        <source>Source file</source>
        <translation>源文件</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Bottom-up</source>
        <translation>自底向上</translation>
    </message>
    <message>
        <source>From the hottest functions to their callers</source>
        <translation>从最热的函数到其调用者</translation>
    </message>
    <message>
        <source>Caller</source>
        <translation>调用者</translation>
    </message>
    <message>
        <source>Callee</source>
        <translation>被调用者</translation>
    </message>
    <message>
        <source>Print the call tree</source>
        <translation>输出调用树</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>跳转次数</translation>
    </message>
    <message>
        <source>Mispredicted</source>
        <translation>预测失败</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Instruction</source>
        <translation>指令</translation>
    </message>
    <message>
        <source>(no line)</source>
        <translation>（无行号）</translation>
    </message>
    <message>
        <source>Cycles</source>
        <translation>周期数</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>To</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>Inlined in the cold part of %1</source>
        <translation>内联于 %1 的冷代码段</translation>
    </message>
    <message>
        <source>Inlined in %1</source>
        <translation>内联于 %1</translation>
    </message>
    <message>
        <source>Generated code is shown as assembly only.</source>
        <translation>动态生成的代码只能以汇编形式显示。</translation>
    </message>
    <message>
        <source>Show S&amp;ource</source>
        <translation>查看源码(&amp;O)</translation>
    </message>
    <message>
        <source>Show only the assembly</source>
        <translation>只显示汇编</translation>
    </message>
    <message>
        <source>Show only the source</source>
        <translation>只显示源码</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the code of this translation&apos;s language</comment>
        <translation>zh_CN</translation>
    </message>
    <message>
        <source>“%1” is set to %2.</source>
        <translation>“%1”设为 %2。</translation>
    </message>
    <message>
        <source>A raw event has at most 16 hexadecimal digits.</source>
        <translation>原始事件最多有 16 位十六进制数字。</translation>
    </message>
    <message>
        <source>What a high value suggests</source>
        <translation>数值偏高说明什么</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Definition</source>
        <translation>定义</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>硬件</translation>
    </message>
    <message>
        <source>Hardware caches</source>
        <translation>硬件缓存</translation>
    </message>
    <message>
        <source>Software</source>
        <translation>软件</translation>
    </message>
    <message>
        <source>Kernel PMUs</source>
        <translation>内核 PMU</translation>
    </message>
    <message>
        <source>Vendor events</source>
        <translation>厂商事件</translation>
    </message>
    <message>
        <source>Tracepoints</source>
        <translation>跟踪点</translation>
    </message>
    <message>
        <source>Probes</source>
        <translation>探针</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>(not translated) %1</source>
        <extracomment>perf&apos;s English description of an event</extracomment>
        <translation>（未翻译）%1</translation>
    </message>
    <message>
        <source>&amp;Browse Events</source>
        <translation>浏览事件(&amp;B)</translation>
    </message>
    <message>
        <source>Nothing has been recorded yet.</source>
        <translation>尚未采集到任何数据。</translation>
    </message>
    <message>
        <source>The whole system</source>
        <translation>整个系统</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%2 上的 %1</translation>
    </message>
    <message>
        <source>Tracepoints can be recorded.</source>
        <translation>可以采集跟踪点。</translation>
    </message>
    <message>
        <source>Tracepoints cannot be recorded.</source>
        <translation>无法采集跟踪点。</translation>
    </message>
    <message>
        <source>%1 has debug information.</source>
        <translation>%1 包含调试信息。</translation>
    </message>
    <message>
        <source>%1 has frame pointers.</source>
        <translation>%1 保留了帧指针。</translation>
    </message>
    <message>
        <source>Where does the CPU time go?</source>
        <translation>CPU 时间花在哪里？</translation>
    </message>
    <message>
        <source>Where are the cache misses?</source>
        <translation>缓存未命中发生在哪里？</translation>
    </message>
    <message>
        <source>Which branches are mispredicted?</source>
        <translation>哪些分支预测失败？</translation>
    </message>
    <message>
        <source>Where are the page faults?</source>
        <translation>缺页发生在哪里？</translation>
    </message>
    <message>
        <source>The connection to %1 was lost.</source>
        <translation>与 %1 的连接已断开。</translation>
    </message>
    <message>
        <source>Record &amp;Again</source>
        <translation>再次采集(&amp;A)</translation>
    </message>
    <message>
        <source>Profile a program, a process or the whole system.</source>
        <translation>分析一个程序、进程或整个系统。</translation>
    </message>
    <message>
        <source>Attach to these processes</source>
        <translation>附加到指定进程</translation>
    </message>
    <message>
        <source>Attach to these threads</source>
        <translation>附加到指定线程</translation>
    </message>
    <message>
        <source>Recording. Press Ctrl-C to stop.</source>
        <translation>正在采集，按 Ctrl-C 停止。</translation>
    </message>
    <message>
        <source>Show the flame graph instead of the table</source>
        <translation>以火焰图代替表格显示</translation>
    </message>
    <message>
        <source>Frozen</source>
        <translation>已冻结</translation>
    </message>
    <message>
        <source>Space: freeze   f: flame graph or table   e: next event   s: save   q: quit</source>
        <translation>空格：冻结   f：火焰图或表格   e：下一个事件   s：保存   q：退出</translation>
    </message>
    <message>
        <source>Waiting for the first samples…</source>
        <translation>正在等待首批样本…</translation>
    </message>
    <message>
        <source>CPUs used</source>
        <translation>CPU 占用数</translation>
    </message>
    <message>
        <source>Clock rate</source>
        <translation>时钟频率</translation>
    </message>
    <message>
        <source>Instructions per cycle</source>
        <translation>每周期指令数</translation>
    </message>
    <message>
        <source>Branch miss rate</source>
        <translation>分支预测失败率</translation>
    </message>
    <message>
        <source>Cache miss rate</source>
        <translation>缓存未命中率</translation>
    </message>
    <message>
        <source>L1 data miss rate</source>
        <translation>L1 数据缓存未命中率</translation>
    </message>
    <message>
        <source>Data TLB miss rate</source>
        <translation>数据 TLB 未命中率</translation>
    </message>
    <message>
        <source>Branch misses per 1000 instructions</source>
        <translation>每千条指令的分支预测失败数</translation>
    </message>
    <message>
        <source>Cache misses per 1000 instructions</source>
        <translation>每千条指令的缓存未命中数</translation>
    </message>
    <message>
        <source>L1 data misses per 1000 instructions</source>
        <translation>每千条指令的 L1 数据缓存未命中数</translation>
    </message>
    <message>
        <source>Data TLB misses per 1000 instructions</source>
        <translation>每千条指令的数据 TLB 未命中数</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>正在计数</translation>
    </message>
    <message>
        <source>%1: run %2 of %3…</source>
        <translation>%1：第 %2 次，共 %3 次…</translation>
    </message>
    <message>
        <source>Example with made-up numbers</source>
        <translation>示例（虚构数据）</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>计数</translation>
    </message>
    <message>
        <source>In user mode</source>
        <translation>用户态</translation>
    </message>
    <message>
        <source>In the kernel</source>
        <translation>内核态</translation>
    </message>
    <message>
        <source>not supported</source>
        <translation>不支持</translation>
    </message>
    <message>
        <source>not visible</source>
        <translation>不可见</translation>
    </message>
    <message>
        <source>not counted</source>
        <translation>未计数</translation>
    </message>
    <message>
        <source>%1 (mean of %2 runs)</source>
        <translation>%1（%2 次运行的平均值）</translation>
    </message>
    <message>
        <source>Bottleneck: %1</source>
        <translation>瓶颈：%1</translation>
    </message>
    <message>
        <source>Too few samples</source>
        <translation>样本太少</translation>
    </message>
    <message>
        <source>IPC</source>
        <translation>IPC</translation>
    </message>
    <message>
        <source>Branch MPKI</source>
        <translation>分支 MPKI</translation>
    </message>
    <message>
        <source>Cache MPKI</source>
        <translation>缓存 MPKI</translation>
    </message>
    <message>
        <source>L1 data MPKI</source>
        <translation>L1 数据 MPKI</translation>
    </message>
    <message>
        <source>Data TLB MPKI</source>
        <translation>数据 TLB MPKI</translation>
    </message>
    <message>
        <source>Based on %1</source>
        <translation>基于 %1</translation>
    </message>
    <message>
        <source>Too few samples: %1 of the %2 needed</source>
        <translation>样本太少：只有 %1 个，至少需要 %2 个</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Cou&amp;nt Events</source>
        <translation>事件计数(&amp;N)</translation>
    </message>
    <message>
        <source>Suite</source>
        <translation>套件</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>After</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Per CPU second</source>
        <translation>每 CPU 秒</translation>
    </message>
    <message>
        <source>Colour an SVG by kind (default), module, self-cost, or a ratio such as ipc</source>
        <translation>SVG 的着色依据：kind（默认）、module、self-cost 或 ipc 等比率</translation>
    </message>
    <message>
        <source>“--color-by” applies only to SVG.</source>
        <translation>“--color-by”只适用于 SVG。</translation>
    </message>
    <message>
        <source>Show an example with made-up numbers</source>
        <translation>显示示例（数据为虚构）</translation>
    </message>
    <message>
        <source>Counting. Press Ctrl-C to stop.</source>
        <translation>正在计数，按 Ctrl-C 停止。</translation>
    </message>
    <message>
        <source>The benchmark was stopped.</source>
        <translation>基准测试已停止。</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>Untimed</source>
        <translation>未计时</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>错误数</translation>
    </message>
    <message>
        <source>System call</source>
        <translation>系统调用</translation>
    </message>
    <message>
        <source>read</source>
        <comment>block request</comment>
        <translation>读</translation>
    </message>
    <message>
        <source>write</source>
        <comment>block request</comment>
        <translation>写</translation>
    </message>
    <message>
        <source>flush</source>
        <comment>block request</comment>
        <translation>刷写</translation>
    </message>
    <message>
        <source>discard</source>
        <comment>block request</comment>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>other</source>
        <comment>block request</comment>
        <translation>其他</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据量</translation>
    </message>
    <message>
        <source>Sleeping</source>
        <translation>睡眠</translation>
    </message>
    <message>
        <source>Uninterruptible</source>
        <translation>不可中断</translation>
    </message>
    <message>
        <source>Not sampled</source>
        <translation>未采样</translation>
    </message>
    <message>
        <source>Off-CPU time</source>
        <translation>Off-CPU 时间</translation>
    </message>
    <message>
        <source>Wall time</source>
        <translation>实际时间</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <comment>bytes_alloc in kmem:kmalloc</comment>
        <translation>%2 中的 %1</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <comment>kmem:kmalloc by call_site</comment>
        <translation>%1（按 %2）</translation>
    </message>
    <message>
        <source>Unknown CPU</source>
        <translation>未知 CPU</translation>
    </message>
    <message>
        <source>unknown</source>
        <comment>kind of lock</comment>
        <translation>未知</translation>
    </message>
    <message>
        <source>mutex</source>
        <translation>互斥锁</translation>
    </message>
    <message>
        <source>condition variable</source>
        <translation>条件变量</translation>
    </message>
    <message>
        <source>join</source>
        <comment>waiting for a thread to end</comment>
        <translation>等待线程结束</translation>
    </message>
    <message>
        <source>semaphore</source>
        <translation>信号量</translation>
    </message>
    <message>
        <source>read-write lock</source>
        <translation>读写锁</translation>
    </message>
    <message>
        <source>barrier</source>
        <translation>屏障</translation>
    </message>
    <message>
        <source>Called from</source>
        <translation>调用来源</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>锁</translation>
    </message>
    <message>
        <source>Waits</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>Timeouts</source>
        <translation>超时次数</translation>
    </message>
    <message>
        <source>Waited in</source>
        <translation>等待位置</translation>
    </message>
    <message>
        <source>Released in</source>
        <translation>释放位置</translation>
    </message>
    <message>
        <source>Releases</source>
        <translation>释放次数</translation>
    </message>
    <message>
        <source>… and %1 more</source>
        <translation>…以及另外 %1 个</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Preempted</source>
        <translation>被抢占</translation>
    </message>
    <message>
        <source>Woken by %1</source>
        <translation>由 %1 唤醒</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>阻塞</translation>
    </message>
    <message>
        <source>Runnable</source>
        <translation>就绪</translation>
    </message>
    <message>
        <source>Voluntary</source>
        <translation>自愿切换</translation>
    </message>
    <message>
        <source>Migrations</source>
        <translation>迁移次数</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Woken</source>
        <translation>已唤醒</translation>
    </message>
    <message>
        <source>no stack</source>
        <translation>无调用栈</translation>
    </message>
    <message>
        <source>≈ estimated</source>
        <translation>≈ 估计</translation>
    </message>
    <message>
        <source>&amp;Group By</source>
        <translation>分组依据(&amp;G)</translation>
    </message>
    <message>
        <source>No Field</source>
        <translation>不使用字段</translation>
    </message>
    <message>
        <source>By field…</source>
        <translation>按字段…</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>图例</translation>
    </message>
    <message>
        <source>Show where and how long threads waited, and for which locks</source>
        <translation>显示线程的等待位置、等待时长以及所等待的锁</translation>
    </message>
    <message>
        <source>The recording has no scheduler data.</source>
        <translation>性能数据中没有调度数据。</translation>
    </message>
    <message>
        <source>Total: %1</source>
        <translation>总计：%1</translation>
    </message>
    <message>
        <source>Self: %1</source>
        <translation>自身：%1</translation>
    </message>
    <message>
        <source>%1 %2 → %3 (%4)</source>
        <extracomment>CPU time 6.03 s → 2.10 s (−65%)</extracomment>
        <translation>%1 %2 → %3（%4）</translation>
    </message>
    <message>
        <source>Elapsed time</source>
        <translation>实际时间</translation>
    </message>
    <message>
        <source>Self change</source>
        <translation>自身（变化）</translation>
    </message>
    <message>
        <source>Total change</source>
        <translation>总计（变化）</translation>
    </message>
    <message>
        <source>%1 pt</source>
        <extracomment>Percentage points</extracomment>
        <translation>%1 个百分点</translation>
    </message>
    <message>
        <source>new</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>gone</source>
        <translation>消失</translation>
    </message>
    <message>
        <source>significant</source>
        <translation>显著</translation>
    </message>
    <message>
        <source>within noise</source>
        <translation>在噪声范围内</translation>
    </message>
    <message>
        <source>%1 → %2: %3 (%4), %5</source>
        <extracomment>1.67 s → 470 ms: −1.20 s (−72%), significant</extracomment>
        <translation>%1 → %2：%3（%4），%5</translation>
    </message>
    <message>
        <source>Gone</source>
        <translation>消失</translation>
    </message>
    <message>
        <source>Within noise</source>
        <translation>噪声范围内</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>性能数据</translation>
    </message>
    <message>
        <source>imported</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>“--view” applies only to PNG and .ember files.</source>
        <translation>“--view”只适用于 PNG 和 .ember 文件。</translation>
    </message>
    <message>
        <source>“--weight” does not apply to PNG and .ember files.</source>
        <translation>“--weight”不适用于 PNG 和 .ember 文件。</translation>
    </message>
    <message>
        <source>Go to the next or previous control</source>
        <translation>转到下一个或上一个控件</translation>
    </message>
    <message>
        <source>Move to a neighbour, the caller or the widest callee</source>
        <translation>移到相邻栈帧、调用者或最宽的被调用者</translation>
    </message>
    <message>
        <source>Open the source</source>
        <translation>打开源码</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Show only this track</source>
        <translation>只看此轨道</translation>
    </message>
    <message>
        <source>Select the thread’s longest, next or previous wait</source>
        <translation>选择该线程最长的、下一次或上一次等待</translation>
    </message>
    <message>
        <source>Tables and the call tree</source>
        <translation>表格和调用树</translation>
    </message>
    <message>
        <source>Copy the selected rows</source>
        <translation>复制所选的行</translation>
    </message>
    <message>
        <source>Source and assembly</source>
        <translation>源码与汇编</translation>
    </message>
    <message>
        <source>Go to the hottest, next or previous hot line</source>
        <translation>转到最热的、下一个或上一个热点行</translation>
    </message>
    <message>
        <source>Follow the call or jump</source>
        <translation>跟随调用或跳转</translation>
    </message>
    <message>
        <source>Open in editor</source>
        <translation>在编辑器中打开</translation>
    </message>
    <message>
        <source>Sort &amp;By</source>
        <translation>排序依据(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>Show a function’s cost by source line and instruction</source>
        <translation>按源码行和指令显示函数的开销</translation>
    </message>
    <message>
        <source>Print the version</source>
        <translation>显示版本号</translation>
    </message>
    <message>
        <source>%1 (within noise)</source>
        <translation>%1（在噪声范围内）</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>%1 was overwritten while it was being read.</source>
        <translation>%1 在读取过程中被覆盖了。</translation>
    </message>
    <message>
        <source>The recording is kept as %1.</source>
        <translation>性能数据已保留为 %1。</translation>
    </message>
    <message>
        <source>it is an ELF file, such as a program or a core dump. To profile a program, run:</source>
        <translation>这是 ELF 文件，例如程序或核心转储。要分析程序的性能，请运行：</translation>
    </message>
    <message>
        <source>Total before</source>
        <translation>总计（基线）</translation>
    </message>
    <message>
        <source>Total after</source>
        <translation>总计（当前）</translation>
    </message>
    <message>
        <source>The top-down counters all read 0, so there is no breakdown. A virtual machine may accept these events without counting them.</source>
        <translation>Top-down 计数器的读数全为 0，因此无法分析。虚拟机可能接受这些事件，却并不计数。</translation>
    </message>
    <message>
        <source>“--icicle”, “--zoom” and “--span” apply only to SVG.</source>
        <translation>“--icicle”、“--zoom”和“--span”只适用于 SVG。</translation>
    </message>
    <message>
        <source>--tree cannot be combined with --by or SVG.</source>
        <translation>--tree 不能与 --by 或 SVG 同时使用。</translation>
    </message>
    <message>
        <source>“--icicle”, “--zoom”, “--span” and “--search” apply only to SVG.</source>
        <translation>“--icicle”、“--zoom”、“--span”和“--search”只适用于 SVG。</translation>
    </message>
    <message>
        <source>Level %1, collapsed</source>
        <translation>第 %1 层，已折叠</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>第 %1 层</translation>
    </message>
    <message>
        <source>Self before</source>
        <translation>自身（基线）</translation>
    </message>
    <message>
        <source>Self after</source>
        <translation>自身（当前）</translation>
    </message>
    <message>
        <source>Self cost in another event: %1</source>
        <translation>另一事件的自身开销：%1</translation>
    </message>
    <message>
        <source>First seen at file offset 0x%1.</source>
        <translation>首次出现于文件偏移 0x%1。</translation>
    </message>
    <message>
        <source>Hottest lines</source>
        <translation>最热的行</translation>
    </message>
    <message>
        <source>%1: %2 (%3)</source>
        <translation>%1：%2（%3）</translation>
    </message>
    <message>
        <source>States</source>
        <translation>状态分布</translation>
    </message>
    <message>
        <source>Export as Folded St&amp;acks…</source>
        <translation>导出为折叠调用栈(&amp;A)…</translation>
    </message>
    <message>
        <source>Folded stacks (*.folded)</source>
        <translation>折叠调用栈 (*.folded)</translation>
    </message>
    <message>
        <source>Export as S&amp;VG…</source>
        <translation>导出为 SVG(&amp;V)…</translation>
    </message>
    <message>
        <source>Flame graph (*.svg)</source>
        <translation>火焰图 (*.svg)</translation>
    </message>
    <message>
        <source>Export the View as &amp;PNG…</source>
        <translation>将视图导出为 PNG(&amp;P)…</translation>
    </message>
    <message>
        <source>Export for pprof…</source>
        <translation>导出为 pprof 格式…</translation>
    </message>
    <message>
        <source>Export for sp&amp;eedscope…</source>
        <translation>导出为 speedscope 格式(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Save As…</source>
        <translation>另存为(&amp;S)…</translation>
    </message>
    <message>
        <source>Recording without source or machine code (*.ember)</source>
        <translation>不含源码和机器码的性能数据 (*.ember)</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Control FIFO</source>
        <translation>控制 FIFO</translation>
    </message>
    <message>
        <source>Samples per second</source>
        <translation>每秒样本数</translation>
    </message>
    <message>
        <source>Events per sample</source>
        <translation>每个样本的事件数</translation>
    </message>
    <message>
        <source>Branch records (LBR)</source>
        <translation>分支记录（LBR）</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>始终记录</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>从不记录</translation>
    </message>
    <message>
        <source>Stack size</source>
        <translation>栈大小</translation>
    </message>
    <message>
        <source>Compression</source>
        <translation>压缩</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Sampling</source>
        <translation>采样</translation>
    </message>
    <message>
        <source>Delete old recordings, or raise the limit in Settings or with “emberscope-cli cache”.</source>
        <translation>请删除旧的性能数据，或通过“设置”或“emberscope-cli cache”调高上限。</translation>
    </message>
    <message>
        <source>This kernel has no tracepoint “%1”.</source>
        <translation>当前内核没有跟踪点“%1”。</translation>
    </message>
    <message>
        <source>The kernel delivered no records.</source>
        <translation>未从内核收到任何记录。</translation>
    </message>
    <message>
        <source>Recorder</source>
        <translation>采集器</translation>
    </message>
    <message>
        <source>Keep only the last</source>
        <translation>只保留最后</translation>
    </message>
    <message>
        <source>keep all</source>
        <translation>全部保留</translation>
    </message>
    <message>
        <source>Frame pointers</source>
        <translation>帧指针</translation>
    </message>
    <message>
        <source>File and recorder</source>
        <translation>文件与采集器</translation>
    </message>
    <message>
        <source>To save a snapshot, run: %1</source>
        <translation>如需保存快照，请运行：%1</translation>
    </message>
    <message>
        <source>Record with larger buffers (“-m 16M”).</source>
        <translation>请增大缓冲区（“-m 16M”）后重新采集。</translation>
    </message>
    <message>
        <source>field “%1” at offset %2 needs %3 bytes, but only %4 remain</source>
        <translation>偏移 %2 处的字段“%1”需要 %3 字节，但只剩 %4 字节</translation>
    </message>
    <message>
        <source>the decompressed size exceeds the limit of %1 times the compressed size</source>
        <translation>解压后的大小超过上限（压缩大小的 %1 倍）</translation>
    </message>
    <message>
        <source>Out of memory.</source>
        <translation>内存不足。</translation>
    </message>
    <message>
        <source>cannot create a temporary file in %1: %2</source>
        <translation>无法在 %1 中创建临时文件：%2</translation>
    </message>
    <message>
        <source>the decompressed size exceeds the limit of %1 GiB</source>
        <translation>解压后的大小超过 %1 GiB 的上限</translation>
    </message>
    <message>
        <source>cannot decompress into %1: %2</source>
        <translation>无法解压到 %1：%2</translation>
    </message>
    <message>
        <source>%1 is an input file. Choose a different output file.</source>
        <translation>%1 是输入文件，请另选输出文件。</translation>
    </message>
    <message>
        <source>%1 is the input recording. Choose a different output file.</source>
        <translation>%1 是输入的性能数据文件，请另选输出文件。</translation>
    </message>
    <message>
        <source>%1 is a program. Choose a different output file.</source>
        <translation>%1 是程序文件，请另选输出文件。</translation>
    </message>
    <message>
        <source>The recording exceeds the limit of two billion distinct call stacks.</source>
        <translation>性能数据中不同调用栈的数量超过 20 亿的上限。</translation>
    </message>
    <message>
        <source>Programs and symbols cached for recordings use %1.</source>
        <translation>为性能数据缓存的程序和符号共占用 %1。</translation>
    </message>
    <message numerus="yes">
        <source>%1 of the cache is needed by %n recording(s) on this disk.</source>
        <translation>
            <numerusform>其中 %1 仍被此磁盘上的 %n 份性能数据使用。</numerusform>
        </translation>
    </message>
    <message>
        <source>The cached files that your recordings need use %1, which exceeds the cache limit of %2.</source>
        <translation>性能数据所需的缓存文件已占用 %1，超过了 %2 的缓存上限。</translation>
    </message>
    <message>
        <source>Cannot fetch these files from %1, so their symbols are missing: %2.</source>
        <translation>无法从 %1 获取以下文件，因此缺少其符号：%2。</translation>
    </message>
    <message>
        <source>Cannot create a temporary directory in %1: %2</source>
        <translation>无法在 %1 中创建临时目录：%2</translation>
    </message>
    <message>
        <source>%1 is not a FIFO, and a FIFO cannot be created at that path.</source>
        <translation>%1 不是 FIFO，也无法在该路径创建 FIFO。</translation>
    </message>
    <message>
        <source>Invalid host “%1”. Use HOST, USER@HOST or ssh://USER@HOST:PORT.</source>
        <translation>主机名“%1”无效。格式应为 HOST、USER@HOST 或 ssh://USER@HOST:PORT。</translation>
    </message>
    <message>
        <source>Cannot start %1: %2</source>
        <translation>无法启动 %1：%2</translation>
    </message>
    <message>
        <source>The output from %1 exceeds the limit of %2 MiB.</source>
        <translation>%1 返回的数据超过了 %2 MiB 的上限。</translation>
    </message>
    <message>
        <source>Cannot connect to %1. Check that “%2” works in a terminal.</source>
        <translation>无法连接到 %1。请在终端中确认“%2”能否正常登录。</translation>
    </message>
    <message>
        <source>The SSH host key of %1 is unknown or has changed. Run “%2” once in a terminal and verify the key.</source>
        <translation>%1 的 SSH 主机密钥未知或已变更。请先在终端中运行一次“%2”并核对密钥。</translation>
    </message>
    <message>
        <source>%1 did not accept any of your SSH keys, and password login is not supported. Run “%2”, or add your key to the agent with ssh-add.</source>
        <translation>%1 未接受您的任何 SSH 密钥，且此处不支持密码登录。请运行“%2”，或用 ssh-add 将密钥添加到 ssh-agent。</translation>
    </message>
    <message>
        <source>%1 is only Ubuntu’s wrapper script; perf itself is not installed. The perf in this package works with any kernel:</source>
        <translation>%1 只是 Ubuntu 的包装脚本，perf 本身尚未安装。以下软件包中的 perf 适用于任何内核：</translation>
    </message>
    <message>
        <source>%1 is installed but fails to run: %2</source>
        <translation>%1 已安装，但无法运行：%2</translation>
    </message>
    <message>
        <source>perf is required but not installed. Install it with:</source>
        <translation>此操作需要 perf，但尚未安装。安装命令：</translation>
    </message>
    <message>
        <source>The host kernel does not allow recording in containers (kernel.perf_event_paranoid is %1). To allow it, run on the host:</source>
        <translation>宿主机内核不允许在容器中采集（kernel.perf_event_paranoid 为 %1）。如需放开限制，请在宿主机上运行：</translation>
    </message>
    <message>
        <source>Or start the container with “--cap-add SYS_ADMIN” and record as root.</source>
        <translation>也可以在启动容器时加上“--cap-add SYS_ADMIN”，并以 root 身份采集。</translation>
    </message>
    <message>
        <source>The kernel does not allow unprivileged users to record (kernel.perf_event_paranoid is %1). To allow recording your own programs until the next reboot, run:</source>
        <translation>内核不允许普通用户采集（kernel.perf_event_paranoid 为 %1）。运行以下命令后即可采集自己的程序（重启后失效）：</translation>
    </message>
    <message>
        <source>To make this permanent, add “kernel.perf_event_paranoid=2” to /etc/sysctl.d/60-perf.conf.</source>
        <translation>如需永久生效，请将“kernel.perf_event_paranoid=2”写入 /etc/sysctl.d/60-perf.conf。</translation>
    </message>
    <message>
        <source>This kernel does not support perf events, so recording is not possible.</source>
        <translation>当前内核不支持 perf 事件，无法采集。</translation>
    </message>
    <message>
        <source>SELinux denies this program permission to record. To see the required policy rule, run:</source>
        <translation>SELinux 禁止本程序采集。如需查看所需的策略规则，请运行：</translation>
    </message>
    <message>
        <source>A sandbox blocks this program from calling perf_event_open.</source>
        <translation>沙箱禁止本程序调用 perf_event_open。</translation>
    </message>
    <message>
        <source>Run the program outside the sandbox. In a systemd unit, add “SystemCallFilter=perf_event_open”.</source>
        <translation>请在沙箱外运行。如果是 systemd 单元，请添加“SystemCallFilter=perf_event_open”。</translation>
    </message>
    <message>
        <source>The kernel rejected the request to record: %1.</source>
        <translation>内核拒绝了采集请求：%1。</translation>
    </message>
    <message>
        <source>The kernel denies permission to record here, as in most containers. Start the container with the required capability:</source>
        <translation>内核不允许在当前环境中采集，这在容器中很常见。请在启动容器时授予所需的 capability：</translation>
    </message>
    <message>
        <source>The command has an unclosed quote or a trailing backslash.</source>
        <translation>命令中有未闭合的引号，或以反斜杠结尾。</translation>
    </message>
    <message>
        <source>%1 is shell syntax. Put it in single quotes to pass it literally, or run the command in a shell: sh -c &apos;…&apos;</source>
        <translation>%1 是 shell 语法。如需原样传给程序，请加上单引号；也可以通过 shell 运行命令：sh -c &apos;…&apos;</translation>
    </message>
    <message>
        <source>perf is required as the recorder because %1.</source>
        <translation>必须使用 perf 采集，因为%1。</translation>
    </message>
    <message>
        <source>Recording as root through pkexec is only supported on the local machine.</source>
        <translation>仅支持在本机通过 pkexec 以 root 身份采集。</translation>
    </message>
    <message>
        <source>On a remote host, log in as root.</source>
        <translation>对于远程主机，请以 root 身份登录。</translation>
    </message>
    <message>
        <source>Recording as root requires pkexec. Install it with:</source>
        <translation>以 root 身份采集需要 pkexec。安装命令：</translation>
    </message>
    <message>
        <source>Recording as root requires %1, which is missing. Reinstall Emberscope.</source>
        <translation>以 root 身份采集需要 %1，但找不到该文件。请重新安装 Emberscope。</translation>
    </message>
    <message>
        <source>Running perf as root requires perf 5.10 or later.</source>
        <translation>以 root 身份运行 perf 需要 5.10 或更高版本。</translation>
    </message>
    <message>
        <source>The built-in recorder has permission to record.</source>
        <translation>内置采集器具有采集权限。</translation>
    </message>
    <message>
        <source>%1 is installed and has permission to record.</source>
        <translation>%1 已安装，且具有采集权限。</translation>
    </message>
    <message>
        <source>Pausing and live views require perf 5.10 or later.</source>
        <translation>暂停和实时查看需要 perf 5.10 或更高版本。</translation>
    </message>
    <message>
        <source>This version of perf still supports a delay and a duration.</source>
        <translation>当前版本的 perf 仍可设置延迟和时长。</translation>
    </message>
    <message>
        <source>Compression requires Linux 5.12 and a perf built with zstd.</source>
        <translation>压缩功能需要 Linux 5.12，且 perf 编译时启用了 zstd。</translation>
    </message>
    <message>
        <source>The recording will not be compressed.</source>
        <translation>性能数据将不会压缩。</translation>
    </message>
    <message>
        <source>Not supported by this perf or kernel: %1.</source>
        <translation>当前的 perf 或内核不支持：%1。</translation>
    </message>
    <message>
        <source>The recorder supports every feature that Emberscope uses.</source>
        <translation>采集器支持 Emberscope 用到的全部功能。</translation>
    </message>
    <message>
        <source>Kernel time can be recorded.</source>
        <translation>可以采集内核态耗时。</translation>
    </message>
    <message>
        <source>You do not have permission to profile the kernel (kernel.perf_event_paranoid is %1).</source>
        <translation>您没有分析内核的权限（kernel.perf_event_paranoid 为 %1）。</translation>
    </message>
    <message>
        <source>The recording will show when threads wait, but not where.</source>
        <translation>只能采集到线程何时等待，无法得知等待位置。</translation>
    </message>
    <message>
        <source>User-space code is recorded with its call stacks; kernel time is excluded.</source>
        <translation>将采集用户态代码及其调用栈，不含内核态耗时。</translation>
    </message>
    <message>
        <source>Kernel symbols are available.</source>
        <translation>内核符号可用。</translation>
    </message>
    <message>
        <source>Kernel addresses are hidden from you (kernel.kptr_restrict is %1).</source>
        <translation>您无权查看内核地址（kernel.kptr_restrict 为 %1）。</translation>
    </message>
    <message>
        <source>Kernel frames will show addresses instead of function names.</source>
        <translation>内核栈帧将只显示地址，不显示函数名。</translation>
    </message>
    <message>
        <source>CPU time can be recorded without hardware counters.</source>
        <translation>采集 CPU 时间不需要硬件计数器。</translation>
    </message>
    <message>
        <source>This CPU has hardware counters but does not support branch records.</source>
        <translation>此 CPU 有硬件计数器，但不支持分支记录。</translation>
    </message>
    <message>
        <source>Hardware counters are available.</source>
        <translation>硬件计数器可用。</translation>
    </message>
    <message>
        <source>%1 has no debug information.</source>
        <translation>%1 没有调试信息。</translation>
    </message>
    <message>
        <source>For its source lines, install its debug package or turn on debuginfod.</source>
        <translation>如需查看源码行，请安装其调试符号包或启用 debuginfod。</translation>
    </message>
    <message>
        <source>%1 has no debug information. Add this to its compiler flags:</source>
        <translation>%1 没有调试信息。请添加以下编译选项：</translation>
    </message>
    <message>
        <source>Function names come from the symbol table, if there is one; source lines and inlined functions are unavailable.</source>
        <translation>如果有符号表，仍可解析函数名，但无法显示源码行和内联函数。</translation>
    </message>
    <message>
        <source>%1 has no frame pointers.</source>
        <translation>%1 没有帧指针。</translation>
    </message>
    <message>
        <source>The default unwinding method does not need frame pointers.</source>
        <translation>默认的栈回溯方式不依赖帧指针。</translation>
    </message>
    <message>
        <source>%1 has no frame pointers, so frame-pointer unwinding gives incomplete call stacks. Compile it with:</source>
        <translation>%1 没有帧指针，基于帧指针回溯的调用栈会不完整。请在编译时加上：</translation>
    </message>
    <message>
        <source>Emberscope does not support DWARF unwinding on %1.</source>
        <translation>Emberscope 不支持在 %1 上进行 DWARF 栈回溯。</translation>
    </message>
    <message>
        <source>Frame-pointer unwinding (-g) works on this architecture and is the default.</source>
        <translation>该架构可使用帧指针（-g）进行栈回溯，这也是默认方式。</translation>
    </message>
    <message>
        <source>Expect about %1 of data in %2; %3 is free in %4.</source>
        <translation>预计 %2 内产生约 %1 数据；%4 的可用空间为 %3。</translation>
    </message>
    <message>
        <source>Choose another directory, lower the sample rate, or enable compression:</source>
        <translation>请更换目录、降低采样率，或启用压缩：</translation>
    </message>
    <message>
        <source>Recording stops when the disk is nearly full; the data recorded so far is kept.</source>
        <translation>磁盘快满时会停止采集，已采集的数据会保留。</translation>
    </message>
    <message>
        <source>Cannot record to “%1”: the output must be a regular file.</source>
        <translation>无法将性能数据写入“%1”：输出必须是普通文件。</translation>
    </message>
    <message>
        <source>Cannot attach to processes and threads at the same time.</source>
        <translation>不能同时附加到进程和线程。</translation>
    </message>
    <message>
        <source>Cannot attach to processes and record system-wide at the same time.</source>
        <translation>附加到进程和全系统采集不能同时使用。</translation>
    </message>
    <message>
        <source>Invalid CPU list “%1”. Expected a list such as 0,2-3.</source>
        <translation>CPU 列表“%1”无效，格式应如 0,2-3。</translation>
    </message>
    <message>
        <source>Invalid environment variable “%1”. Expected NAME=VALUE.</source>
        <translation>环境变量“%1”无效，格式应为 NAME=VALUE。</translation>
    </message>
    <message>
        <source>The process belongs to another user.</source>
        <translation>该进程属于其他用户。</translation>
    </message>
    <message>
        <source>Record as that user.</source>
        <translation>请以该用户的身份采集。</translation>
    </message>
    <message>
        <source>System-wide recording is available.</source>
        <translation>可以进行全系统采集。</translation>
    </message>
    <message>
        <source>You do not have permission to record system-wide.</source>
        <translation>您没有全系统采集的权限。</translation>
    </message>
    <message>
        <source>Launch your program or attach to it instead.</source>
        <translation>请改为启动您的程序，或附加到其进程。</translation>
    </message>
    <message>
        <source>CPU time and page faults can be recorded without tracepoints.</source>
        <translation>采集 CPU 时间和缺页不需要跟踪点。</translation>
    </message>
    <message>
        <source>only perf supports “%1”</source>
        <translation>只有 perf 支持“%1”</translation>
    </message>
    <message>
        <source>the target is on a remote host</source>
        <translation>目标位于远程主机上</translation>
    </message>
    <message>
        <source>you selected it</source>
        <translation>您指定了该采集器</translation>
    </message>
    <message>
        <source>the perf binary has capabilities that you do not have</source>
        <translation>其可执行文件具有您所没有的权限（capability）</translation>
    </message>
    <message>
        <source>the kernel does not provide a definition of the event “%1”</source>
        <translation>内核未提供事件“%1”的定义</translation>
    </message>
    <message>
        <source>Why is the program waiting?</source>
        <translation>程序为什么在等待？</translation>
    </message>
    <message>
        <source>Which code makes system calls?</source>
        <translation>哪些代码发起了系统调用？</translation>
    </message>
    <message>
        <source>requires hardware counters</source>
        <translation>需要硬件计数器</translation>
    </message>
    <message>
        <source>requires a perf built with libtraceevent</source>
        <translation>需要启用了 libtraceevent 的 perf</translation>
    </message>
    <message>
        <source>requires permission to trace the kernel</source>
        <translation>需要内核跟踪权限</translation>
    </message>
    <message>
        <source>The sample rate is lowered to the kernel’s limit of %1 Hz (kernel.perf_event_max_sample_rate).</source>
        <translation>采样率已降至内核允许的上限 %1 Hz（kernel.perf_event_max_sample_rate）。</translation>
    </message>
    <message>
        <source>The values of the environment variables set for the program cannot be erased from compressed stack copies.</source>
        <translation>无法从已压缩的栈副本中清除为程序设置的环境变量值。</translation>
    </message>
    <message>
        <source>Using the built-in recorder.</source>
        <translation>使用内置采集器。</translation>
    </message>
    <message>
        <source>Using perf as the recorder because %1.</source>
        <translation>使用 perf 采集，因为%1。</translation>
    </message>
    <message>
        <source>Closest equivalent perf command:</source>
        <translation>最接近的 perf 命令：</translation>
    </message>
    <message>
        <source>Cgroup %1</source>
        <translation>cgroup %1</translation>
    </message>
    <message>
        <source>The directory %1 does not exist.</source>
        <translation>目录 %1 不存在。</translation>
    </message>
    <message>
        <source>Cannot read the input file %1.</source>
        <translation>无法读取输入文件 %1。</translation>
    </message>
    <message>
        <source>Cannot find the program %1 in PATH. To run the file in the working directory, use ./%1</source>
        <translation>在 PATH 中找不到程序 %1。如需运行工作目录中的同名文件，请使用 ./%1</translation>
    </message>
    <message>
        <source>Cannot find the program %1 in PATH.</source>
        <translation>在 PATH 中找不到程序 %1。</translation>
    </message>
    <message>
        <source>Cannot find process or thread %1. It may have exited.</source>
        <translation>找不到进程或线程 %1，可能已经退出。</translation>
    </message>
    <message>
        <source>Some files were not fetched from the remote host, so some symbols are missing.</source>
        <translation>部分文件未能从远程主机获取，因此缺少部分符号。</translation>
    </message>
    <message>
        <source>The recording covers only the last %1 because at most %2 of records are buffered. Lower the sample rate to cover a longer time.</source>
        <translation>最多只能缓冲 %2 的记录，因此性能数据仅包含最后 %1。如需覆盖更长时间，请降低采样率。</translation>
    </message>
    <message>
        <source>Cannot erase the values of the environment variables set for the program from the stack copies: %1</source>
        <translation>无法从栈副本中清除为程序设置的环境变量值：%1</translation>
    </message>
    <message>
        <source>The program left processes still running in the background, and their further activity is not measured: %1. Run a daemon in the foreground, or attach to it.</source>
        <translation>程序退出后仍有进程在后台运行，其后续活动不会被测量：%1。对于守护进程，请让其在前台运行，或附加到该进程。</translation>
    </message>
    <message>
        <source>The program was terminated by signal %1 (%2).</source>
        <translation>程序被信号 %1（%2）终止。</translation>
    </message>
    <message>
        <source>Permission to run perf as root was denied. Record without root, or ask an administrator.</source>
        <translation>未获得以 root 身份运行 perf 的授权。请以普通用户身份采集，或联系管理员。</translation>
    </message>
    <message>
        <source>Cannot read perf’s output: %1</source>
        <translation>无法读取 perf 的输出：%1</translation>
    </message>
    <message>
        <source>Specify the program to record.</source>
        <translation>请指定要采集的程序。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message>
        <source>Recording was stopped before it started.</source>
        <translation>采集尚未开始就已停止。</translation>
    </message>
    <message>
        <source>The recorder could not keep up, and the kernel dropped %1. Lower the sample rate or increase the buffer size.</source>
        <translation>采集器来不及处理，内核丢弃了 %1。请降低采样率或增大缓冲区。</translation>
    </message>
    <message>
        <source>The kernel stopped recording the program before it exited. This happens when an executable is setuid or you do not have permission to read it. Record system-wide to profile it.</source>
        <translation>内核在程序退出前就停止了采集。可执行文件设置了 setuid 或您没有读取权限时，就会出现这种情况。请改用全系统采集。</translation>
    </message>
    <message>
        <source>perf could not record memory mappings while paused, so code loaded during the pause has no symbols. Recording them requires perf 5.12 and events with short names.</source>
        <translation>perf 未能在暂停期间记录内存映射，因此这期间加载的代码没有符号。记录这些映射需要 perf 5.12，且事件名称不能过长。</translation>
    </message>
    <message>
        <source>Recording ended early, most likely because the disk is full. The data written so far is kept.</source>
        <translation>采集提前结束，很可能是磁盘已满。已写入的数据会保留。</translation>
    </message>
    <message>
        <source>The run ended before recording was enabled, so there are no samples.</source>
        <translation>尚未开启采集，运行就已结束，因此没有样本。</translation>
    </message>
    <message>
        <source>Too few samples for a useful profile: %1.</source>
        <translation>样本太少（%1 个），不足以进行有效分析。</translation>
    </message>
    <message>
        <source>Another recording is being written to %1. Choose a different output file.</source>
        <translation>另一个采集任务正在写入 %1。请更换输出文件。</translation>
    </message>
    <message>
        <source>A previous recording was interrupted. Its data is kept as %1.</source>
        <translation>之前的一次采集被中断，其数据已保留为 %1。</translation>
    </message>
    <message>
        <source>The program could not be started. If it is a script, check its shebang (#!) line.</source>
        <translation>无法启动程序。如果是脚本，请检查首行的 shebang（#!）。</translation>
    </message>
    <message>
        <source>You do not have permission to read kernel tracepoints. Choose another event, or record as root.</source>
        <translation>您没有读取内核跟踪点的权限。请选择其他事件，或以 root 身份采集。</translation>
    </message>
    <message>
        <source>This perf was built without libtraceevent, so it does not support tracepoints.</source>
        <translation>当前的 perf 编译时未启用 libtraceevent，因此不支持跟踪点。</translation>
    </message>
    <message>
        <source>perf does not recognize one of the events. The event catalogue (“emberscope-cli events”) lists the available events.</source>
        <translation>perf 无法识别其中某个事件。可用的事件见事件目录（“emberscope-cli events”）。</translation>
    </message>
    <message>
        <source>The buffers exceed your locked-memory limit, or another recording is using that memory. Use smaller buffers, such as “-m 64”.</source>
        <translation>缓冲区超出了可锁定内存的上限，或这部分内存正被另一个采集任务占用。请减小缓冲区，例如“-m 64”。</translation>
    </message>
    <message>
        <source>The kernel denied permission to record. Run “emberscope-cli doctor” to see which setting to change.</source>
        <translation>权限不足，内核拒绝采集。请运行“emberscope-cli doctor”查看需要修改的设置。</translation>
    </message>
    <message>
        <source>The cgroup does not exist. Specify its path relative to /sys/fs/cgroup.</source>
        <translation>该 cgroup 不存在。请指定相对于 /sys/fs/cgroup 的路径。</translation>
    </message>
    <message>
        <source>The process has exited, or the CPU list is invalid.</source>
        <translation>进程已退出，或 CPU 列表无效。</translation>
    </message>
    <message>
        <source>Each event needs one file descriptor per thread and CPU. Raise the limit with “ulimit -n”, or record fewer events, threads or CPUs.</source>
        <translation>每个事件在每个线程和 CPU 上都要占用一个文件描述符。请用“ulimit -n”调高上限，或减少要采集的事件、线程或 CPU。</translation>
    </message>
    <message>
        <source>The disk is full. Choose another directory for the recording.</source>
        <translation>磁盘已满。请将性能数据保存到其他目录。</translation>
    </message>
    <message>
        <source>This machine cannot sample one of the events with these settings. Try without modifiers and branch records, or choose another event.</source>
        <translation>本机不支持按当前设置对其中某个事件采样。请去掉修饰符和分支记录后重试，或选择其他事件。</translation>
    </message>
    <message>
        <source>perf rejected an option or its value. Check the buffer size, the clock and the extra arguments.</source>
        <translation>某个选项或其取值被 perf 拒绝。请检查缓冲区大小、时钟和额外参数。</translation>
    </message>
    <message>
        <source>See perf’s error message for the cause.</source>
        <translation>具体原因见 perf 的错误信息。</translation>
    </message>
    <message>
        <source>Permission to record as root was denied.</source>
        <translation>未获得以 root 身份采集的授权。</translation>
    </message>
    <message>
        <source>Record without root, or ask an administrator.</source>
        <translation>请以普通用户身份采集，或联系管理员。</translation>
    </message>
    <message>
        <source>Cannot record the cgroup “%1”.</source>
        <translation>无法采集 cgroup“%1”。</translation>
    </message>
    <message>
        <source>CPU %1 does not exist or is offline.</source>
        <translation>CPU %1 不存在或已离线。</translation>
    </message>
    <message>
        <source>The event catalogue (“emberscope-cli events”) lists the available events.</source>
        <translation>可用的事件见事件目录（“emberscope-cli events”）。</translation>
    </message>
    <message>
        <source>The process has exited.</source>
        <translation>进程已退出。</translation>
    </message>
    <message>
        <source>The kernel rejected the event “%1”: %2.</source>
        <translation>内核拒绝了事件“%1”：%2。</translation>
    </message>
    <message>
        <source>The CPU has no free hardware breakpoints or counters. Record fewer events.</source>
        <translation>CPU 已没有空闲的硬件断点或计数器。请减少要采集的事件。</translation>
    </message>
    <message>
        <source>Reduce the stack depth, or raise kernel.perf_event_max_stack.</source>
        <translation>请减小调用栈深度，或调高 kernel.perf_event_max_stack。</translation>
    </message>
    <message>
        <source>Recording failed.</source>
        <translation>采集失败。</translation>
    </message>
    <message>
        <source>The benchmarks are part of perf, which is not installed. On Debian, install it with: %1</source>
        <translation>这些基准测试由 perf 提供，但 perf 尚未安装。Debian 上的安装命令：%1</translation>
    </message>
    <message>
        <source>“%1” produced no result. Output:</source>
        <translation>“%1”未产生结果，输出如下：</translation>
    </message>
    <message>
        <source>Only software events are shown.</source>
        <translation>仅显示软件事件。</translation>
    </message>
    <message>
        <source>You only have permission to count in user mode, so kernel activity is excluded from all events except the clocks. To include it, run: %1</source>
        <translation>您只有用户态计数的权限，因此除时钟事件外，计数均不含内核态。如需包含内核态，请运行：%1</translation>
    </message>
    <message>
        <source>Specify the program to count.</source>
        <translation>请指定要计数的程序。</translation>
    </message>
    <message>
        <source>Aggregating by CPU, core or socket requires system-wide counting or a CPU list (-a, -C).</source>
        <translation>按 CPU、核心或插槽汇总时，必须进行全系统计数或指定 CPU 列表（-a、-C）。</translation>
    </message>
    <message>
        <source>Aggregating by thread requires a running process or system-wide counting (-p, -a).</source>
        <translation>按线程汇总时，必须指定运行中的进程或进行全系统计数（-p、-a）。</translation>
    </message>
    <message>
        <source>System-wide counts can only be added when the target is a program or a process, not the whole system.</source>
        <translation>只有目标是程序或进程时才能同时进行全系统计数，目标不能是整个系统。</translation>
    </message>
    <message>
        <source>Multiple runs require a command or a duration, so that each run ends on its own.</source>
        <translation>多次运行时必须指定命令或时长，以便每次运行都能自行结束。</translation>
    </message>
    <message>
        <source>Repeated runs cannot be combined with intervals.</source>
        <translation>重复运行和按间隔计数不能同时使用。</translation>
    </message>
    <message>
        <source>To read the counters every N events, specify the group leader and at least one other event, with no other counting or aggregation options.</source>
        <translation>如需每 N 个事件读取一次计数器，请指定组长事件和至少一个其他事件，且不要使用其他计数或汇总选项。</translation>
    </message>
    <message>
        <source>Drilling down into “%1”</source>
        <translation>正在下钻分析“%1”</translation>
    </message>
    <message>
        <source>perf reported no value for %1. The run may have been too short.</source>
        <translation>perf 未报告 %1 的值，可能是运行时间太短。</translation>
    </message>
    <message>
        <source>Counting was stopped. Only completed runs are shown.</source>
        <translation>计数已停止，仅显示已完成的运行。</translation>
    </message>
    <message>
        <source>Top-down analysis requires hardware counters.</source>
        <translation>Top-down 分析需要硬件计数器。</translation>
    </message>
    <message>
        <source>Top-down analysis is not supported on this CPU (%1). It requires Intel Skylake, AMD Zen 4, Arm Neoverse or later. For a recent CPU, try a newer perf.</source>
        <translation>此 CPU（%1）不支持 Top-down 分析，需要 Intel Skylake、AMD Zen 4、Arm Neoverse 或更新的型号。如果 CPU 较新，请尝试升级 perf。</translation>
    </message>
    <message>
        <source>This CPU has no counters to break down “%1” further.</source>
        <translation>此 CPU 没有可进一步细分“%1”的计数器。</translation>
    </message>
    <message>
        <source>The run for “%1” produced no breakdown. It may have been too short for multiplexing to schedule every counter.</source>
        <translation>针对“%1”的运行未得到细分结果。可能是运行时间太短，复用时部分计数器未被调度。</translation>
    </message>
    <message>
        <source>Deeper levels are measured in separate runs, so children may not add up to their parent.</source>
        <translation>更深的层级是在单独的运行中测得的，因此子项之和不一定等于父项。</translation>
    </message>
    <message>
        <source>perf has no metric “%1” for this CPU. The event catalogue (“emberscope-cli events”) lists the available metrics.</source>
        <translation>perf 没有适用于此 CPU 的指标“%1”。可用的指标见事件目录（“emberscope-cli events”）。</translation>
    </message>
    <message>
        <source>The metric “%1” requires hardware counters, which this machine does not have.</source>
        <translation>指标“%1”需要硬件计数器，但本机没有。</translation>
    </message>
    <message>
        <source>This is example data, not a measurement. It represents a program that parses its input, searches a large table and then writes its output.</source>
        <translation>这是示例数据，并非实测结果。它模拟的程序先解析输入，再查找一张大表，最后写出结果。</translation>
    </message>
    <message>
        <source>The group leader never reached the specified count. Use a smaller period.</source>
        <translation>组长事件未达到指定的次数。请减小周期。</translation>
    </message>
    <message>
        <source>The number of counter readings exceeds the limit of %1. Use a larger period.</source>
        <translation>计数器读取次数超过了 %1 次的上限。请增大周期。</translation>
    </message>
    <message>
        <source>Events after the last reading are not counted.</source>
        <translation>最后一次读取之后发生的事件不计入结果。</translation>
    </message>
    <message>
        <source>With Linux or perf older than 6.13, this mode counts only the program’s main thread.</source>
        <translation>Linux 或 perf 版本低于 6.13 时，此模式只统计程序的主线程。</translation>
    </message>
    <message>
        <source>System-wide counting failed.</source>
        <translation>全系统计数失败。</translation>
    </message>
    <message>
        <source>Counting was stopped before it started.</source>
        <translation>计数尚未开始就已停止。</translation>
    </message>
    <message>
        <source>The program exited before the delay elapsed.</source>
        <translation>程序在延迟结束前就已退出。</translation>
    </message>
    <message>
        <source>The program exited before the first interval started. Count without an interval.</source>
        <translation>程序在第一个间隔开始前就已退出。请取消间隔后重新计数。</translation>
    </message>
    <message>
        <source>“%1” could not be started. Check its name and, if it is a script, its shebang (#!) line.</source>
        <translation>无法启动“%1”。请检查名称；如果是脚本，还请检查首行的 shebang（#!）。</translation>
    </message>
    <message>
        <source>perf stat failed.</source>
        <translation>perf stat 运行失败。</translation>
    </message>
    <message>
        <source>One of the events is not supported on this machine. Outside a group, it would only be marked as not supported.</source>
        <translation>本机不支持其中某个事件。如果不放入事件组，该事件只会被标记为不支持。</translation>
    </message>
    <message>
        <source>perf’s compressed records are corrupt.</source>
        <translation>perf 的压缩记录已损坏。</translation>
    </message>
    <message>
        <source>Cannot unwind the recording’s call stacks: %1</source>
        <translation>无法对性能数据进行栈回溯：%1</translation>
    </message>
    <message>
        <source>These samples have no branch records. Record with “perf record -b” on a CPU that supports branch sampling.</source>
        <translation>这些样本不含分支记录。请在支持分支采样的 CPU 上用“perf record -b”采集。</translation>
    </message>
    <message>
        <source>Number of times this branch appears in the branch records, and its share of all recorded branches</source>
        <translation>该分支在分支记录中出现的次数，以及占全部分支的比例</translation>
    </message>
    <message>
        <source>Number of mispredictions, and their share of the times this branch was taken</source>
        <translation>预测失败的次数，以及占该分支跳转次数的比例</translation>
    </message>
    <message>
        <source>Mean number of cycles since the previous branch</source>
        <translation>与上一个分支平均相隔的周期数</translation>
    </message>
    <message>
        <source>These branch records are call stacks: they count calls that had not yet returned, not how often a call was made.</source>
        <translation>这些分支记录实为调用栈：统计的是尚未返回的调用，而非调用次数。</translation>
    </message>
    <message>
        <source>Each sample contains only the last few taken branches, so the counts are sampled, not totals. Cycles is the mean number of cycles since the previous branch.</source>
        <translation>每个样本只包含最近的几次跳转，因此次数是采样结果，并非总数。周期数是与上一个分支平均相隔的周期数。</translation>
    </message>
    <message>
        <source>Changes marked ≈ are within sampling noise.</source>
        <translation>标有 ≈ 的变化在采样噪声范围内。</translation>
    </message>
    <message>
        <source>The number of samples behind the weights is unknown, so every difference is reported as significant.</source>
        <translation>无法得知权重对应的样本数，因此所有差异都视为显著。</translation>
    </message>
    <message>
        <source>The counts are assumed to be sample counts. If they are cycles or times, noise may be reported as significant.</source>
        <translation>这些计数按样本数处理。如果实际是周期数或时间，噪声可能被误判为显著变化。</translation>
    </message>
    <message>
        <source>Only one of the two recordings is imported. Other tools may name or inline functions differently, which shows up as a change.</source>
        <translation>两份性能数据中只有一份是导入的。其他工具对函数名和内联的处理可能不同，这类差异也会显示为变化。</translation>
    </message>
    <message>
        <source>Only one of the two recordings has call stacks, so only self costs can be compared.</source>
        <translation>两份性能数据中只有一份含调用栈，因此只能比较自身开销。</translation>
    </message>
    <message>
        <source>The two recordings were made on different CPU models.</source>
        <translation>两份性能数据采集自不同型号的 CPU。</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>减少</translation>
    </message>
    <message>
        <source>Higher</source>
        <translation>增加</translation>
    </message>
    <message>
        <source>Cannot compare a time range: the baseline has no timestamps.</source>
        <translation>无法按时间范围比较：基线不含时间戳。</translation>
    </message>
    <message>
        <source>Cannot compare with a CPU filter: the baseline’s samples have no CPU numbers.</source>
        <translation>无法按 CPU 筛选后比较：基线的样本不含 CPU 编号。</translation>
    </message>
    <message>
        <source>Cannot compare “%1” with “%2”: one of them excludes kernel or user code. Make both recordings with the same event and as the same user.</source>
        <translation>无法比较“%1”和“%2”：其中一个排除了内核态或用户态代码。两次采集请使用相同的事件和用户。</translation>
    </message>
    <message>
        <source>Cannot compare “%1” with “%2”: their weights have different units, for example because only one recording has sample periods.</source>
        <translation>无法比较“%1”和“%2”：两者的权重单位不同，例如只有一份性能数据含采样周期。</translation>
    </message>
    <message>
        <source>Cannot compare “%1”: the baseline does not have this event. Its events are: %2.</source>
        <translation>无法比较“%1”：基线中没有此事件。基线包含的事件：%2。</translation>
    </message>
    <message>
        <source>The weights are too large to rescale to the other recording’s decimal precision.</source>
        <translation>权重过大，无法换算到另一份性能数据的小数精度。</translation>
    </message>
    <message>
        <source>derived from estimates</source>
        <translation>由估计值算出</translation>
    </message>
    <message>
        <source>estimate: multiplexed, counted for %1 of the time</source>
        <translation>估计值：因复用，仅在 %1 的时间内计数</translation>
    </message>
    <message>
        <source>this counter is not available on this machine</source>
        <translation>该机器不支持此计数器</translation>
    </message>
    <message>
        <source>occurs only in the kernel, which was excluded</source>
        <translation>仅发生在内核态，而计数时排除了内核</translation>
    </message>
    <message>
        <source>the target never ran, or no counter was available</source>
        <translation>目标从未运行，或没有可用的计数器</translation>
    </message>
    <message>
        <source>Derived metrics</source>
        <translation>派生指标</translation>
    </message>
    <message>
        <source>perf metrics</source>
        <translation>perf 指标</translation>
    </message>
    <message>
        <source>Counts for each core type are scaled as if the program had always run on that type, so do not add them up. For exact counts, pin the program to one core type.</source>
        <translation>每类核心的计数都已按程序全程运行在该类核心上折算，因此不能相加。如需精确计数，请将程序绑定到同一类核心。</translation>
    </message>
    <message>
        <source>Because of multiplexing, some events were counted for less than 20% of the time, so their estimates are rough. Count fewer events at once, or count for longer.</source>
        <translation>由于计数器复用，部分事件的计数时间不足 20%，估计值误差较大。请减少同时计数的事件，或延长计数时间。</translation>
    </message>
    <message>
        <source>The raw events r11 and r08 are assumed to be an Arm CPU’s cycles and instructions.</source>
        <translation>原始事件 r11 和 r08 按 Arm CPU 的周期数和指令数处理。</translation>
    </message>
    <message>
        <source>These counts match several CPU families, which give different top-down results. Specify the CPU family (--cpu-family): %1.</source>
        <translation>这些计数与多个 CPU 系列相符，各系列的 Top-down 分析结果不同。请指定 CPU 系列（--cpu-family）：%1。</translation>
    </message>
    <message>
        <source>No category exceeds its threshold, so there is no single bottleneck.</source>
        <translation>各类别均未超过阈值，没有明显的单一瓶颈。</translation>
    </message>
    <message>
        <source>CPU time divided by elapsed time. Far below 1, the program is mostly waiting. When counting CPU-wide, idle time is included.</source>
        <translation>CPU 时间除以实际时间。远低于 1 说明程序大部分时间在等待。对整个 CPU 计数时，空闲时间也计算在内。</translation>
    </message>
    <message>
        <source>Cycles divided by CPU time. Reads low when CPUs are idle or throttled, or when kernel cycles are excluded.</source>
        <translation>周期数除以 CPU 时间。CPU 空闲、降频或排除了内核态周期时，该值会偏低。</translation>
    </message>
    <message>
        <source>Below 1, the CPU is mostly stalled, often on memory. Highly optimised code reaches 4 to 8.</source>
        <translation>低于 1 说明 CPU 大部分时间处于停顿，通常是在等待内存。高度优化的代码可达 4 到 8。</translation>
    </message>
    <message>
        <source>Share of branches that were mispredicted. Each misprediction costs 10 to 20 cycles, so more than 5% hurts performance.</source>
        <translation>预测失败的分支所占的比例。每次失败损失 10 到 20 个周期，超过 5% 就会明显影响性能。</translation>
    </message>
    <message>
        <source>Share of last-level cache accesses (L2 on AMD) that missed. Matters only if there are many such accesses.</source>
        <translation>末级缓存（AMD 上为 L2）访问中未命中的比例。仅在这类访问很多时才值得关注。</translation>
    </message>
    <message>
        <source>Share of loads that missed the L1 data cache. More than 5% suggests poor data locality.</source>
        <translation>L1 数据缓存读取未命中的比例。超过 5% 说明数据局部性可能较差。</translation>
    </message>
    <message>
        <source>LLC miss rate</source>
        <translation>末级缓存未命中率</translation>
    </message>
    <message>
        <source>Share of last-level cache loads that missed and went to main memory.</source>
        <translation>末级缓存读取中未命中、需要访问主存的比例。</translation>
    </message>
    <message>
        <source>Share of loads that missed the data TLB and needed a page walk. Above 1%, try huge pages.</source>
        <translation>数据 TLB 未命中、需要遍历页表的读取所占的比例。超过 1% 时可尝试使用大页。</translation>
    </message>
    <message>
        <source>Above 5, branch mispredictions take a large share of the time.</source>
        <translation>超过 5 说明分支预测失败占用了大量时间。</translation>
    </message>
    <message>
        <source>A miss can cost hundreds of cycles, so even a value of 1 is noticeable.</source>
        <translation>一次未命中可能损失数百个周期，因此该值即使只有 1，影响也很明显。</translation>
    </message>
    <message>
        <source>Above 20, the working set does not fit in the L1 data cache.</source>
        <translation>超过 20 说明工作集超出了 L1 数据缓存的容量。</translation>
    </message>
    <message>
        <source>LLC misses per 1000 instructions</source>
        <translation>每千条指令的末级缓存未命中数</translation>
    </message>
    <message>
        <source>Above 1, the working set exceeds the TLB’s reach.</source>
        <translation>超过 1 说明工作集超出了 TLB 的覆盖范围。</translation>
    </message>
    <message>
        <source>Front-end stalls</source>
        <translation>前端停顿</translation>
    </message>
    <message>
        <source>Share of cycles in which the front end delivered no instructions. Not a top-down metric.</source>
        <translation>前端未提供任何指令的周期所占的比例。不属于 Top-down 指标。</translation>
    </message>
    <message>
        <source>Back-end stalls</source>
        <translation>后端停顿</translation>
    </message>
    <message>
        <source>Share of cycles in which the back end executed nothing. Not a top-down metric.</source>
        <translation>后端未执行任何操作的周期所占的比例。不属于 Top-down 指标。</translation>
    </message>
    <message>
        <source>Invalid formula “%1”.</source>
        <translation>公式“%1”无效。</translation>
    </message>
    <message>
        <source>Not available on this machine</source>
        <translation>本机不可用</translation>
    </message>
    <message>
        <source>Description from perf</source>
        <translation>perf 提供的说明</translation>
    </message>
    <message>
        <source>Description from perf (not translated)</source>
        <translation>perf 提供的说明（未翻译）</translation>
    </message>
    <message>
        <source>This event has no description. About %1:</source>
        <translation>此事件没有单独的说明。关于 %1：</translation>
    </message>
    <message>
        <source>When to use</source>
        <translation>适用场景</translation>
    </message>
    <message>
        <source>CPU vendor</source>
        <translation>CPU 厂商</translation>
    </message>
    <message>
        <source>Aliases</source>
        <translation>别名</translation>
    </message>
    <message>
        <source>This event can be counted but not sampled.</source>
        <translation>此事件只能计数，不能采样。</translation>
    </message>
    <message>
        <source>This user does not have permission to count any events.</source>
        <translation>当前用户没有对任何事件计数的权限。</translation>
    </message>
    <message>
        <source>The event occurs in the kernel, which this user does not have permission to profile.</source>
        <translation>该事件发生在内核态，而当前用户没有分析内核的权限。</translation>
    </message>
    <message>
        <source>The event can only be counted system-wide, which this user does not have permission to do.</source>
        <translation>该事件只能进行全系统计数，而当前用户没有相应权限。</translation>
    </message>
    <message>
        <source>This machine has no hardware counters, which is common in virtual machines.</source>
        <translation>本机没有硬件计数器，这在虚拟机中很常见。</translation>
    </message>
    <message>
        <source>This CPU does not support the event.</source>
        <translation>此 CPU 不支持该事件。</translation>
    </message>
    <message>
        <source>This kernel does not provide the event: the module is not loaded, the kernel was built without it, or the event belongs to another kernel version.</source>
        <translation>当前内核未提供该事件：可能是模块未加载、编译内核时未启用，或内核版本不同。</translation>
    </message>
    <message>
        <source>tracefs, which lists the kernel’s tracepoints, is not mounted.</source>
        <translation>tracefs（提供内核跟踪点列表）未挂载。</translation>
    </message>
    <message>
        <source>This user does not have permission to read tracefs, which lists the kernel’s tracepoints.</source>
        <translation>当前用户无权读取 tracefs（提供内核跟踪点列表）。</translation>
    </message>
    <message>
        <source>No probe with this name is defined on this machine.</source>
        <translation>本机未定义此名称的探针。</translation>
    </message>
    <message>
        <source>The event requires perf, which is not installed.</source>
        <translation>该事件需要 perf，但尚未安装。</translation>
    </message>
    <message>
        <source>This perf was built without libtraceevent, which tracepoints require. Put a perf built with libtraceevent first in PATH.</source>
        <translation>当前的 perf 编译时未启用跟踪点所需的 libtraceevent。请将启用了该库的 perf 放在 PATH 的最前面。</translation>
    </message>
    <message>
        <source>Name in the catalogue</source>
        <translation>事件目录中的名称</translation>
    </message>
    <message>
        <source>Time that threads spent blocked or waiting for a CPU, summed over all threads.</source>
        <translation>线程阻塞或等待 CPU 的时间，按所有线程累加。</translation>
    </message>
    <message>
        <source>Time that threads spent running or waiting, summed over all threads.</source>
        <translation>线程运行和等待的时间，按所有线程累加。</translation>
    </message>
    <message>
        <source>Unexpected text after an event. Separate events with commas.</source>
        <translation>事件后有多余的内容。多个事件请用逗号分隔。</translation>
    </message>
    <message>
        <source>The event group is missing its closing “}”.</source>
        <translation>事件组缺少结尾的“}”。</translation>
    </message>
    <message>
        <source>Expected an event name.</source>
        <translation>此处缺少事件名称。</translation>
    </message>
    <message>
        <source>The event terms are missing their closing “/”.</source>
        <translation>事件参数缺少结尾的“/”。</translation>
    </message>
    <message>
        <source>Modifiers follow “/” directly, without a colon.</source>
        <translation>修饰符应紧跟在“/”之后，不加冒号。</translation>
    </message>
    <message>
        <source>Expected a modifier after the colon.</source>
        <translation>冒号后缺少修饰符。</translation>
    </message>
    <message>
        <source>Invalid modifier “%1”. Common modifiers are u, k and p.</source>
        <translation>修饰符“%1”无效。常用的修饰符有 u、k 和 p。</translation>
    </message>
    <message>
        <source>The modifier “%1” is repeated too many times.</source>
        <translation>修饰符“%1”重复次数过多。</translation>
    </message>
    <message>
        <source>Event code %1.</source>
        <translation>事件编码 %1。</translation>
    </message>
    <message>
        <source>Unit mask %1: selects a sub-event.</source>
        <translation>单元掩码 %1：用于选择子事件。</translation>
    </message>
    <message>
        <source>Counter mask %1: counts cycles in which the event occurs at least that many times.</source>
        <translation>计数器掩码 %1：统计事件发生次数不低于该值的周期数。</translation>
    </message>
    <message>
        <source>Invert: counts cycles below the counter mask instead.</source>
        <translation>取反：改为统计事件发生次数低于计数器掩码的周期数。</translation>
    </message>
    <message>
        <source>Edge detect: counts how often the condition starts, not how long it lasts.</source>
        <translation>边沿检测：统计条件开始成立的次数，而非持续时间。</translation>
    </message>
    <message>
        <source>Any thread: also counts the sibling hardware thread on the same core.</source>
        <translation>任意线程：同时统计同一核心上的另一个硬件线程。</translation>
    </message>
    <message>
        <source>Sample period: one sample every %1 events.</source>
        <translation>采样周期：每 %1 个事件采样一次。</translation>
    </message>
    <message>
        <source>Sample rate: about %1 Hz.</source>
        <translation>采样率：约 %1 Hz。</translation>
    </message>
    <message>
        <source>Counts in user mode only.</source>
        <translation>仅统计用户态。</translation>
    </message>
    <message>
        <source>Counts in kernel mode only.</source>
        <translation>仅统计内核态。</translation>
    </message>
    <message>
        <source>Precise: the CPU records the instruction that caused the event, which reduces skid.</source>
        <translation>精确采样：由 CPU 记录触发事件的指令，可减小采样偏移（skid）。</translation>
    </message>
    <message>
        <source>Counts in the hypervisor.</source>
        <translation>统计 Hypervisor 中的事件。</translation>
    </message>
    <message>
        <source>Counts in guests (virtual machines).</source>
        <translation>统计客户机（虚拟机）中的事件。</translation>
    </message>
    <message>
        <source>Counts on the host.</source>
        <translation>统计宿主机上的事件。</translation>
    </message>
    <message>
        <source>Does not count while the CPU is idle.</source>
        <translation>CPU 空闲时不计数。</translation>
    </message>
    <message>
        <source>Pinned: always stays on a counter and is never multiplexed.</source>
        <translation>固定：始终占用一个计数器，不参与复用。</translation>
    </message>
    <message>
        <source>Exclusive: no other group is counted at the same time.</source>
        <translation>独占：不与其他事件组同时计数。</translation>
    </message>
    <message>
        <source>Weak group: the group is split if there are not enough counters.</source>
        <translation>弱事件组：计数器不足时会拆分该组。</translation>
    </message>
    <message>
        <source>Each sample includes the counter values of the whole group.</source>
        <translation>每个样本都包含组内所有事件的计数值。</translation>
    </message>
    <message>
        <source>Grouped with the previous event: both are counted together, so their ratio is exact.</source>
        <translation>与前一个事件同组：两者同时计数，因此比值是准确的。</translation>
    </message>
    <message numerus="yes">
        <source>Matches %Ln tracepoints.</source>
        <translation>
            <numerusform>匹配 %Ln 个跟踪点。</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is not a hexadecimal digit. A raw event is “r” followed by hexadecimal digits.</source>
        <translation>“%1”不是十六进制数字。原始事件的格式为“r”后跟十六进制数字。</translation>
    </message>
    <message>
        <source>There is no event “%1” on this machine.</source>
        <translation>本机没有事件“%1”。</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>是否要找 %1？</translation>
    </message>
    <message>
        <source>The bits %1 are not defined on this CPU. Event codes differ between vendors and models.</source>
        <translation>%1 对应的位在此 CPU 上未定义。事件编码因厂商和型号而异。</translation>
    </message>
    <message>
        <source>There is no PMU or event “%1” on this machine. Available PMUs: %2.</source>
        <translation>本机没有名为“%1”的 PMU 或事件。可用的 PMU：%2。</translation>
    </message>
    <message>
        <source>%1 has no term “%2”. Valid terms: %3.</source>
        <translation>%1 没有参数“%2”。可用的参数：%3。</translation>
    </message>
    <message>
        <source>Invalid number “%1”. Prefix hexadecimal numbers with 0x.</source>
        <translation>数字“%1”无效。十六进制数须以 0x 开头。</translation>
    </message>
    <message>
        <source>The maximum value for %1 is %2.</source>
        <translation>%1 的最大值为 %2。</translation>
    </message>
    <message>
        <source>The access type must be r, w, rw or x.</source>
        <translation>访问类型必须是 r、w、rw 或 x。</translation>
    </message>
    <message>
        <source>x86 CPUs do not support read-only breakpoints. Use rw.</source>
        <translation>x86 CPU 不支持仅监视读操作的断点，请使用 rw。</translation>
    </message>
    <message>
        <source>The length must be 1, 2, 4 or 8 bytes.</source>
        <translation>长度必须是 1、2、4 或 8 字节。</translation>
    </message>
    <message>
        <source>The address must be a multiple of the length (%1).</source>
        <translation>地址必须是长度（%1）的整数倍。</translation>
    </message>
    <message>
        <source>Breakpoint: counts each execution of the instruction at %1.</source>
        <translation>断点：统计地址 %1 处指令的执行次数。</translation>
    </message>
    <message numerus="yes">
        <source>Breakpoint: counts each read or write of the %n bytes at %1.</source>
        <translation>
            <numerusform>断点：统计地址 %1 处 %n 个字节的读写次数。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Breakpoint: counts each write to the %n bytes at %1.</source>
        <translation>
            <numerusform>断点：统计地址 %1 处 %n 个字节的写入次数。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Breakpoint: counts each read of the %n bytes at %1.</source>
        <translation>
            <numerusform>断点：统计地址 %1 处 %n 个字节的读取次数。</numerusform>
        </translation>
    </message>
    <message>
        <source>My code</source>
        <translation>我的代码</translation>
    </message>
    <message>
        <source>Estimated</source>
        <translation>估计</translation>
    </message>
    <message>
        <source>Instances</source>
        <translation>实例数</translation>
    </message>
    <message>
        <source>Invalid value “%1”: expected one of %2.</source>
        <translation>“%1”无效，可选值：%2。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s) could not be parsed and may have contained samples.</source>
        <translation>
            <numerusform>有 %Ln 行无法解析，其中可能含有样本。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s) could not be parsed and may have contained samples. Line numbers: %1.</source>
        <translation>
            <numerusform>有 %Ln 行无法解析，其中可能含有样本。行号：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Install its debug package, which may have the tables.</source>
        <translation>请安装其调试符号包，其中可能带有回溯表。</translation>
    </message>
    <message>
        <source>The self costs are correct. Use the bottom-up view, which needs no outer callers.</source>
        <translation>自身开销不受影响。可使用自底向上视图，它不依赖外层调用者。</translation>
    </message>
    <message>
        <source>The recorder was killed or is still running. All complete samples were read, but the build ID list is missing, so a rebuilt program may go undetected.</source>
        <translation>采集器被强制终止或仍在运行。已读取所有完整的样本，但缺少 build ID 列表，因此可能无法发现程序已被重新编译。</translation>
    </message>
    <message>
        <source>The recorder was killed or is still running. All complete samples were read.</source>
        <translation>采集器被强制终止或仍在运行。已读取所有完整的样本。</translation>
    </message>
    <message>
        <source>Stop the recorder with Ctrl-C and wait for it to finish.</source>
        <translation>请用 Ctrl-C 停止采集器，并等待其正常结束。</translation>
    </message>
    <message>
        <source>The file is truncated by at least %1. All complete samples were read.</source>
        <translation>文件被截断，至少缺少 %1。已读取所有完整的样本。</translation>
    </message>
    <message>
        <source>The file is truncated. All complete samples were read.</source>
        <translation>文件被截断。已读取所有完整的样本。</translation>
    </message>
    <message>
        <source>Copy the file again, or check whether the disk was full.</source>
        <translation>请重新复制文件，或检查当时磁盘是否已满。</translation>
    </message>
    <message>
        <source>The file is corrupt (damaged regions: %1; skipped: %2). The rest was read.</source>
        <translation>文件有 %1 处损坏，已跳过 %2。其余部分均已读取。</translation>
    </message>
    <message>
        <source>Copy the file again, or record again.</source>
        <translation>请重新复制文件，或重新采集。</translation>
    </message>
    <message>
        <source>Open each file separately to see the line numbers.</source>
        <translation>分别打开各个文件，即可查看具体行号。</translation>
    </message>
    <message>
        <source>Check these lines. A tool may have written its warnings into the file.</source>
        <translation>请检查这些行，可能有工具将警告写入了文件。</translation>
    </message>
    <message>
        <source>The kernel dropped %1 (%2 of the total) because the recorder could not keep up.</source>
        <translation>采集器来不及处理，内核丢弃了 %1（占总数的 %2）。</translation>
    </message>
    <message>
        <source>Record with larger buffers (“-m 16M”) or a lower sample rate (“-F 199”).</source>
        <translation>请增大缓冲区（“-m 16M”）或降低采样率（“-F 199”）后重新采集。</translation>
    </message>
    <message>
        <source>The kernel dropped records of new processes and their mappings, so samples or symbols may be missing. Lost records: %1.</source>
        <translation>内核丢弃了 %1 条有关新进程及其内存映射的记录，因此可能缺少样本或符号。</translation>
    </message>
    <message>
        <source>The kernel throttled sampling because its overhead was too high, so busy periods are undercounted. Times throttled: %1.</source>
        <translation>采样开销过高，内核对采样限流了 %1 次，因此繁忙时段的开销会被低估。</translation>
    </message>
    <message>
        <source>Record at a lower sample rate (“-F 999”).</source>
        <translation>请降低采样率（“-F 999”）后重新采集。</translation>
    </message>
    <message>
        <source>The threads ran for %1, but the samples cover only %2. The sampling clock restarts for each new process or thread, so short-lived ones are missed.</source>
        <translation>线程共运行了 %1，但样本只覆盖 %2。采样时钟对每个新进程或新线程都会重新计时，因此会漏掉生命周期很短的进程和线程。</translation>
    </message>
    <message>
        <source>Record system-wide (“-a”) or at a higher sample rate (“-F 9999”).</source>
        <translation>请改用全系统采集（“-a”），或提高采样率（“-F 9999”）。</translation>
    </message>
    <message>
        <source>The threads ran for %1, but the samples cover only %2 because kernel time was excluded.</source>
        <translation>线程共运行了 %1，但由于未采集内核态，样本只覆盖 %2。</translation>
    </message>
    <message>
        <source>To include kernel time, run: %1</source>
        <translation>如需采集内核态耗时，请运行：%1</translation>
    </message>
    <message>
        <source>Unsupported data written by a newer perf was skipped. Records: %1; header sections: %2.</source>
        <translation>已跳过新版 perf 写入但尚不支持的数据：%1 条记录，%2 个文件头区段。</translation>
    </message>
    <message>
        <source>A newer version of Emberscope may support this data.</source>
        <translation>新版 Emberscope 可能支持这些数据。</translation>
    </message>
    <message>
        <source>%1 of hardware trace data was skipped.</source>
        <translation>已跳过 %1 的硬件跟踪数据。</translation>
    </message>
    <message>
        <source>Convert the trace to samples with “perf inject --itrace=i100usg --strip -i perf.data -o samples.data”.</source>
        <translation>可用“perf inject --itrace=i100usg --strip -i perf.data -o samples.data”将跟踪数据转换为样本。</translation>
    </message>
    <message>
        <source>The samples were taken in frequency mode but have no periods, so each has a weight of 1.</source>
        <translation>样本是按频率模式采集的，但未记录采样周期，因此每个样本的权重都按 1 计。</translation>
    </message>
    <message>
        <source>JIT code reused the same addresses, and its timestamps use a different clock than the recording, so some function names may be wrong.</source>
        <translation>JIT 代码重复使用了相同的地址，且其时间戳与性能数据使用的时钟不同，因此部分函数名可能有误。</translation>
    </message>
    <message>
        <source>%1 of the samples contain JIT code at addresses that were reused for several functions. A perf map has no timestamps, so they are all attributed to the last function.</source>
        <translation>%1 的样本含有 JIT 代码，其地址先后被多个函数使用。perf map 没有时间戳，因此这些样本都被归到最后一个函数。</translation>
    </message>
    <message>
        <source>This is a differential profile with negative values. Increases and decreases are split into two events, and only one of them is shown.</source>
        <translation>这是一份含有负值的差分性能数据。增加和减少的部分被拆分为两个事件，当前只显示其中之一。</translation>
    </message>
    <message>
        <source>To see the net change, compare the two original profiles.</source>
        <translation>如需查看净变化，请比较两份原始性能数据。</translation>
    </message>
    <message>
        <source>The event has no samples: the program exited too soon, was always waiting, or never triggered the event.</source>
        <translation>此事件没有样本：程序可能退出过早、一直在等待，或从未触发此事件。</translation>
    </message>
    <message>
        <source>Record for longer or at a higher sample rate (“-F 9999”).</source>
        <translation>请延长采集时间，或提高采样率（“-F 9999”）。</translation>
    </message>
    <message>
        <source>%1 of the cost comes from recordings without call stacks, so it has no callers.</source>
        <translation>%1 的开销来自不含调用栈的性能数据，因此没有调用者信息。</translation>
    </message>
    <message>
        <source>The samples have no call stacks, so callers cannot be shown.</source>
        <translation>样本不含调用栈，因此无法显示调用者。</translation>
    </message>
    <message>
        <source>%1 of the stacks were already incomplete in the imported file.</source>
        <translation>%1 的调用栈在导入的文件中就已不完整。</translation>
    </message>
    <message>
        <source>Open the original perf.data to see the cause, or record with “--call-graph dwarf”. If the data comes from another profiler, raise its stack depth limit.</source>
        <translation>请打开原始的 perf.data 查看原因，或用“--call-graph dwarf”采集。如果数据来自其他性能分析器，请调高其调用栈深度上限。</translation>
    </message>
    <message>
        <source>%1 of the stacks were truncated at the stack copy size of %2 bytes.</source>
        <translation>%1 的调用栈因超出栈副本大小（%2 字节）而被截断。</translation>
    </message>
    <message>
        <source>Record with Emberscope’s default unwinding method, or with “--call-graph dwarf,%1”.</source>
        <translation>请使用 Emberscope 默认的栈回溯方式采集，或使用“--call-graph dwarf,%1”。</translation>
    </message>
    <message>
        <source>%1 of the stacks end at a page that the kernel could not copy because it was not resident in memory.</source>
        <translation>%1 的调用栈不完整：部分栈页当时不在内存中，内核无法复制。</translation>
    </message>
    <message>
        <source>%1 of the stacks exceed the kernel’s stack depth limit.</source>
        <translation>%1 的调用栈超出了内核的栈回溯深度上限。</translation>
    </message>
    <message>
        <source>Run “sudo sysctl kernel.perf_event_max_stack=1024” and record again.</source>
        <translation>请运行“sudo sysctl kernel.perf_event_max_stack=1024”后重新采集。</translation>
    </message>
    <message>
        <source>%1 of the stacks exceed the depth of the CPU’s branch records (LBR).</source>
        <translation>%1 的调用栈超出了 CPU 分支记录（LBR）的深度。</translation>
    </message>
    <message>
        <source>%1 of the stacks are missing a caller because its callee has no frame pointer. The missing frame is shown as “[caller unknown]”.</source>
        <translation>%1 的调用栈因被调用者没有帧指针而缺少一层调用者。缺失的栈帧显示为“[caller unknown]”。</translation>
    </message>
    <message>
        <source>%1 of the stacks are missing their outer callers. They were captured while the threads were blocked, and the kernel exposes only a few registers of a blocked thread.</source>
        <translation>%1 的调用栈缺少外层调用者。这些调用栈是在线程阻塞期间读取的，而内核只提供阻塞线程的少数几个寄存器。</translation>
    </message>
    <message>
        <source>Start recording before the wait begins, with permission to trace the kernel.</source>
        <translation>请在等待发生之前开始采集，并确保具有内核跟踪权限。</translation>
    </message>
    <message>
        <source>%1 of the stacks are incomplete because unwinding stopped in code without frame pointers: %2.</source>
        <translation>%1 的调用栈不完整，栈回溯在没有帧指针的代码处中断：%2。</translation>
    </message>
    <message>
        <source>%1 of the stacks are incomplete because unwinding stopped in code without unwind tables: %2.</source>
        <translation>%1 的调用栈不完整，栈回溯在没有回溯表的代码处中断：%2。</translation>
    </message>
    <message>
        <source>%1 of the stacks are incomplete because unwinding stopped in code whose binary was not found: %2.</source>
        <translation>%1 的调用栈不完整，因为找不到栈回溯所需的二进制文件：%2。</translation>
    </message>
    <message>
        <source>Use “--sysroot” or “--symbol-path” to locate the binaries that were recorded.</source>
        <translation>请用“--sysroot”或“--symbol-path”指定采集时所用二进制文件的位置。</translation>
    </message>
    <message>
        <source>%1 of the cost is in unresolved functions because these files were not found: %2.</source>
        <translation>%1 的开销位于未解析的函数中，因为找不到以下文件：%2。</translation>
    </message>
    <message>
        <source>Use “--sysroot” or “--symbol-path” to locate the files, or run “perf archive” on the recording machine.</source>
        <translation>请用“--sysroot”或“--symbol-path”指定这些文件的位置，或在采集所用的机器上运行“perf archive”。</translation>
    </message>
    <message>
        <source>%1 of the cost is in unresolved functions because these files were rebuilt or replaced, or ran in a container: %2.</source>
        <translation>%1 的开销位于未解析的函数中，因为以下文件已被重新编译或替换，或当时在容器中运行：%2。</translation>
    </message>
    <message>
        <source>Record again, or use “--symbol-path” to locate the original builds.</source>
        <translation>请重新采集，或用“--symbol-path”指定原版本文件的位置。</translation>
    </message>
    <message>
        <source>%1 of the cost is in unresolved functions because the recording is from another machine and has no build IDs for: %2.</source>
        <translation>%1 的开销位于未解析的函数中，因为性能数据来自其他机器，且缺少以下文件的 build ID：%2。</translation>
    </message>
    <message>
        <source>Use “--sysroot” to locate that machine’s files, or “--sysroot /” if the local files are identical.</source>
        <translation>请用“--sysroot”指定该机器文件的位置；如果与本机文件相同，可使用“--sysroot /”。</translation>
    </message>
    <message>
        <source>%1 of the stacks may have wrong function names because these files may differ from the ones that ran, and their mappings have no build IDs: %2.</source>
        <translation>%1 的调用栈中函数名可能有误，因为以下文件可能与当时运行的不同，且其内存映射没有 build ID：%2。</translation>
    </message>
    <message>
        <source>Record again with “--buildid-mmap”.</source>
        <translation>请加上“--buildid-mmap”重新采集。</translation>
    </message>
    <message>
        <source>%1 of the cost is in unresolved functions because symbols are missing from these files: %2.</source>
        <translation>%1 的开销位于未解析的函数中，因为以下文件缺少相应的符号：%2。</translation>
    </message>
    <message>
        <source>Install the debug packages, download the symbols with “--debuginfod”, or use “--symbol-path” to locate unstripped files.</source>
        <translation>请安装相应的调试符号包、用“--debuginfod”下载符号，或用“--symbol-path”指定未 strip 的文件。</translation>
    </message>
    <message>
        <source>%1 of the cost is in unresolved functions because the symbols for the recorded kernel were not found.</source>
        <translation>%1 的开销位于未解析的函数中，因为找不到采集时所用内核的符号。</translation>
    </message>
    <message>
        <source>Copy /proc/kallsyms as root on the recording machine, and pass the copy with “--kallsyms”.</source>
        <translation>请在采集所用的机器上以 root 身份复制 /proc/kallsyms，再用“--kallsyms”指定该副本。</translation>
    </message>
    <message>
        <source>%1 of the cost is in unresolved functions because kernel addresses are hidden.</source>
        <translation>%1 的开销位于未解析的函数中，因为内核地址已被隐藏。</translation>
    </message>
    <message>
        <source>Run “sudo cat /proc/kallsyms &gt; kallsyms” and pass that file with “--kallsyms”.</source>
        <translation>请运行“sudo cat /proc/kallsyms &gt; kallsyms”，再用“--kallsyms”指定该文件。</translation>
    </message>
    <message>
        <source>%1 of the cost is in unresolved functions because the perf map was written by another process with the same PID.</source>
        <translation>%1 的开销位于未解析的函数中，因为 perf map 是由 PID 相同的另一个进程写入的。</translation>
    </message>
    <message>
        <source>Record again with the runtime’s perf map enabled, or use “--symbol-path” to locate the correct perf map.</source>
        <translation>请启用语言运行时的 perf map 后重新采集，或用“--symbol-path”指定正确的 perf map。</translation>
    </message>
    <message>
        <source>%1 of the stacks may have wrong function names because the perf map was written after the process exited.</source>
        <translation>%1 的调用栈中函数名可能有误，因为 perf map 是在进程退出后写入的。</translation>
    </message>
    <message>
        <source>If the perf map is correct, put it in the same directory as the recording.</source>
        <translation>如果确认该 perf map 无误，请将其放到性能数据文件所在的目录。</translation>
    </message>
    <message>
        <source>%1 of the stacks contain JIT code for which the runtime provided no symbols.</source>
        <translation>%1 的调用栈含有 JIT 代码，但语言运行时未提供其符号。</translation>
    </message>
    <message>
        <source>%1 of the cost is at addresses with no recorded memory mapping.</source>
        <translation>%1 的开销落在没有内存映射记录的地址上。</translation>
    </message>
    <message>
        <source>Record as root with “-m 16M --proc-map-timeout 5000”.</source>
        <translation>请以 root 身份采集，并加上“-m 16M --proc-map-timeout 5000”。</translation>
    </message>
    <message>
        <source>%1 of the cost is in a virtual machine, whose symbols cannot be resolved from the host.</source>
        <translation>%1 的开销来自虚拟机，无法在宿主机上解析其符号。</translation>
    </message>
    <message>
        <source>%1 of the cost is in unresolved functions because the tool that wrote this file did not find their symbols.</source>
        <translation>%1 的开销位于未解析的函数中，因为生成此文件的工具未找到相应的符号。</translation>
    </message>
    <message>
        <source>%1 of the cost is in unresolved functions because the tool that wrote this file did not find symbols for: %2.</source>
        <translation>%1 的开销位于未解析的函数中，因为生成此文件的工具未找到以下模块的符号：%2。</translation>
    </message>
    <message>
        <source>Regenerate the file on a machine with the unstripped binaries, or open the original perf.data. To symbolize a pprof profile, run “pprof -proto PROGRAM FILE”.</source>
        <translation>请在存有未 strip 二进制文件的机器上重新生成此文件，或打开原始的 perf.data。pprof 性能数据可用“pprof -proto PROGRAM FILE”补全符号。</translation>
    </message>
    <message>
        <source>%1 of the cost is in unresolved functions because the tool that wrote this file had no kernel symbols.</source>
        <translation>%1 的开销位于未解析的函数中，因为生成此文件的工具没有内核符号。</translation>
    </message>
    <message>
        <source>Regenerate the file as root on the recording machine, or open the original perf.data.</source>
        <translation>请在采集所用的机器上以 root 身份重新生成此文件，或打开原始的 perf.data。</translation>
    </message>
    <message>
        <source>%1 of the cost is in code shared by several symbols, for example after identical code folding: %2. Tables show these functions as “a = b”.</source>
        <translation>%1 的开销位于多个符号共用的代码中，例如经过相同代码折叠（ICF）的函数：%2。这些函数在表格中显示为“a = b”。</translation>
    </message>
    <message>
        <source>To keep the functions separate, link with “--icf=none” and compile with “-fno-ipa-icf”.</source>
        <translation>如需区分这些函数，请在链接时加上“--icf=none”，编译时加上“-fno-ipa-icf”。</translation>
    </message>
    <message>
        <source>Complete stacks</source>
        <translation>完整的调用栈</translation>
    </message>
    <message>
        <source>Stacks joined beyond the stack copy</source>
        <translation>超出栈副本后拼接的调用栈</translation>
    </message>
    <message>
        <source>Symbolized</source>
        <translation>符号解析率</translation>
    </message>
    <message>
        <source>Missing data</source>
        <translation>数据缺失</translation>
    </message>
    <message>
        <source>Unreliable data</source>
        <translation>数据不可靠</translation>
    </message>
    <message>
        <source>%1% symbolized</source>
        <translation>符号解析率 %1%</translation>
    </message>
    <message>
        <source>Threads waited %1 for a CPU and ran for %2: there is more work than free CPUs.</source>
        <translation>线程等待 CPU 共 %1，实际运行 %2：空闲 CPU 不够用。</translation>
    </message>
    <message numerus="yes">
        <source>It is the longest of %Ln stalls.</source>
        <translation>
            <numerusform>这是 %Ln 次卡顿中最长的一次。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 in %2 accounts for %3 of the cost, including library calls.</source>
        <translation>%2 中的 %1 占总开销的 %3（含库调用）。</translation>
    </message>
    <message>
        <source>%1 accounts for %2 of the cost, including library calls.</source>
        <translation>%1 占总开销的 %2（含库调用）。</translation>
    </message>
    <message>
        <source>Threads are blocked for %1 of the time.</source>
        <translation>线程有 %1 的时间处于阻塞状态。</translation>
    </message>
    <message>
        <source>Threads are blocked for %1 of the time, most of all in %2.</source>
        <translation>线程有 %1 的时间处于阻塞状态，其中在 %2 中阻塞最久。</translation>
    </message>
    <message>
        <source>Threads are runnable but waiting for a CPU for %1 of the time.</source>
        <translation>线程有 %1 的时间已就绪，但在等待 CPU。</translation>
    </message>
    <message>
        <source>%1 accounts for %2 of the cost, mostly under %3.</source>
        <translation>%1 占总开销的 %2，主要来自 %3。</translation>
    </message>
    <message>
        <source>%1 alone accounts for %2 of the cost.</source>
        <translation>仅 %1 一个函数就占了 %2 的开销。</translation>
    </message>
    <message>
        <source>Allocating and freeing memory accounts for %1 of the cost.</source>
        <translation>内存的分配与释放占 %1 的开销。</translation>
    </message>
    <message>
        <source>Allocating and freeing memory accounts for %1 of the cost, with the largest part from %2.</source>
        <translation>内存的分配与释放占 %1 的开销，其中来自 %2 的最多。</translation>
    </message>
    <message>
        <source>The kernel accounts for %1 of the cost.</source>
        <translation>内核占 %1 的开销。</translation>
    </message>
    <message>
        <source>The library %1 accounts for %2 of the cost.</source>
        <translation>库 %1 占 %2 的开销。</translation>
    </message>
    <message numerus="yes">
        <source>Only one of %Ln threads is busy: %1 accounts for %2 of the cost.</source>
        <translation>
            <numerusform>%Ln 个线程中只有一个繁忙：%1 占 %2 的开销。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln of the sources have no samples for this event.</source>
        <translation>
            <numerusform>有 %Ln 个来源不含此事件的样本。</numerusform>
        </translation>
    </message>
    <message>
        <source>Run “info” to list the events.</source>
        <translation>可用“info”命令列出所有事件。</translation>
    </message>
    <message>
        <source>LLC MPKI</source>
        <translation>末级缓存 MPKI</translation>
    </message>
    <message>
        <source>If separately sampled events were multiplexed, their ratios are inaccurate, because the recording does not store how long each event ran. Record them as a group with :S.</source>
        <translation>分别采样的事件如果发生了计数器复用，其比率就不准确，因为性能数据中没有各事件的运行时长。请用 :S 将它们作为事件组采集。</translation>
    </message>
    <message>
        <source>Computed from events read together at each sample: %1</source>
        <translation>由每次采样时一并读取的事件算出：%1</translation>
    </message>
    <message>
        <source>Statistical estimate (≈) from separately sampled events: %1</source>
        <translation>统计估计值（≈），由分别采样的事件算出：%1</translation>
    </message>
    <message>
        <source>Each event is scaled to correct for multiplexing.</source>
        <translation>各事件的计数已按复用比例折算。</translation>
    </message>
    <message>
        <source>Cannot be computed from these counts</source>
        <translation>无法由这些计数算出</translation>
    </message>
    <message>
        <source>Each row’s ratios are based on its self cost, and are blank with fewer than %1.</source>
        <translation>各行的比率按自身开销计算，至少需要 %1，否则留空。</translation>
    </message>
    <message>
        <source>Ratios marked ≈ are statistical estimates, because their events were sampled separately.</source>
        <translation>带 ≈ 的比率是统计估计值，因为相关事件是分别采样的。</translation>
    </message>
    <message numerus="yes">
        <source>Excluded %Ln sample(s) in which “%1” is negative or missing.</source>
        <translation>
            <numerusform>已排除 %Ln 个样本，其“%1”为负值或缺失。</numerusform>
        </translation>
    </message>
    <message>
        <source>This profile contains only function names. Source and assembly need a perf recording.</source>
        <translation>这份性能数据只含函数名。查看源码和汇编需要 perf 采集的性能数据。</translation>
    </message>
    <message>
        <source>This function is inlined in so many places that only the hottest copies are disassembled.</source>
        <translation>此函数被内联的位置太多，只反汇编了开销最大的几处。</translation>
    </message>
    <message>
        <source>Cold part of %1, split off by the compiler as unlikely to run</source>
        <translation>%1 的冷代码段，因很少执行而被编译器单独存放</translation>
    </message>
    <message>
        <source>%1 differs from the source that was compiled (checksum mismatch). Costs may be shown on the wrong lines.</source>
        <translation>%1 与编译时的源码不一致（校验和不同），开销可能标错行。</translation>
    </message>
    <message>
        <source>%1 is newer than the binary. If it has been edited, costs may be shown on the wrong lines.</source>
        <translation>%1 比二进制文件新。如果修改过，开销可能标错行。</translation>
    </message>
    <message>
        <source>%1 has changed since it was recorded. This is the recorded version.</source>
        <translation>%1 在采集后已被修改，这里显示的是采集时的版本。</translation>
    </message>
    <message>
        <source>Source file %1 was not found.</source>
        <translation>找不到源文件 %1。</translation>
    </message>
    <message>
        <source>Cannot show source file %1: %2.</source>
        <translation>无法显示源文件 %1：%2。</translation>
    </message>
    <message>
        <source>%1 is shorter than the source that was compiled. Costs may be shown on the wrong lines.</source>
        <translation>%1 比编译时的源码短，开销可能标错行。</translation>
    </message>
    <message>
        <source>%1 of this function’s cost is in code for which the compiler gave no line number.</source>
        <translation>此函数有 %1 的开销无法对应到源码行，因为编译器没有为这部分代码标注行号。</translation>
    </message>
    <message>
        <source>%1 has no line information. Install its debug package, or turn on debuginfod.</source>
        <translation>%1 没有行号信息。请安装其调试符号包，或启用 debuginfod。</translation>
    </message>
    <message>
        <source>%1 has no line information for this function. Build it with -g.</source>
        <translation>%1 中没有此函数的行号信息。请加 -g 重新编译。</translation>
    </message>
    <message>
        <source>Skid: timer samples land one or two instructions after the slow one.</source>
        <translation>采样偏移（skid）：定时器的样本会落在慢指令之后的一两条指令上。</translation>
    </message>
    <message>
        <source>Skid: samples land a few instructions after the one that caused the event. If the CPU supports it, add “:pp” to the event for precise sampling.</source>
        <translation>采样偏移（skid）：样本会落在触发事件的指令之后，相差几条指令。如果 CPU 支持，给事件加上“:pp”即可精确采样。</translation>
    </message>
    <message>
        <source>Disassembly requires the LLVM library: %1</source>
        <translation>反汇编需要 LLVM 库：%1</translation>
    </message>
    <message>
        <source>No editor is configured. Enter the editor command in Settings.</source>
        <translation>尚未设置编辑器。请在设置中填写编辑器命令。</translation>
    </message>
    <message>
        <source>Cannot start the editor “%1”. Check the editor command in Settings.</source>
        <translation>无法启动编辑器“%1”。请检查设置中的编辑器命令。</translation>
    </message>
    <message>
        <source>Invalid mapping “%1”: expected FROM=TO, such as /build/app=/home/me/app.</source>
        <translation>路径映射“%1”无效：应为 FROM=TO，例如 /build/app=/home/me/app。</translation>
    </message>
    <message>
        <source>it is a device, a pipe or a directory, not a regular file</source>
        <translation>这是设备、管道或目录，不是普通文件</translation>
    </message>
    <message>
        <source>no read permission</source>
        <translation>没有读取权限</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MiB</source>
        <translation>大小超过了 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>it is empty or not a text file</source>
        <translation>文件为空或不是文本文件</translation>
    </message>
    <message>
        <source>it is longer than the limit of %L1 lines</source>
        <translation>行数超过了 %L1 的上限</translation>
    </message>
    <message>
        <source>Calls or requests whose start or end was not recorded. They are not included in the times.</source>
        <translation>未采集到开始或结束事件的调用或请求，不计入耗时。</translation>
    </message>
    <message>
        <source>Total time from start to end, including time spent sleeping</source>
        <translation>从开始到结束的总耗时，包括睡眠时间</translation>
    </message>
    <message>
        <source>p90</source>
        <translation>p90</translation>
    </message>
    <message>
        <source>90th percentile (p90)</source>
        <translation>第 90 百分位数（p90）</translation>
    </message>
    <message>
        <source>p99</source>
        <translation>p99</translation>
    </message>
    <message>
        <source>99th percentile (p99)</source>
        <translation>第 99 百分位数（p99）</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>最长</translation>
    </message>
    <message>
        <source>Error codes</source>
        <translation>错误码</translation>
    </message>
    <message>
        <source>Major and minor device number, as shown by lsblk</source>
        <translation>主设备号和次设备号，与 lsblk 显示的相同</translation>
    </message>
    <message>
        <source>The thread was running on a CPU.</source>
        <translation>线程正在 CPU 上运行。</translation>
    </message>
    <message>
        <source>The thread was preempted: it was still runnable but had to give up its CPU. Its code was not waiting for anything.</source>
        <translation>线程被抢占：仍可运行，但被迫让出了 CPU，并非代码本身在等待。</translation>
    </message>
    <message>
        <source>The thread had been woken or created, and was waiting on the run queue for a CPU.</source>
        <translation>线程已被唤醒或刚创建，正在运行队列中等待 CPU。</translation>
    </message>
    <message>
        <source>The thread was sleeping, waiting for a lock, a timer, a socket or another thread.</source>
        <translation>线程处于睡眠状态，在等待锁、定时器、套接字或其他线程。</translation>
    </message>
    <message>
        <source>The thread was in uninterruptible sleep in the kernel, where signals cannot wake it. This usually means disk I/O.</source>
        <translation>线程在内核中处于不可中断睡眠，信号无法将其唤醒。通常是在等待磁盘 I/O。</translation>
    </message>
    <message>
        <source>The thread’s state was not recorded.</source>
        <translation>没有这段时间的线程状态记录。</translation>
    </message>
    <message>
        <source>The call stack is an estimate, taken from the nearest sample.</source>
        <translation>此调用栈为估计结果，取自时间上最接近的样本。</translation>
    </message>
    <message>
        <source>The thread may have been preempted instead; this recording cannot distinguish the two.</source>
        <translation>线程也可能是被抢占了，这份性能数据无法区分这两种情况。</translation>
    </message>
    <message>
        <source>The duration includes the run-queue latency that followed.</source>
        <translation>此时长包含随后的运行队列延迟。</translation>
    </message>
    <message>
        <source>Woken by an interrupt, such as a timer or device interrupt</source>
        <translation>由中断唤醒，例如定时器中断或设备中断</translation>
    </message>
    <message>
        <source>The waker was not recorded: it was a timer, a device or another process</source>
        <translation>唤醒者不在采集范围内：可能是定时器、设备或其他进程</translation>
    </message>
    <message>
        <source>The waker is unknown. Recording wakers requires the sched:sched_waking event.</source>
        <translation>唤醒者未知，需要采集 sched:sched_waking 事件才能确定。</translation>
    </message>
    <message>
        <source>No earlier wait was recorded for %1.</source>
        <translation>没有 %1 更早的等待记录。</translation>
    </message>
    <message>
        <source>The thread was on a CPU, but no sample shows which code it was running.</source>
        <translation>线程在 CPU 上运行，但没有样本表明它在执行哪段代码。</translation>
    </message>
    <message>
        <source>The wake-up chain continues.</source>
        <translation>唤醒链尚未结束，其余部分未显示。</translation>
    </message>
    <message>
        <source>Innermost function of your own code in the call stack</source>
        <translation>调用栈中属于您自己代码的最内层函数</translation>
    </message>
    <message>
        <source>Variable name if the lock is a global, otherwise its address</source>
        <translation>全局锁显示变量名，其他锁显示地址</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Lock type, inferred from the call stacks</source>
        <translation>锁的类型，根据调用栈推断</translation>
    </message>
    <message>
        <source>Number of times a thread slept on this lock</source>
        <translation>线程因等待此锁而睡眠的次数</translation>
    </message>
    <message>
        <source>Wait time</source>
        <translation>等待时间</translation>
    </message>
    <message>
        <source>Total wait time of all threads</source>
        <translation>所有线程的等待时间之和</translation>
    </message>
    <message>
        <source>Number of waits that timed out</source>
        <translation>因超时而结束的等待次数</translation>
    </message>
    <message>
        <source>Additional waits whose end was not recorded. They are not included in the wait time.</source>
        <translation>另有一些等待未采集到结束事件，不计入等待时间。</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>持锁时间</translation>
    </message>
    <message>
        <source>Time for which the holder was here while another thread waited for the lock</source>
        <translation>其他线程等待此锁期间，持有者在此处花费的时间</translation>
    </message>
    <message>
        <source>Holder was in</source>
        <translation>持有者所在函数</translation>
    </message>
    <message>
        <source>Number of releases that woke a waiting thread</source>
        <translation>释放锁并唤醒了等待线程的次数</translation>
    </message>
    <message>
        <source>Locks are found from futex calls. Recording those needs permission to trace the kernel.</source>
        <translation>锁信息来自 futex 调用，采集这些调用需要跟踪内核的权限。</translation>
    </message>
    <message>
        <source>Timing system calls needs their entry and exit events, and permission to trace the kernel.</source>
        <translation>统计系统调用耗时需要其进入和退出事件，以及跟踪内核的权限。</translation>
    </message>
    <message>
        <source>Timing block I/O needs a system-wide recording.</source>
        <translation>统计块 I/O 耗时需要全系统采集。</translation>
    </message>
    <message>
        <source>Waits in futex_waitv cannot be attributed to a lock, because the kernel does not record their addresses. They are listed under wait sites and system calls.</source>
        <translation>内核不记录 futex_waitv 所等待的地址，因此这些等待无法归到具体的锁。可在“等待位置”和“系统调用”中查看。</translation>
    </message>
    <message>
        <source>System calls and locks of 32-bit programs are missing, because the kernel does not report them to the syscalls:* tracepoints. Record with: %1</source>
        <translation>缺少 32 位程序的系统调用和锁，因为内核不会通过 syscalls:* 跟踪点报告它们。请用以下命令采集：%1</translation>
    </message>
    <message>
        <source>None of these threads slept on a lock in this time range.</source>
        <translation>在此时间范围内，这些线程均未因等锁而睡眠。</translation>
    </message>
    <message>
        <source>No system calls were recorded for these threads in this time range.</source>
        <translation>在此时间范围内，未采集到这些线程的系统调用。</translation>
    </message>
    <message>
        <source>None of these threads issued a block I/O request in this time range.</source>
        <translation>在此时间范围内，这些线程均未发出块 I/O 请求。</translation>
    </message>
    <message>
        <source>Timing requires both the start and the end events. Record with: %1</source>
        <translation>统计耗时需要同时有开始事件和结束事件。请用以下命令采集：%1</translation>
    </message>
    <message>
        <source>Only some of the events were sampled, so durations cannot be measured. Record without -F and -c.</source>
        <translation>只采样了部分事件，无法统计耗时。采集时请去掉 -F 和 -c。</translation>
    </message>
    <message>
        <source>Records were lost, and without --switch-events the time of the loss is unknown. Some durations may be too long.</source>
        <translation>有记录丢失，且未使用 --switch-events，无法确定丢失的时间。部分耗时可能偏长。</translation>
    </message>
    <message>
        <source>perf does not mark pauses, so if it was paused, a start event before the pause may be paired with a later end event. Record with emberscope-cli, which marks pauses.</source>
        <translation>perf 不会标记暂停，因此如果暂停过，暂停前的开始事件可能与之后的结束事件错误配对。请改用 emberscope-cli 采集，它会标记暂停。</translation>
    </message>
    <message>
        <source>%1 stalled for %2 at %3, busy without a break.</source>
        <translation>%1 在 %3 处卡顿 %2，其间一直占用 CPU。</translation>
    </message>
    <message>
        <source>%1 stalled for %2 at %3, blocked.</source>
        <translation>%1 在 %3 处卡顿 %2，其间处于阻塞状态。</translation>
    </message>
    <message>
        <source>%1 stalled for %2 at %3, waiting for a CPU.</source>
        <translation>%1 在 %3 处卡顿 %2，其间在等待 CPU。</translation>
    </message>
    <message>
        <source>%1 stalled for %2 at %3, busy in %4.</source>
        <translation>%1 在 %3 处卡顿 %2，一直在执行 %4。</translation>
    </message>
    <message>
        <source>%1 stalled for %2 at %3, blocked in %4.</source>
        <translation>%1 在 %3 处卡顿 %2，阻塞于 %4。</translation>
    </message>
    <message>
        <source>The wake-up was not recorded for %1 of the waits, so they include the run-queue latency that followed. A system-wide recording captures all wake-ups.</source>
        <translation>有 %1 的等待未采集到唤醒事件，其时长包含了随后的运行队列延迟。全系统采集可获得所有唤醒事件。</translation>
    </message>
    <message>
        <source>Context switches were not recorded. Record with “emberscope-cli record --question waiting PROGRAM”, or add “--switch-events” to perf record.</source>
        <translation>未采集上下文切换。请用“emberscope-cli record --question waiting PROGRAM”采集，或给 perf record 加上“--switch-events”。</translation>
    </message>
    <message>
        <source>Only off-CPU time totals were recorded. All off-CPU time counts as blocked; context switches, run-queue latency and individual waits are not available.</source>
        <translation>只采集了 Off-CPU 时间的汇总值，全部按阻塞时间计算，没有上下文切换、运行队列延迟和单次等待的数据。</translation>
    </message>
    <message>
        <source>Wake-ups were not recorded, so blocked time includes the run-queue latency that follows.</source>
        <translation>未采集唤醒事件，因此阻塞时间包含随后的运行队列延迟。</translation>
    </message>
    <message>
        <source>The recording does not distinguish voluntary from involuntary switches, so preempted threads count as blocked.</source>
        <translation>这份性能数据不区分自愿切换和非自愿切换，因此被抢占的线程也算作阻塞。</translation>
    </message>
    <message>
        <source>perf does not mark pauses, so if it was paused, a thread’s state appears to last for the whole pause. Record with emberscope-cli, which marks pauses.</source>
        <translation>perf 不会标记暂停，因此如果暂停过，线程在整个暂停期间都会显示为同一状态。请改用 emberscope-cli 采集，它会标记暂停。</translation>
    </message>
    <message>
        <source>The thread state is unknown for %1 of the time: before a thread’s first record, after its last, during a pause, or where records were lost.</source>
        <translation>有 %1 的时间线程状态未知：这些时间位于线程的首条记录之前、末条记录之后、暂停期间或记录丢失处。</translation>
    </message>
    <message>
        <source>Stack and CPU filters apply to the wait sites, but not to the per-thread times.</source>
        <translation>调用栈和 CPU 筛选条件只作用于等待位置，不影响各线程的时间统计。</translation>
    </message>
    <message>
        <source>For %1 of the wait time, the wait site (≈) is estimated from the nearest sample. For exact wait sites, record with the question “Why is the program waiting?” and permission to trace the kernel.</source>
        <translation>有 %1 的等待时间，其等待位置（≈）是根据最接近的样本估计的。如需精确位置，请在具有内核跟踪权限时，选择“程序为什么在等待？”进行采集。</translation>
    </message>
    <message>
        <source>Time spent running on a CPU</source>
        <translation>在 CPU 上运行的时间</translation>
    </message>
    <message>
        <source>Time spent blocked, such as on a lock, a timer or disk I/O</source>
        <translation>因等待锁、定时器、磁盘 I/O 等而阻塞的时间</translation>
    </message>
    <message>
        <source>Time spent on the run queue, waiting for a CPU</source>
        <translation>在运行队列中等待 CPU 的时间</translation>
    </message>
    <message>
        <source>Time before the thread’s first record, after its last, and where records were lost</source>
        <translation>线程的首条记录之前、末条记录之后以及记录丢失处的时间</translation>
    </message>
    <message>
        <source>The thread’s recorded lifetime, broken down by state. Sorts by lifetime.</source>
        <translation>采集期间线程生存期内各状态的占比。此列按生存期长短排序。</translation>
    </message>
    <message>
        <source>Voluntary context switches: the thread gave up its CPU to wait</source>
        <translation>自愿上下文切换次数：线程因等待而主动让出 CPU</translation>
    </message>
    <message>
        <source>Involuntary</source>
        <translation>非自愿切换</translation>
    </message>
    <message>
        <source>Involuntary context switches: the thread was preempted</source>
        <translation>非自愿上下文切换次数：线程被抢占</translation>
    </message>
    <message>
        <source>Number of times the thread migrated to another CPU</source>
        <translation>线程迁移到其他 CPU 的次数</translation>
    </message>
    <message>
        <source>Avg latency</source>
        <translation>平均延迟</translation>
    </message>
    <message>
        <source>Average run-queue latency: the time a runnable thread waits for a CPU</source>
        <translation>平均运行队列延迟，即线程就绪后等待 CPU 的时间</translation>
    </message>
    <message>
        <source>99th percentile (p99) of run-queue latency</source>
        <translation>运行队列延迟的第 99 百分位数（p99）</translation>
    </message>
    <message>
        <source>Max latency</source>
        <translation>最大延迟</translation>
    </message>
    <message>
        <source>Maximum run-queue latency. Double-click to show it on the timeline.</source>
        <translation>最大运行队列延迟。双击可在时间线上查看。</translation>
    </message>
    <message>
        <source>Innermost function of your own code or, if there is none, of a library</source>
        <translation>您自己代码中最内层的函数；如果没有，则取库中最内层的函数</translation>
    </message>
    <message>
        <source>Estimated: the nearest sample was in this function.</source>
        <translation>估计结果：时间上最接近的样本位于此函数中。</translation>
    </message>
    <message>
        <source>The function this line was calling when the thread was switched out</source>
        <translation>线程被切换出 CPU 时，此行正在调用的函数</translation>
    </message>
    <message numerus="yes">
        <source>%1 CPUs used, %Ln thread(s)</source>
        <translation>
            <numerusform>使用 %1 个 CPU，%Ln 个线程</numerusform>
        </translation>
    </message>
    <message>
        <source>No run-queue latency was recorded.</source>
        <translation>未采集到运行队列延迟。</translation>
    </message>
    <message>
        <source>Run-queue latency: count %1, avg %2, p99 %3.</source>
        <translation>运行队列延迟：共 %1 次，平均 %2，p99 为 %3。</translation>
    </message>
    <message>
        <source>Max latency: %1, in %2 at %3.</source>
        <extracomment>The worst: 12 ms, by worker (4021) at 1.250 s.</extracomment>
        <translation>最大延迟：%1，线程 %2，发生于 %3。</translation>
    </message>
    <message>
        <source>A blocked thread is waiting for a resource or an event. A preempted thread is only waiting for a CPU.</source>
        <translation>阻塞的线程在等待资源或事件；被抢占的线程只是在等待 CPU。</translation>
    </message>
    <message>
        <source>%1 of this time was uninterruptible sleep, such as for disk I/O.</source>
        <translation>其中 %1 为不可中断睡眠，例如等待磁盘 I/O。</translation>
    </message>
    <message>
        <source>Time that threads waited here, and its share of all off-CPU time</source>
        <translation>线程在此处等待的时间，以及占全部 Off-CPU 时间的比例</translation>
    </message>
    <message>
        <source>After waking, the threads spent another %1 on the run queue.</source>
        <translation>唤醒后，这些线程又在运行队列中等待了 %1。</translation>
    </message>
    <message>
        <source>Run-queue time</source>
        <translation>运行队列时间</translation>
    </message>
    <message>
        <source>Number of times a thread waited here</source>
        <translation>线程在此处等待的次数</translation>
    </message>
    <message>
        <source>Longest single wait here</source>
        <translation>此处最长的一次等待</translation>
    </message>
    <message>
        <source>invalid .cpuprofile: the samples, timestamps and nodes are inconsistent</source>
        <translation>.cpuprofile 无效：样本、时间戳和节点不一致</translation>
    </message>
    <message>
        <source>the compressed data is truncated or corrupt</source>
        <translation>压缩数据被截断或已损坏</translation>
    </message>
    <message>
        <source>This recording exceeds the %1 GiB limit of an .ember file. Export it in pprof format instead.</source>
        <translation>性能数据超过了 .ember 文件 %1 GiB 的上限。请改为导出 pprof 格式。</translation>
    </message>
    <message>
        <source>the file uses .ember format version %1, but this Emberscope supports version %2; upgrade Emberscope</source>
        <translation>文件的 .ember 格式版本为 %1，而当前 Emberscope 支持的版本为 %2；请升级 Emberscope</translation>
    </message>
    <message>
        <source>Image (*.png)</source>
        <translation>图片 (*.png)</translation>
    </message>
    <message>
        <source>line %1 contains a NUL byte, or a carriage return without a line feed</source>
        <translation>第 %1 行含有 NUL 字节，或后面没有换行符的回车符</translation>
    </message>
    <message>
        <source>line %1 does not end with a sample count: “%2”</source>
        <translation>第 %1 行末尾缺少样本数：“%2”</translation>
    </message>
    <message>
        <source>the sum of the counts reaches the limit of 2^64 at line %1</source>
        <translation>累计到第 %1 行时，计数之和达到 2^64 的上限</translation>
    </message>
    <message>
        <source>no call stacks were found</source>
        <translation>未找到调用栈</translation>
    </message>
    <message>
        <source>every line ends with two counts, as in differential folded stacks; open one of the two original profiles, or append “;” to each stack whose last frame ends with a number</source>
        <translation>每行都以两个计数结尾，疑似差分折叠调用栈；请打开两份原始数据之一；若是最后一个栈帧以数字结尾，请在调用栈末尾加上“;”</translation>
    </message>
    <message>
        <source>it contains perf stat counts, not samples. Read it with:</source>
        <translation>其中只有 perf stat 的计数，没有样本。请用以下命令读取：</translation>
    </message>
    <message>
        <source>it is perf script output for perf stat record counts. Read the original file with:</source>
        <translation>这是 perf script 输出的 perf stat record 计数。请用以下命令读取原始文件：</translation>
    </message>
    <message>
        <source>it is the output of perf report, diff, annotate or data convert. Open the original perf.data, or the output of:</source>
        <translation>这是 perf report、diff、annotate 或 data convert 的输出。请直接打开 perf.data，或打开以下命令输出的文本：</translation>
    </message>
    <message>
        <source>it is an ftrace or trace-cmd trace, which cannot be converted. Record the same tracepoints with:</source>
        <translation>这是 ftrace 或 trace-cmd 的跟踪数据，无法转换。请用以下命令采集相同的跟踪点：</translation>
    </message>
    <message>
        <source>it is DTrace output. Fold its stacks with this FlameGraph script:</source>
        <translation>这是 DTrace 的输出。请用 FlameGraph 的脚本折叠其中的调用栈：</translation>
    </message>
    <message>
        <source>it is bpftrace output. Fold its stacks with this FlameGraph script:</source>
        <translation>这是 bpftrace 的输出。请用 FlameGraph 的脚本折叠其中的调用栈：</translation>
    </message>
    <message>
        <source>it is the output of a BCC tool. Run the tool with “-f” to get folded stacks.</source>
        <translation>这是 BCC 工具的输出。运行该工具时加上“-f”即可输出折叠调用栈。</translation>
    </message>
    <message>
        <source>it contains gdb backtraces. Fold them with this FlameGraph script:</source>
        <translation>这是 gdb 的栈回溯输出。请用 FlameGraph 的脚本折叠：</translation>
    </message>
    <message>
        <source>it is a callgrind or cachegrind profile, which has no call stacks. Use KCachegrind to view it in full, or convert its self costs with:</source>
        <translation>这是 callgrind 或 cachegrind 的性能数据，不含调用栈。可用 KCachegrind 查看完整内容，或用以下命令转换其中的自身开销：</translation>
    </message>
    <message>
        <source>it is a callgrind or cachegrind report, which has no call stacks. Open the original profile for conversion instructions.</source>
        <translation>这是 callgrind 或 cachegrind 的报告，不含调用栈。打开原始性能数据可查看转换方法。</translation>
    </message>
    <message>
        <source>it is raw heaptrack data. Convert it on the machine that recorded it:</source>
        <translation>这是 heaptrack 的原始数据。请在采集该数据的机器上转换：</translation>
    </message>
    <message>
        <source>it is gprof data or a gprof report, which has no call stacks to convert. Record the program instead:</source>
        <translation>这是 gprof 的数据或报告，没有可转换的调用栈。请直接对程序进行采集：</translation>
    </message>
    <message>
        <source>it is in a legacy pprof format, as written by gperftools and Go’s “debug=1”. Convert it with:</source>
        <translation>这是旧版 pprof 格式，gperftools 和 Go 的“debug=1”会输出这种格式。请用以下命令转换：</translation>
    </message>
    <message>
        <source>it is a jemalloc heap profile, in a legacy pprof format. Convert it with:</source>
        <translation>这是 jemalloc 的堆分析数据，属于旧版 pprof 格式。请用以下命令转换：</translation>
    </message>
    <message>
        <source>it is a pprof text report. Open the original profile, or the output of “pprof -proto”.</source>
        <translation>这是 pprof 的文本报告。请打开原始性能数据，或“pprof -proto”的输出。</translation>
    </message>
    <message>
        <source>it is Java Flight Recorder (JFR) data. Convert the .jfr file with:</source>
        <translation>这是 Java Flight Recorder（JFR）的数据。请用以下命令转换 .jfr 文件：</translation>
    </message>
    <message>
        <source>it is a Java thread dump, as printed by jstack. Fold its stacks with this FlameGraph script:</source>
        <translation>这是 Java 线程转储（如 jstack 的输出）。请用 FlameGraph 的脚本折叠其中的调用栈：</translation>
    </message>
    <message>
        <source>it is a Go execution trace. Extract a wait profile from it with:</source>
        <translation>这是 Go 的执行跟踪数据。请用以下命令从中提取等待分析数据：</translation>
    </message>
    <message>
        <source>it is a V8 log, as written by “node --prof”. Record a .cpuprofile instead:</source>
        <translation>这是 V8 的日志（如“node --prof”的输出）。请改为采集 .cpuprofile：</translation>
    </message>
    <message>
        <source>it is a Chrome JSON trace. Open it in speedscope, choose Export, and open the exported file here.</source>
        <translation>这是 JSON 格式的 Chrome 跟踪数据。请在 speedscope 中打开并选择 Export，再在这里打开导出的文件。</translation>
    </message>
    <message>
        <source>it is a Chrome or Node heap profile or legacy CPU profile, in JSON. Open it in speedscope, choose Export, and open the exported file here.</source>
        <translation>这是 Chrome 或 Node 的堆分析数据或旧版 CPU 性能数据（JSON 格式）。请在 speedscope 中打开并选择 Export，再在这里打开导出的文件。</translation>
    </message>
    <message>
        <source>it is a Gecko JSON profile from Firefox. Convert it with:</source>
        <translation>这是 Firefox 输出的 Gecko 性能数据（JSON 格式）。请用以下命令转换：</translation>
    </message>
    <message>
        <source>it is Python cProfile output, which has no call stacks to convert. Record the program instead:</source>
        <translation>这是 Python cProfile 的输出，没有可转换的调用栈。请直接对程序进行采集：</translation>
    </message>
    <message>
        <source>it is an SVG image. Open the recording or folded stacks it was generated from.</source>
        <translation>这是 SVG 图片。请打开用于生成该图片的性能数据或折叠调用栈。</translation>
    </message>
    <message>
        <source>it is an HTML page. Open the recording or folded stacks it was generated from.</source>
        <translation>这是 HTML 页面。请打开用于生成该页面的性能数据或折叠调用栈。</translation>
    </message>
    <message>
        <source>it is a tar, zip, 7z, bzip2 or lz4 archive. Extract it first.</source>
        <translation>这是 tar、zip、7z、bzip2 或 lz4 压缩包。请先解压。</translation>
    </message>
    <message>
        <source>it is UTF-16 text. Convert it to UTF-8 with:</source>
        <translation>这是 UTF-16 编码的文本。请用以下命令转换为 UTF-8：</translation>
    </message>
    <message>
        <source>it has CR line endings, without LF. Convert it with:</source>
        <translation>其中各行以回车符（CR）结尾，没有换行符（LF）。请用以下命令转换：</translation>
    </message>
    <message>
        <source>it contains Prometheus metrics, not a profile.</source>
        <translation>这是 Prometheus 指标，不是性能数据。</translation>
    </message>
    <message>
        <source>it is XML, not a profile.</source>
        <translation>这是 XML，不是性能数据。</translation>
    </message>
    <message>
        <source>it is a CSV table, not a profile. Folded stacks have a space before each count: “main;parse 42”.</source>
        <translation>这是 CSV 表格，不是性能数据。折叠调用栈应以空格分隔计数，如“main;parse 42”。</translation>
    </message>
    <message>
        <source>it contains counts from perf stat record, which only perf can print. Read them with:</source>
        <translation>这是 perf stat record 的计数数据，只能由 perf 输出。请用以下命令读取：</translation>
    </message>
    <message>
        <source>line %1 exceeds the length limit of %2 MiB</source>
        <translation>第 %1 行超过了 %2 MiB 的长度上限</translation>
    </message>
    <message>
        <source>the JSON is truncated or corrupt at byte %1: %2</source>
        <translation>JSON 在第 %1 字节处被截断或已损坏：%2</translation>
    </message>
    <message>
        <source>it is a directory, but not a perf recording directory</source>
        <translation>这是目录，但不是 perf 的性能数据目录</translation>
    </message>
    <message>
        <source>In this locale, perf dropped the decimals of its own metrics. The counts are not affected.</source>
        <translation>在此区域设置下，perf 丢弃了其自带指标的小数部分。计数不受影响。</translation>
    </message>
    <message>
        <source>“%1” is ambiguous: it could be an integer or a number with three decimals. Include perf’s last line, which has the elapsed time.</source>
        <translation>“%1”有歧义：可能是整数，也可能带三位小数。请在输入中包含 perf 输出的最后一行（time elapsed）。</translation>
    </message>
    <message>
        <source>The input has metrics for two core types but does not name them. They are numbered in order of appearance.</source>
        <translation>输入中包含两类核心的指标，但未注明核心类型，已按出现顺序编号。</translation>
    </message>
    <message>
        <source>Skipped line %1, which could not be parsed: %2</source>
        <translation>第 %1 行无法解析，已跳过：%2</translation>
    </message>
    <message>
        <source>Skipped %1 lines that could not be parsed (lines %2). The first is: %3</source>
        <translation>有 %1 行无法解析，已跳过（第 %2 行）。其中第一行为：%3</translation>
    </message>
    <message>
        <source>Skipped line %1. %2</source>
        <translation>已跳过第 %1 行。%2</translation>
    </message>
    <message>
        <source>No perf stat counts were found.</source>
        <translation>未找到 perf stat 的计数。</translation>
    </message>
    <message>
        <source>it is a recording, not perf stat output. Try “emberscope-cli report”.</source>
        <translation>这是性能数据文件，不是 perf stat 的输出。可尝试“emberscope-cli report”。</translation>
    </message>
    <message>
        <source>invalid regular expression in drop_frames or keep_frames: %1</source>
        <translation>drop_frames 或 keep_frames 中的正则表达式无效：%1</translation>
    </message>
    <message>
        <source>the pprof profile is truncated or corrupt</source>
        <translation>pprof 性能数据被截断或已损坏</translation>
    </message>
    <message>
        <source>The total weight reaches pprof’s limit of 2^63.</source>
        <translation>总权重达到 pprof 的上限 2^63。</translation>
    </message>
    <message>
        <source>the speedscope profile “%1” is invalid</source>
        <translation>speedscope 性能数据“%1”无效</translation>
    </message>
    <message>
        <source>Invalid regular expression</source>
        <translation>正则表达式无效</translation>
    </message>
    <message>
        <source>Width: before</source>
        <translation>宽度：基线</translation>
    </message>
    <message>
        <source>Width: after</source>
        <translation>宽度：当前</translation>
    </message>
    <message>
        <source>no event descriptions were found, so the file is truncated or corrupt</source>
        <translation>未找到事件描述，文件被截断或已损坏</translation>
    </message>
    <message>
        <source>the recording exceeds the limit of two billion samples</source>
        <translation>样本数超过 20 亿的上限</translation>
    </message>
    <message>
        <source>the recording exceeds the limit of two billion branch records</source>
        <translation>分支记录数超过 20 亿的上限</translation>
    </message>
    <message>
        <source>a sample belongs to no known event</source>
        <translation>样本不属于任何已知事件</translation>
    </message>
    <message>
        <source>invalid sample timestamp</source>
        <translation>样本时间戳无效</translation>
    </message>
    <message>
        <source>This frame is a marker in the call stack, or an address outside any known code.</source>
        <translation>此栈帧是调用栈中的标记，或是不属于任何已知代码的地址。</translation>
    </message>
    <message>
        <source>This frame is the value of a tracepoint field.</source>
        <translation>此栈帧是跟踪点某个字段的值。</translation>
    </message>
    <message>
        <source>This file does not contain the function’s instructions. To embed them, save the recording with its code on the machine that has the binaries.</source>
        <translation>此文件不含该函数的指令。如需嵌入，请在有对应二进制文件的机器上连同代码一起保存性能数据。</translation>
    </message>
    <message>
        <source>the data is corrupt: invalid “%1”</source>
        <translation>数据已损坏：“%1”无效</translation>
    </message>
    <message>
        <source>The total thread time exceeds the limit of 292 years.</source>
        <translation>线程总时间超过 292 年的上限。</translation>
    </message>
    <message>
        <source>The total weight reaches the limit of 2^64.</source>
        <translation>总权重达到上限 2^64。</translation>
    </message>
    <message>
        <source>The live view does not support compressed records. Remove perf’s -z option.</source>
        <translation>实时视图不支持压缩的记录。请去掉 perf 的 -z 选项。</translation>
    </message>
    <message>
        <source>the number of event IDs exceeds the limit of %1</source>
        <translation>事件 ID 的数量超过上限 %1</translation>
    </message>
    <message>
        <source>the file header is truncated or corrupt: %1</source>
        <translation>文件头被截断或已损坏：%1</translation>
    </message>
    <message>
        <source>Excluding process %1</source>
        <translation>排除进程 %1</translation>
    </message>
    <message numerus="yes">
        <source>Excluding %Ln threads</source>
        <translation>
            <numerusform>排除 %Ln 个线程</numerusform>
        </translation>
    </message>
    <message>
        <source>Excluding CPU %1</source>
        <translation>排除 CPU %1</translation>
    </message>
    <message>
        <source>Excluding source %1</source>
        <translation>排除来源 %1</translation>
    </message>
    <message>
        <source>Source %1</source>
        <translation>来源 %1</translation>
    </message>
    <message>
        <source>Excluding module %1</source>
        <translation>排除模块 %1</translation>
    </message>
    <message>
        <source>Module %1</source>
        <translation>模块 %1</translation>
    </message>
    <message>
        <source>Excluded: %1</source>
        <translation>已排除：%1</translation>
    </message>
    <message>
        <source>Recursion collapsed: %1</source>
        <translation>已折叠递归：%1</translation>
    </message>
    <message>
        <source>Excluding thread %1</source>
        <translation>排除线程 %1</translation>
    </message>
    <message>
        <source>The recording has no merged source “%1”.</source>
        <translation>性能数据中没有名为“%1”的合并来源。</translation>
    </message>
    <message>
        <source>The samples have no timestamps.</source>
        <translation>样本没有时间戳。</translation>
    </message>
    <message>
        <source>The samples have no CPU numbers. Record with “--sample-cpu”.</source>
        <translation>样本中没有 CPU 编号。采集时请加上“--sample-cpu”。</translation>
    </message>
    <message>
        <source>Specify the range as a start and an end in seconds, such as 1.5,3.</source>
        <translation>请以秒为单位指定起止时间，例如 1.5,3。</translation>
    </message>
    <message>
        <source>Invalid range: the end must be after the start.</source>
        <translation>范围无效：终点必须在起点之后。</translation>
    </message>
    <message>
        <source>Previous names: %1</source>
        <translation>曾用名：%1</translation>
    </message>
    <message>
        <source>Invalid regular expression: %1</source>
        <translation>正则表达式无效：%1</translation>
    </message>
    <message numerus="yes">
        <source>“%1” matches %Ln functions. Specify one exactly as listed, including its module:</source>
        <translation>
            <numerusform>有 %Ln 个函数与“%1”匹配。请按下列写法（含模块名）指定其中一个：</numerusform>
        </translation>
    </message>
    <message>
        <source>The recording has no function “%1”. “report --limit 0” lists all functions.</source>
        <translation>性能数据中没有函数“%1”。用“report --limit 0”可列出所有函数。</translation>
    </message>
    <message>
        <source>The recording has no function “%1”. Similar names:</source>
        <translation>性能数据中没有函数“%1”。名称相近的函数：</translation>
    </message>
    <message>
        <source>Node will not provide symbols for JavaScript functions. Start it with these options:</source>
        <translation>Node 不会提供 JavaScript 函数的符号。启动时请加上以下选项：</translation>
    </message>
    <message>
        <source>Node’s built-in functions and native code have symbols without these options.</source>
        <translation>即使不加这些选项，Node 的内置函数和原生代码仍有符号。</translation>
    </message>
    <message>
        <source>Node will not provide symbols for interpreted (rarely run) functions. Also start it with this option:</source>
        <translation>Node 不会为解释执行（很少运行）的函数提供符号。启动时请再加上以下选项：</translation>
    </message>
    <message>
        <source>JIT-compiled functions have symbols without this option.</source>
        <translation>即使不加此选项，经 JIT 编译的函数仍有符号。</translation>
    </message>
    <message>
        <source>Node provides symbols for its JIT code.</source>
        <translation>Node 会提供 JIT 代码的符号。</translation>
    </message>
    <message>
        <source>debuginfod requires libdebuginfod.so.1, which is not installed</source>
        <translation>debuginfod 需要 libdebuginfod.so.1，但该库尚未安装</translation>
    </message>
    <message>
        <source>debuginfod requires a server URL in the DEBUGINFOD_URLS environment variable</source>
        <translation>debuginfod 需要在环境变量 DEBUGINFOD_URLS 中设置服务器地址</translation>
    </message>
    <message>
        <source>Only the debug file for %1 was found, and it contains no code. Add the binary’s directory to the symbol directories.</source>
        <translation>只找到了 %1 的调试文件，其中不含代码。请将二进制文件所在的目录添加到符号目录。</translation>
    </message>
    <message>
        <source>%1 has been rebuilt or replaced since it was recorded. Record again, or add the old file’s directory to the symbol directories.</source>
        <translation>%1 在采集后被重新构建或替换。请重新采集，或将旧文件所在的目录添加到符号目录。</translation>
    </message>
    <message>
        <source>Cannot find the recorded file %1. Add its directory to the symbol directories.</source>
        <translation>找不到采集时使用的 %1。请将其所在的目录添加到符号目录。</translation>
    </message>
    <message>
        <source>Cannot find %1, which contains the JIT code. Put it in the same directory as the recording.</source>
        <translation>找不到包含 JIT 代码的 %1。请将其放到性能数据文件所在的目录。</translation>
    </message>
    <message>
        <source>The kernel memory image does not contain this function.</source>
        <translation>内核内存映像中没有此函数。</translation>
    </message>
    <message>
        <source>The recording does not contain the kernel’s code. Record as root with “perf record --kcore”, or install the kernel debug package.</source>
        <translation>性能数据中没有内核代码。请以 root 身份用“perf record --kcore”采集，或安装内核调试符号包。</translation>
    </message>
    <message>
        <source>Disassembly is not supported for this architecture (ELF machine %1). Supported: x86-64, i386, aarch64 and ARM.</source>
        <translation>不支持反汇编此架构的代码（ELF 机器类型 %1）。支持的架构：x86-64、i386、aarch64 和 ARM。</translation>
    </message>
    <message>
        <source>This function’s code exceeds the size limit of %1 MiB.</source>
        <translation>此函数的代码超过了 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>Cannot find the start of this function: it has no symbol or unwind table entry. Install the debug symbols, or do not strip the binary.</source>
        <translation>无法确定此函数的起始地址：没有对应的符号或栈回溯表项。请安装调试符号，或不要对二进制文件执行 strip。</translation>
    </message>
    <message>
        <source>Cost of the code itself, excluding callees</source>
        <translation>代码自身的开销，不含被调用者</translation>
    </message>
    <message>
        <source>Self cost plus the cost of all callees</source>
        <translation>自身开销加上所有被调用者的开销</translation>
    </message>
    <message>
        <source>the values of field “%1” are too large to sum; group by the field instead</source>
        <translation>字段“%1”的值过大，无法求和；请改为按该字段分组</translation>
    </message>
    <message>
        <source>the tracepoint formats are corrupt</source>
        <translation>跟踪点格式数据已损坏</translation>
    </message>
    <message>
        <source>&amp;Weight By</source>
        <translation>加权依据(&amp;W)</translation>
    </message>
    <message>
        <source>Weight or group this tracepoint’s samples by one of its fields</source>
        <translation>按此跟踪点的某个字段对样本加权或分组</translation>
    </message>
    <message>
        <source>Click to expand</source>
        <translation>单击展开</translation>
    </message>
    <message>
        <source>Via this caller</source>
        <translation>经由此调用者</translation>
    </message>
    <message>
        <source>Share of caller</source>
        <translation>占调用者的比例</translation>
    </message>
    <message>
        <source>Share of callee</source>
        <translation>占被调用者的比例</translation>
    </message>
    <message>
        <source>Start paused</source>
        <translation>启动时暂停</translation>
    </message>
    <message>
        <source>FIFO to which a script writes enable, disable, snapshot or stop</source>
        <translation>供脚本写入 enable、disable、snapshot 或 stop 的 FIFO</translation>
    </message>
    <message>
        <source>Ack FIFO</source>
        <translation>应答 FIFO</translation>
    </message>
    <message>
        <source>FIFO that receives “ack” when a command takes effect</source>
        <translation>命令生效后接收“ack”的 FIFO</translation>
    </message>
    <message>
        <source>Sampling mode</source>
        <translation>采样模式</translation>
    </message>
    <message>
        <source>Sample rate</source>
        <translation>采样率</translation>
    </message>
    <message>
        <source>Default rate</source>
        <translation>默认采样率</translation>
    </message>
    <message>
        <source>Full, unwound while recording</source>
        <translation>完整：采集时即时回溯</translation>
    </message>
    <message>
        <source>DWARF: raw stack copies, large files</source>
        <translation>DWARF：原始栈副本，文件较大</translation>
    </message>
    <message>
        <source>None: functions only, no callers</source>
        <translation>无：仅函数，不含调用者</translation>
    </message>
    <message>
        <source>DWARF mode stores raw copies of the program’s stack memory, so the file can contain secrets. A saved .ember file contains no stack copies.</source>
        <translation>DWARF 模式会保存程序栈内存的原始副本，因此文件中可能含有敏感信息。另存的 .ember 文件不含栈副本。</translation>
    </message>
    <message>
        <source>For processes, not system-wide</source>
        <translation>采集进程时记录，全系统采集时不记录</translation>
    </message>
    <message>
        <source>Default depth</source>
        <translation>默认深度</translation>
    </message>
    <message>
        <source>Stack copy size in bytes; with frame pointers, the maximum number of frames.</source>
        <translation>栈副本的字节数；使用帧指针时为最大栈帧数。</translation>
    </message>
    <message>
        <source>Also record the branch stack (the last branches before each sample)</source>
        <translation>同时采集分支栈（每次采样前最近执行的分支）</translation>
    </message>
    <message>
        <source>No compression</source>
        <translation>不压缩</translation>
    </message>
    <message>
        <source>Compression level </source>
        <translation>压缩级别 </translation>
    </message>
    <message>
        <source>a new file in Recorded Runs</source>
        <translation>在“采集历史”中新建文件</translation>
    </message>
    <message>
        <source>Buffer size</source>
        <translation>缓冲区大小</translation>
    </message>
    <message>
        <source>per CPU, such as 8M</source>
        <translation>每个 CPU 的大小，如 8M</translation>
    </message>
    <message>
        <source>Built-in, or perf if required</source>
        <translation>内置，必要时使用 perf</translation>
    </message>
    <message>
        <source>Built-in</source>
        <translation>内置</translation>
    </message>
    <message>
        <source>Extra arguments</source>
        <translation>额外参数</translation>
    </message>
    <message>
        <source>passed to perf record</source>
        <translation>传给 perf record</translation>
    </message>
    <message>
        <source>Open the events as root via pkexec; the program still runs as your user</source>
        <translation>通过 pkexec 以 root 权限打开事件；程序仍以当前用户身份运行</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>时间控制</translation>
    </message>
    <message>
        <source>Show Only This Process</source>
        <translation>只看此进程</translation>
    </message>
    <message>
        <source>Exclude This Process</source>
        <translation>排除此进程</translation>
    </message>
    <message>
        <source>Include This Process</source>
        <translation>取消排除此进程</translation>
    </message>
    <message>
        <source>Show Only This CPU</source>
        <translation>只看此 CPU</translation>
    </message>
    <message>
        <source>Exclude This CPU</source>
        <translation>排除此 CPU</translation>
    </message>
    <message>
        <source>Include This CPU</source>
        <translation>取消排除此 CPU</translation>
    </message>
    <message>
        <source>Show Only This Thread</source>
        <translation>只看此线程</translation>
    </message>
    <message>
        <source>Exclude This Thread</source>
        <translation>排除此线程</translation>
    </message>
    <message>
        <source>Include This Thread</source>
        <translation>取消排除此线程</translation>
    </message>
    <message>
        <source>Select Visible Time Range</source>
        <translation>选择可见的时间范围</translation>
    </message>
    <message>
        <source>Clear Time Range</source>
        <translation>清除时间范围</translation>
    </message>
    <message>
        <source>Zoom to Selected Range</source>
        <translation>放大到所选范围</translation>
    </message>
    <message>
        <source>This stack is excluded by the filters.</source>
        <translation>此调用栈已被筛选条件排除。</translation>
    </message>
    <message>
        <source>Top-down</source>
        <comment>the direction of a call tree</comment>
        <translation>自顶向下</translation>
    </message>
    <message>
        <source>From callers to callees</source>
        <translation>从调用者到被调用者</translation>
    </message>
    <message>
        <source>Clear selection</source>
        <translation>清除选择</translation>
    </message>
    <message>
        <source>&amp;Transform</source>
        <translation>变换(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Merge into Callers</source>
        <translation>并入调用者(&amp;M)</translation>
    </message>
    <message>
        <source>Co&amp;llapse Callees</source>
        <translation>折叠被调用者(&amp;L)</translation>
    </message>
    <message>
        <source>Collapse &amp;Recursion</source>
        <translation>折叠递归调用(&amp;R)</translation>
    </message>
    <message>
        <source>E&amp;xclude Stacks Containing This Function</source>
        <translation>排除含有此函数的调用栈(&amp;X)</translation>
    </message>
    <message>
        <source>Show Only Samples in %1</source>
        <translation>只看落在 %1 中的样本</translation>
    </message>
    <message>
        <source>Exclude Samples in %1</source>
        <translation>排除落在 %1 中的样本</translation>
    </message>
    <message>
        <source>Paste perf stat O&amp;utput</source>
        <translation>粘贴 perf stat 的输出(&amp;U)</translation>
    </message>
    <message>
        <source>Recording &amp;Health</source>
        <translation>数据质量(&amp;H)</translation>
    </message>
    <message>
        <source>Program O&amp;utput</source>
        <translation>程序输出(&amp;U)</translation>
    </message>
    <message>
        <source>Open perf.data, another profile or perf stat output.</source>
        <translation>打开 perf.data、其他格式的性能数据或 perf stat 的输出。</translation>
    </message>
    <message>
        <source>Classify the bottleneck with CPU counters.</source>
        <translation>用 CPU 计数器判断瓶颈类型。</translation>
    </message>
    <message>
        <source>See which events perf can measure here, and what they mean.</source>
        <translation>查看 perf 在本机可测量的事件及其含义。</translation>
    </message>
    <message>
        <source>General</source>
        <translation>通用</translation>
    </message>
    <message>
        <source>Open the context menu of the frame, row or track</source>
        <translation>打开栈帧、行或轨道的右键菜单</translation>
    </message>
    <message>
        <source>Remove the focused filter</source>
        <translation>移除焦点所在的筛选条件</translation>
    </message>
    <message>
        <source>Zoom to the frame, or expand it</source>
        <translation>放大到该栈帧，或将其展开</translation>
    </message>
    <message>
        <source>Move between tracks</source>
        <translation>在轨道间移动</translation>
    </message>
    <message>
        <source>Exclude this track</source>
        <translation>排除此轨道</translation>
    </message>
    <message>
        <source>Select the visible time range</source>
        <translation>选择可见的时间范围</translation>
    </message>
    <message>
        <source>Zoom to the selected range, or zoom out</source>
        <translation>放大到所选范围，或还原</translation>
    </message>
    <message>
        <source>Collapse or expand a row</source>
        <translation>折叠或展开一行</translation>
    </message>
    <message>
        <source>Expand hottest path</source>
        <translation>展开最热路径</translation>
    </message>
    <message>
        <source>Counter charts</source>
        <translation>计数图表</translation>
    </message>
    <message>
        <source>Step through the values</source>
        <translation>逐个查看数值</translation>
    </message>
    <message>
        <source>Only a recording can be rendered as an image.</source>
        <translation>只有性能数据才能导出为图片。</translation>
    </message>
    <message>
        <source>This recording has no “%1” view.</source>
        <translation>这份性能数据没有“%1”视图。</translation>
    </message>
    <message>
        <source>“%1” is not valid UTF-8 and cannot be passed on unchanged.</source>
        <translation>“%1”不是有效的 UTF-8，无法原样传递。</translation>
    </message>
    <message>
        <source>Invalid value “%1”: expected a number of seconds above 0 and at most %2.</source>
        <translation>“%1”无效：秒数必须大于 0 且不超过 %2。</translation>
    </message>
    <message>
        <source>Record on HOST over SSH</source>
        <translation>通过 SSH 在指定主机上采集</translation>
    </message>
    <message>
        <source>Use FILE instead of ~/.ssh/config</source>
        <translation>使用指定的配置文件代替 ~/.ssh/config</translation>
    </message>
    <message>
        <source>Profile everything on these CPUs, such as 0,2-3</source>
        <translation>分析指定 CPU 上的所有任务，如 0,2-3</translation>
    </message>
    <message>
        <source>Profile everything in this cgroup</source>
        <translation>分析指定 cgroup 中的所有任务</translation>
    </message>
    <message>
        <source>Working directory of the program</source>
        <translation>程序的工作目录</translation>
    </message>
    <message>
        <source>Set an environment variable for the program; repeatable</source>
        <translation>为程序设置环境变量；可多次指定</translation>
    </message>
    <message>
        <source>Redirect the program’s standard input from FILE</source>
        <translation>以指定文件作为程序的标准输入</translation>
    </message>
    <message>
        <source>Pin the program to these CPUs</source>
        <translation>将程序绑定到指定 CPU</translation>
    </message>
    <message>
        <source>Event to sample; repeatable (default: cycles, or cpu-clock if unavailable)</source>
        <translation>采样事件；可多次指定（默认：cycles，不可用时改用 cpu-clock）</translation>
    </message>
    <message>
        <source>Sample rate in Hz (default: 999; 499 for top)</source>
        <translation>采样率，单位 Hz（默认：999，top 为 499）</translation>
    </message>
    <message>
        <source>Sample period: take one sample every PERIOD events</source>
        <translation>采样周期：事件每发生 PERIOD 次采样一次</translation>
    </message>
    <message>
        <source>Record call stacks using frame pointers, unless --call-graph overrides it</source>
        <translation>用帧指针采集调用栈；若指定了 --call-graph，则以其为准</translation>
    </message>
    <message>
        <source>Call stack method: fp[,FRAMES], lbr, none, or dwarf[,BYTES] for raw stack copies (default: unwind while recording)</source>
        <translation>调用栈采集方式：fp[,FRAMES]、lbr、none，或保存原始栈副本的 dwarf[,BYTES]（默认：边采集边栈回溯）</translation>
    </message>
    <message>
        <source>Buffer size per CPU, such as 1024 or 8M</source>
        <translation>每个 CPU 的缓冲区大小，如 1024 或 8M</translation>
    </message>
    <message>
        <source>Stop recording after SECONDS; a launched program is terminated</source>
        <translation>采集指定秒数后停止，并终止所启动的程序</translation>
    </message>
    <message>
        <source>Recorder to use: own (built-in), perf, or auto (default), which uses perf only when needed</source>
        <translation>使用的采集器：own（内置）、perf 或 auto（默认，仅在必要时使用 perf）</translation>
    </message>
    <message>
        <source>Pass an extra argument to perf record; repeatable</source>
        <translation>向 perf record 传递额外参数；可多次指定</translation>
    </message>
    <message>
        <source>Only dwarf and fp accept a limit.</source>
        <translation>只有 dwarf 和 fp 可以指定上限。</translation>
    </message>
    <message>
        <source>Specify either a frequency (-F) or a period (-c), not both.</source>
        <translation>不能同时指定采样率（-F）和采样周期（-c）。</translation>
    </message>
    <message>
        <source>Specify either --question or events (-e), not both.</source>
        <translation>不能同时指定 --question 和事件（-e）。</translation>
    </message>
    <message>
        <source>Or add --elevate to open the events as root.</source>
        <translation>也可以加上 --elevate，以 root 权限打开事件。</translation>
    </message>
    <message>
        <source>The file’s stack copies contain parts of the program’s memory, which can include secrets. To share the recording, export it as .ember.</source>
        <translation>文件中的栈副本含有程序的部分内存内容，可能包含敏感信息。如需分享，请导出为 .ember 文件。</translation>
    </message>
    <message>
        <source>--no-source and --no-assembly cannot be combined: there would be nothing to show.</source>
        <translation>--no-source 和 --no-assembly 不能同时使用，否则没有内容可显示。</translation>
    </message>
    <message>
        <source>Function to annotate, as NAME or MODULE`NAME (default: the hottest)</source>
        <translation>要标注的函数，写作 NAME 或 MODULE`NAME（默认：最热的函数）</translation>
    </message>
    <message>
        <source>x86 assembly syntax (default: att)</source>
        <translation>x86 汇编语法（默认：att）</translation>
    </message>
    <message>
        <source>In text output, rows of context around each row with a cost (default: %1)</source>
        <translation>文本输出时，在有开销的行前后显示的上下文行数（默认：%1）</translation>
    </message>
    <message>
        <source>Accepted for perf compatibility; already the default</source>
        <translation>仅为兼容 perf，默认即是如此</translation>
    </message>
    <message>
        <source>Specify only one function, not both %1 and %2.</source>
        <translation>只能指定一个函数，不能同时指定 %1 和 %2。</translation>
    </message>
    <message>
        <source>Nothing to annotate: none of the selected samples is in a known function.</source>
        <translation>没有可标注的内容：所选样本均不属于已知函数。</translation>
    </message>
    <message>
        <source>%1 in %2
%3: self %4, total %5 (%6). Percentages below are relative to this total.</source>
        <translation>%1（%2）
%3：自身 %4，总计 %5（%6）。以下百分比均相对于该总计。</translation>
    </message>
    <message>
        <source>Call sites in your code:</source>
        <translation>您代码中的调用位置：</translation>
    </message>
    <message>
        <source>Specify its location with --source-map FROM=TO.</source>
        <translation>请用 --source-map FROM=TO 指定其位置。</translation>
    </message>
    <message>
        <source>None of the selected samples contains this function.</source>
        <translation>所选样本均不包含此函数。</translation>
    </message>
    <message>
        <source>Repeat N times and report the mean and its standard error</source>
        <translation>运行 N 次，报告平均值及其标准误差</translation>
    </message>
    <message>
        <source>List and run perf’s kernel and hardware benchmarks</source>
        <translation>列出并运行 perf 的内核与硬件基准测试</translation>
    </message>
    <message>
        <source>Set the cache size limit in MiB; the setting is saved (default: 4096)</source>
        <translation>设置缓存大小上限，单位 MiB；该设置会被保存（默认：4096）</translation>
    </message>
    <message>
        <source>Delete cached files that no recording on this disk needs</source>
        <translation>删除本磁盘上的性能数据不再需要的缓存文件</translation>
    </message>
    <message>
        <source>Also delete cached files that recordings need; rebuilt programs then lose their symbols</source>
        <translation>同时删除性能数据仍需要的缓存文件；重新构建过的程序将无法解析符号</translation>
    </message>
    <message>
        <source>The cache size limit is %1.</source>
        <translation>缓存大小上限为 %1。</translation>
    </message>
    <message>
        <source>Show or clear the cache of programs and symbols kept for recordings</source>
        <translation>查看或清除为性能数据缓存的程序和符号</translation>
    </message>
    <message>
        <source>Invalid percentage “%1”.</source>
        <translation>“%1”不是有效的百分比。</translation>
    </message>
    <message>
        <source>Largest improvements: %1</source>
        <translation>主要性能提升：%1</translation>
    </message>
    <message>
        <source>Largest regressions: %1</source>
        <translation>主要性能回退：%1</translation>
    </message>
    <message>
        <source>No function changed by more than sampling noise.</source>
        <translation>所有函数的变化均在采样噪声范围内。</translation>
    </message>
    <message>
        <source>Specify two recordings: the baseline first, then the new one.</source>
        <translation>请指定两份性能数据：基线在前，新数据在后。</translation>
    </message>
    <message>
        <source>Output format; svg is a differential flame graph</source>
        <translation>输出格式；svg 为差分火焰图</translation>
    </message>
    <message>
        <source>Output file (default: - for standard output)</source>
        <translation>输出文件（默认：-，即标准输出）</translation>
    </message>
    <message>
        <source>Exit with status 3 if the cost grew significantly by more than PERCENT of the baseline total</source>
        <translation>若开销显著增长，且增量占基线总量的比例超过 PERCENT，则退出码为 3</translation>
    </message>
    <message>
        <source>Compare percentages of each recording’s total, for runs of different length</source>
        <translation>按各自总量中的占比进行比较，适用于运行时长不同的情况</translation>
    </message>
    <message>
        <source>Recording that determines the frame widths in an SVG (default: after)</source>
        <translation>SVG 中的栈帧宽度以哪份性能数据为准（默认：after）</translation>
    </message>
    <message>
        <source>Sort rows by delta (default), before, after, the same with a total_ prefix, or name; name also sorts SVG frames</source>
        <translation>排序依据：delta（默认）、before、after（三者均可加 total_ 前缀）或 name；name 也适用于 SVG 的栈帧</translation>
    </message>
    <message>
        <source>Reverse the sort order</source>
        <translation>反向排序</translation>
    </message>
    <message>
        <source>Hide tree rows below this percentage (default without --limit: %1)</source>
        <translation>隐藏调用树中占比低于此值的行（未指定 --limit 时默认为 %1）</translation>
    </message>
    <message>
        <source>Draw the SVG bottom-up, from the hottest functions to their callers</source>
        <translation>自底向上绘制 SVG：从最热的函数追溯到调用者</translation>
    </message>
    <message>
        <source>--percent-limit applies only to trees. Use --limit to shorten a table.</source>
        <translation>--percent-limit 只适用于调用树。如需缩短表格，请用 --limit。</translation>
    </message>
    <message>
        <source>--search applies only to the function table. Use --focus to keep stacks that contain a match.</source>
        <translation>--search 只适用于函数表。如需保留含有匹配项的调用栈，请用 --focus。</translation>
    </message>
    <message>
        <source>This sort order is not supported for this output.</source>
        <translation>当前输出不支持这种排序方式。</translation>
    </message>
    <message>
        <source>Only the rows with the highest cost are shown; “--limit 0” shows all.</source>
        <translation>仅显示开销最高的行，用“--limit 0”可显示全部。</translation>
    </message>
    <message>
        <source>Cannot evaluate “--fail-above”: one recording has no samples in this selection.</source>
        <translation>无法判定“--fail-above”：其中一份性能数据在所选范围内没有样本。</translation>
    </message>
    <message>
        <source>The cost grew significantly by %1% of the baseline total, above the threshold of %2%.</source>
        <translation>开销显著增长，增量为基线总量的 %1%，超过了 %2% 的阈值。</translation>
    </message>
    <message>
        <source>Compare two recordings and separate real changes from noise</source>
        <translation>比较两份性能数据，区分真实变化与噪声</translation>
    </message>
    <message>
        <source>Also check this program (only without a FILE)</source>
        <translation>同时检查指定程序（仅在未指定 FILE 时可用）</translation>
    </message>
    <message>
        <source>--program, --ssh and --elevate apply only when checking a machine, not a recording.</source>
        <translation>--program、--ssh 和 --elevate 只用于检查机器，不适用于性能数据。</translation>
    </message>
    <message>
        <source>Check what this machine can record, or how reliable a recording is</source>
        <translation>检查本机的采集能力，或性能数据的可靠性</translation>
    </message>
    <message>
        <source>Unknown category, subsystem or event “%1”. Try “--search %1”.</source>
        <translation>未知的类别、子系统或事件“%1”。可尝试“--search %1”。</translation>
    </message>
    <message>
        <source>Also list events that cannot be counted on this machine</source>
        <translation>同时列出本机无法计数的事件</translation>
    </message>
    <message>
        <source>Search names and descriptions in all languages, best match first</source>
        <translation>搜索所有语言的名称和说明，按匹配度排序</translation>
    </message>
    <message>
        <source>Validate and explain an event specification, as passed to -e</source>
        <translation>校验 -e 的事件写法并解释其含义</translation>
    </message>
    <message>
        <source>Show full details of each event</source>
        <translation>显示每个事件的详细信息</translation>
    </message>
    <message>
        <source>✗ marks events that cannot be counted on this machine; “events NAME” shows why.</source>
        <translation>✗ 表示本机无法计数，用“events NAME”可查看原因。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more cannot be counted on this machine; “--all” shows all.</source>
        <translation>
            <numerusform>另有 %Ln 项在本机无法计数，用“--all”可显示全部。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more with a weaker match; “--all” shows all.</source>
        <translation>
            <numerusform>另有 %Ln 项匹配度较低，用“--all”可显示全部。</numerusform>
        </translation>
    </message>
    <message>
        <source>No matching events.</source>
        <translation>没有匹配的事件。</translation>
    </message>
    <message>
        <source>List and explain the available events (alias: list)</source>
        <translation>列出并解释可用的事件（别名：list）</translation>
    </message>
    <message>
        <source>PNG export requires the GUI program %1, which is not installed. SVG export works without it.</source>
        <translation>导出 PNG 需要图形界面程序 %1，但该程序未安装。导出 SVG 则不需要。</translation>
    </message>
    <message>
        <source>Cannot render the image: %1</source>
        <translation>无法生成图片：%1</translation>
    </message>
    <message>
        <source>Count each sample as its weight (period, the default) or as 1 (samples)</source>
        <translation>每个样本按权重计（period，默认）或按 1 计（samples）</translation>
    </message>
    <message>
        <source>Frame order in an SVG; time draws a flame chart of one thread (default: weight)</source>
        <translation>SVG 中栈帧的排序方式；time 会生成单个线程的火焰时序图（默认：weight）</translation>
    </message>
    <message>
        <source>Thread to show in the flame chart (default: the busiest)</source>
        <translation>火焰时序图显示的线程（默认：最繁忙的线程）</translation>
    </message>
    <message>
        <source>View to show in a PNG, or initial view of an .ember file (default: flame)</source>
        <translation>PNG 显示的视图，或 .ember 文件的初始视图（默认：flame）</translation>
    </message>
    <message>
        <source>The file contains the whole recording. The GUI will open it with this filter applied.</source>
        <translation>文件包含完整的性能数据，在图形界面中打开时会应用此筛选条件。</translation>
    </message>
    <message>
        <source>Output format (default: inferred from the output file’s extension)</source>
        <translation>输出格式（默认：根据输出文件的扩展名判断）</translation>
    </message>
    <message>
        <source>Specify an output format, such as “--format folded” or “--format svg”.</source>
        <translation>请指定输出格式，例如“--format folded”或“--format svg”。</translation>
    </message>
    <message>
        <source>Code can be embedded only in an .ember file.</source>
        <translation>只有 .ember 文件可以嵌入代码。</translation>
    </message>
    <message>
        <source>A flame chart is always top-down: remove “--bottom-up” or “--order time”.</source>
        <translation>火焰时序图只能自顶向下显示：请去掉“--bottom-up”或“--order time”。</translation>
    </message>
    <message>
        <source>“--chart-tid” requires “--order time”.</source>
        <translation>“--chart-tid”需要与“--order time”一起使用。</translation>
    </message>
    <message>
        <source>Use “--time” to zoom a flame chart.</source>
        <translation>火焰时序图请用“--time”缩放。</translation>
    </message>
    <message>
        <source>Cannot sort by time: the samples have no timestamps.</source>
        <translation>无法按时间排序：样本没有时间戳。</translation>
    </message>
    <message>
        <source>No ratio can be computed from this recording’s events. Record an event group, for example with “%1”.</source>
        <translation>无法根据此性能数据中的事件计算比率。请采集事件组，例如“%1”。</translation>
    </message>
    <message>
        <source>Save a recording, or export it as an image or for another tool</source>
        <translation>保存性能数据，或导出为图片及其他工具的格式</translation>
    </message>
    <message>
        <source>Show a summary of a recording and any problems with it</source>
        <translation>显示性能数据的概况及存在的问题</translation>
    </message>
    <message>
        <source>Output .ember file, or - for standard output</source>
        <translation>输出的 .ember 文件，- 表示标准输出</translation>
    </message>
    <message>
        <source>Specify the recordings to merge, and the output file with “-o”.</source>
        <translation>请指定要合并的性能数据，并用“-o”指定输出文件。</translation>
    </message>
    <message>
        <source>“merge” writes only .ember files. Use “export” to convert the result to other formats.</source>
        <translation>“merge”只能输出 .ember 文件，可再用“export”转换为其他格式。</translation>
    </message>
    <message>
        <source>Merge several recordings into one</source>
        <translation>将多份性能数据合并为一份</translation>
    </message>
    <message>
        <source>Saved. To open it, run: %1</source>
        <translation>已保存。查看请运行：%1</translation>
    </message>
    <message>
        <source>Specify a program to record, or use -p PID or -a.</source>
        <translation>请指定要采集的程序，或使用 -p PID 或 -a。</translation>
    </message>
    <message>
        <source>-D -1 starts paused, with no way to enable recording. Add “--control fifo:PATH”.</source>
        <translation>-D -1 会以暂停状态启动，之后无法开启采集。请加上“--control fifo:PATH”。</translation>
    </message>
    <message>
        <source>Recorded %1 with %2. To open it, run: %3</source>
        <translation>已采集 %1（采集器：%2）。查看请运行：%3</translation>
    </message>
    <message>
        <source>Emberscope’s built-in recorder</source>
        <translation>Emberscope 内置采集器</translation>
    </message>
    <message>
        <source>Start recording after MS milliseconds; -1 starts paused</source>
        <translation>延迟指定毫秒数后开始采集；-1 表示以暂停状态启动</translation>
    </message>
    <message>
        <source>Read the commands enable, disable, snapshot and stop from this FIFO, one per line</source>
        <translation>从指定 FIFO 读取 enable、disable、snapshot 和 stop 命令，每行一条</translation>
    </message>
    <message>
        <source>Keep only the last SECONDS; SIGUSR2 saves a snapshot while recording</source>
        <translation>只保留最近 SECONDS 秒的数据；采集期间发送 SIGUSR2 可保存快照</translation>
    </message>
    <message>
        <source>Record context switches (default: on, but off system-wide unless --question is waiting)</source>
        <translation>采集上下文切换（默认开启；全系统采集时，仅在 --question waiting 下默认开启）</translation>
    </message>
    <message>
        <source>Do not record context switches</source>
        <translation>不采集上下文切换</translation>
    </message>
    <message>
        <source>Compression level</source>
        <translation>压缩级别</translation>
    </message>
    <message>
        <source>Clock for sample timestamps (default: mono)</source>
        <translation>样本时间戳使用的时钟（默认：mono）</translation>
    </message>
    <message>
        <source>Output file; an existing file is kept as .old (default: perf.data)</source>
        <translation>输出文件；已有的同名文件会备份为 .old（默认：perf.data）</translation>
    </message>
    <message>
        <source>Start from the settings of the last recording made in the GUI</source>
        <translation>沿用图形界面中上一次采集的设置</translation>
    </message>
    <message>
        <source>Only run the checks and print the closest equivalent perf command</source>
        <translation>只执行检查，并输出最接近的等效 perf 命令</translation>
    </message>
    <message>
        <source>Same as in perf</source>
        <translation>与 perf 相同</translation>
    </message>
    <message>
        <source>Nothing has been recorded in the GUI yet.</source>
        <translation>尚未在图形界面中进行过采集。</translation>
    </message>
    <message>
        <source>--again must come before options that change the settings.</source>
        <translation>--again 必须放在修改设置的选项之前。</translation>
    </message>
    <message>
        <source>Invalid value “%1”: expected fifo:CTL or fifo:CTL,ACK.</source>
        <translation>“%1”无效：格式应为 fifo:CTL 或 fifo:CTL,ACK。</translation>
    </message>
    <message>
        <source>Record a profile of a program, a running process or the whole system</source>
        <translation>采集程序、运行中的进程或整个系统的性能数据</translation>
    </message>
    <message>
        <source>The samples have no CPU numbers. Record with “perf record --sample-cpu”.</source>
        <translation>样本中没有 CPU 编号。请用“perf record --sample-cpu”采集。</translation>
    </message>
    <message>
        <source>Only a merged recording can be grouped by source.</source>
        <translation>只有合并后的性能数据才能按来源分组。</translation>
    </message>
    <message>
        <source>Rows below %1% are hidden; “--limit 0” shows all.</source>
        <translation>已隐藏占比低于 %1% 的行，用“--limit 0”可显示全部。</translation>
    </message>
    <message>
        <source>%1: self %2, total %3 (%4). Percentages below are relative to this total.</source>
        <translation>%1：自身 %2，总计 %3（%4）。以下百分比均相对于该总计。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln functions with this name are combined.</source>
        <translation>
            <numerusform>%Ln 个同名函数已合并计算。</numerusform>
        </translation>
    </message>
    <message>
        <source>List the hottest functions, lines, modules or threads</source>
        <translation>列出开销最高的函数、代码行、模块或线程</translation>
    </message>
    <message>
        <source>Hide call stacks</source>
        <translation>不显示调用栈</translation>
    </message>
    <message>
        <source>Show only samples whose thread, event, fields or stack contain all WORDS</source>
        <translation>只显示线程、事件、字段或调用栈中包含全部关键词的样本</translation>
    </message>
    <message>
        <source>Show timestamps with nanosecond precision</source>
        <translation>时间戳精确到纳秒</translation>
    </message>
    <message>
        <source>Event to show (default: all recorded events)</source>
        <translation>要显示的事件（默认：采集的所有事件）</translation>
    </message>
    <message>
        <source>Print each sample with its fields and call stack, like perf script</source>
        <translation>逐个输出样本及其字段和调用栈，类似 perf script</translation>
    </message>
    <message>
        <source>--input and --example read existing counts, and cannot be combined with a target or counting options.</source>
        <translation>--input 和 --example 用于读取已有的计数，不能与计数目标或计数选项同时使用。</translation>
    </message>
    <message>
        <source>Specify a program to count, or use -p PID, -a or --input FILE.</source>
        <translation>请指定要计数的程序，或使用 -p PID、-a 或 --input FILE。</translation>
    </message>
    <message>
        <source>Event to count; repeatable (default: time, context switches, page faults, cycles, instructions and branches)</source>
        <translation>计数事件；可多次指定（默认：时间、上下文切换、缺页、周期、指令和分支）</translation>
    </message>
    <message>
        <source>Also count cache events; -dd and -ddd add more</source>
        <translation>同时对缓存事件计数；-dd 和 -ddd 会加入更多事件</translation>
    </message>
    <message>
        <source>perf metrics or metric groups to measure</source>
        <translation>要测量的 perf 指标或指标组</translation>
    </message>
    <message>
        <source>Run a top-down analysis of CPU time</source>
        <translation>对 CPU 时间进行 Top-down 分析</translation>
    </message>
    <message>
        <source>Number of top-down levels to count in one run</source>
        <translation>单次运行中计数的 Top-down 层数</translation>
    </message>
    <message>
        <source>Drill down to the bottleneck with one run per level (auto), or count the children of NODE</source>
        <translation>每层运行一次，逐层深入直至瓶颈（auto），或对 NODE 的子节点计数</translation>
    </message>
    <message>
        <source>Show counts per CPU</source>
        <translation>按 CPU 分别显示计数</translation>
    </message>
    <message>
        <source>Aggregate counts per core</source>
        <translation>按核心汇总计数</translation>
    </message>
    <message>
        <source>Aggregate counts per die</source>
        <translation>按 die 汇总计数</translation>
    </message>
    <message>
        <source>Aggregate counts per socket</source>
        <translation>按 CPU 插槽汇总计数</translation>
    </message>
    <message>
        <source>Aggregate counts per NUMA node</source>
        <translation>按 NUMA 节点汇总计数</translation>
    </message>
    <message>
        <source>Aggregate counts per thread</source>
        <translation>按线程汇总计数</translation>
    </message>
    <message>
        <source>Also count system-wide, alongside the program or process</source>
        <translation>除程序或进程外，同时进行全系统计数</translation>
    </message>
    <message>
        <source>Accepted for perf compatibility; digits are always grouped and counts always shown</source>
        <translation>仅为兼容 perf；始终使用千位分隔符并显示计数</translation>
    </message>
    <message>
        <source>Read the counters every MS milliseconds</source>
        <translation>每隔 MS 毫秒读取一次计数器</translation>
    </message>
    <message>
        <source>Read the counters every N occurrences of the first event</source>
        <translation>第一个事件每发生 N 次，读取一次计数器</translation>
    </message>
    <message>
        <source>Start counting after MS milliseconds</source>
        <translation>延迟指定毫秒数后开始计数</translation>
    </message>
    <message>
        <source>The perf option %1 is not supported.</source>
        <translation>不支持 perf 的 %1 选项。</translation>
    </message>
    <message>
        <source>Stop counting after SECONDS; a launched program is terminated</source>
        <translation>计数指定秒数后停止，并终止所启动的程序</translation>
    </message>
    <message>
        <source>Only run the checks and print the perf command</source>
        <translation>只执行检查，并输出 perf 命令</translation>
    </message>
    <message>
        <source>Read perf stat output, in any format, instead of counting</source>
        <translation>读取已有的 perf stat 输出（任意格式），不进行计数</translation>
    </message>
    <message>
        <source>CPU family of the input counts, if it cannot be detected</source>
        <translation>输入计数所属的 CPU 系列（无法自动识别时使用）</translation>
    </message>
    <message>
        <source>Count events and run a top-down analysis, or read perf stat output</source>
        <translation>对事件计数并进行 Top-down 分析，或读取 perf stat 的输出</translation>
    </message>
    <message>
        <source>Refresh interval (default: 1)</source>
        <translation>刷新间隔（默认：1）</translation>
    </message>
    <message>
        <source>Show samples from the last SECONDS (default: 10)</source>
        <translation>显示最近 SECONDS 秒内的样本（默认：10）</translation>
    </message>
    <message>
        <source>Save the samples last shown as a recording</source>
        <translation>将最后显示的样本保存为性能数据文件</translation>
    </message>
    <message>
        <source>Show the hottest functions of a process or the whole system, live</source>
        <translation>实时查看进程或整个系统中最热的函数</translation>
    </message>
    <message>
        <source>Invalid value “%1”: expected a thread ID and a time in seconds, such as 4021,1.25.</source>
        <translation>“%1”无效：应为线程 ID 和以秒为单位的时间，例如 4021,1.25。</translation>
    </message>
    <message>
        <source>The recording has no state for thread %1 at that time.</source>
        <translation>性能数据中没有线程 %1 在该时刻的状态。</translation>
    </message>
    <message>
        <source>Show only these tables, comma-separated (default: all; thread for CSV)</source>
        <translation>只显示指定的表，以逗号分隔（默认：全部；CSV 为 thread）</translation>
    </message>
    <message>
        <source>Sort rows by the column with this JSON key, such as longest_ns</source>
        <translation>按指定列排序，列用 JSON 键名表示，如 longest_ns</translation>
    </message>
    <message>
        <source>Show only this thread’s state at this time, and its chain of wakers</source>
        <translation>只显示指定线程在该时刻的状态及其唤醒链</translation>
    </message>
    <message>
        <source>CSV output can contain only one table. Select one with “--by”.</source>
        <translation>CSV 只能输出一个表，请用“--by”指定。</translation>
    </message>
    <message>
        <source>“--reverse” requires “--order”.</source>
        <translation>“--reverse”需要与“--order”一起使用。</translation>
    </message>
    <message>
        <source>Average concurrency: %1</source>
        <translation>平均并发度：%1</translation>
    </message>
    <message>
        <source>Write the results to FILE</source>
        <translation>将结果写入指定文件</translation>
    </message>
    <message>
        <source>Compare with a baseline run, saved as JSON or as perf stat output</source>
        <translation>与基线比较；基线可以是保存的 JSON 或 perf stat 的输出</translation>
    </message>
    <message>
        <source>Include only this time range, in seconds from the first sample</source>
        <translation>只统计指定时间范围（单位为秒，从第一个样本算起）</translation>
    </message>
    <message>
        <source>Include only these processes</source>
        <translation>只统计指定进程</translation>
    </message>
    <message>
        <source>Include only these threads</source>
        <translation>只统计指定线程</translation>
    </message>
    <message>
        <source>Include only threads with this name</source>
        <translation>只统计指定名称的线程</translation>
    </message>
    <message>
        <source>Include only these CPUs</source>
        <translation>只统计指定 CPU</translation>
    </message>
    <message>
        <source>Include only samples taken in this module</source>
        <translation>只统计落在指定模块中的样本</translation>
    </message>
    <message>
        <source>Include only this source of a merged recording</source>
        <translation>只统计合并数据中的指定来源</translation>
    </message>
    <message>
        <source>Exclude this source of a merged recording</source>
        <translation>排除合并数据中的指定来源</translation>
    </message>
    <message>
        <source>Exclude these processes</source>
        <translation>排除指定进程</translation>
    </message>
    <message>
        <source>Exclude these threads</source>
        <translation>排除指定线程</translation>
    </message>
    <message>
        <source>Exclude threads with this name</source>
        <translation>排除指定名称的线程</translation>
    </message>
    <message>
        <source>Exclude these CPUs</source>
        <translation>排除指定 CPU</translation>
    </message>
    <message>
        <source>Exclude samples taken in this module</source>
        <translation>排除落在指定模块中的样本</translation>
    </message>
    <message>
        <source>Keep only stacks containing a function that matches REGEX</source>
        <translation>只保留包含匹配函数的调用栈</translation>
    </message>
    <message>
        <source>Exclude stacks containing a function that matches REGEX</source>
        <translation>排除包含匹配函数的调用栈</translation>
    </message>
    <message>
        <source>Keep only this function and its callees</source>
        <translation>只保留指定函数及其被调用者</translation>
    </message>
    <message>
        <source>Keep only the subtree at this call path from the root</source>
        <translation>只保留指定调用路径（从根开始）下的子树</translation>
    </message>
    <message>
        <source>Exclude stacks containing this function</source>
        <translation>排除包含指定函数的调用栈</translation>
    </message>
    <message>
        <source>Merge this function’s self cost into its callers</source>
        <translation>将指定函数的自身开销并入其调用者</translation>
    </message>
    <message>
        <source>Collapse all callees into this function’s self cost</source>
        <translation>折叠指定函数，将所有被调用者的开销计入其自身</translation>
    </message>
    <message>
        <source>Collapse this function’s recursion to one frame per stack</source>
        <translation>折叠指定函数的递归，使其在每个调用栈中只出现一次</translation>
    </message>
    <message>
        <source>Collapse this module’s frames to its entry points</source>
        <translation>折叠指定模块的栈帧，只保留入口函数</translation>
    </message>
    <message>
        <source>Attribute kernel cost to the calling code</source>
        <translation>将内核开销计入调用它的代码</translation>
    </message>
    <message>
        <source>Attribute library and kernel cost to the callers in your code</source>
        <translation>将库和内核的开销计入您代码中的调用者</translation>
    </message>
    <message>
        <source>Like --my-code, and treat this source file, module or directory as your code</source>
        <translation>同 --my-code，并将指定的源文件、模块或目录视为您的代码</translation>
    </message>
    <message>
        <source>Like --my-code, but do not treat this source file, module or directory as your code</source>
        <translation>同 --my-code，但不将指定的源文件、模块或目录视为您的代码</translation>
    </message>
    <message>
        <source>The perf command “%1” is not supported. Try “%2”.</source>
        <translation>不支持 perf 的“%1”命令。可尝试“%2”。</translation>
    </message>
    <message>
        <source>The perf command “%1” is not supported.</source>
        <translation>不支持 perf 的“%1”命令。</translation>
    </message>
    <message>
        <source>Unknown command “%1”.</source>
        <translation>未知命令“%1”。</translation>
    </message>
    <message>
        <source>Invalid field name “%1”.</source>
        <translation>字段名“%1”无效。</translation>
    </message>
    <message>
        <source>Use this tracepoint field as the sample weight</source>
        <translation>以跟踪点的指定字段作为样本权重</translation>
    </message>
    <message>
        <source>Group by this tracepoint field: its value becomes the leaf frame of each stack</source>
        <translation>按跟踪点的指定字段分组：字段值作为每个调用栈的末端栈帧</translation>
    </message>
    <message>
        <source>Only tracepoints have fields. Record a tracepoint, for example with “%1”.</source>
        <translation>只有跟踪点才有字段。请采集跟踪点，例如“%1”。</translation>
    </message>
    <message>
        <source>Choose fields from a single tracepoint. Fields marked * can be used only for grouping:</source>
        <translation>请从同一个跟踪点中选择字段。带 * 的字段只能用于分组：</translation>
    </message>
    <message>
        <source>The recording has no event “%1”. Specify one of these by name or index:</source>
        <translation>性能数据中没有事件“%1”。请用名称或序号指定下列事件之一：</translation>
    </message>
    <message>
        <source>“%1” matches several events. Specify one of these by name or index:</source>
        <translation>有多个事件与“%1”匹配。请用名称或序号指定下列事件之一：</translation>
    </message>
    <message>
        <source>Recording to read, or - for standard input (default: perf.data)</source>
        <translation>性能数据文件，- 表示标准输入（默认：perf.data）</translation>
    </message>
    <message>
        <source>Event to show (default: the first with samples, summed over all core types)</source>
        <translation>要显示的事件（默认：第一个有样本的事件，各类核心合并计算）</translation>
    </message>
    <message>
        <source>Like --no-inline, but keep recovered callers, as the GUI does</source>
        <translation>同 --no-inline，但保留已恢复的调用者，与图形界面一致</translation>
    </message>
    <message>
        <source>Number of threads for loading the recording (default: one per CPU)</source>
        <translation>加载性能数据使用的线程数（默认：每个 CPU 一个）</translation>
    </message>
    <message>
        <source>Use --mine and --not-mine only to define your code, without hiding other code</source>
        <translation>--mine 和 --not-mine 仅用于界定您的代码，不隐藏其他代码</translation>
    </message>
    <message>
        <source>Exclude threads that ran for less than 0.1% of their lifetime</source>
        <translation>排除运行时间不足其生存期 0.1% 的线程</translation>
    </message>
    <message>
        <source>Specify only one recording, not both %1 and %2.</source>
        <translation>只能指定一个性能数据文件，不能同时指定 %1 和 %2。</translation>
    </message>
    <message>
        <source>Standard input is a terminal. Pipe in a recording, or specify a file.</source>
        <translation>标准输入是终端。请通过管道传入性能数据，或指定文件。</translation>
    </message>
    <message>
        <source>--hide-idle requires scheduler data. Record with “--question waiting”.</source>
        <translation>--hide-idle 需要调度器数据。请用“--question waiting”采集。</translation>
    </message>
    <message>
        <source>No samples match the filter. “report --by thread” lists the processes and threads.</source>
        <translation>没有符合筛选条件的样本。用“report --by thread”可列出进程和线程。</translation>
    </message>
    <message>
        <source>Maximum number of rows; 0 shows all (default for tables: %1 in text output, otherwise all)</source>
        <translation>最多显示的行数，0 表示全部（表格默认：文本输出为 %1，其他格式为全部）</translation>
    </message>
    <message>
        <source>Also show the self cost for every other event</source>
        <translation>同时列出其他各事件的自身开销</translation>
    </message>
    <message>
        <source>Sort rows by self (default), total, name, detail, self:EVENT or a ratio</source>
        <translation>排序依据：self（默认）、total、name、detail、self:EVENT 或某个比率</translation>
    </message>
    <message>
        <source>Accepted for perf compatibility; both are already the default</source>
        <translation>仅为兼容 perf，两者均为默认行为</translation>
    </message>
    <message>
        <source>Like --by, with perf’s sort keys: sym, dso, comm, pid, cpu, srcfile or srcline</source>
        <translation>同 --by，但使用 perf 的排序键：sym、dso、comm、pid、cpu、srcfile 或 srcline</translation>
    </message>
    <message>
        <source>List branches, as in perf</source>
        <translation>列出分支，与 perf 相同</translation>
    </message>
    <message>
        <source>Print the call tree, as in perf; bottom-up with --no-children or “-g callee”</source>
        <translation>输出调用树，与 perf 相同；配合 --no-children 或“-g callee”时为自底向上</translation>
    </message>
    <message>
        <source>Print the top-down call tree, as in perf</source>
        <translation>输出自顶向下的调用树，与 perf 相同</translation>
    </message>
    <message>
        <source>List the callers of this function</source>
        <translation>列出指定函数的调用者</translation>
    </message>
    <message>
        <source>List the callees of this function</source>
        <translation>列出指定函数的被调用者</translation>
    </message>
    <message>
        <source>Specify only one of --tree, --callers and --callees.</source>
        <translation>--tree、--callers 和 --callees 只能指定一个。</translation>
    </message>
    <message>
        <source>--by, --all-events and -n apply only to tables, not to --tree, --callers or --callees.</source>
        <translation>--by、--all-events 和 -n 只适用于表格，不能与 --tree、--callers 或 --callees 同时使用。</translation>
    </message>
    <message>
        <source>--all-events does not apply to lines or branches. Use “annotate” to see a function’s lines for all events.</source>
        <translation>--all-events 不适用于代码行或分支。用“annotate”可查看函数各行在所有事件上的开销。</translation>
    </message>
    <message>
        <source>Embed the source lines and instructions of sampled functions in the .ember file</source>
        <translation>将采样到的函数的源码行和指令嵌入 .ember 文件</translation>
    </message>
    <message>
        <source>Like --with-code, but exclude libraries and the kernel</source>
        <translation>同 --with-code，但不包括库和内核</translation>
    </message>
    <message>
        <source>Output format (default: text)</source>
        <translation>输出格式（默认：text）</translation>
    </message>
    <message>
        <source>Maximum number of rows per table; 0 shows all (default for text output: %1)</source>
        <translation>每个表最多显示的行数，0 表示全部（文本输出默认：%1）</translation>
    </message>
    <message>
        <source>Resolving symbols… %1%</source>
        <translation>正在解析符号… %1%</translation>
    </message>
    <message>
        <source>Cannot write a binary format to a terminal. Specify an output file with “-o”.</source>
        <translation>无法向终端输出二进制格式。请用“-o”指定输出文件。</translation>
    </message>
    <message>
        <source>List or highlight only functions whose name contains TEXT (case-insensitive)</source>
        <translation>只列出或高亮名称中包含指定文本的函数（不区分大小写）</translation>
    </message>
    <message>
        <source>Like --search, but with a regular expression</source>
        <translation>同 --search，但使用正则表达式</translation>
    </message>
    <message>
        <source>Draw the SVG as an icicle graph, with the root at the top</source>
        <translation>将 SVG 绘制为冰柱图（根在顶部）</translation>
    </message>
    <message>
        <source>Zoom the SVG to the frame at this call path from the root</source>
        <translation>将 SVG 放大到指定调用路径（从根开始）上的栈帧</translation>
    </message>
    <message>
        <source>Draw only this horizontal range of the zoomed SVG, in percent</source>
        <translation>只绘制缩放后 SVG 的指定水平范围，以百分比表示</translation>
    </message>
    <message>
        <source>Invalid value “%1”: expected a number from 0 to 100.</source>
        <translation>“%1”无效：应为 0 到 100 之间的数。</translation>
    </message>
    <message>
        <source>Baseline recording to compare with</source>
        <translation>用作比较基线的性能数据文件</translation>
    </message>
    <message>
        <source>Initial view: %1</source>
        <translation>启动时显示的视图：%1</translation>
    </message>
    <message>
        <source>Save an image of the view and exit; needs no display; - is standard output</source>
        <translation>将视图保存为图片后退出，无需图形环境；- 表示标准输出</translation>
    </message>
    <message>
        <source>Profile programs and see where they spend their time</source>
        <translation>采集程序的性能数据，分析时间花在何处</translation>
    </message>
    <message>
        <source>Specify a recording to open.</source>
        <translation>请指定要打开的性能数据文件。</translation>
    </message>
    <message>
        <source>Cannot start the GUI: no display is available. emberscope-cli works without a display.</source>
        <translation>无法启动图形界面：没有可用的图形环境。可改用无需图形环境的 emberscope-cli。</translation>
    </message>
    <message>
        <source>Language of human-readable text (default: the system language)</source>
        <translation>显示语言（默认：跟随系统）</translation>
    </message>
    <message>
        <source>Invalid value “%1”: expected an integer from %2 to %3.</source>
        <translation>“%1”无效：应为 %2 到 %3 之间的整数。</translation>
    </message>
    <message>
        <source>No such file or directory: %1</source>
        <translation>文件或目录不存在：%1</translation>
    </message>
    <message>
        <source>Copy of the profiled machine’s root directory</source>
        <translation>被采集机器的根目录副本</translation>
    </message>
    <message>
        <source>Search DIR for programs, libraries and debug files; repeatable</source>
        <translation>在指定目录中查找程序、库和调试文件；可多次指定</translation>
    </message>
    <message>
        <source>Copy of the profiled machine’s /proc/kallsyms</source>
        <translation>被采集机器的 /proc/kallsyms 副本</translation>
    </message>
    <message>
        <source>Download missing files from the servers in DEBUGINFOD_URLS</source>
        <translation>从 DEBUGINFOD_URLS 指定的服务器下载缺失的文件</translation>
    </message>
    <message>
        <source>Map the build-time source path prefix FROM to TO; repeatable</source>
        <translation>将编译时的源码路径前缀 FROM 映射为 TO；可多次指定</translation>
    </message>
    <message>
        <source>The perf option %1 is not supported. Try “%2”.</source>
        <translation>不支持 perf 的 %1 选项。可尝试“%2”。</translation>
    </message>
    <message>
        <source>Unknown option %1.</source>
        <translation>未知选项 %1。</translation>
    </message>
    <message>
        <source>Missing or unexpected value for option %1.</source>
        <translation>选项 %1 缺少参数值，或带有多余的参数值。</translation>
    </message>
    <message>
        <source>Top-down analysis</source>
        <translation>Top-down 分析</translation>
    </message>
    <message>
        <source>%1 in %2 accounts for %3 of the cost.</source>
        <translation>%2 中的 %1 占总开销的 %3。</translation>
    </message>
    <message>
        <source>Group rows by: function (default), template, module or file</source>
        <translation>分组方式：function（默认）、template、module 或 file</translation>
    </message>
    <message>
        <source>Record without “--all-user” and the modifier “u”.</source>
        <translation>采集时请去掉“--all-user”和修饰符“u”。</translation>
    </message>
    <message>
        <source>The holder is unknown: it did not release the lock in this time range, or was not sampled.</source>
        <translation>无法确定持有者：它在此时间范围内没有释放锁，或没有被采样到。</translation>
    </message>
    <message>
        <source>%1 slept for %2 at %3, far longer than usual. It may have been idle.</source>
        <translation>%1 在 %3 处睡眠了 %2，远长于平时，也可能只是空闲。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln byte(s)</source>
        <translation>
            <numerusform>%Ln 字节</numerusform>
        </translation>
    </message>
    <message>
        <source>Repeated runs need a program to launch, or a duration.</source>
        <translation>多次运行需要指定要启动的程序或采集时长。</translation>
    </message>
    <message>
        <source>Repeated runs cannot start paused, or keep only their last seconds.</source>
        <translation>多次运行不能以暂停状态开始，也不能只保留最后几秒。</translation>
    </message>
    <message>
        <source>Repeated runs cannot be recorded through pkexec, which would ask for the password each time.</source>
        <translation>多次运行不能通过 pkexec 采集，因为每次都会要求输入密码。</translation>
    </message>
    <message>
        <source>Warming up…</source>
        <translation>正在预热…</translation>
    </message>
    <message>
        <source>Run %1 of at most %2…</source>
        <translation>第 %1 次运行，最多 %2 次…</translation>
    </message>
    <message>
        <source>Run %1 of %2…</source>
        <translation>第 %1 次运行，共 %2 次…</translation>
    </message>
    <message>
        <source>Recording was stopped before the first run had ended.</source>
        <translation>第一次运行尚未结束，采集就已停止。</translation>
    </message>
    <message>
        <source>99% interval</source>
        <translation>99% 置信区间</translation>
    </message>
    <message>
        <source>No function changed by more than the runs vary.</source>
        <translation>没有函数的变化超出各次运行之间的波动。</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>Costs are means per run. Changes marked ≈ are within the variation between runs.</source>
        <translation>开销为每次运行的平均值。标有 ≈ 的变化未超出各次运行之间的波动。</translation>
    </message>
    <message>
        <source>Both sides ran the same binaries with the same arguments, so any difference comes from the machine, an input or a script.</source>
        <translation>两侧运行的二进制文件和参数完全相同，因此差异只可能来自机器、输入或脚本。</translation>
    </message>
    <message>
        <source>Threads that were ready to run waited for a CPU %1 of the time before, and %2 after. A busy machine makes times vary.</source>
        <translation>就绪线程等待 CPU 的时间占比：之前为 %1，之后为 %2。机器繁忙会使时间产生波动。</translation>
    </message>
    <message>
        <source>All functions changed by about the same factor, as they do on a faster or slower machine, or with another amount of input.</source>
        <translation>所有函数的变化比例大致相同，这通常是机器变快、变慢或输入量不同造成的。</translation>
    </message>
    <message>
        <source>Elapsed time grew by %1, which this event does not explain. Compare wall time to see where the runs wait.</source>
        <translation>运行时长增加了 %1，当前事件无法解释这一变化。请比较实际时间，查看程序在哪里等待。</translation>
    </message>
    <message>
        <source>Cannot compare a time range of repeated runs. Focus on a function instead.</source>
        <translation>多次运行的记录无法按时间范围比较。请改为聚焦某个函数。</translation>
    </message>
    <message>
        <source>Source before</source>
        <translation>之前的源代码</translation>
    </message>
    <message>
        <source>Source after</source>
        <translation>之后的源代码</translation>
    </message>
    <message>
        <source>This function has no samples with line information. Build the program with -g.</source>
        <translation>此函数没有带行号信息的样本。请用 -g 编译程序。</translation>
    </message>
    <message>
        <source>In other files or without a line: %1 → %2.</source>
        <translation>位于其他文件或没有行号的部分：%1 → %2。</translation>
    </message>
    <message>
        <source>The baseline’s source, %1, was not found.</source>
        <translation>找不到基线的源文件 %1。</translation>
    </message>
    <message>
        <source>The new run’s source, %1, was not found.</source>
        <translation>找不到新一次运行的源文件 %1。</translation>
    </message>
    <message>
        <source>The baseline’s source has changed since it was built and no copy was kept, so its costs may be on the wrong lines.</source>
        <translation>基线的源代码在构建后被修改过，且没有保留副本，因此其开销可能对不上行。</translation>
    </message>
    <message>
        <source>The new run’s source has changed since it was built and no copy was kept, so its costs may be on the wrong lines.</source>
        <translation>新一次运行的源代码在构建后被修改过，且没有保留副本，因此其开销可能对不上行。</translation>
    </message>
    <message>
        <source>Differential flame graph</source>
        <translation>差分火焰图</translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s) of each, in turns</source>
        <translation>
            <numerusform>交替运行，各 %Ln 次</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s) of each</source>
        <translation>
            <numerusform>各运行 %Ln 次</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s) before</source>
        <translation>
            <numerusform>之前运行 %Ln 次</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s) after</source>
        <translation>
            <numerusform>之后运行 %Ln 次</numerusform>
        </translation>
    </message>
    <message>
        <source>Regression</source>
        <translation>性能回退</translation>
    </message>
    <message>
        <source>Improvement</source>
        <translation>性能提升</translation>
    </message>
    <message>
        <source>Unchanged within ±%1%</source>
        <translation>变化在 ±%1% 以内</translation>
    </message>
    <message>
        <source>Inconclusive</source>
        <translation>无法判定</translation>
    </message>
    <message>
        <source>the functions’ shares changed by %1; %2.</source>
        <translation>各函数占比的变化为 %1；%2。</translation>
    </message>
    <message>
        <source>%1; %2.</source>
        <translation>%1；%2。</translation>
    </message>
    <message>
        <source>%1 (99% interval: %2); %3.</source>
        <extracomment>+10% (99% interval: +7.1% to +13%); 21 runs of each, in turns.</extracomment>
        <translation>%1（99% 置信区间：%2）；%3。</translation>
    </message>
    <message>
        <source>The verdict is that of the functions that grew, by %1 of the total.</source>
        <translation>此结论依据的是开销增加的函数，其增量为总开销的 %1。</translation>
    </message>
    <message>
        <source>The machine alone may have caused this change.</source>
        <translation>这一变化可能完全由机器的状态造成。</translation>
    </message>
    <message>
        <source>The runs were not made in turns, so a change in the machine between the two sides is not covered.</source>
        <translation>两侧不是交替运行的，因此未计入其间机器状态的变化。</translation>
    </message>
    <message numerus="yes">
        <source>About %Ln run(s) of each would narrow the interval to ±%1%; a quieter machine needs fewer.</source>
        <translation>
            <numerusform>各运行约 %Ln 次可将区间缩小到 ±%1%；机器越空闲，所需次数越少。</numerusform>
        </translation>
    </message>
    <message>
        <source>the header of the repeated runs is corrupt</source>
        <translation>多次运行记录的文件头已损坏</translation>
    </message>
    <message>
        <source>the runs were recorded by a newer Emberscope; upgrade to open them</source>
        <translation>这些运行由更新版本的 Emberscope 采集，请升级后再打开</translation>
    </message>
    <message>
        <source>it has more than the limit of %L1 runs</source>
        <translation>其中的运行次数超过了 %L1 次的上限</translation>
    </message>
    <message>
        <source>it ends before the first of its repeated runs</source>
        <translation>文件在第一次运行的数据之前就结束了</translation>
    </message>
    <message>
        <source>There is no run %1. “emberscope-cli runs” lists the runs.</source>
        <translation>没有运行记录 %1。可用“emberscope-cli runs”列出所有运行记录。</translation>
    </message>
    <message>
        <source>Cannot delete %1: %2</source>
        <translation>无法删除 %1：%2</translation>
    </message>
    <message>
        <source>The runs take %1, which is more than %2. Delete those that you no longer need.</source>
        <translation>运行记录占用 %1，已超过 %2。请删除不再需要的记录。</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Recorded</source>
        <translation>采集时间</translation>
    </message>
    <message>
        <source>baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Commit</source>
        <translation>提交</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>提示</translation>
    </message>
    <message numerus="yes">
        <source>%Ln recorded run(s), %1</source>
        <translation>
            <numerusform>%Ln 条运行记录，共 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Largest change</source>
        <translation>最大变化</translation>
    </message>
    <message>
        <source>Show the function that changed most</source>
        <translation>显示变化最大的函数</translation>
    </message>
    <message>
        <source>Previous change</source>
        <translation>上一处变化</translation>
    </message>
    <message>
        <source>Next change</source>
        <translation>下一处变化</translation>
    </message>
    <message>
        <source>Run once</source>
        <translation>只运行一次</translation>
    </message>
    <message>
        <source>No warm-up</source>
        <translation>不预热</translation>
    </message>
    <message>
        <source>Runs: </source>
        <translation>运行次数：</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>With several runs, a comparison sees how much they vary.</source>
        <translation>多次运行后，比较时就能计入运行之间的波动。</translation>
    </message>
    <message>
        <source>Warm-up runs: </source>
        <translation>预热次数：</translation>
    </message>
    <message>
        <source>Warm-up runs</source>
        <translation>预热次数</translation>
    </message>
    <message>
        <source>Recor&amp;ded Runs</source>
        <translation>运行记录(&amp;D)</translation>
    </message>
    <message>
        <source>Also write a short summary in Markdown, for a pull request</source>
        <translation>另外写出一份简短的 Markdown 摘要，可用于拉取请求</translation>
    </message>
    <message>
        <source>Show the source before and after of the function that changed most</source>
        <translation>显示变化最大的函数修改前后的源代码</translation>
    </message>
    <message>
        <source>Show the source before and after of this function</source>
        <translation>显示此函数修改前后的源代码</translation>
    </message>
    <message>
        <source>--summary needs another file than the output. For only the summary, use “--format markdown”.</source>
        <translation>--summary 不能与输出使用同一个文件。如果只需要摘要，请使用“--format markdown”。</translation>
    </message>
    <message>
        <source>Inconclusive: the gate passes, but these runs cannot tell whether the cost changed by more than %1%.</source>
        <translation>无法判定：检查已通过，但凭这些运行无法确定开销的变化是否超过 %1%。</translation>
    </message>
    <message>
        <source>Record N runs into one file, so that a comparison sees how much they vary</source>
        <translation>将 N 次运行记录到同一个文件，使比较能计入运行之间的波动</translation>
    </message>
    <message>
        <source>Keep the run in the history that the GUI and “runs” list</source>
        <translation>将本次运行存入历史记录，可在图形界面或用“runs”查看</translation>
    </message>
    <message>
        <source>Make RUN the baseline for its program</source>
        <translation>将 RUN 设为该程序的基线</translation>
    </message>
    <message>
        <source>Stop using RUN as the baseline</source>
        <translation>不再将 RUN 用作基线</translation>
    </message>
    <message>
        <source>Set the note of each RUN</source>
        <translation>设置各个 RUN 的备注</translation>
    </message>
    <message>
        <source>Permanently delete each RUN</source>
        <translation>永久删除指定的各个 RUN</translation>
    </message>
    <message>
        <source>Also list the total cost of this function in each run</source>
        <translation>同时列出此函数在每次运行中的总开销</translation>
    </message>
    <message>
        <source>Specify runs, such as @1, together with --pin, --unpin, --note or --delete.</source>
        <translation>运行（如 @1）须与 --pin、--unpin、--note 或 --delete 一起指定。</translation>
    </message>
    <message>
        <source>Only one run can be pinned.</source>
        <translation>只能固定一次运行。</translation>
    </message>
    <message>
        <source>There are no runs yet. The GUI keeps each of its runs, and so does “record --history”.</source>
        <translation>还没有运行记录。图形界面会保留每次运行，“record --history”也会。</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1，位于 %2</translation>
    </message>
    <message>
        <source>List, pin, annotate or delete the recorded runs</source>
        <translation>列出、固定、备注或删除运行记录</translation>
    </message>
    <message>
        <source>“diff --run” records both commands several times, in turns.</source>
        <translation>“diff --run”可以交替地多次采集两条命令。</translation>
    </message>
    <message>
        <source>Only the first run could read the piped input. Save it to a file and use --stdin.</source>
        <translation>管道输入只有第一次运行能读到。请将其保存为文件并使用 --stdin。</translation>
    </message>
    <message>
        <source>Run N times first, and discard those runs (default: %1)</source>
        <translation>先预热运行 N 次，不保留其结果（默认：%1）</translation>
    </message>
    <message>
        <source>With --run, record each command at most N times (default: %1)</source>
        <translation>与 --run 一起使用：每条命令最多采集 N 次（默认：%1）</translation>
    </message>
    <message>
        <source>With --run, stop after SECONDS (default without --repeat: %1)</source>
        <translation>与 --run 一起使用：SECONDS 秒后停止（未指定 --repeat 时默认：%1）</translation>
    </message>
    <message>
        <source>BEFORE and AFTER are commands: record them in turns until the verdict is clear</source>
        <translation>将 BEFORE 和 AFTER 视为命令，交替采集直到结论明确</translation>
    </message>
    <message>
        <source>With --run, the sample rate in Hz</source>
        <translation>与 --run 一起使用：采样频率（Hz）</translation>
    </message>
    <message>
        <source>With --run, go on if a command exits with an error</source>
        <translation>与 --run 一起使用：命令出错退出时仍继续</translation>
    </message>
    <message>
        <source>With --run, keep the runs as before.data and after.data in DIR</source>
        <translation>与 --run 一起使用：将各次运行保存为 DIR 中的 before.data 和 after.data</translation>
    </message>
    <message>
        <source>The options for recording apply only with --run.</source>
        <translation>采集相关的选项只能与 --run 一起使用。</translation>
    </message>
    <message>
        <source>--run needs two commands, each in quotes: the one before, then the one after.</source>
        <translation>--run 需要两条各自加引号的命令：先写修改前的，再写修改后的。</translation>
    </message>
    <message>
        <source>Confidence interval of the change. The 99% holds for all rows together.</source>
        <translation>变化量的置信区间。99% 的置信度对所有行同时成立。</translation>
    </message>
    <message>
        <source>Single runs cannot show how much runs vary, so this covers only sampling noise.</source>
        <translation>单次运行看不出运行之间的波动，因此区间只反映采样噪声。</translation>
    </message>
    <message>
        <source>Repeated runs can settle it.</source>
        <translation>多次运行才能下结论。</translation>
    </message>
    <message>
        <source>--lines and --function cannot be combined with --by, --tree, SVG or Markdown.</source>
        <translation>--lines 和 --function 不能与 --by、--tree、SVG 或 Markdown 同时使用。</translation>
    </message>
    <message numerus="yes">
        <source>sum of %Ln run(s)</source>
        <translation>
            <numerusform>%Ln 次运行的合计</numerusform>
        </translation>
    </message>
    <message>
        <source>Run %1 ended differently from the first, so only the runs before it are kept.</source>
        <translation>第 %1 次运行的退出状态与第一次不同，因此只保留此前的运行。</translation>
    </message>
    <message>
        <source>More runs will hardly settle it. It takes a longer workload, or a quieter machine.</source>
        <translation>增加运行次数也很难下结论，需要更长的工作负载或更空闲的机器。</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>已中断</translation>
    </message>
    <message>
        <source>--repeat sets the number of runs.</source>
        <translation>可用 --repeat 设置运行次数。</translation>
    </message>
    <message>
        <source>Standard input is a pipe. If the program reads it, only the first run gets the data; use --stdin.</source>
        <translation>标准输入是管道。如果程序读取它，只有第一次运行能得到数据；请使用 --stdin。</translation>
    </message>
    <message>
        <source>It belongs to another user. Record as that user, or as root.</source>
        <translation>它属于另一个用户。请以该用户或 root 身份采集。</translation>
    </message>
    <message>
        <source>Cannot open its /tmp: %1</source>
        <translation>无法打开它的 /tmp：%1</translation>
    </message>
    <message>
        <source>Cannot write to its /tmp: %1</source>
        <translation>无法写入它的 /tmp：%1</translation>
    </message>
    <message>
        <source>Its JVM is embedded in another program, which the signal for attaching might end.</source>
        <translation>它的 JVM 嵌入在另一个程序中，用于附加的信号可能终止该程序。</translation>
    </message>
    <message>
        <source>It does not listen for the signal for attaching.</source>
        <translation>它没有监听用于附加的信号。</translation>
    </message>
    <message>
        <source>It is stopped.</source>
        <translation>它已被暂停。</translation>
    </message>
    <message>
        <source>It was started with %1.</source>
        <translation>它启动时使用了 %1。</translation>
    </message>
    <message>
        <source>It has an options file and no performance counters, so it may forbid attaching.</source>
        <translation>它使用了选项文件且没有性能计数器，因此可能禁止附加。</translation>
    </message>
    <message>
        <source>Its socket in /tmp was deleted.</source>
        <translation>它在 /tmp 中的套接字已被删除。</translation>
    </message>
    <message>
        <source>It did not answer.</source>
        <translation>它没有响应。</translation>
    </message>
    <message>
        <source>It answered: %1</source>
        <translation>它的响应是：%1</translation>
    </message>
    <message>
        <source>Java process %1 was already running. In the code that it had compiled by then, time between two calls counts for the line and inlined method of the next call or safepoint.</source>
        <translation>Java 进程 %1 此前已在运行。对于当时已编译的代码，两次调用之间的时间会计入下一次调用或安全点所在的行和内联方法。</translation>
    </message>
    <message>
        <source>A restart with “%1” adds those of every instruction.</source>
        <translation>使用“%1”重新启动，即可得到每条指令的行和内联方法。</translation>
    </message>
    <message>
        <source>Java process %1 did not load the agent, so only its compiled methods have names, without lines, and its stacks need frame pointers. %2</source>
        <translation>Java 进程 %1 未加载代理，因此只有已编译的方法有名称，没有行号，且其调用栈需要帧指针。%2</translation>
    </message>
    <message>
        <source>Cannot ask Java process %1 for the names of its methods. %2</source>
        <translation>无法向 Java 进程 %1 询问其方法的名称。%2</translation>
    </message>
    <message>
        <source>Restart it with “%1”, which adds whole stacks, and every method’s name and lines.</source>
        <translation>请使用“%1”重新启动它，即可得到完整的调用栈以及每个方法的名称和行号。</translation>
    </message>
    <message>
        <source>%1 is not installed.</source>
        <translation>%1 未安装。</translation>
    </message>
    <message>
        <source>Added to the program’s environment, for the symbols of JIT code: %1</source>
        <translation>为获取 JIT 代码的符号，已向程序的环境添加：%1</translation>
    </message>
    <message>
        <source>Added to the program’s arguments, for the symbols of JIT code: %1</source>
        <translation>为获取 JIT 代码的符号，已向程序的参数添加：%1</translation>
    </message>
    <message>
        <source>Cannot compare with this filter: the baseline has no label “%1”.</source>
        <translation>无法在此筛选条件下比较：基线没有标签“%1”。</translation>
    </message>
    <message>
        <source>Packages</source>
        <translation>第三方包</translation>
    </message>
    <message>
        <source>Runtime</source>
        <translation>运行时</translation>
    </message>
    <message>
        <source>JIT code must keep frame pointers. If it does, record with the default call stack method.</source>
        <translation>JIT 代码必须保留帧指针。如果已保留，请使用默认的调用栈方式采集。</translation>
    </message>
    <message>
        <source>Record with Emberscope’s own recorder, on the program’s machine and without “-g” or “--call-graph”.</source>
        <translation>请在程序所在的机器上使用 Emberscope 的内置采集器采集，且不要使用“-g”或“--call-graph”。</translation>
    </message>
    <message>
        <source>Build that code with “-g -fasynchronous-unwind-tables”. If it keeps frame pointers, record with “-g”.</source>
        <translation>请使用“-g -fasynchronous-unwind-tables”构建该代码。如果它保留了帧指针，请使用“-g”采集。</translation>
    </message>
    <message>
        <source>Configure the runtime to write a jitdump file, and record with “-k mono”.</source>
        <translation>请配置运行时写出 jitdump 文件，并使用“-k mono”采集。</translation>
    </message>
    <message>
        <source>%1 of the stacks are missing callers because Go switched stacks, as it does for garbage collection and for C code, and only one stack was copied.</source>
        <translation>%1 的调用栈缺少调用者，因为 Go 切换了栈（垃圾回收和调用 C 代码时会如此），而只复制了一个栈。</translation>
    </message>
    <message>
        <source>%1 of the stacks are missing a caller because Go before 1.21 switches stacks without a frame. The missing frame is shown as “[caller unknown]”.</source>
        <translation>%1 的调用栈缺少一个调用者，因为 1.21 之前的 Go 切换栈时不建立栈帧。缺失的栈帧显示为“[caller unknown]”。</translation>
    </message>
    <message>
        <source>Build the program with Go 1.21 or later.</source>
        <translation>请使用 Go 1.21 或更高版本构建程序。</translation>
    </message>
    <message>
        <source>%1 of the stacks are missing callers where they cross between Go and C code that has no frame pointers.</source>
        <translation>%1 的调用栈在 Go 与没有帧指针的 C 代码交界处缺少调用者。</translation>
    </message>
    <message>
        <source>Build with “CGO_CFLAGS=&apos;-O2 -g -fno-omit-frame-pointer&apos;”, and the C libraries with “-fno-omit-frame-pointer”.</source>
        <translation>请使用“CGO_CFLAGS=&apos;-O2 -g -fno-omit-frame-pointer&apos;”构建，并使用“-fno-omit-frame-pointer”构建 C 库。</translation>
    </message>
    <message>
        <source>%1 of the stacks are missing callers because Go’s runtime left the goroutine’s stack and kept no frame pointer to it, as it does to grow that stack.</source>
        <translation>%1 的调用栈缺少调用者，因为 Go 运行时离开了 goroutine 的栈且未保留指向它的帧指针（扩展该栈时会如此）。</translation>
    </message>
    <message>
        <source>%1 of the stacks are missing callers because they are of virtual threads that had been parked. Java keeps their outer frames on the heap.</source>
        <translation>%1 的调用栈缺少调用者，因为它们属于曾被挂起的虚拟线程。Java 将其外层栈帧保存在堆上。</translation>
    </message>
    <message>
        <source>Self costs are not affected. For whole stacks, run the work on platform threads.</source>
        <translation>自身开销不受影响。如需完整的调用栈，请在平台线程上运行这些工作。</translation>
    </message>
    <message>
        <source>%1 of the stacks lack their Python frames, since the thread had moved on before they could be read. Their cost is under “%2”.</source>
        <translation>%1 的调用栈缺少 Python 栈帧，因为线程在读取之前已继续运行。其开销计入“%2”。</translation>
    </message>
    <message>
        <source>Record as root or on Linux 6.12 or later, and with fewer than 10,000 samples a second.</source>
        <translation>请以 root 身份或在 Linux 6.12 及更高版本上采集，且每秒样本数少于 10,000。</translation>
    </message>
    <message>
        <source>%1 of the stacks have only native frames, since this version or build of Python is not supported: %2.</source>
        <translation>%1 的调用栈只有原生栈帧，因为不支持此版本或此构建的 Python：%2。</translation>
    </message>
    <message>
        <source>Run the program with a 64-bit CPython from 3.%1 to 3.%2.</source>
        <translation>请使用 3.%1 至 3.%2 的 64 位 CPython 运行程序。</translation>
    </message>
    <message>
        <source>%1 of the stacks have no Python frames, since the recorder was not allowed to read the process’s memory.</source>
        <translation>%1 的调用栈没有 Python 栈帧，因为采集器无权读取该进程的内存。</translation>
    </message>
    <message>
        <source>Let Emberscope launch the program, or run Emberscope itself as root.</source>
        <translation>请让 Emberscope 启动该程序，或以 root 身份运行 Emberscope 本身。</translation>
    </message>
    <message>
        <source>%1 of the stacks show Python’s interpreter, but not the Python functions that it ran.</source>
        <translation>%1 的调用栈显示了 Python 解释器，但没有它所运行的 Python 函数。</translation>
    </message>
    <message>
        <source>Record on this machine with Emberscope’s own recorder and the default call stack method, and without “--no-runtimes”.</source>
        <translation>请在本机使用 Emberscope 的内置采集器和默认的调用栈方式采集，且不要使用“--no-runtimes”。</translation>
    </message>
    <message>
        <source>Configure the runtime to write a perf map or a jitdump file.</source>
        <translation>请配置运行时写出 perf map 或 jitdump 文件。</translation>
    </message>
    <message>
        <source>No Python frames</source>
        <translation>没有 Python 栈帧</translation>
    </message>
    <message>
        <source>The profile has no machine code for this function.</source>
        <translation>性能数据中没有此函数的机器码。</translation>
    </message>
    <message>
        <source>The profile has only this function’s name.</source>
        <translation>性能数据中只有此函数的名称。</translation>
    </message>
    <message>
        <source>it has negative weights, as a comparison does; open one of the two original profiles</source>
        <translation>它含有负的权重，像是比较结果；请打开两份原始性能数据之一</translation>
    </message>
    <message>
        <source>it is Firefox Profiler JSON of version %1, but this Emberscope reads versions %2 to %3</source>
        <translation>它是版本 %1 的 Firefox Profiler JSON，而此 Emberscope 读取版本 %2 至 %3</translation>
    </message>
    <message>
        <source>the Firefox Profiler JSON is corrupt: invalid “%1”</source>
        <translation>Firefox Profiler JSON 已损坏：“%1”无效</translation>
    </message>
    <message>
        <source>it has no symbol tables</source>
        <translation>它没有符号表</translation>
    </message>
    <message>
        <source>cannot read its symbols from %1: %2</source>
        <translation>无法从 %1 读取其符号：%2</translation>
    </message>
    <message>
        <source>it is the Firefox Profiler’s binary format (JSLB). Have samply write JSON instead:</source>
        <translation>它是 Firefox Profiler 的二进制格式（JSLB）。请让 samply 改为写出 JSON：</translation>
    </message>
    <message>
        <source>it contains the symbols of a samply profile. Open the profile beside it.</source>
        <translation>它包含的是 samply 性能数据的符号。请打开它旁边的性能数据。</translation>
    </message>
    <message>
        <source>it is JSON, but not a speedscope, Firefox Profiler or .cpuprofile file.</source>
        <translation>它是 JSON，但不是 speedscope、Firefox Profiler 或 .cpuprofile 文件。</translation>
    </message>
    <message>
        <source>the JSON has more values than the limit of %1 million</source>
        <translation>JSON 中值的数量超过了 %1 百万的上限</translation>
    </message>
    <message>
        <source>simpleperf’s list of files is corrupt</source>
        <translation>simpleperf 的文件列表已损坏</translation>
    </message>
    <message>
        <source>Excluding label %1</source>
        <translation>排除标签 %1</translation>
    </message>
    <message>
        <source>Label %1</source>
        <translation>标签 %1</translation>
    </message>
    <message>
        <source>With the interpreter’s frames</source>
        <translation>含解释器的栈帧</translation>
    </message>
    <message>
        <source>The recording has no label “%1”. “report --by label” lists its labels.</source>
        <translation>性能数据中没有标签“%1”。“report --by label”可列出其标签。</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>.NET provides symbols for its JIT code.</source>
        <translation>.NET 会提供其 JIT 代码的符号。</translation>
    </message>
    <message>
        <source>.NET 8 and later provide symbols through the diagnostics socket, with no restart.</source>
        <translation>.NET 8 及更高版本通过诊断套接字提供符号，无需重新启动。</translation>
    </message>
    <message>
        <source>.NET will not provide symbols for its methods. Start it with these variables:</source>
        <translation>.NET 不会提供其方法的符号。请使用以下变量启动它：</translation>
    </message>
    <message>
        <source>Native code has symbols without these variables.</source>
        <translation>没有这些变量，原生代码也有符号。</translation>
    </message>
    <message>
        <source>Start the .NET program with the environment variables “%1”.</source>
        <translation>请使用环境变量“%1”启动 .NET 程序。</translation>
    </message>
    <message>
        <source>Java provides symbols for its methods.</source>
        <translation>Java 会提供其方法的符号。</translation>
    </message>
    <message>
        <source>Java is asked for the names of its methods through its attach mechanism.</source>
        <translation>将通过 Java 的附加机制询问其方法的名称。</translation>
    </message>
    <message>
        <source>Java will not provide symbols for its methods. Start it with this option:</source>
        <translation>Java 不会提供其方法的符号。请使用以下选项启动它：</translation>
    </message>
    <message>
        <source>On a machine without Emberscope, these options name the compiled methods of Java 17 and later: %1</source>
        <translation>在没有 Emberscope 的机器上，以下选项可为 Java 17 及更高版本已编译的方法提供名称：%1</translation>
    </message>
    <message>
        <source>Start Java with “%1”, and record without “-g”, or else also add “%2”.</source>
        <translation>请使用“%1”启动 Java，并在采集时不使用“-g”，否则还需添加“%2”。</translation>
    </message>
    <message>
        <source>Start Java with “%1”. Interpreted methods have names only when recording without “-g”.</source>
        <translation>请使用“%1”启动 Java。只有不使用“-g”采集时，解释执行的方法才有名称。</translation>
    </message>
    <message>
        <source>This Node process provides no symbols for JavaScript functions. Restart it with these options, which add each function’s name, file and first line:</source>
        <translation>此 Node 进程不提供 JavaScript 函数的符号。请使用以下选项重新启动它，即可得到每个函数的名称、文件和起始行：</translation>
    </message>
    <message>
        <source>Start Node with “%1”, and let it exit by itself.</source>
        <translation>请使用“%1”启动 Node，并让它自行退出。</translation>
    </message>
    <message>
        <source>Start Node with “%1”.</source>
        <translation>请使用“%1”启动 Node。</translation>
    </message>
    <message>
        <source>Samples in which this method was interpreted have no machine code.</source>
        <translation>此方法解释执行时的样本没有机器码。</translation>
    </message>
    <message>
        <source>This is JIT code, and only its symbols were saved. Its lines and instructions need a jitdump file.</source>
        <translation>这是 JIT 代码，只保存了它的符号。其行号和指令需要 jitdump 文件。</translation>
    </message>
    <message>
        <source>This function is interpreted, so it has no machine code.</source>
        <translation>此函数是解释执行的，因此没有机器码。</translation>
    </message>
    <message>
        <source>Set up Java, Node, .NET and Python for profiling</source>
        <translation>为性能分析自动配置 Java、Node、.NET 和 Python</translation>
    </message>
    <message>
        <source>Do not set up Java, Node, .NET and Python for profiling; add nothing to the environment</source>
        <translation>不为性能分析配置 Java、Node、.NET 和 Python；不向环境添加任何内容</translation>
    </message>
    <message>
        <source>Keep the interpreter’s own frames among those of the program that it runs</source>
        <translation>在解释器所运行程序的栈帧之间保留解释器自身的栈帧</translation>
    </message>
    <message>
        <source>Group rows by: function (default), template, line, file, module, thread, process, cpu, source, label or branch</source>
        <translation>行的分组方式：function（默认）、template、line、file、module、thread、process、cpu、source、label 或 branch</translation>
    </message>
    <message>
        <source>Cannot open a socket for the program’s allocations: %1</source>
        <translation>无法打开用于接收程序内存分配的套接字：%1</translation>
    </message>
    <message>
        <source>requires Intel PEBS or AMD IBS</source>
        <translation>需要 Intel PEBS 或 AMD IBS</translation>
    </message>
    <message>
        <source>requires permission to profile the kernel</source>
        <translation>需要内核分析权限</translation>
    </message>
    <message>
        <source>Loads and stores cannot be sampled on this machine (%1).</source>
        <translation>这台机器无法对加载和存储操作采样（%1）。</translation>
    </message>
    <message>
        <source>Page faults and breakpoints (-e mem:ADDRESS) have data addresses on any machine.</source>
        <translation>缺页和断点（-e mem:ADDRESS）在任何机器上都带有数据地址。</translation>
    </message>
    <message>
        <source>Allocations can only be recorded in a program that Emberscope launches.</source>
        <translation>只能采集由 Emberscope 启动的程序的内存分配。</translation>
    </message>
    <message>
        <source>For a running process, page faults show which code touches new memory.</source>
        <translation>对于正在运行的进程，缺页可以显示哪些代码访问了新的内存。</translation>
    </message>
    <message>
        <source>A heap profile needs the whole run, so it cannot be live or keep only the last seconds.</source>
        <translation>堆分析需要完整的运行过程，因此不能实时查看，也不能只保留最后几秒。</translation>
    </message>
    <message>
        <source>Only the built-in recorder records allocations, and it is not used here.</source>
        <translation>只有内置采集器能采集内存分配，而这里没有使用它。</translation>
    </message>
    <message>
        <source>Recording allocations requires %1, which is missing. Reinstall Emberscope.</source>
        <translation>采集内存分配需要 %1，但找不到它。请重新安装 Emberscope。</translation>
    </message>
    <message>
        <source>Cannot preload %1, since its path has a colon. Move Emberscope.</source>
        <translation>无法预加载 %1，因为它的路径含有冒号。请把 Emberscope 移到别处。</translation>
    </message>
    <message>
        <source>Recording page faults instead shows which code touches new memory.</source>
        <translation>改为采集缺页，可以显示哪些代码访问了新的内存。</translation>
    </message>
    <message>
        <source>%1 is a 32-bit program, whose allocations cannot be recorded.</source>
        <translation>%1 是 32 位程序，无法采集它的内存分配。</translation>
    </message>
    <message>
        <source>%1 is linked statically, so its allocations cannot be recorded. Link it dynamically.</source>
        <translation>%1 是静态链接的，无法采集它的内存分配。请改用动态链接。</translation>
    </message>
    <message>
        <source>%1 is a Go program, whose own heap is not recorded; only what its C code allocates is.</source>
        <translation>%1 是 Go 程序，它自己的堆不会被采集；只采集其 C 代码分配的内存。</translation>
    </message>
    <message>
        <source>Go’s runtime/pprof writes a heap profile, which Emberscope opens.</source>
        <translation>Go 的 runtime/pprof 可以写出堆的性能数据，Emberscope 能打开它。</translation>
    </message>
    <message>
        <source>%1 has an allocator built in, whose blocks are not recorded; only the memory that it maps is.</source>
        <translation>%1 内置了分配器，其内存块不会被采集；只采集它映射的内存。</translation>
    </message>
    <message>
        <source>Link the allocator as a shared library, or build with the system’s.</source>
        <translation>请把分配器作为共享库链接，或改用系统的分配器构建。</translation>
    </message>
    <message>
        <source>The program’s allocations can be recorded.</source>
        <translation>可以采集该程序的内存分配。</translation>
    </message>
    <message>
        <source>Where does the memory go?</source>
        <translation>内存用在了哪里？</translation>
    </message>
    <message>
        <source>Which data is slow to access?</source>
        <translation>哪些数据访问得慢？</translation>
    </message>
    <message>
        <source>No function changed.</source>
        <translation>没有函数发生变化。</translation>
    </message>
    <message>
        <source>Every allocation was recorded, so there is no sampling noise.</source>
        <translation>已采集每一次分配，因此没有采样噪声。</translation>
    </message>
    <message>
        <source>Every allocation was recorded, but single runs cannot show how much runs vary.</source>
        <translation>已采集每一次分配，但单次运行看不出运行之间的波动。</translation>
    </message>
    <message>
        <source>“--heap-interval 1” records every allocation, which leaves no sampling noise.</source>
        <translation>“--heap-interval 1”会采集每一次分配，从而消除采样噪声。</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>Sum of the sampled accesses’ latencies in cycles, which perf mem calls their weight</source>
        <translation>采样到的访问的延迟总和，单位为周期；perf mem 称之为 weight</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>Mean latency of an access, in cycles</source>
        <translation>每次访问的平均延迟，单位为周期</translation>
    </message>
    <message>
        <source>Number of events that the samples represent</source>
        <translation>这些样本代表的事件次数</translation>
    </message>
    <message>
        <source>Loads</source>
        <translation>加载</translation>
    </message>
    <message>
        <source>Samples of loads</source>
        <translation>加载操作的样本数</translation>
    </message>
    <message>
        <source>Stores</source>
        <translation>存储</translation>
    </message>
    <message>
        <source>Samples of stores</source>
        <translation>存储操作的样本数</translation>
    </message>
    <message>
        <source>Atomic</source>
        <translation>原子操作</translation>
    </message>
    <message>
        <source>Samples of locked instructions, which both read and write</source>
        <translation>带 lock 的指令的样本数，这类指令既读又写</translation>
    </message>
    <message>
        <source>Samples of loads that found the cache line modified in another core’s cache</source>
        <translation>命中其他核心缓存中已修改缓存行的加载样本数</translation>
    </message>
    <message>
        <source>Peer</source>
        <translation>Peer</translation>
    </message>
    <message>
        <source>Samples of loads that another core’s cache served</source>
        <translation>由其他核心的缓存提供数据的加载样本数</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Sharing</source>
        <translation>共享情况</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Mapping</source>
        <translation>映射</translation>
    </message>
    <message>
        <source>Cache line</source>
        <translation>缓存行</translation>
    </message>
    <message>
        <source>Memory level</source>
        <translation>存储层级</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>Offset in the cache line, in bytes</source>
        <translation>在缓存行中的偏移，单位为字节</translation>
    </message>
    <message>
        <source>%1: %2, with %3 cycles of latency</source>
        <translation>%1：%2，延迟共 %3 个周期</translation>
    </message>
    <message>
        <source>Not concurrent</source>
        <translation>未并发</translation>
    </message>
    <message>
        <source>Read-only</source>
        <translation>只读</translation>
    </message>
    <message>
        <source>Cannot tell</source>
        <translation>无法判断</translation>
    </message>
    <message>
        <source>True sharing</source>
        <translation>真共享</translation>
    </message>
    <message>
        <source>True and false sharing</source>
        <translation>真共享和伪共享</translation>
    </message>
    <message>
        <source>False sharing</source>
        <translation>伪共享</translation>
    </message>
    <message>
        <source>Only one thread was sampled on this cache line.</source>
        <translation>此缓存行上只采样到一个线程。</translation>
    </message>
    <message>
        <source>Several threads use this cache line, but the samples do not show which of them write to it.</source>
        <translation>多个线程使用此缓存行，但从样本看不出哪些线程在写入。</translation>
    </message>
    <message>
        <source>Several threads use this cache line, but there are too few samples to tell true from false sharing.</source>
        <translation>多个线程使用此缓存行，但样本太少，无法区分真共享和伪共享。</translation>
    </message>
    <message>
        <source>True sharing: one thread writes data that another uses. Padding will not help; share less, or write less often.</source>
        <translation>真共享：一个线程写入的数据被另一个线程使用。填充无济于事，请减少共享或降低写入频率。</translation>
    </message>
    <message>
        <source>True and false sharing: the threads share some offsets, and keep others to themselves. Move those to separate cache lines.</source>
        <translation>真共享和伪共享：有些偏移由多个线程共用，有些则各自独占。请把独占的数据放到不同的缓存行。</translation>
    </message>
    <message>
        <source>False sharing: the threads use different offsets, yet each write takes the cache line from the others. Move the data to separate cache lines.</source>
        <translation>伪共享：各线程使用不同的偏移，但每次写入都会使其他线程的缓存行失效。请把这些数据放到不同的缓存行。</translation>
    </message>
    <message>
        <source>How to record</source>
        <translation>采集方法</translation>
    </message>
    <message>
        <source>Heap</source>
        <translation>堆</translation>
    </message>
    <message>
        <source>heaptrack keeps only the innermost frames. For whole stacks, record with “--question memory”.</source>
        <translation>heaptrack 只保留最内层的栈帧。如需完整的调用栈，请用“--question memory”采集。</translation>
    </message>
    <message>
        <source>Install their debug symbols, or build them with “-g”, and run heaptrack again.</source>
        <translation>请安装相应的调试符号，或用“-g”构建，然后重新运行 heaptrack。</translation>
    </message>
    <message>
        <source>The recorder stalled, so the program went on without it. Some blocks are missing, and some that were freed count as leaked. Lost calls: %1.</source>
        <translation>采集器停顿了，程序没有再等它。部分内存块缺失，部分已释放的内存块被算作泄漏。丢失的调用数：%1。</translation>
    </message>
    <message>
        <source>Record again, and do not suspend the recorder.</source>
        <translation>请重新采集，期间不要挂起采集器。</translation>
    </message>
    <message>
        <source>The heaps of some programs are missing, since they are static, 32-bit or setuid, have an allocator built in, or were started without our environment. Programs: %1.</source>
        <translation>缺少部分程序的堆，因为它们是静态链接、32 位或 setuid 程序，内置了分配器，或启动时没有继承我们的环境变量。程序数：%1。</translation>
    </message>
    <message>
        <source>Launch such a program directly to see the reason.</source>
        <translation>直接启动这类程序即可看到原因。</translation>
    </message>
    <message>
        <source>Allocated</source>
        <translation>已分配</translation>
    </message>
    <message>
        <source>Bytes requested, whether or not they were freed later</source>
        <translation>申请的字节数，无论之后是否释放</translation>
    </message>
    <message>
        <source>Allocations</source>
        <translation>分配次数</translation>
    </message>
    <message>
        <source>Calls to the allocator</source>
        <translation>调用分配器的次数</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>峰值</translation>
    </message>
    <message>
        <source>Bytes in use at the moment when the selected processes had the most</source>
        <translation>所选进程内存用量最高时正在使用的字节数</translation>
    </message>
    <message>
        <source>Never freed</source>
        <translation>从未释放</translation>
    </message>
    <message>
        <source>Bytes still in use when their process or the recording ended</source>
        <translation>进程或采集结束时仍未释放的字节数</translation>
    </message>
    <message>
        <source>Temporary</source>
        <translation>临时分配</translation>
    </message>
    <message>
        <source>Allocations that their thread freed before it made another</source>
        <translation>所在线程在下一次分配之前就释放掉的分配</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>位于 %1</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>持有者</translation>
    </message>
    <message>
        <source>The innermost function of your code on the allocation’s stack</source>
        <translation>分配时的调用栈上，属于您的代码的最内层函数</translation>
    </message>
    <message>
        <source>Peak of mappings</source>
        <translation>映射峰值</translation>
    </message>
    <message>
        <source>Anonymous memory that the program mapped itself, apart from the heap</source>
        <translation>程序自行映射的匿名内存，不含堆</translation>
    </message>
    <message>
        <source>Peak resident set</source>
        <translation>常驻内存峰值</translation>
    </message>
    <message>
        <source>The most physical memory that the selected processes had, with code and stacks</source>
        <translation>所选进程占用物理内存的最大值，包括代码和栈</translation>
    </message>
    <message>
        <source>Heap: peak %1, never freed %2, allocated %3, allocations %4.</source>
        <translation>堆：峰值 %1，从未释放 %2，已分配 %3，分配次数 %4。</translation>
    </message>
    <message>
        <source>Size up to</source>
        <translation>大小上限</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>使用中</translation>
    </message>
    <message>
        <source>Other owners</source>
        <translation>其他持有者</translation>
    </message>
    <message>
        <source>The heap grows steadily: %1 adds %2 per second and does not free it.</source>
        <translation>堆持续增长：%1 每秒增加 %2，且没有释放。</translation>
    </message>
    <message>
        <source>The heap peaks at %1, of which %2 holds %3.</source>
        <translation>堆的峰值为 %1，其中 %2 占 %3。</translation>
    </message>
    <message>
        <source>To see which lines allocate, record with “--question memory”.</source>
        <translation>要查看哪些代码行在分配内存，请用“--question memory”采集。</translation>
    </message>
    <message>
        <source>Mapped</source>
        <translation>映射</translation>
    </message>
    <message>
        <source>Resident</source>
        <translation>常驻内存</translation>
    </message>
    <message>
        <source>it is a Valgrind Massif or DHAT heap profile, which cannot be converted. Record the program instead:</source>
        <translation>这是 Valgrind Massif 或 DHAT 的堆分析数据，无法转换。请改为采集该程序：</translation>
    </message>
    <message>
        <source>it is a heaptrack text report, which omits most call stacks. Open the original data file.</source>
        <translation>这是 heaptrack 的文本报告，省略了大部分调用栈。请打开原始数据文件。</translation>
    </message>
    <message>
        <source>unrecognised format: expected perf.data, .ember, pprof, heaptrack data, speedscope, .cpuprofile or Firefox Profiler JSON, or UTF-8 text with perf script output, folded stacks or a goroutine dump</source>
        <translation>无法识别的格式：应为 perf.data、.ember、pprof、heaptrack 数据、speedscope、.cpuprofile 或 Firefox Profiler JSON，或者含 perf script 输出、折叠调用栈或 goroutine 转储的 UTF-8 文本</translation>
    </message>
    <message>
        <source>it has more names, frames and block sizes than the limit of %1 million</source>
        <translation>其中的名称、栈帧和块大小总数超过 %1 百万的上限</translation>
    </message>
    <message>
        <source>it contains several heaptrack files; open them separately, or merge them</source>
        <translation>其中包含多个 heaptrack 文件；请分别打开，或使用合并功能</translation>
    </message>
    <message>
        <source>it has version %1 of heaptrack’s file format; versions 1 to %2 are supported</source>
        <translation>它的 heaptrack 文件格式版本为 %1；支持的版本为 1 至 %2</translation>
    </message>
    <message>
        <source>invalid record of the heap</source>
        <translation>堆的记录无效</translation>
    </message>
    <message>
        <source>≈ marks an estimate, and ± its error at 99% confidence: allocations were sampled once every %1 on average.</source>
        <translation>≈ 表示估计值，± 是其 99% 置信度下的误差：平均每分配 %1 采样一次。</translation>
    </message>
    <message>
        <source>Peak in %1</source>
        <comment>a time range</comment>
        <translation>%1 内的峰值</translation>
    </message>
    <message>
        <source>Growth in %1</source>
        <comment>a time range</comment>
        <translation>%1 内的增长</translation>
    </message>
    <message>
        <source>Alive at exit</source>
        <translation>退出时未释放</translation>
    </message>
    <message>
        <source>Alive at %1</source>
        <comment>a time</comment>
        <translation>%1 时未释放</translation>
    </message>
    <message numerus="yes">
        <source>%1 allocations</source>
        <translation>
            <numerusform>%1 次分配</numerusform>
        </translation>
    </message>
    <message>
        <source>Allocated bytes</source>
        <translation>已分配字节</translation>
    </message>
    <message>
        <source>Peak heap</source>
        <translation>堆峰值</translation>
    </message>
    <message>
        <source>Leaked bytes</source>
        <translation>泄漏字节</translation>
    </message>
    <message>
        <source>Temporary allocations</source>
        <translation>临时分配</translation>
    </message>
    <message>
        <source>Freed bytes</source>
        <translation>已释放字节</translation>
    </message>
    <message>
        <source>Heap growth</source>
        <translation>堆增长</translation>
    </message>
    <message>
        <source>Mapped bytes</source>
        <translation>已映射字节</translation>
    </message>
    <message>
        <source>Leaked mappings</source>
        <translation>泄漏的映射</translation>
    </message>
    <message>
        <source>Unmapped bytes</source>
        <translation>已解除映射字节</translation>
    </message>
    <message>
        <source>Growth of mappings</source>
        <translation>映射增长</translation>
    </message>
    <message>
        <source>One sample in %1</source>
        <translation>每 %1 一个样本</translation>
    </message>
    <message>
        <source>Bytes per sample: </source>
        <translation>每个样本的字节数：</translation>
    </message>
    <message>
        <source>For “%1”. With 1, every allocation is recorded, which is exact but slower.</source>
        <translation>用于“%1”。设为 1 时采集每次分配，结果精确，但速度较慢。</translation>
    </message>
    <message>
        <source>Kept by the filters</source>
        <translation>筛选后</translation>
    </message>
    <message>
        <source>The heap is what the program has allocated and not yet freed. The resident set is the physical memory of its processes, with code, stacks and shared pages.</source>
        <translation>堆是程序已分配但尚未释放的内存。常驻内存（RSS）是其各进程占用的物理内存，包括代码、栈和共享页。</translation>
    </message>
    <message>
        <source>Click: what was alive. Drag: what grew.</source>
        <translation>单击查看当时未释放的内存，拖动查看增长。</translation>
    </message>
    <message>
        <source>For memory: sample allocations once in BYTES on average; 1 takes every one (default: 32768)</source>
        <translation>用于 memory：平均每 BYTES 字节对内存分配采样一次；1 表示采集每次分配（默认：32768）</translation>
    </message>
    <message>
        <source>Choose the events by analysis type: cpu (default), waiting, cache-misses, branch-misses, page-faults, syscalls, memory or data-accesses</source>
        <translation>按分析目标选择事件：cpu（默认）、waiting、cache-misses、branch-misses、page-faults、syscalls、memory 或 data-accesses</translation>
    </message>
    <message>
        <source>“%1” is recorded with “--question memory”.</source>
        <translation>“%1”需要用“--question memory”采集。</translation>
    </message>
    <message>
        <source>--heap-interval requires --question memory.</source>
        <translation>--heap-interval 需要与 --question memory 一起使用。</translation>
    </message>
    <message>
        <source>Group the accesses by this (default: variable)</source>
        <translation>访问的分组方式（默认：variable）</translation>
    </message>
    <message>
        <source>Also list the source lines behind each row; in CSV, list only those</source>
        <translation>同时列出每一行对应的源代码行；CSV 中只列出源代码行</translation>
    </message>
    <message>
        <source>Sort rows by the column with this JSON key, such as mean_latency</source>
        <translation>按此 JSON 键对应的列排序，例如 mean_latency</translation>
    </message>
    <message>
        <source>Show which data is accessed, how slowly, and which cache lines threads share</source>
        <translation>显示访问了哪些数据、延迟多高，以及线程共享了哪些缓存行</translation>
    </message>
    <message>
        <source>The cost grew significantly, from none in the baseline.</source>
        <translation>开销显著增长，而基线中没有这项开销。</translation>
    </message>
    <message>
        <source>Cannot sort by time: this event describes the heap at one moment.</source>
        <translation>无法按时间排序：此事件描述的是堆在某一时刻的状态。</translation>
    </message>
    <message>
        <source>Show only this table (default: owner and size; owner for CSV)</source>
        <translation>只显示此表（默认：owner 和 size；CSV 为 owner）</translation>
    </message>
    <message>
        <source>Sort the owners by the column with this JSON key (default: peak)</source>
        <translation>按此 JSON 键对应的列对持有者排序（默认：peak）</translation>
    </message>
    <message>
        <source>The recording has no heap profile. Record with “--question memory”.</source>
        <translation>性能数据中没有堆的数据。请用“--question memory”采集。</translation>
    </message>
    <message>
        <source>Show who allocated the heap, its peak, and what was never freed</source>
        <translation>显示堆内存由谁分配、峰值以及从未释放的部分</translation>
    </message>
    <message>
        <source>To list its owners, run: %1</source>
        <translation>要列出持有者，请运行：%1</translation>
    </message>
    <message>
        <source>The samples have no labels. Only pprof profiles and recordings with data addresses carry them.</source>
        <translation>样本没有标签。只有 pprof 文件和带数据地址的性能数据才有标签。</translation>
    </message>
    <message>
        <source>Show the PID next to the TID, or data addresses above call stacks</source>
        <translation>在 TID 旁显示 PID，或在调用栈上方显示数据地址</translation>
    </message>
    <message>
        <source>Only “+pid” and “+addr” are supported. To pick columns, use “--format csv”.</source>
        <translation>只支持“+pid”和“+addr”。要自选列，请用“--format csv”。</translation>
    </message>
    <message>
        <source>Include only samples with this label, such as variable=table or one from pprof</source>
        <translation>只包含带此标签的样本，例如 variable=table 或 pprof 的标签</translation>
    </message>
    <message>
        <source>Exclude samples with this label</source>
        <translation>排除带此标签的样本</translation>
    </message>
    <message>
        <source>The perf command “%1” is not supported. Record with “record --question data-accesses”, then try “%2”.</source>
        <translation>不支持 perf 命令“%1”。请先用“record --question data-accesses”采集，再试试“%2”。</translation>
    </message>
    <message>
        <source>The recording has no data addresses. Record with “--question data-accesses”, “--question page-faults” or “-e mem:ADDRESS”, or add “-d” to an event such as page-faults.</source>
        <translation>性能数据中没有数据地址。请用“--question data-accesses”、“--question page-faults”或“-e mem:ADDRESS”采集，或在采集 page-faults 等事件时加上“-d”。</translation>
    </message>
    <message>
        <source>Mappings</source>
        <translation>映射</translation>
    </message>
    <message>
        <source>Cache lines</source>
        <translation>缓存行</translation>
    </message>
    <message>
        <source>Memory levels</source>
        <translation>存储层级</translation>
    </message>
    <message>
        <source>These samples have no memory level. Record with “--question data-accesses” to get it.</source>
        <translation>这些样本没有存储层级信息。如需该信息，请用“--question data-accesses”采集。</translation>
    </message>
    <message>
        <source>The recording has no data mappings, so only variables have names, and memory that processes share is not recognized. Record with “-d”.</source>
        <translation>性能数据中没有数据映射，因此只有变量有名称，也无法识别进程间的共享内存。请用“-d”采集。</translation>
    </message>
    <message>
        <source>%1 of the accesses are in no recorded mapping. The kernel does not report mremap, which realloc uses to grow large blocks.</source>
        <translation>%1 的访问不属于任何已记录的映射。realloc 用 mremap 扩大大内存块，而内核不报告 mremap。</translation>
    </message>
    <message>
        <source>The threads used this cache line one after another, so they did not contend for it.</source>
        <translation>这些线程先后使用此缓存行，因此没有发生争用。</translation>
    </message>
    <message>
        <source>Only loads were sampled while threads shared this cache line, so each core can keep its own copy.</source>
        <translation>多个线程共用此缓存行期间只采样到加载操作，因此每个核心都能保留自己的副本。</translation>
    </message>
    <message>
        <source>Rarely contended</source>
        <translation>很少争用</translation>
    </message>
    <message>
        <source>The threads took long turns at this cache line, so they rarely contended for it. If they had to share a CPU, record again with a CPU for each.</source>
        <translation>这些线程轮流使用此缓存行，且每轮都很长，因此很少争用。如果它们当时共用一个 CPU，请为每个线程各分配一个 CPU 后重新采集。</translation>
    </message>
    <message>
        <source>True or false sharing</source>
        <translation>真共享或伪共享</translation>
    </message>
    <message>
        <source>True or false sharing: the threads contend for this cache line.</source>
        <translation>真共享或伪共享：这些线程在争用此缓存行。</translation>
    </message>
    <message>
        <source>Several threads use the same %1 watched bytes, and a breakpoint does not say which of them. To tell, watch the first byte of each member: “-e mem:ADDRESS/1:w”.</source>
        <translation>多个线程使用了同一断点监视的 %1 个字节，而断点无法指出具体是哪些字节。如需区分，请分别监视每个成员的第一个字节：“-e mem:ADDRESS/1:w”。</translation>
    </message>
    <message>
        <source>Mapped memory grows steadily: %1 adds %2 per second and does not unmap it.</source>
        <translation>映射的内存持续增长：%1 每秒增加 %2，且没有解除映射。</translation>
    </message>
    <message>
        <source>Mapped memory peaks at %1, of which %2 holds %3.</source>
        <translation>映射的内存峰值为 %1，其中 %2 占 %3。</translation>
    </message>
    <message>
        <source>The allocator takes %1 of the CPU time. %2 causes %3 of that, and frees most of its blocks at once.</source>
        <translation>分配器占 CPU 时间的 %1。其中 %3 来自 %2，它分配的内存块大多随即释放。</translation>
    </message>
    <message>
        <source>The allocator takes %1 of the CPU time. %2 causes %3 of that.</source>
        <translation>分配器占 CPU 时间的 %1。其中 %3 来自 %2。</translation>
    </message>
    <message>
        <source>No allocation was sampled: the program allocated little or nothing.</source>
        <translation>没有采样到任何分配：程序分配得很少，或者没有分配。</translation>
    </message>
    <message>
        <source>Lower “--heap-interval”; 1 records every allocation.</source>
        <translation>请调低“--heap-interval”；设为 1 会采集每一次分配。</translation>
    </message>
    <message>
        <source>The event “%1” has no data addresses. Omit “--event” to show %2.</source>
        <translation>事件“%1”没有数据地址。省略“--event”即可显示 %2。</translation>
    </message>
    <message>
        <source>The profile has only the event “%1”, which “report” shows.</source>
        <translation>性能数据中只有事件“%1”，可用“report”查看。</translation>
    </message>
    <message>
        <source>Nothing grew under this filter.</source>
        <translation>在此筛选条件下没有内存增长。</translation>
    </message>
</context>
<context>
    <name>ember::TrendChart</name>
    <message>
        <source>Trend of %1</source>
        <translation>%1 的趋势</translation>
    </message>
    <message>
        <source>Select a function to see the trend of its total cost.</source>
        <translation>选择一个函数，可查看其总开销的趋势。</translation>
    </message>
</context>
<context>
    <name>ember::TrialDialog</name>
    <message>
        <source>Go on if a command exits with an error</source>
        <translation>命令出错退出时仍继续</translation>
    </message>
    <message>
        <source>Compare Two Commands</source>
        <translation>比较两条命令</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>Directory</source>
        <translation>工作目录</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>时间上限</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>开始(&amp;S)</translation>
    </message>
    <message>
        <source>The two commands are recorded in turns until the verdict is clear, so that a busy machine affects both alike. Keep a copy of the old build to compare with.</source>
        <translation>两条命令将交替采集，直到结论明确，这样机器繁忙对两者的影响相同。请保留一份旧版本的构建用于比较。</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Enter both commands.</source>
        <translation>请输入两条命令。</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>已结束</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>ember::WaitsPage</name>
    <message>
        <source>This recording has no scheduler data</source>
        <translation>这份性能数据中没有调度数据</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>线程</translation>
    </message>
    <message>
        <source>Locks</source>
        <translation>锁</translation>
    </message>
    <message>
        <source>Waits</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>Group waits by</source>
        <translation>等待的分组方式</translation>
    </message>
    <message>
        <source>Without context switches, it is unknown when and why threads waited.</source>
        <translation>没有上下文切换记录，无法得知线程何时等待、为何等待。</translation>
    </message>
    <message>
        <source>Record Waits…</source>
        <translation>采集等待数据…</translation>
    </message>
    <message>
        <source>Wait sites</source>
        <translation>等待位置</translation>
    </message>
    <message>
        <source>System calls</source>
        <translation>系统调用</translation>
    </message>
    <message>
        <source>Block I/O</source>
        <translation>块 I/O</translation>
    </message>
</context>
</TS>
