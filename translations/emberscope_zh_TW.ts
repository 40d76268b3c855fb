<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>ember::AssemblyModel</name>
    <message>
        <source>Taken</source>
        <translation>跳躍次數</translation>
    </message>
    <message>
        <source>Mispredicted</source>
        <translation>預測失敗</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>位址</translation>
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
        <translation>關閉</translation>
    </message>
</context>
<context>
    <name>ember::BenchDialog</name>
    <message>
        <source>Benchmarks</source>
        <translation>基準測試</translation>
    </message>
    <message>
        <source>Suite</source>
        <translation>套件</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名稱</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>說明</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>執行(&amp;R)</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>執行次數</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>引數</translation>
    </message>
    <message>
        <source>benchmark arguments, such as --loop 1000</source>
        <translation>傳給基準測試的引數，如 --loop 1000</translation>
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
        <translation>顯示分支起點(&amp;S)</translation>
    </message>
    <message>
        <source>Show Branch &amp;Target</source>
        <translation>顯示分支終點(&amp;T)</translation>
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
        <translation>全部刪除(&amp;A)</translation>
    </message>
    <message>
        <source>Calculating size…</source>
        <translation>正在計算大小…</translation>
    </message>
    <message>
        <source>When the cache exceeds this limit, the oldest files not needed by any recording on this disk are deleted.</source>
        <translation>快取超過上限時，會從最舊的檔案開始刪除；此磁碟上的效能資料仍需要的檔案會保留。</translation>
    </message>
    <message>
        <source>Symbol cache</source>
        <translation>符號快取</translation>
    </message>
    <message>
        <source>%1 is not needed by any recording on this disk and can be deleted. If you also delete the remaining %2, recordings of programs that have been rebuilt or removed will lose their symbols.</source>
        <translation>有 %1 已不再由此磁碟上的任何效能資料使用，可以刪除。如果連同其餘的 %2 一併刪除，那麼程式一旦重新編譯或移除，其效能資料就無法解析符號。</translation>
    </message>
    <message>
        <source>Delete &amp;Unused</source>
        <translation>刪除未使用的檔案(&amp;U)</translation>
    </message>
</context>
<context>
    <name>ember::CallTreePage</name>
    <message>
        <source>Call tree</source>
        <translation>呼叫樹</translation>
    </message>
    <message>
        <source>Expand hottest path</source>
        <translation>展開最熱路徑</translation>
    </message>
    <message>
        <source>Expand the heaviest rows below the selected row (*)</source>
        <translation>從所選列開始，逐層展開開銷最高的列（*）</translation>
    </message>
    <message>
        <source>Expand &amp;Hottest Path</source>
        <translation>展開最熱路徑(&amp;H)</translation>
    </message>
</context>
<context>
    <name>ember::CallsPanel</name>
    <message>
        <source>System calls</source>
        <translation>系統呼叫</translation>
    </message>
    <message>
        <source>System calls were not recorded</source>
        <translation>未錄製系統呼叫</translation>
    </message>
    <message>
        <source>Block I/O requests</source>
        <translation>區塊 I/O 請求</translation>
    </message>
    <message>
        <source>Block I/O requests were not recorded</source>
        <translation>未錄製區塊 I/O 請求</translation>
    </message>
    <message>
        <source>Record System Calls…</source>
        <translation>錄製系統呼叫…</translation>
    </message>
    <message>
        <source>Record Block I/O…</source>
        <translation>錄製區塊 I/O…</translation>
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
        <translation>錄製此事件(&amp;T)</translation>
    </message>
</context>
<context>
    <name>ember::CategoryTree</name>
    <message>
        <source>Categories</source>
        <translation>類別</translation>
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
        <translation>基準</translation>
    </message>
    <message>
        <source>After</source>
        <translation>目前</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>變化</translation>
    </message>
    <message>
        <source>Self</source>
        <translation>自身</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>總計</translation>
    </message>
</context>
<context>
    <name>ember::ChangesView</name>
    <message>
        <source>Source before</source>
        <translation>之前的原始碼</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之後</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>變化</translation>
    </message>
    <message>
        <source>Source after</source>
        <translation>之後的原始碼</translation>
    </message>
    <message>
        <source>Source before and after</source>
        <translation>修改前後的原始碼</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>複製(&amp;C)</translation>
    </message>
</context>
<context>
    <name>ember::Chip</name>
    <message>
        <source>Remove “%1”</source>
        <translation>移除「%1」</translation>
    </message>
</context>
<context>
    <name>ember::ChosenEvents</name>
    <message>
        <source>Events to record</source>
        <translation>要錄製的事件</translation>
    </message>
    <message>
        <source>In the kernel</source>
        <translation>核心模式</translation>
    </message>
    <message>
        <source>Precise</source>
        <translation>精確取樣</translation>
    </message>
    <message>
        <source>User mode</source>
        <translation>使用者模式</translation>
    </message>
    <message>
        <source>Group with previous</source>
        <translation>與上一個同群組</translation>
    </message>
    <message>
        <source>Precise sampling: the CPU records the instruction that caused the event, with as little skid as possible. Hardware events only.</source>
        <translation>精確取樣：由 CPU 記錄觸發事件的指令，並盡可能減少取樣偏移（skid）。僅適用於硬體事件。</translation>
    </message>
    <message>
        <source>Events in a group are always counted at the same time, so the ratios between them are exact.</source>
        <translation>同一群組的事件一律同時計數，因此彼此的比值是準確的。</translation>
    </message>
</context>
<context>
    <name>ember::CodeBrowser</name>
    <message>
        <source>Open in &amp;Editor</source>
        <translation>在編輯器中開啟(&amp;E)</translation>
    </message>
    <message>
        <source>Assembly</source>
        <translation>組合語言</translation>
    </message>
    <message>
        <source>Open this line in your editor (Ctrl+E)</source>
        <translation>在編輯器中開啟這一行（Ctrl+E）</translation>
    </message>
    <message>
        <source>Calls from here</source>
        <translation>這裡呼叫的函式</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>前往 %1</translation>
    </message>
    <message>
        <source>No matches</source>
        <translation>沒有相符的項目</translation>
    </message>
    <message>
        <source>Open in editor</source>
        <translation>在編輯器中開啟</translation>
    </message>
    <message>
        <source>Find in code</source>
        <translation>在程式碼中尋找</translation>
    </message>
    <message>
        <source>Go to the next hotter row (P; H for the hottest)</source>
        <translation>移至排名上一位的熱點列（P；按 H 移至最熱的列）</translation>
    </message>
    <message>
        <source>Go to the next cooler row (N)</source>
        <translation>移至排名下一位的熱點列（N）</translation>
    </message>
    <message>
        <source>The filters hide this function or some of its calls. The costs shown here are from before they were hidden.</source>
        <translation>篩選條件隱藏了此函式或它的部分呼叫，這裡顯示的是隱藏前的開銷。</translation>
    </message>
    <message>
        <source>Call sites in your code</source>
        <translation>您程式碼中的呼叫位置</translation>
    </message>
    <message>
        <source>No significant calls from here</source>
        <translation>這裡沒有開銷明顯的呼叫</translation>
    </message>
</context>
<context>
    <name>ember::ColorChoice</name>
    <message>
        <source>Colours</source>
        <translation>色彩</translation>
    </message>
    <message>
        <source>Colour by kind</source>
        <translation>依類別著色</translation>
    </message>
    <message>
        <source>Colour by module</source>
        <translation>依模組著色</translation>
    </message>
    <message>
        <source>Colour by self cost</source>
        <translation>依自身開銷著色</translation>
    </message>
    <message>
        <source>Colour by %1</source>
        <translation>著色依據：%1</translation>
    </message>
</context>
<context>
    <name>ember::ColumnLayout</name>
    <message>
        <source>&amp;Reset Columns</source>
        <translation>重設欄位(&amp;R)</translation>
    </message>
</context>
<context>
    <name>ember::CommandBox</name>
    <message>
        <source>Copy</source>
        <translation>複製</translation>
    </message>
</context>
<context>
    <name>ember::CompareBar</name>
    <message>
        <source>Swap</source>
        <translation>互換</translation>
    </message>
    <message>
        <source>Stop comparing</source>
        <translation>停止比較</translation>
    </message>
    <message>
        <source>Not compared</source>
        <translation>未比較</translation>
    </message>
    <message>
        <source>Relative</source>
        <translation>依佔比</translation>
    </message>
    <message>
        <source>Compare percentages of each recording’s total, for runs of different length</source>
        <translation>以各自總量中的佔比來比較，適用於執行時間長短不同的情況</translation>
    </message>
    <message>
        <source>Swap the baseline and the current recording</source>
        <translation>互換基準與目前的效能資料</translation>
    </message>
    <message>
        <source>vs. the previous run</source>
        <translation>對比上一次執行</translation>
    </message>
    <message>
        <source>vs. %1</source>
        <translation>對比 %1</translation>
    </message>
    <message>
        <source>Top improvements</source>
        <translation>主要效能改善</translation>
    </message>
    <message>
        <source>Top regressions</source>
        <translation>主要效能退步</translation>
    </message>
    <message>
        <source>Repeat…</source>
        <translation>多次執行…</translation>
    </message>
    <message>
        <source>Record the program several times, and compare that with the baseline</source>
        <translation>多次錄製該程式，並與基準比較</translation>
    </message>
    <message>
        <source>Run in Turns…</source>
        <translation>交替執行…</translation>
    </message>
    <message>
        <source>Record both commands in turns until the verdict is clear</source>
        <translation>交替錄製兩個命令，直到結論明確</translation>
    </message>
</context>
<context>
    <name>ember::CompareMenu</name>
    <message>
        <source>&amp;Compare</source>
        <translation>比較(&amp;C)</translation>
    </message>
    <message>
        <source>Compare &amp;With…</source>
        <translation>與基準比較(&amp;W)…</translation>
    </message>
    <message>
        <source>Record &amp;Again and Compare</source>
        <translation>再次錄製並比較(&amp;A)</translation>
    </message>
    <message>
        <source>Swa&amp;p Before and After</source>
        <translation>互換基準與目前資料(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Stop Comparing</source>
        <translation>停止比較(&amp;S)</translation>
    </message>
    <message>
        <source>Choose the Baseline Recording</source>
        <translation>選擇作為基準的效能資料</translation>
    </message>
    <message>
        <source>Edit Command, &amp;Record and Compare…</source>
        <translation>修改命令後錄製並比較(&amp;R)…</translation>
    </message>
    <message>
        <source>Compare &amp;Two Commands…</source>
        <translation>比較兩個命令(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Copy Summary as Markdown</source>
        <translation>以 Markdown 格式複製摘要(&amp;C)</translation>
    </message>
</context>
<context>
    <name>ember::CountForm</name>
    <message>
        <source>Level 1</source>
        <translation>第 1 層</translation>
    </message>
    <message>
        <source>Levels 1 and 2</source>
        <translation>第 1、2 層</translation>
    </message>
    <message>
        <source>Levels 1 to 3</source>
        <translation>第 1 至 3 層</translation>
    </message>
    <message>
        <source>Once, at the end</source>
        <translation>結束時讀取一次</translation>
    </message>
    <message>
        <source>Per CPU</source>
        <translation>依 CPU</translation>
    </message>
    <message>
        <source>Per core</source>
        <translation>依 CPU 核心</translation>
    </message>
    <message>
        <source>Per die</source>
        <translation>依 die</translation>
    </message>
    <message>
        <source>Per socket</source>
        <translation>依插槽</translation>
    </message>
    <message>
        <source>Per NUMA node</source>
        <translation>依 NUMA 節點</translation>
    </message>
    <message>
        <source>Per thread</source>
        <translation>依執行緒</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>指標</translation>
    </message>
    <message>
        <source>Delay, duration</source>
        <translation>延遲、時間長度</translation>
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
        <translation> 個事件</translation>
    </message>
    <message>
        <source>Cycles, instructions and misses can still be counted.</source>
        <translation>仍可統計週期、指令和未命中次數。</translation>
    </message>
    <message>
        <source>Choose Events…</source>
        <translation>選擇事件…</translation>
    </message>
    <message>
        <source>Analysis goal</source>
        <translation>分析目標</translation>
    </message>
    <message>
        <source>How does it use the CPU?</source>
        <translation>CPU 使用情況如何？</translation>
    </message>
    <message>
        <source>What is its bottleneck? (Top-down)</source>
        <translation>瓶頸在哪裡？（Top-down 分析）</translation>
    </message>
    <message>
        <source>How often does it miss the caches?</source>
        <translation>快取未命中率有多高？</translation>
    </message>
    <message>
        <source>How much do its runs vary?</source>
        <translation>多次執行的變異有多大？</translation>
    </message>
    <message>
        <source>How does it change over time?</source>
        <translation>指標如何隨時間變化？</translation>
    </message>
    <message>
        <source>Also count cache events</source>
        <translation>同時統計快取事件</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>不分析</translation>
    </message>
    <message>
        <source>Rerun for each level, down to the bottleneck</source>
        <translation>逐層重新執行，直到找出瓶頸</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>讀取間隔</translation>
    </message>
    <message>
        <source>Mean of several runs</source>
        <translation>多次執行取平均值</translation>
    </message>
    <message>
        <source>At fixed time intervals</source>
        <translation>依固定時間間隔</translation>
    </message>
    <message>
        <source>Every N counts of the first event</source>
        <translation>第一個事件每發生 N 次</translation>
    </message>
    <message>
        <source>Aggregate by</source>
        <translation>彙總方式</translation>
    </message>
    <message>
        <source>Overall total</source>
        <translation>全部合計</translation>
    </message>
    <message>
        <source>perf command</source>
        <translation>perf 命令</translation>
    </message>
    <message>
        <source>Show Example</source>
        <translation>檢視範例</translation>
    </message>
    <message>
        <source>&amp;Options</source>
        <translation>選項(&amp;O)</translation>
    </message>
    <message>
        <source>time, context switches, page faults, cycles, instructions and branches</source>
        <translation>時間、上下文切換、分頁錯誤、週期、指令和分支</translation>
    </message>
    <message>
        <source>perf metrics, such as IPC</source>
        <translation>perf 指標，如 IPC</translation>
    </message>
    <message>
        <source>Also count system-wide</source>
        <translation>同時進行全系統計數</translation>
    </message>
    <message>
        <source>Number of runs or interval length</source>
        <translation>執行次數或間隔長度</translation>
    </message>
    <message>
        <source>You can still open or paste counts collected elsewhere.</source>
        <translation>仍可開啟或貼上在別處取得的計數結果。</translation>
    </message>
    <message>
        <source>Cycles, instructions, misses and top-down analysis are therefore not available.</source>
        <translation>因此無法統計週期、指令和未命中次數，也無法進行 Top-down 分析。</translation>
    </message>
    <message>
        <source>Time, context switches, page faults and tracepoints can still be counted.</source>
        <translation>仍可統計時間、上下文切換、分頁錯誤和追蹤點。</translation>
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
        <translation>再次計數</translation>
    </message>
    <message>
        <source>Set Up</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>匯出</translation>
    </message>
    <message>
        <source>As &amp;CSV…</source>
        <translation>匯出為 &amp;CSV…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>開啟…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼上</translation>
    </message>
    <message>
        <source>Benchmarks…</source>
        <translation>基準測試…</translation>
    </message>
    <message>
        <source>Count events</source>
        <translation>事件計數</translation>
    </message>
    <message>
        <source>Cannot read the clipboard: %1</source>
        <translation>無法讀取剪貼簿：%1</translation>
    </message>
    <message>
        <source>Counts (*.json)</source>
        <translation>計數 (*.json)</translation>
    </message>
    <message>
        <source>Table (*.csv)</source>
        <translation>表格 (*.csv)</translation>
    </message>
    <message>
        <source>As &amp;JSON…</source>
        <translation>匯出為 &amp;JSON…</translation>
    </message>
    <message>
        <source>Run again and show the change.</source>
        <translation>再執行一次，並顯示變化。</translation>
    </message>
    <message>
        <source>Last Output</source>
        <translation>上次輸出</translation>
    </message>
    <message>
        <source>Open perf stat Output</source>
        <translation>開啟 perf stat 的輸出</translation>
    </message>
    <message>
        <source>Read perf stat output from the clipboard.</source>
        <translation>從剪貼簿讀取 perf stat 的輸出。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Event counts classify a program’s bottleneck: too many instructions, cache misses, branch mispredictions or context switches. You can also open or paste perf stat output from elsewhere.</source>
        <translation>透過事件計數可以判斷程式的瓶頸類型：指令過多、快取未命中、分支預測失敗，還是上下文切換頻繁。也可以開啟或貼上在別處取得的 perf stat 輸出。</translation>
    </message>
</context>
<context>
    <name>ember::CountResults</name>
    <message>
        <source>Views</source>
        <translation>檢視</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>計數</translation>
    </message>
    <message>
        <source>Over time</source>
        <translation>隨時間變化</translation>
    </message>
    <message>
        <source>CPU bottlenecks (top-down)</source>
        <translation>CPU 瓶頸（Top-down 分析）</translation>
    </message>
    <message>
        <source>No comparison</source>
        <translation>不比較</translation>
    </message>
    <message>
        <source>Run %1: %2</source>
        <translation>第 %1 次：%2</translation>
    </message>
    <message>
        <source>Run to show</source>
        <translation>要顯示的執行結果</translation>
    </message>
    <message>
        <source>Baseline run</source>
        <translation>作為基準的執行結果</translation>
    </message>
    <message>
        <source>CPU family the counts were collected on</source>
        <translation>計數所用機器的 CPU 系列</translation>
    </message>
    <message>
        <source>vs. run %1: %2</source>
        <translation>對比第 %1 次：%2</translation>
    </message>
    <message>
        <source>Select CPU family</source>
        <translation>選擇 CPU 系列</translation>
    </message>
</context>
<context>
    <name>ember::CountRuns</name>
    <message>
        <source>Working…</source>
        <translation>正在處理…</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>已結束</translation>
    </message>
</context>
<context>
    <name>ember::CountTable</name>
    <message>
        <source>After</source>
        <translation>目前</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>數值</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>範圍</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>基準</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>變化</translation>
    </message>
    <message>
        <source>Per CPU second</source>
        <translation>每 CPU 秒</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>含義</translation>
    </message>
    <message>
        <source>%1, better</source>
        <translation>%1，改善</translation>
    </message>
    <message>
        <source>%1, worse</source>
        <translation>%1，退步</translation>
    </message>
    <message>
        <source>(%1) %2</source>
        <translation>（%1）%2</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>計數</translation>
    </message>
    <message>
        <source>Std. error</source>
        <translation>標準誤差</translation>
    </message>
    <message>
        <source>Standard error of the mean</source>
        <translation>平均值的標準誤差</translation>
    </message>
    <message>
        <source>99% interval</source>
        <translation>99% 信賴區間</translation>
    </message>
</context>
<context>
    <name>ember::DataPage</name>
    <message>
        <source>Group accesses by</source>
        <translation>存取的分組方式</translation>
    </message>
    <message>
        <source>Source lines that access it</source>
        <translation>存取此資料的原始碼行</translation>
    </message>
    <message>
        <source>No data access matches the filter.</source>
        <translation>沒有符合篩選條件的資料存取。</translation>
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
        <translation>資料</translation>
    </message>
</context>
<context>
    <name>ember::DiagnosticView</name>
    <message>
        <source>Problem</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>提醒</translation>
    </message>
    <message>
        <source>Suggested fix</source>
        <translation>解決方法</translation>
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
        <translation>說明</translation>
    </message>
    <message>
        <source>&amp;Raw event or breakpoint</source>
        <translation>原始事件或中斷點(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>複製(&amp;C)</translation>
    </message>
    <message>
        <source>Search names and descriptions, in English or Chinese</source>
        <translation>以中文或英文搜尋名稱與說明</translation>
    </message>
    <message>
        <source>Sho&amp;w only available</source>
        <translation>僅顯示可用事件(&amp;W)</translation>
    </message>
    <message>
        <source>Select an event to see what it measures and when to use it.</source>
        <translation>選取一個事件，即可查看其意義與使用時機。</translation>
    </message>
    <message>
        <source>No matching events</source>
        <translation>沒有符合的事件</translation>
    </message>
    <message>
        <source>Try fewer or different keywords.</source>
        <translation>請減少或更換關鍵字。</translation>
    </message>
    <message>
        <source>Record…</source>
        <translation>錄製…</translation>
    </message>
</context>
<context>
    <name>ember::EventChoiceDialog</name>
    <message>
        <source>Choose Events</source>
        <translation>選擇事件</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>加入(&amp;A)</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>移除(&amp;M)</translation>
    </message>
    <message>
        <source>Add at least one event.</source>
        <translation>請至少加入一個事件。</translation>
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
        <translation>說明</translation>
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
        <translation>效能資料，含我的程式碼 (*.ember)</translation>
    </message>
    <message>
        <source>Recording with all sampled code (*.ember)</source>
        <translation>效能資料，含所有取樣到的程式碼 (*.ember)</translation>
    </message>
    <message>
        <source>Export &amp;Table as CSV…</source>
        <translation>將表格匯出為 CSV(&amp;T)…</translation>
    </message>
    <message>
        <source>Export Table as &amp;JSON…</source>
        <translation>將表格匯出為 JSON(&amp;J)…</translation>
    </message>
    <message>
        <source>Save Recording</source>
        <translation>儲存效能資料</translation>
    </message>
</context>
<context>
    <name>ember::FilterBar</name>
    <message>
        <source>Fi&amp;lter</source>
        <translation>篩選(&amp;L)</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>篩選</translation>
    </message>
    <message>
        <source>&amp;Time Range…</source>
        <translation>時間範圍(&amp;T)…</translation>
    </message>
    <message>
        <source>Hide &amp;Inlined Frames</source>
        <translation>隱藏內嵌的堆疊框架(&amp;I)</translation>
    </message>
    <message>
        <source>Hide K&amp;ernel Frames</source>
        <translation>隱藏核心的堆疊框架(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Just My Code</source>
        <translation>只看我的程式碼(&amp;J)</translation>
    </message>
    <message>
        <source>Just my code</source>
        <translation>只看我的程式碼</translation>
    </message>
    <message>
        <source>&amp;Remove All Filters</source>
        <translation>移除所有篩選條件(&amp;R)</translation>
    </message>
    <message>
        <source>Hide Id&amp;le Threads</source>
        <translation>隱藏閒置執行緒(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Keep Stacks Matching…</source>
        <translation>保留相符的呼叫堆疊(&amp;K)…</translation>
    </message>
    <message>
        <source>Keep stacks containing a function that matches</source>
        <translation>保留含有相符函式的呼叫堆疊</translation>
    </message>
    <message>
        <source>E&amp;xclude Stacks Matching…</source>
        <translation>排除相符的呼叫堆疊(&amp;X)…</translation>
    </message>
    <message>
        <source>Exclude stacks containing a function that matches</source>
        <translation>排除含有相符函式的呼叫堆疊</translation>
    </message>
    <message>
        <source>Start, end (in seconds)</source>
        <translation>起點,終點（秒）</translation>
    </message>
    <message>
        <source>Attribute library and kernel cost to the callers in your code</source>
        <translation>將函式庫與核心的開銷計入您程式碼中的呼叫者</translation>
    </message>
    <message>
        <source>Define &amp;My Code…</source>
        <translation>定義我的程式碼(&amp;M)…</translation>
    </message>
    <message>
        <source>No thread is idle: each ran for at least 0.1% of its lifetime.</source>
        <translation>沒有閒置的執行緒：每個執行緒的執行時間都不低於其存續時間的 0.1%。</translation>
    </message>
    <message>
        <source>La&amp;bel…</source>
        <translation>標籤(&amp;B)…</translation>
    </message>
    <message>
        <source>Keep samples with the label</source>
        <translation>保留帶有此標籤的樣本</translation>
    </message>
    <message>
        <source>Show the Inter&amp;preter’s Frames</source>
        <translation>顯示直譯器的堆疊框架(&amp;P)</translation>
    </message>
</context>
<context>
    <name>ember::FindingList</name>
    <message>
        <source>Show callers</source>
        <translation>顯示呼叫者</translation>
    </message>
    <message>
        <source>Show modules</source>
        <translation>顯示模組</translation>
    </message>
    <message>
        <source>Show threads</source>
        <translation>顯示執行緒</translation>
    </message>
    <message>
        <source>Show functions</source>
        <translation>顯示函式</translation>
    </message>
    <message>
        <source>Show source</source>
        <translation>顯示原始碼</translation>
    </message>
    <message>
        <source>Show waits</source>
        <translation>顯示等待</translation>
    </message>
    <message>
        <source>Nothing stands out, or there are too few samples to tell.</source>
        <translation>未發現明顯問題，也可能是樣本太少而無法判斷。</translation>
    </message>
    <message>
        <source>Show on timeline</source>
        <translation>在時間軸上查看</translation>
    </message>
    <message>
        <source>Record Memory…</source>
        <translation>錄製記憶體…</translation>
    </message>
</context>
<context>
    <name>ember::FlameControls</name>
    <message>
        <source>Shape</source>
        <translation>形狀</translation>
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
        <translation>依開銷排序</translation>
    </message>
    <message>
        <source>Alphabetical</source>
        <translation>依名稱排序</translation>
    </message>
    <message>
        <source>By time</source>
        <translation>依時間排序</translation>
    </message>
    <message>
        <source>Thread shown in the flame chart</source>
        <translation>火焰時序圖顯示的執行緒</translation>
    </message>
    <message>
        <source>Recording that determines the frame widths</source>
        <translation>堆疊框架寬度取自哪份效能資料</translation>
    </message>
    <message>
        <source>Width: before</source>
        <translation>寬度：基準</translation>
    </message>
    <message>
        <source>Width: after</source>
        <translation>寬度：目前</translation>
    </message>
    <message>
        <source>Sibling order</source>
        <translation>同層的排列順序</translation>
    </message>
</context>
<context>
    <name>ember::FlameLegend</name>
    <message>
        <source>Legend</source>
        <translation>圖例</translation>
    </message>
    <message>
        <source>Inlined</source>
        <translation>內嵌</translation>
    </message>
</context>
<context>
    <name>ember::FlamePage</name>
    <message>
        <source>Recorded without call stacks</source>
        <translation>未錄製呼叫堆疊</translation>
    </message>
    <message>
        <source>Copy &amp;Name</source>
        <translation>複製名稱(&amp;N)</translation>
    </message>
    <message>
        <source>Copy &amp;Stack</source>
        <translation>複製呼叫堆疊(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Zoom Out</source>
        <translation>縮小(&amp;Z)</translation>
    </message>
    <message>
        <source>Flame graph</source>
        <translation>火焰圖</translation>
    </message>
    <message>
        <source>A flame graph needs call stacks. The Functions view still has each function’s self cost.</source>
        <translation>火焰圖需要呼叫堆疊。各函式的自身開銷仍可在「函式」檢視中查看。</translation>
    </message>
    <message>
        <source>Record with Call Stacks…</source>
        <translation>錄製呼叫堆疊…</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>匯出(&amp;X)</translation>
    </message>
</context>
<context>
    <name>ember::FlameWidget</name>
    <message>
        <source>Flame graph</source>
        <translation>火焰圖</translation>
    </message>
</context>
<context>
    <name>ember::FormFields</name>
    <message>
        <source>Delay</source>
        <translation>延遲</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>時間長度</translation>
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
        <translation>直到結束或手動停止</translation>
    </message>
</context>
<context>
    <name>ember::FunctionPanel</name>
    <message>
        <source>Largest changes</source>
        <translation>變化最大的函式</translation>
    </message>
    <message>
        <source>Hottest functions</source>
        <translation>最熱的函式</translation>
    </message>
    <message>
        <source>Self</source>
        <translation>自身</translation>
    </message>
    <message>
        <source>Callers</source>
        <translation>呼叫者</translation>
    </message>
    <message>
        <source>Callees</source>
        <translation>被呼叫者</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>總計</translation>
    </message>
    <message>
        <source>Hottest lines</source>
        <translation>最熱的行</translation>
    </message>
    <message>
        <source>None in these samples</source>
        <translation>這些樣本中沒有</translation>
    </message>
    <message>
        <source>Hottest lines of my code</source>
        <translation>我的程式碼中的熱點行</translation>
    </message>
    <message>
        <source>Select a function to see its callers and callees.</source>
        <translation>選取函式即可查看其呼叫者與被呼叫者。</translation>
    </message>
    <message>
        <source>The cost of the line, including the library and kernel code that it calls</source>
        <translation>該行的開銷，包含它呼叫的函式庫與核心程式碼</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>開銷</translation>
    </message>
    <message>
        <source>Select a function to see its callers and callees</source>
        <translation>選取函式即可查看它的呼叫者與被呼叫者</translation>
    </message>
    <message>
        <source>Share of total</source>
        <translation>佔總計比例</translation>
    </message>
    <message>
        <source>Cost of these calls, and its share of the selected function’s total</source>
        <translation>這些呼叫的開銷，以及佔所選函式總計的比例</translation>
    </message>
    <message>
        <source>Your functions include what libraries and the kernel spend for them.</source>
        <translation>您的函式包含它們在函式庫和核心中的開銷。</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>變化</translation>
    </message>
</context>
<context>
    <name>ember::FunctionsPage</name>
    <message>
        <source>Group by</source>
        <translation>分組依據</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>函式</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>變化</translation>
    </message>
    <message>
        <source>Fold templates</source>
        <translation>合併樣板實例</translation>
    </message>
    <message>
        <source>No matching functions</source>
        <translation>沒有相符的函式</translation>
    </message>
    <message>
        <source>The search covers only the names of functions that have samples for this event.</source>
        <translation>搜尋範圍僅限函式名稱，且函式須有此事件的樣本。</translation>
    </message>
    <message>
        <source>Clear Search</source>
        <translation>清除搜尋</translation>
    </message>
    <message>
        <source>Show one row for all instances of a template</source>
        <translation>將同一樣板的所有實例合併為一列</translation>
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
        <translation>基準：%1</translation>
    </message>
    <message numerus="yes">
        <source>Show %n problem(s) in the two recordings</source>
        <translation>
            <numerusform>顯示兩份效能資料中的 %n 個問題</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Show %n problem(s) in this recording</source>
        <translation>
            <numerusform>顯示此效能資料中的 %n 個問題</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ember::HealthDialog</name>
    <message>
        <source>&amp;Download Symbols</source>
        <translation>下載符號(&amp;D)</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>檔案…</translation>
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
        <translation>基準：%1</translation>
    </message>
    <message>
        <source>Record as Root…</source>
        <translation>以 root 身分錄製…</translation>
    </message>
    <message>
        <source>Record Again…</source>
        <translation>重新錄製…</translation>
    </message>
    <message>
        <source>Record with Full Stacks…</source>
        <translation>錄製完整呼叫堆疊…</translation>
    </message>
    <message>
        <source>Record at a Lower Rate…</source>
        <translation>降低取樣率重新錄製…</translation>
    </message>
    <message>
        <source>Record at a Higher Rate…</source>
        <translation>提高取樣率重新錄製…</translation>
    </message>
    <message>
        <source>Record Waits…</source>
        <translation>錄製等待資料…</translation>
    </message>
    <message>
        <source>Locate the unstripped files or their debug files.</source>
        <translation>請指定未 strip 的檔案或其除錯檔。</translation>
    </message>
    <message>
        <source>Install the debug packages, with the distribution’s debug repository enabled, and reload.</source>
        <translation>請啟用發行版的除錯套件庫，安裝這些套件後重新載入。</translation>
    </message>
    <message>
        <source>Copy /proc/kallsyms as root on the recorded machine, and locate the copy.</source>
        <translation>請在錄製所用的機器上以 root 身分複製 /proc/kallsyms，再指定該副本。</translation>
    </message>
    <message>
        <source>Locate the files that ran.</source>
        <translation>請指定當時執行的檔案。</translation>
    </message>
    <message>
        <source>Recording Health</source>
        <translation>資料品質</translation>
    </message>
    <message>
        <source>&amp;Symbol Directories…</source>
        <translation>符號目錄(&amp;S)…</translation>
    </message>
    <message>
        <source>Percentages are relative to the whole recording’s total for: %1</source>
        <translation>百分比以整份效能資料中「%1」的總量為準</translation>
    </message>
    <message>
        <source>Directory…</source>
        <translation>目錄…</translation>
    </message>
</context>
<context>
    <name>ember::HeightGrip</name>
    <message>
        <source>Drag to resize the timeline, or double-click to fit it</source>
        <translation>拖曳可調整時間軸高度，按兩下可恢復自動高度</translation>
    </message>
</context>
<context>
    <name>ember::HotStrip</name>
    <message>
        <source>Hot rows</source>
        <translation>熱點列</translation>
    </message>
    <message>
        <source>Shows where the cost is. Click a mark to jump to it.</source>
        <translation>開銷所在的位置。按一下標記即可前往。</translation>
    </message>
</context>
<context>
    <name>ember::Inspector</name>
    <message>
        <source>Inspector</source>
        <translation>函式詳細資訊</translation>
    </message>
    <message>
        <source>&amp;Inspector</source>
        <translation>函式詳細資訊(&amp;I)</translation>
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
        <translation>未計數</translation>
    </message>
</context>
<context>
    <name>ember::IntervalTab</name>
    <message>
        <source>Read the counters at intervals to see how they change while the program runs.</source>
        <translation>依時間間隔讀取計數器，就能看到它們在程式執行期間如何變化。</translation>
    </message>
    <message>
        <source>Set Up</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Counts are per interval.</source>
        <translation>顯示的是每個間隔內的計數。</translation>
    </message>
    <message>
        <source>This run has no interval data</source>
        <translation>這次執行沒有依間隔讀取的資料</translation>
    </message>
    <message>
        <source>Series to plot</source>
        <translation>要繪製的曲線</translation>
    </message>
    <message>
        <source>Each interval spans a fixed count of %1.</source>
        <translation>%1 每發生固定次數為一個間隔。</translation>
    </message>
    <message>
        <source>Drag to zoom in; double-click to reset the zoom.</source>
        <translation>拖曳可放大，按兩下可還原。</translation>
    </message>
    <message>
        <source>%1 scopes, one line each</source>
        <translation>%1 個範圍，各一條曲線</translation>
    </message>
    <message>
        <source>only the top %1 are shown</source>
        <translation>僅顯示最高的 %1 條</translation>
    </message>
</context>
<context>
    <name>ember::KeysDialog</name>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>快速鍵</translation>
    </message>
    <message>
        <source>Menu shortcuts</source>
        <translation>選單快速鍵</translation>
    </message>
    <message>
        <source>View shortcuts</source>
        <translation>檢視快速鍵</translation>
    </message>
</context>
<context>
    <name>ember::ListingModel</name>
    <message>
        <source>Total</source>
        <translation>總計</translation>
    </message>
    <message>
        <source>Self</source>
        <translation>自身</translation>
    </message>
    <message>
        <source>%1, %2 of the function’s total</source>
        <translation>%1，佔函式總計的 %2</translation>
    </message>
    <message>
        <source>%1 in this code and the functions it calls.</source>
        <translation>%1：此處程式碼及其呼叫之函式的開銷。</translation>
    </message>
    <message>
        <source>%1 in this code itself.</source>
        <translation>%1：此處程式碼自身的開銷。</translation>
    </message>
    <message>
        <source>Percentages are relative to the function’s total. Click to rank hot lines by this column.</source>
        <translation>百分比以此函式的總計開銷為基準。按一下即可依此欄為熱點行排名。</translation>
    </message>
</context>
<context>
    <name>ember::ListingView</name>
    <message>
        <source>&amp;Copy</source>
        <translation>複製(&amp;C)</translation>
    </message>
    <message>
        <source>Copy &amp;with Costs</source>
        <translation>連同開銷一起複製(&amp;W)</translation>
    </message>
    <message>
        <source>Rank &amp;Hot Lines By</source>
        <translation>熱點行排名依據(&amp;H)</translation>
    </message>
</context>
<context>
    <name>ember::LiveWindow</name>
    <message>
        <source>Live: %1</source>
        <translation>即時：%1</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>函式</translation>
    </message>
    <message>
        <source>Waiting for the first samples…</source>
        <translation>正在等待第一批樣本…</translation>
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
        <translation>凍結(&amp;F)</translation>
    </message>
    <message>
        <source>Un&amp;freeze</source>
        <translation>解除凍結(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Explore</source>
        <translation>深入分析(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>儲存(&amp;S)…</translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation>停止(&amp;T)</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>已結束</translation>
    </message>
    <message>
        <source>Recording (*.data)</source>
        <translation>效能資料檔 (*.data)</translation>
    </message>
    <message>
        <source>No samples in this time window.</source>
        <translation>這段時間內沒有樣本。</translation>
    </message>
    <message>
        <source>Time window</source>
        <translation>時間範圍</translation>
    </message>
    <message>
        <source>Open the current samples in the main window, with inlined functions, source code and all filters.</source>
        <translation>在主視窗中開啟目前的樣本，可查看內嵌函式與原始碼，並使用所有篩選功能。</translation>
    </message>
    <message>
        <source>Save Recording</source>
        <translation>儲存效能資料</translation>
    </message>
</context>
<context>
    <name>ember::LoadingPage</name>
    <message>
        <source>Loading</source>
        <translation>載入中</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Reading samples…</source>
        <translation>正在讀取樣本…</translation>
    </message>
    <message>
        <source>Downloading symbols…</source>
        <translation>正在下載符號…</translation>
    </message>
    <message>
        <source>Preview: showing only the start of %1 while the rest is loading.</source>
        <translation>預覽：其餘部分仍在載入，目前僅顯示 %1 的開頭。</translation>
    </message>
    <message>
        <source>Resolving symbols…</source>
        <translation>正在解析符號…</translation>
    </message>
    <message>
        <source>Aggregating costs…</source>
        <translation>正在彙總開銷…</translation>
    </message>
</context>
<context>
    <name>ember::LocksPanel</name>
    <message>
        <source>Locks</source>
        <translation>鎖</translation>
    </message>
    <message>
        <source>Locks were not recorded</source>
        <translation>未錄製鎖的資料</translation>
    </message>
    <message>
        <source>Waiting stacks</source>
        <translation>等待鎖的呼叫堆疊</translation>
    </message>
    <message>
        <source>What the holder did meanwhile</source>
        <translation>持有者在此期間做了什麼</translation>
    </message>
    <message>
        <source>Releasing stacks</source>
        <translation>釋放鎖的呼叫堆疊</translation>
    </message>
    <message>
        <source>The recording has no call stacks for these waits.</source>
        <translation>效能資料中沒有這些等待的呼叫堆疊。</translation>
    </message>
    <message>
        <source>No recorded call stack woke this lock’s waiters. The kernel wakes them itself when a thread exits or a wait times out.</source>
        <translation>未錄製到喚醒此鎖等待者的呼叫堆疊。執行緒結束或等待逾時時，等待者由核心直接喚醒。</translation>
    </message>
    <message>
        <source>Record Locks…</source>
        <translation>錄製鎖競爭…</translation>
    </message>
</context>
<context>
    <name>ember::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>檔案(&amp;F)</translation>
    </message>
    <message>
        <source>Open R&amp;ecent</source>
        <translation>開啟最近的檔案(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編輯(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>檢視(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>說明(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Emberscope</source>
        <translation>關於 Emberscope(&amp;A)</translation>
    </message>
    <message>
        <source>Open a Recording</source>
        <translation>開啟效能資料</translation>
    </message>
    <message>
        <source>About Emberscope</source>
        <translation>關於 Emberscope</translation>
    </message>
    <message>
        <source>Emberscope %1
A profiler for Linux, built on perf.

Free software under the GNU General Public License, version 3 or later.</source>
        <translation>Emberscope %1
以 perf 為基礎的 Linux 效能分析器。

本程式為自由軟體，依 GNU 通用公共授權條款第 3 版或更新的版本授權。</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>匯出(&amp;X)</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %Ln more</source>
        <translation>
            <numerusform>%1 及另外 %Ln 個</numerusform>
        </translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>工具列</translation>
    </message>
    <message>
        <source>&amp;Clear List</source>
        <translation>清除清單(&amp;C)</translation>
    </message>
</context>
<context>
    <name>ember::MemoryChart</name>
    <message>
        <source>In use over time</source>
        <translation>用量隨時間的變化</translation>
    </message>
    <message>
        <source>in use at %1</source>
        <translation>%1 時的用量</translation>
    </message>
</context>
<context>
    <name>ember::MemoryPage</name>
    <message>
        <source>Kind of memory</source>
        <translation>記憶體類型</translation>
    </message>
    <message>
        <source>Heap</source>
        <translation>堆積</translation>
    </message>
    <message>
        <source>Mappings</source>
        <translation>對映</translation>
    </message>
    <message>
        <source>Owners</source>
        <translation>持有者</translation>
    </message>
    <message>
        <source>No memory was allocated or in use in this selection.</source>
        <translation>所選範圍內沒有配置或使用記憶體。</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>記憶體</translation>
    </message>
</context>
<context>
    <name>ember::ModuleChart</name>
    <message>
        <source>all others</source>
        <translation>其餘模組</translation>
    </message>
</context>
<context>
    <name>ember::NodeTree</name>
    <message>
        <source>Share</source>
        <translation>佔比</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>門檻</translation>
    </message>
    <message>
        <source>not counted</source>
        <translation>未計數</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>◀ bottleneck</source>
        <translation>◀ 瓶頸</translation>
    </message>
    <message>
        <source>Levels 1 and 2 are shares of all pipeline slots. Level 3 values are mostly shares of cycles, and may not add up to their parent.</source>
        <translation>第 1、2 層是佔全部管線槽位的比例。第 3 層大多是佔週期數的比例，相加不一定等於上一層。</translation>
    </message>
    <message>
        <source>above threshold</source>
        <translation>超過門檻</translation>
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
        <translation>（只保留最後 %1 的輸出。）</translation>
    </message>
    <message>
        <source>Program output</source>
        <translation>程式輸出</translation>
    </message>
    <message>
        <source>Program Output</source>
        <translation>程式輸出</translation>
    </message>
</context>
<context>
    <name>ember::OverviewPage</name>
    <message>
        <source>Recording</source>
        <translation>效能資料</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>資料品質</translation>
    </message>
    <message>
        <source>Self cost by module</source>
        <translation>各模組的自身開銷</translation>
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
        <translation>總覽</translation>
    </message>
    <message>
        <source>Cost over time</source>
        <translation>開銷隨時間的變化</translation>
    </message>
    <message>
        <source>Waiting threads</source>
        <translation>等待中的執行緒</translation>
    </message>
    <message>
        <source>Running or waiting threads</source>
        <translation>執行或等待中的執行緒</translation>
    </message>
    <message>
        <source>CPU usage over time</source>
        <translation>CPU 使用率隨時間的變化</translation>
    </message>
    <message>
        <source>Key findings</source>
        <translation>主要發現</translation>
    </message>
    <message>
        <source>Show fixes</source>
        <translation>顯示解決方法</translation>
    </message>
</context>
<context>
    <name>ember::OwnershipDialog</name>
    <message>
        <source>Define My Code</source>
        <translation>定義我的程式碼</translation>
    </message>
    <message>
        <source>Modules and source directories</source>
        <translation>模組與原始碼目錄</translation>
    </message>
    <message>
        <source>Select the modules and source directories that are your code. The cost of all other code is attributed to its callers in your code.</source>
        <translation>請勾選屬於您的模組與原始碼目錄。其餘程式碼的開銷會計入您程式碼中的呼叫者。</translation>
    </message>
</context>
<context>
    <name>ember::ProfilePage</name>
    <message>
        <source>Views</source>
        <translation>檢視</translation>
    </message>
    <message>
        <source>Undo the last step, or remove one of the filters above.</source>
        <translation>請復原上一步，或移除上方的某個篩選條件。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>復原</translation>
    </message>
    <message>
        <source>Show %1</source>
        <translation>顯示「%1」</translation>
    </message>
    <message>
        <source>This recording has no samples</source>
        <translation>這份效能資料中沒有樣本</translation>
    </message>
    <message>
        <source>Record…</source>
        <translation>錄製…</translation>
    </message>
    <message>
        <source>No samples match the filters</source>
        <translation>沒有符合篩選條件的樣本</translation>
    </message>
    <message>
        <source>No samples for this event</source>
        <translation>此事件沒有樣本</translation>
    </message>
    <message>
        <source>This event did not occur often enough to be sampled. Another event has samples.</source>
        <translation>此事件發生的次數太少，未產生樣本。其他事件有樣本。</translation>
    </message>
    <message>
        <source>The program may have exited immediately, or spent all its time waiting. Record for longer, or at a higher sample rate.</source>
        <translation>程式可能剛啟動就結束了，或是一直在等待。請延長錄製時間，或提高取樣率。</translation>
    </message>
    <message>
        <source>Nothing grew under these filters</source>
        <translation>在這些篩選條件下沒有記憶體成長</translation>
    </message>
    <message>
        <source>%1: none</source>
        <translation>%1：無</translation>
    </message>
    <message>
        <source>Every allocation was recorded, and none counts towards this event.</source>
        <translation>已錄製每一次配置，其中沒有任何一次計入此事件。</translation>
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
        <translation>選擇事件(&amp;E)…</translation>
    </message>
    <message>
        <source>Analysis goal</source>
        <translation>分析目標</translation>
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
        <translation>錄製</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>開始(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>Open &amp;Anyway</source>
        <translation>仍要開啟(&amp;A)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>已結束</translation>
    </message>
    <message>
        <source>Recording…</source>
        <translation>正在錄製…</translation>
    </message>
    <message>
        <source>&amp;Recent</source>
        <translation>最近使用(&amp;R)</translation>
    </message>
    <message>
        <source>Watch &amp;Live</source>
        <translation>即時檢視(&amp;L)</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在檢查…</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>正在啟動…</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暫停</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>繼續(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暫停(&amp;P)</translation>
    </message>
    <message>
        <source>Save S&amp;napshot</source>
        <translation>儲存快照(&amp;N)</translation>
    </message>
    <message>
        <source>Show the last few seconds, refreshed every second, without writing a file.</source>
        <translation>顯示最近幾秒的資料，每秒更新一次，不寫入檔案。</translation>
    </message>
    <message>
        <source>Save the last few seconds as a separate recording and continue recording.</source>
        <translation>將最近幾秒另存為一份效能資料，並繼續錄製。</translation>
    </message>
    <message>
        <source>&amp;Clear List</source>
        <translation>清除清單(&amp;C)</translation>
    </message>
    <message>
        <source>Snapshot saved as %1.</source>
        <translation>快照已儲存為 %1。</translation>
    </message>
    <message>
        <source>Choose a target and what to analyze. The result opens when recording ends.</source>
        <translation>請選擇錄製對象與分析目標。錄製結束後會自動開啟結果。</translation>
    </message>
    <message>
        <source>Waiting for the start delay…</source>
        <translation>正在等待，延遲結束後開始錄製…</translation>
    </message>
    <message>
        <source>Finalizing the file…</source>
        <translation>正在完成檔案寫入…</translation>
    </message>
    <message>
        <source>Fetching programs and libraries…</source>
        <translation>正在取得程式與函式庫…</translation>
    </message>
</context>
<context>
    <name>ember::RecordForm</name>
    <message>
        <source>&amp;Options</source>
        <translation>選項(&amp;O)</translation>
    </message>
    <message>
        <source>Record as Root</source>
        <translation>以 root 身分錄製</translation>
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
        <translation>這是在其他機器上錄製的範例資料。%1</translation>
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
        <translation>程式沒有輸出。</translation>
    </message>
    <message>
        <source>Reproduce the slow operation now, then press Stop.</source>
        <translation>請現在重現緩慢的操作，然後按一下「停止」。</translation>
    </message>
</context>
<context>
    <name>ember::RunListView</name>
    <message>
        <source>Interrupted</source>
        <translation>已中斷</translation>
    </message>
    <message>
        <source>CPU %1</source>
        <translation>CPU %1</translation>
    </message>
    <message>
        <source>baseline</source>
        <translation>基準</translation>
    </message>
    <message numerus="yes">
        <source>Times are means of %Ln run(s).</source>
        <translation>
            <numerusform>時間為 %Ln 次執行的平均值。</numerusform>
        </translation>
    </message>
    <message>
        <source>There were uncommitted changes.</source>
        <translation>當時有未提交的修改。</translation>
    </message>
    <message>
        <source>Recorded Runs</source>
        <translation>執行記錄</translation>
    </message>
    <message>
        <source>Each run that you record is kept here. Pin one to compare the later ones with it.</source>
        <translation>每次錄製的執行都會留在這裡。釘選其中一次，之後的執行就會與它比較。</translation>
    </message>
</context>
<context>
    <name>ember::RunsPanel</name>
    <message>
        <source>&amp;Open</source>
        <translation>開啟(&amp;O)</translation>
    </message>
    <message>
        <source>Un&amp;pin</source>
        <translation>取消釘選(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Pin as Baseline</source>
        <translation>釘選為基準(&amp;P)</translation>
    </message>
    <message>
        <source>Edit &amp;Note…</source>
        <translation>編輯備註(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>刪除(&amp;D)…</translation>
    </message>
    <message>
        <source>Recorded Runs</source>
        <translation>執行記錄</translation>
    </message>
    <message>
        <source>Hide the runs</source>
        <translation>隱藏執行記錄</translation>
    </message>
    <message>
        <source>Note…</source>
        <translation>備註…</translation>
    </message>
    <message>
        <source>Say what changed in this run</source>
        <translation>記下本次執行改動了什麼</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Select two runs with Ctrl. The older one becomes the baseline.</source>
        <translation>按住 Ctrl 選取兩次執行，較早的一次作為基準。</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>刪除…</translation>
    </message>
    <message>
        <source>Clean Up…</source>
        <translation>清理…</translation>
    </message>
    <message>
        <source>Delete the oldest runs that are not pinned and have no note</source>
        <translation>刪除未釘選且沒有備註的最早的執行記錄</translation>
    </message>
    <message>
        <source>CPU time</source>
        <translation>CPU 時間</translation>
    </message>
    <message>
        <source>What changed in this run?</source>
        <translation>本次執行改動了什麼？</translation>
    </message>
    <message numerus="yes">
        <source>Permanently delete %Ln run(s) (%1)?</source>
        <translation>
            <numerusform>要永久刪除 %Ln 次執行的錄製檔（共 %1）嗎？</numerusform>
        </translation>
    </message>
    <message>
        <source>A file that you named yourself is only removed from this list.</source>
        <translation>自行指定路徑的檔案只會從此清單中移除。</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>刪除(&amp;D)</translation>
    </message>
    <message>
        <source>Runs are kept in %1 until you delete them. Above %2, this list offers to clean up.</source>
        <translation>執行記錄儲存在 %1，刪除前會一直保留。超過 %2 時，此清單會提示清理。</translation>
    </message>
    <message>
        <source>Edit Note</source>
        <translation>編輯備註</translation>
    </message>
</context>
<context>
    <name>ember::SampleModel</name>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Thread</source>
        <translation>執行緒</translation>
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
        <translation>權重</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>欄位</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>呼叫堆疊</translation>
    </message>
    <message>
        <source>Joined</source>
        <translation>拼接</translation>
    </message>
    <message>
        <source>Time since the start of the recording</source>
        <translation>距錄製開始的時間</translation>
    </message>
    <message>
        <source>Amount of the event that this sample represents (perf’s period)</source>
        <translation>此樣本代表的事件量（即 perf 的 period）</translation>
    </message>
    <message>
        <source>Number of outer frames that were beyond the stack copy and were joined from the thread’s other samples</source>
        <translation>超出堆疊副本範圍、由該執行緒的其他樣本拼接而來的外層堆疊框架數</translation>
    </message>
</context>
<context>
    <name>ember::SampleView</name>
    <message>
        <source>&amp;Copy Row</source>
        <translation>複製列(&amp;C)</translation>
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
        <translation>目前事件</translation>
    </message>
    <message>
        <source>Search samples</source>
        <translation>搜尋樣本</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜尋…</translation>
    </message>
    <message>
        <source>%1 of %2 match</source>
        <translation>共 %2，%1 個相符</translation>
    </message>
    <message>
        <source>%1 listed</source>
        <translation>已列出 %1</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>樣本</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>欄位</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>呼叫堆疊</translation>
    </message>
    <message>
        <source>Each function is called by the one below</source>
        <translation>每個函式都由下一列的函式呼叫</translation>
    </message>
    <message>
        <source>No matching samples</source>
        <translation>沒有相符的樣本</translation>
    </message>
    <message>
        <source>Each search word is matched against a sample’s thread, event, fields and call stack.</source>
        <translation>每個關鍵字都會在樣本的執行緒、事件、欄位和呼叫堆疊中尋找。</translation>
    </message>
    <message>
        <source>Clear Search</source>
        <translation>清除搜尋</translation>
    </message>
    <message>
        <source>Select a sample to see its call stack.</source>
        <translation>選取樣本即可檢視其呼叫堆疊。</translation>
    </message>
    <message>
        <source>Show samples of all recorded events</source>
        <translation>顯示所有已錄製事件的樣本</translation>
    </message>
    <message>
        <source>Show only samples of the event selected in the toolbar</source>
        <translation>只顯示工具列中所選事件的樣本</translation>
    </message>
    <message>
        <source>Show Only %1</source>
        <translation>只看 %1</translation>
    </message>
    <message>
        <source>Show Only Threads Named %1</source>
        <translation>只看名為 %1 的執行緒</translation>
    </message>
</context>
<context>
    <name>ember::SaveBar</name>
    <message>
        <source>Saving</source>
        <translation>正在儲存</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Writing %1: %2 so far.</source>
        <translation>正在寫入 %1：已寫入 %2。</translation>
    </message>
    <message>
        <source>Preparing %1…</source>
        <translation>正在準備 %1…</translation>
    </message>
    <message>
        <source>The window will close when saving finishes.</source>
        <translation>儲存完成後視窗將會關閉。</translation>
    </message>
</context>
<context>
    <name>ember::SearchBox</name>
    <message>
        <source>Search functions</source>
        <translation>搜尋函式</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>正規表示式</translation>
    </message>
    <message>
        <source>No matches</source>
        <translation>沒有相符的項目</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es), %1</source>
        <translation>
            <numerusform>%n 項相符，%1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ember::Session</name>
    <message>
        <source>Cannot reload a recording that was read from standard input. Save it to a file and open the file.</source>
        <translation>從標準輸入讀取的效能資料無法重新載入。請先儲存成檔案，再開啟該檔案。</translation>
    </message>
</context>
<context>
    <name>ember::SettingsDialog</name>
    <message>
        <source>&amp;Download missing symbols and sources with debuginfod</source>
        <translation>使用 debuginfod 下載缺少的符號與原始碼(&amp;D)</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>語言</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>佈景主題</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>淺色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>My code</source>
        <translation>我的程式碼</translation>
    </message>
    <message>
        <source>Symbol directories</source>
        <translation>符號目錄</translation>
    </message>
    <message>
        <source>These directories are searched first for programs, libraries and debug files, by build ID and by name.</source>
        <translation>會優先在這些目錄中依 build ID 與檔名尋找程式、函式庫和除錯檔。</translation>
    </message>
    <message>
        <source>To use debuginfod, set the DEBUGINFOD_URLS environment variable to a server’s URL.</source>
        <translation>若要使用 debuginfod，請將環境變數 DEBUGINFOD_URLS 設為伺服器的網址。</translation>
    </message>
    <message>
        <source>This sends the build IDs of the recorded binaries to %1.</source>
        <translation>這會將效能資料中各二進位檔的 build ID 傳送至 %1。</translation>
    </message>
    <message>
        <source>System default</source>
        <translation>跟隨系統</translation>
    </message>
    <message>
        <source>Takes effect after a restart.</source>
        <translation>重新啟動程式後生效。</translation>
    </message>
    <message numerus="yes">
        <source>&amp;Forget my %n override(s)</source>
        <translation>
            <numerusform>清除我的 %n 項自訂設定(&amp;F)</numerusform>
        </translation>
    </message>
    <message>
        <source>With a recording open, use Filter › Define My Code to change what counts as your code.</source>
        <translation>開啟效能資料後，可在「篩選 › 定義我的程式碼」中調整哪些程式碼屬於您。</translation>
    </message>
    <message>
        <source>&amp;Add Directory…</source>
        <translation>新增目錄(&amp;A)…</translation>
    </message>
    <message>
        <source>Add Symbol Directory</source>
        <translation>新增符號目錄</translation>
    </message>
</context>
<context>
    <name>ember::ShareBar</name>
    <message>
        <source>Pipeline slots</source>
        <translation>管線槽位</translation>
    </message>
</context>
<context>
    <name>ember::SitesPanel</name>
    <message>
        <source>Blocked for %1, waiting for a CPU for %2.</source>
        <translation>阻塞了 %1，在執行佇列中等待了 %2。</translation>
    </message>
    <message>
        <source>Wait sites</source>
        <translation>等待位置</translation>
    </message>
    <message>
        <source>No thread waited in this selection. The Threads tab shows how the threads spent their time.</source>
        <translation>所選範圍內沒有執行緒等待。可在「執行緒」索引標籤中查看各執行緒的時間分布。</translation>
    </message>
    <message>
        <source>Show off-CPU flame graph</source>
        <translation>顯示 Off-CPU 火焰圖</translation>
    </message>
    <message>
        <source>Show Lon&amp;gest Wait on Timeline</source>
        <translation>在時間軸上顯示最長的等待(&amp;G)</translation>
    </message>
</context>
<context>
    <name>ember::SizeHistogram</name>
    <message>
        <source>Bytes</source>
        <translation>位元組數</translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation>大小分布</translation>
    </message>
    <message>
        <source>Over %1, up to %2</source>
        <translation>大於 %1，不超過 %2</translation>
    </message>
    <message>
        <source>Click to filter by this size</source>
        <translation>按一下可依此大小篩選</translation>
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
        <translation>原始碼</translation>
    </message>
</context>
<context>
    <name>ember::SourcePage</name>
    <message>
        <source>All hot lines</source>
        <translation>所有熱點行</translation>
    </message>
    <message>
        <source>Assembly syntax</source>
        <translation>組合語言語法</translation>
    </message>
    <message>
        <source>Hottest lines</source>
        <translation>最熱的行</translation>
    </message>
    <message>
        <source>List the hottest lines of all functions</source>
        <translation>列出所有函式中最熱的行</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>原始碼</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>並排</translation>
    </message>
    <message>
        <source>Assembly</source>
        <translation>組合語言</translation>
    </message>
    <message>
        <source>Panes to show</source>
        <translation>顯示內容</translation>
    </message>
    <message>
        <source>No code to show</source>
        <translation>沒有可顯示的程式碼</translation>
    </message>
    <message>
        <source>Symbol Directories…</source>
        <translation>符號目錄…</translation>
    </message>
    <message>
        <source>Go to Call Site in Your Code</source>
        <translation>前往您程式碼中的呼叫位置</translation>
    </message>
</context>
<context>
    <name>ember::SourcePane</name>
    <message>
        <source>Source file</source>
        <translation>原始碼檔案</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>原始碼</translation>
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
        <translation>選擇此檔案後，同一專案的其他檔案也會自動找到。</translation>
    </message>
</context>
<context>
    <name>ember::SourceSettingsForm</name>
    <message>
        <source>Editor</source>
        <translation>編輯器</translation>
    </message>
    <message>
        <source>Source directories</source>
        <translation>原始碼目錄</translation>
    </message>
    <message>
        <source>x86 assembly syntax</source>
        <translation>x86 組合語言語法</translation>
    </message>
    <message>
        <source>Path mappings for sources that have moved since they were compiled, one FROM=TO per line. “Locate…” adds mappings here.</source>
        <translation>原始碼在編譯後搬移過位置時，請在此填寫路徑對映，每行一組 FROM=TO。使用「指定位置…」時會自動新增。</translation>
    </message>
    <message>
        <source>Command for “Open in Editor”, with %f for the file and %l for the line. It is not run through a shell.</source>
        <translation>「在編輯器中開啟」所用的命令，%f 代表檔案，%l 代表行號。命令不會透過 shell 執行。</translation>
    </message>
</context>
<context>
    <name>ember::StartPage</name>
    <message>
        <source>Recent</source>
        <translation>最近開啟</translation>
    </message>
    <message>
        <source>See where your program spends its time.</source>
        <translation>看看您的程式把時間花在哪裡。</translation>
    </message>
    <message>
        <source>You can drop a recording anywhere in this window.</source>
        <translation>您也可以將效能資料檔直接拖放到此視窗。</translation>
    </message>
</context>
<context>
    <name>ember::StateIntervalPanel</name>
    <message>
        <source>Follow &amp;Waker</source>
        <translation>追溯喚醒者(&amp;W)</translation>
    </message>
    <message>
        <source>Call stack of the wait</source>
        <translation>等待時的呼叫堆疊</translation>
    </message>
    <message>
        <source>Call stack of the waker</source>
        <translation>喚醒者的呼叫堆疊</translation>
    </message>
    <message>
        <source>No call stack was recorded.</source>
        <translation>未錄製呼叫堆疊。</translation>
    </message>
    <message>
        <source>Go to Waker’s Previous Wait (%1)</source>
        <translation>前往喚醒者的上一次等待（%1）</translation>
    </message>
    <message>
        <source>Go to Thread’s Previous Wait (%1)</source>
        <translation>前往此執行緒的上一次等待（%1）</translation>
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
            <numerusform>%n 個執行緒</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: self %2, total %3</source>
        <translation>%1：自身 %2，總計 %3</translation>
    </message>
    <message>
        <source>Average number of CPUs in use, and the number of threads. The Waits view shows why threads were off-CPU.</source>
        <translation>平均使用的 CPU 數，以及執行緒總數。可在「等待」檢視中查看執行緒處於 Off-CPU 狀態的原因。</translation>
    </message>
    <message>
        <source>Average: %1</source>
        <translation>平均：%1</translation>
    </message>
    <message>
        <source>filtered to %1 of the recording; percentages are relative to this part</source>
        <translation>篩選後佔全部效能資料的 %1，百分比皆以這部分為基準</translation>
    </message>
</context>
<context>
    <name>ember::TableView</name>
    <message>
        <source>Col&amp;umns</source>
        <translation>欄位(&amp;U)</translation>
    </message>
    <message>
        <source>Copy &amp;Name</source>
        <translation>複製名稱(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Copy Rows</source>
        <translation>複製所選列(&amp;C)</translation>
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
        <translation>全部，或指定清單，如 0,2-3</translation>
    </message>
    <message>
        <source>Launch a program</source>
        <translation>啟動程式</translation>
    </message>
    <message>
        <source>Attach</source>
        <translation>附加到行程</translation>
    </message>
    <message>
        <source>Whole system</source>
        <translation>整個系統</translation>
    </message>
    <message>
        <source>Program and arguments</source>
        <translation>程式和引數</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>瀏覽(&amp;B)…</translation>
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
        <translation>選擇程式</translation>
    </message>
    <message>
        <source>Profiling target</source>
        <translation>分析對象</translation>
    </message>
    <message>
        <source>local machine, or user@host</source>
        <translation>本機，或 user@host</translation>
    </message>
    <message>
        <source>any, or a path under /sys/fs/cgroup</source>
        <translation>不限，或 /sys/fs/cgroup 下的路徑</translation>
    </message>
    <message>
        <source>until stopped, or a command such as: sleep 10</source>
        <translation>直到手動停止，或輸入命令，如 sleep 10</translation>
    </message>
    <message>
        <source>Connects to a remote host with your SSH keys. The host only needs perf installed.</source>
        <translation>使用您的 SSH 金鑰連線至遠端主機，該主機只需安裝 perf。</translation>
    </message>
    <message>
        <source>&amp;Host</source>
        <translation>主機(&amp;H)</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>主機</translation>
    </message>
    <message>
        <source>Directory and environment</source>
        <translation>工作目錄與環境變數</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>瀏覽…</translation>
    </message>
    <message>
        <source>Directory</source>
        <translation>工作目錄</translation>
    </message>
    <message>
        <source>current directory</source>
        <translation>目前的目錄</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>環境變數</translation>
    </message>
    <message>
        <source>Input file</source>
        <translation>輸入檔</translation>
    </message>
    <message>
        <source>file to use as standard input</source>
        <translation>作為標準輸入的檔案</translation>
    </message>
    <message>
        <source>Pin to CPUs</source>
        <translation>綁定到 CPU</translation>
    </message>
    <message>
        <source>Run for</source>
        <translation>時間長度</translation>
    </message>
    <message>
        <source>Enter the command to run.</source>
        <translation>請輸入要執行的命令。</translation>
    </message>
    <message>
        <source>Select a process from the list.</source>
        <translation>請從清單中選取一個行程。</translation>
    </message>
</context>
<context>
    <name>ember::TaskChooser</name>
    <message>
        <source>Name</source>
        <translation>名稱</translation>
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
        <translation>使用者</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Search by name, ID, user or command</source>
        <translation>依名稱、ID、使用者或命令搜尋</translation>
    </message>
    <message>
        <source>Processes</source>
        <translation>行程</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>重新整理</translation>
    </message>
    <message>
        <source>Loading processes…</source>
        <translation>正在載入行程清單…</translation>
    </message>
    <message>
        <source>Selected: %1</source>
        <translation>已選取：%1</translation>
    </message>
    <message>
        <source>Select one or more processes, or expand a process to select its threads.</source>
        <translation>請選取一或多個行程，或展開行程以選取其中的執行緒。</translation>
    </message>
</context>
<context>
    <name>ember::ThreadsPanel</name>
    <message>
        <source>Threads</source>
        <translation>執行緒</translation>
    </message>
    <message>
        <source>All threads</source>
        <translation>所有執行緒</translation>
    </message>
    <message>
        <source>Show max latency on timeline</source>
        <translation>在時間軸上顯示最大延遲</translation>
    </message>
    <message>
        <source>No threads match the filters.</source>
        <translation>沒有符合篩選條件的執行緒。</translation>
    </message>
    <message>
        <source>Run-queue latency histogram</source>
        <translation>執行佇列延遲直方圖</translation>
    </message>
    <message>
        <source>Show &amp;Max Latency on Timeline</source>
        <translation>在時間軸上顯示最大延遲(&amp;M)</translation>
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
        <translation>沒有軌道符合這個名稱或 ID</translation>
    </message>
    <message>
        <source>Stall: %1</source>
        <translation>停滯 %1</translation>
    </message>
    <message>
        <source>Subsecond offset</source>
        <translation>秒內偏移</translation>
    </message>
    <message>
        <source>Long sleep: %1</source>
        <translation>長時間睡眠 %1</translation>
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
        <translation>執行緒</translation>
    </message>
    <message>
        <source>CPUs</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>熱度圖</translation>
    </message>
    <message>
        <source>Time&amp;line</source>
        <translation>時間軸(&amp;L)</translation>
    </message>
    <message>
        <source>Find…</source>
        <translation>尋找…</translation>
    </message>
    <message>
        <source>Find tracks by name or ID</source>
        <translation>依名稱或 ID 尋找軌道</translation>
    </message>
    <message>
        <source>Timeline mode</source>
        <translation>時間軸模式</translation>
    </message>
    <message>
        <source>Ta&amp;ller Timeline</source>
        <translation>增加時間軸高度(&amp;L)</translation>
    </message>
    <message>
        <source>Sh&amp;orter Timeline</source>
        <translation>減少時間軸高度(&amp;O)</translation>
    </message>
</context>
<context>
    <name>ember::TimelineWidget</name>
    <message>
        <source>Timeline</source>
        <translation>時間軸</translation>
    </message>
    <message>
        <source>Peak memory</source>
        <translation>記憶體峰值</translation>
    </message>
</context>
<context>
    <name>ember::TopDownTab</name>
    <message>
        <source>Scope</source>
        <translation>範圍</translation>
    </message>
    <message>
        <source>Drill Down</source>
        <translation>深入分析</translation>
    </message>
    <message>
        <source>This run has no top-down counts</source>
        <translation>這次執行沒有 Top-down 計數</translation>
    </message>
    <message>
        <source>Set Up</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>What to try</source>
        <translation>最佳化建議</translation>
    </message>
    <message>
        <source>%1 over time</source>
        <translation>%1隨時間的變化</translation>
    </message>
    <message>
        <source>All slots over time</source>
        <translation>全部槽位隨時間的變化</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>說明</translation>
    </message>
    <message>
        <source>Drill to Bottleneck</source>
        <translation>深入到瓶頸</translation>
    </message>
    <message>
        <source>Locate in Code</source>
        <translation>在程式碼中定位</translation>
    </message>
    <message>
        <source>Top-down breakdown over time</source>
        <translation>Top-down 各類別佔比隨時間的變化</translation>
    </message>
    <message>
        <source>Top-down analysis classifies a program’s bottleneck: waiting for memory, waiting for instruction fetch, or branch mispredictions.</source>
        <translation>Top-down 分析可以判斷程式的瓶頸類型：等待記憶體、等待指令擷取，還是分支預測失敗。</translation>
    </message>
    <message>
        <source>Collect them with “perf stat -M TopdownL1”, or “-M PipelineL1” on AMD.</source>
        <translation>可用「perf stat -M TopdownL1」取得，在 AMD 上請用「-M PipelineL1」。</translation>
    </message>
    <message>
        <source>Show Example</source>
        <translation>檢視範例</translation>
    </message>
    <message>
        <source>Only programs counted in this window can be run again.</source>
        <translation>只能重新執行在此視窗中計數過的程式。</translation>
    </message>
    <message>
        <source>Run the program again, counting only the subcategories of “%1”.</source>
        <translation>重新執行程式，只統計「%1」的子類別。</translation>
    </message>
    <message>
        <source>Rerun the program for each level, as long as a category exceeds its threshold.</source>
        <translation>逐層重新執行程式，直到沒有類別超過門檻。</translation>
    </message>
    <message>
        <source>Sample %1 to find where it occurs.</source>
        <translation>對 %1 取樣，找出其發生的位置。</translation>
    </message>
</context>
<context>
    <name>ember::Tr</name>
    <message>
        <source>en</source>
        <comment>the code of this translation&apos;s language</comment>
        <translation>zh_TW</translation>
    </message>
    <message>
        <source>This machine has no hardware counters, so CPU time is recorded instead of cycles.</source>
        <translation>本機沒有硬體計數器，因此改為錄製 CPU 時間，而非 CPU 週期。</translation>
    </message>
    <message>
        <source>The program %1 does not exist.</source>
        <translation>程式 %1 不存在。</translation>
    </message>
    <message>
        <source>%1 is not an executable file.</source>
        <translation>%1 不是可執行檔。</translation>
    </message>
    <message>
        <source>The program exited with status %1.</source>
        <translation>程式已結束，結束代碼為 %1。</translation>
    </message>
    <message>
        <source>“%1” is set to %2.</source>
        <translation>「%1」設為 %2。</translation>
    </message>
    <message>
        <source>A raw event has at most 16 hexadecimal digits.</source>
        <translation>原始事件最多有 16 位十六進位數字。</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>內容是空的</translation>
    </message>
    <message>
        <source>Cannot read standard input: %1</source>
        <translation>無法讀取標準輸入：%1</translation>
    </message>
    <message>
        <source>Cannot open %1: %2</source>
        <translation>無法開啟 %1：%2</translation>
    </message>
    <message>
        <source>Cannot write to standard output: %1</source>
        <translation>無法寫入標準輸出：%1</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>無法寫入 %1：%2</translation>
    </message>
    <message>
        <source>All samples</source>
        <translation>所有樣本</translation>
    </message>
    <message>
        <source>Matched: %1</source>
        <translation>相符：%1</translation>
    </message>
    <message>
        <source>Matched: at least %1</source>
        <translation>相符：至少 %1</translation>
    </message>
    <message>
        <source>Total: %1 (%2)</source>
        <translation>總計：%1（%2）</translation>
    </message>
    <message>
        <source>Self: %1 (%2)</source>
        <translation>自身：%1（%2）</translation>
    </message>
    <message>
        <source>Too narrow or deep to draw: %1 (%2)</source>
        <translation>太窄或太深而無法繪製：%1（%2）</translation>
    </message>
    <message>
        <source>Inlined</source>
        <translation>內嵌</translation>
    </message>
    <message>
        <source>Reset zoom</source>
        <translation>重設縮放</translation>
    </message>
    <message>
        <source>Search by regular expression</source>
        <translation>以正規表示式搜尋</translation>
    </message>
    <message>
        <source>Self</source>
        <translation>自身</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>總計</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>跳躍次數</translation>
    </message>
    <message>
        <source>Mispredicted</source>
        <translation>預測失敗</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>位址</translation>
    </message>
    <message>
        <source>Instruction</source>
        <translation>指令</translation>
    </message>
    <message>
        <source>Module</source>
        <translation>模組</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>函式</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>開銷</translation>
    </message>
    <message>
        <source>What a high value suggests</source>
        <translation>數值偏高代表什麼</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>欄位</translation>
    </message>
    <message>
        <source>Definition</source>
        <translation>定義</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>硬體</translation>
    </message>
    <message>
        <source>Hardware caches</source>
        <translation>硬體快取</translation>
    </message>
    <message>
        <source>Software</source>
        <translation>軟體</translation>
    </message>
    <message>
        <source>Kernel PMUs</source>
        <translation>核心 PMU</translation>
    </message>
    <message>
        <source>Vendor events</source>
        <translation>廠商事件</translation>
    </message>
    <message>
        <source>Tracepoints</source>
        <translation>追蹤點</translation>
    </message>
    <message>
        <source>Probes</source>
        <translation>探針</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>指標</translation>
    </message>
    <message>
        <source>(not translated) %1</source>
        <extracomment>perf&apos;s English description of an event</extracomment>
        <translation>（未翻譯）%1</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>樣本</translation>
    </message>
    <message>
        <source>(no line)</source>
        <translation>（無行號）</translation>
    </message>
    <message>
        <source>Cycles</source>
        <translation>週期數</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起點</translation>
    </message>
    <message>
        <source>To</source>
        <translation>終點</translation>
    </message>
    <message>
        <source>Inlined in the cold part of %1</source>
        <translation>內嵌於 %1 的冷區段</translation>
    </message>
    <message>
        <source>Inlined in %1</source>
        <translation>內嵌於 %1</translation>
    </message>
    <message>
        <source>Generated code is shown as assembly only.</source>
        <translation>動態產生的程式碼只能以組合語言顯示。</translation>
    </message>
    <message>
        <source>Libraries</source>
        <translation>函式庫</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>核心</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>No self cost</source>
        <translation>沒有自身開銷</translation>
    </message>
    <message>
        <source>Some self cost</source>
        <translation>有一些自身開銷</translation>
    </message>
    <message>
        <source>Highest self cost</source>
        <translation>自身開銷最高</translation>
    </message>
    <message numerus="yes">
        <source>%n other module(s)</source>
        <translation>
            <numerusform>其他 %n 個模組</numerusform>
        </translation>
    </message>
    <message>
        <source>unknown code</source>
        <translation>未知的程式碼</translation>
    </message>
    <message>
        <source>Record without “--no-period”.</source>
        <translation>錄製時請移除「--no-period」。</translation>
    </message>
    <message>
        <source>Record with “-k mono”.</source>
        <translation>錄製時請加上「-k mono」。</translation>
    </message>
    <message>
        <source>Record with “--call-graph dwarf”.</source>
        <translation>請用「--call-graph dwarf」錄製。</translation>
    </message>
    <message>
        <source>Build with “-fno-omit-frame-pointer” and record with “--call-graph fp”.</source>
        <translation>請用「-fno-omit-frame-pointer」編譯，並用「--call-graph fp」錄製。</translation>
    </message>
    <message>
        <source>Record with “--call-graph dwarf”, or build that code with “-fno-omit-frame-pointer”.</source>
        <translation>請用「--call-graph dwarf」錄製，或用「-fno-omit-frame-pointer」編譯這些程式碼。</translation>
    </message>
    <message>
        <source>Record inside the virtual machine.</source>
        <translation>請在虛擬機器內錄製。</translation>
    </message>
    <message>
        <source>No samples</source>
        <translation>沒有樣本</translation>
    </message>
    <message>
        <source>No stacks</source>
        <translation>沒有呼叫堆疊</translation>
    </message>
    <message>
        <source>Stacks %1% complete</source>
        <translation>%1% 的呼叫堆疊完整</translation>
    </message>
    <message>
        <source>No problems found</source>
        <translation>未發現問題</translation>
    </message>
    <message numerus="yes">
        <source>%1 samples</source>
        <translation>
            <numerusform>%1 個樣本</numerusform>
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
            <numerusform>%1 個週期</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 instructions</source>
        <translation>
            <numerusform>%1 個指令</numerusform>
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
            <numerusform>%1 次存取</numerusform>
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
            <numerusform>%1 次分頁錯誤</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 switches</source>
        <translation>
            <numerusform>%1 次切換</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 migrations</source>
        <translation>
            <numerusform>%1 次遷移</numerusform>
        </translation>
    </message>
    <message>
        <source>CPU time</source>
        <translation>CPU 時間</translation>
    </message>
    <message>
        <source>CPU cycles</source>
        <translation>CPU 週期</translation>
    </message>
    <message>
        <source>Reference cycles</source>
        <translation>參考週期</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>指令數</translation>
    </message>
    <message>
        <source>Branches</source>
        <translation>分支</translation>
    </message>
    <message>
        <source>Branch misses</source>
        <translation>分支預測失敗</translation>
    </message>
    <message>
        <source>Cache accesses</source>
        <translation>快取存取</translation>
    </message>
    <message>
        <source>Cache misses</source>
        <translation>快取未命中</translation>
    </message>
    <message>
        <source>Page faults</source>
        <translation>分頁錯誤</translation>
    </message>
    <message>
        <source>Minor page faults</source>
        <translation>次要分頁錯誤</translation>
    </message>
    <message>
        <source>Major page faults</source>
        <translation>主要分頁錯誤</translation>
    </message>
    <message>
        <source>Context switches</source>
        <translation>上下文切換</translation>
    </message>
    <message>
        <source>CPU migrations</source>
        <translation>CPU 遷移</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>An event in words, then its name in perf</extracomment>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Process %1</source>
        <translation>行程 %1</translation>
    </message>
    <message>
        <source>CPU %1</source>
        <translation>CPU %1</translation>
    </message>
    <message>
        <source>Stacks without: %1</source>
        <translation>呼叫堆疊不含：%1</translation>
    </message>
    <message>
        <source>Stacks with: %1</source>
        <translation>呼叫堆疊包含：%1</translation>
    </message>
    <message>
        <source>Focus: %1</source>
        <translation>聚焦：%1</translation>
    </message>
    <message>
        <source>Merged: %1</source>
        <translation>已合併：%1</translation>
    </message>
    <message>
        <source>Collapsed: %1</source>
        <translation>已收合：%1</translation>
    </message>
    <message>
        <source>Subtree: %1</source>
        <translation>子樹：%1</translation>
    </message>
    <message>
        <source>No inlined frames</source>
        <translation>隱藏內嵌堆疊框架</translation>
    </message>
    <message>
        <source>No kernel frames</source>
        <translation>隱藏核心堆疊框架</translation>
    </message>
    <message>
        <source>Just my code</source>
        <translation>只看我的程式碼</translation>
    </message>
    <message>
        <source>Thread %1</source>
        <translation>執行緒 %1</translation>
    </message>
    <message>
        <source>The recording has no function “%1”.</source>
        <translation>效能資料中沒有函式「%1」。</translation>
    </message>
    <message>
        <source>The recording has no module “%1”.</source>
        <translation>效能資料中沒有模組「%1」。</translation>
    </message>
    <message>
        <source>The CPUs were idle for %1 of the time.</source>
        <translation>CPU 有 %1 的時間處於閒置狀態。</translation>
    </message>
    <message numerus="yes">
        <source>No function dominates: %1 leads with %2, and half of the cost is spread over %Ln functions.</source>
        <translation>
            <numerusform>沒有特別突出的函式：最高的 %1 佔 %2，而一半的開銷分散在 %Ln 個函式中。</numerusform>
        </translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路徑</translation>
    </message>
    <message>
        <source>Thread</source>
        <translation>執行緒</translation>
    </message>
    <message>
        <source>Process</source>
        <translation>行程</translation>
    </message>
    <message>
        <source>Source file</source>
        <translation>原始碼檔案</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Problem: %1</source>
        <translation>問題：%1</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>提醒：%1</translation>
    </message>
    <message>
        <source>frame pointers</source>
        <translation>框架指標</translation>
    </message>
    <message>
        <source>none</source>
        <translation>無</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>時間長度</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>主機</translation>
    </message>
    <message>
        <source>Architecture</source>
        <translation>架構</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>執行緒</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>函式</translation>
    </message>
    <message>
        <source>Lost samples</source>
        <translation>遺失的樣本</translation>
    </message>
    <message>
        <source>Stacks</source>
        <translation>呼叫堆疊</translation>
    </message>
    <message>
        <source>Recorded as</source>
        <translation>原始名稱</translation>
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
        <translation>核心</translation>
    </message>
    <message>
        <source>JIT code</source>
        <translation>JIT 程式碼</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1–%2 s</source>
        <translation>%1–%2 秒</translation>
    </message>
    <message>
        <source>%1%</source>
        <extracomment>A percentage</extracomment>
        <translation>%1%</translation>
    </message>
    <message>
        <source>inlined</source>
        <translation>已內嵌</translation>
    </message>
    <message numerus="yes">
        <source>%n frame(s) of equal width</source>
        <translation>
            <numerusform>%n 個等寬的堆疊框架</numerusform>
        </translation>
    </message>
    <message>
        <source>Thread %1 of process %2</source>
        <translation>行程 %2 的執行緒 %1</translation>
    </message>
    <message>
        <source>Before filters</source>
        <translation>篩選前</translation>
    </message>
    <message>
        <source>Show S&amp;ource</source>
        <translation>顯示原始碼(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Focus on This Function</source>
        <translation>聚焦於此函式(&amp;F)</translation>
    </message>
    <message>
        <source>Focus on This Su&amp;btree</source>
        <translation>聚焦於此子樹(&amp;B)</translation>
    </message>
    <message>
        <source>Collapse %1</source>
        <translation>收合 %1</translation>
    </message>
    <message>
        <source>Show All Tracks</source>
        <translation>顯示所有軌道</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>All samples · %1</source>
        <translation>所有樣本 · %1</translation>
    </message>
    <message numerus="yes">
        <source>⋯ %n frame(s)</source>
        <translation>
            <numerusform>⋯ %n 個堆疊框架</numerusform>
        </translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Bottom-up</source>
        <translation>由下而上</translation>
    </message>
    <message>
        <source>From the hottest functions to their callers</source>
        <translation>從最熱的函式到它們的呼叫者</translation>
    </message>
    <message>
        <source>&amp;Record…</source>
        <translation>錄製(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開啟(&amp;O)…</translation>
    </message>
    <message>
        <source>Try the &amp;Demo</source>
        <translation>試用示範程式(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Browse Events</source>
        <translation>瀏覽事件(&amp;B)</translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation>重新載入(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>關閉(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>設定(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>結束(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Copy Name</source>
        <translation>複製名稱(&amp;C)</translation>
    </message>
    <message>
        <source>Copy as C&amp;ommand</source>
        <translation>複製為命令(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>尋找(&amp;F)</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>尋找下一個(&amp;N)</translation>
    </message>
    <message>
        <source>Find &amp;Previous</source>
        <translation>尋找上一個(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>上一步(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>下一步(&amp;F)</translation>
    </message>
    <message>
        <source>Find the slow function in a small example.</source>
        <translation>在一個小範例中找出執行緩慢的函式。</translation>
    </message>
    <message>
        <source>Show only the assembly</source>
        <translation>只顯示組合語言</translation>
    </message>
    <message>
        <source>Show only the source</source>
        <translation>只顯示原始碼</translation>
    </message>
    <message>
        <source>“--order” and “--bottom-up” apply only to SVG.</source>
        <translation>「--order」和「--bottom-up」只適用於 SVG。</translation>
    </message>
    <message>
        <source>Thread %1 has no samples to chart.</source>
        <translation>執行緒 %1 沒有可繪製的樣本。</translation>
    </message>
    <message>
        <source>Flame graph</source>
        <translation>火焰圖</translation>
    </message>
    <message>
        <source>Flame graph of %1</source>
        <translation>%1 的火焰圖</translation>
    </message>
    <message>
        <source>Examples:</source>
        <translation>範例：</translation>
    </message>
    <message>
        <source>Emberscope shows where a program spends its time.</source>
        <translation>Emberscope 能顯示程式把時間花在哪裡。</translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation>用法：</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>命令：</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>選項：</translation>
    </message>
    <message>
        <source>For help, run “%1”.</source>
        <translation>如需說明，請執行「%1」。</translation>
    </message>
    <message>
        <source>Compress the recording</source>
        <translation>壓縮效能資料</translation>
    </message>
    <message>
        <source>Count inlined functions as part of their callers</source>
        <translation>將內嵌函式的開銷計入呼叫者</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more rows; “--limit 0” shows all.</source>
        <translation>
            <numerusform>還有 %Ln 列；「--limit 0」可顯示全部。</numerusform>
        </translation>
    </message>
    <message>
        <source>Caller</source>
        <translation>呼叫者</translation>
    </message>
    <message>
        <source>Callee</source>
        <translation>被呼叫者</translation>
    </message>
    <message>
        <source>Show the number of samples</source>
        <translation>顯示樣本數</translation>
    </message>
    <message>
        <source>Hide the total cost</source>
        <translation>隱藏總計開銷</translation>
    </message>
    <message>
        <source>Print the call tree</source>
        <translation>輸出呼叫樹</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A ratio&apos;s name, then its value
----------
An option, then what is wrong with its value</extracomment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Downloading symbols… %1%</source>
        <translation>正在下載符號… %1%</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在讀取…</translation>
    </message>
    <message>
        <source>Reading… %1%</source>
        <translation>正在讀取… %1%</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>Nothing has been recorded yet.</source>
        <translation>尚未錄製到任何資料。</translation>
    </message>
    <message>
        <source>The whole system</source>
        <translation>整個系統</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%2 上的 %1</translation>
    </message>
    <message>
        <source>Tracepoints can be recorded.</source>
        <translation>可以錄製追蹤點。</translation>
    </message>
    <message>
        <source>Tracepoints cannot be recorded.</source>
        <translation>無法錄製追蹤點。</translation>
    </message>
    <message>
        <source>%1 has debug information.</source>
        <translation>%1 含有除錯資訊。</translation>
    </message>
    <message>
        <source>%1 has frame pointers.</source>
        <translation>%1 保留了框架指標。</translation>
    </message>
    <message>
        <source>Where does the CPU time go?</source>
        <translation>CPU 時間花在哪裡？</translation>
    </message>
    <message>
        <source>Where are the cache misses?</source>
        <translation>快取未命中發生在哪裡？</translation>
    </message>
    <message>
        <source>Which branches are mispredicted?</source>
        <translation>哪些分支預測失敗？</translation>
    </message>
    <message>
        <source>Where are the page faults?</source>
        <translation>分頁錯誤發生在哪裡？</translation>
    </message>
    <message>
        <source>The connection to %1 was lost.</source>
        <translation>與 %1 的連線已中斷。</translation>
    </message>
    <message>
        <source>Record &amp;Again</source>
        <translation>再次錄製(&amp;A)</translation>
    </message>
    <message>
        <source>Profile a program, a process or the whole system.</source>
        <translation>分析一個程式、行程或整個系統。</translation>
    </message>
    <message>
        <source>Attach to these processes</source>
        <translation>附加到指定的行程</translation>
    </message>
    <message>
        <source>Attach to these threads</source>
        <translation>附加到指定的執行緒</translation>
    </message>
    <message>
        <source>Recording. Press Ctrl-C to stop.</source>
        <translation>正在錄製，按 Ctrl-C 停止。</translation>
    </message>
    <message>
        <source>Show the flame graph instead of the table</source>
        <translation>以火焰圖取代表格顯示</translation>
    </message>
    <message>
        <source>Frozen</source>
        <translation>已凍結</translation>
    </message>
    <message>
        <source>Space: freeze   f: flame graph or table   e: next event   s: save   q: quit</source>
        <translation>空白鍵：凍結   f：火焰圖或表格   e：下一個事件   s：儲存   q：結束</translation>
    </message>
    <message>
        <source>Waiting for the first samples…</source>
        <translation>正在等待第一批樣本…</translation>
    </message>
    <message>
        <source>CPUs used</source>
        <translation>CPU 使用數</translation>
    </message>
    <message>
        <source>Clock rate</source>
        <translation>時脈頻率</translation>
    </message>
    <message>
        <source>Instructions per cycle</source>
        <translation>每週期指令數</translation>
    </message>
    <message>
        <source>Branch miss rate</source>
        <translation>分支預測失敗率</translation>
    </message>
    <message>
        <source>Cache miss rate</source>
        <translation>快取未命中率</translation>
    </message>
    <message>
        <source>L1 data miss rate</source>
        <translation>L1 資料快取未命中率</translation>
    </message>
    <message>
        <source>Data TLB miss rate</source>
        <translation>資料 TLB 未命中率</translation>
    </message>
    <message>
        <source>Branch misses per 1000 instructions</source>
        <translation>每千個指令的分支預測失敗數</translation>
    </message>
    <message>
        <source>Cache misses per 1000 instructions</source>
        <translation>每千個指令的快取未命中數</translation>
    </message>
    <message>
        <source>L1 data misses per 1000 instructions</source>
        <translation>每千個指令的 L1 資料快取未命中數</translation>
    </message>
    <message>
        <source>Data TLB misses per 1000 instructions</source>
        <translation>每千個指令的資料 TLB 未命中數</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>正在計數</translation>
    </message>
    <message>
        <source>%1: run %2 of %3…</source>
        <translation>%1：第 %2 次，共 %3 次…</translation>
    </message>
    <message>
        <source>Example with made-up numbers</source>
        <translation>範例（虛構資料）</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>計數</translation>
    </message>
    <message>
        <source>In user mode</source>
        <translation>使用者模式</translation>
    </message>
    <message>
        <source>In the kernel</source>
        <translation>核心模式</translation>
    </message>
    <message>
        <source>not supported</source>
        <translation>不支援</translation>
    </message>
    <message>
        <source>not visible</source>
        <translation>不可見</translation>
    </message>
    <message>
        <source>not counted</source>
        <translation>未計數</translation>
    </message>
    <message>
        <source>%1 (mean of %2 runs)</source>
        <translation>%1（%2 次執行的平均值）</translation>
    </message>
    <message>
        <source>Bottleneck: %1</source>
        <translation>瓶頸：%1</translation>
    </message>
    <message>
        <source>Too few samples</source>
        <translation>樣本太少</translation>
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
        <translation>快取 MPKI</translation>
    </message>
    <message>
        <source>L1 data MPKI</source>
        <translation>L1 資料 MPKI</translation>
    </message>
    <message>
        <source>Data TLB MPKI</source>
        <translation>資料 TLB MPKI</translation>
    </message>
    <message>
        <source>Based on %1</source>
        <translation>根據 %1</translation>
    </message>
    <message>
        <source>Too few samples: %1 of the %2 needed</source>
        <translation>樣本太少：只有 %1 個，至少需要 %2 個</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>匯出</translation>
    </message>
    <message>
        <source>Cou&amp;nt Events</source>
        <translation>事件計數(&amp;N)</translation>
    </message>
    <message>
        <source>Suite</source>
        <translation>套件</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名稱</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>說明</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>範圍</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>基準</translation>
    </message>
    <message>
        <source>After</source>
        <translation>目前</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>變化</translation>
    </message>
    <message>
        <source>Per CPU second</source>
        <translation>每 CPU 秒</translation>
    </message>
    <message>
        <source>Colour an SVG by kind (default), module, self-cost, or a ratio such as ipc</source>
        <translation>SVG 的著色依據：kind（預設）、module、self-cost 或 ipc 等比率</translation>
    </message>
    <message>
        <source>“--color-by” applies only to SVG.</source>
        <translation>「--color-by」只適用於 SVG。</translation>
    </message>
    <message>
        <source>Show an example with made-up numbers</source>
        <translation>顯示範例（數值為虛構）</translation>
    </message>
    <message>
        <source>Counting. Press Ctrl-C to stop.</source>
        <translation>正在計數，按 Ctrl-C 停止。</translation>
    </message>
    <message>
        <source>The benchmark was stopped.</source>
        <translation>基準測試已停止。</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>次數</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中位數</translation>
    </message>
    <message>
        <source>Untimed</source>
        <translation>未計時</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>錯誤數</translation>
    </message>
    <message>
        <source>System call</source>
        <translation>系統呼叫</translation>
    </message>
    <message>
        <source>read</source>
        <comment>block request</comment>
        <translation>讀取</translation>
    </message>
    <message>
        <source>write</source>
        <comment>block request</comment>
        <translation>寫入</translation>
    </message>
    <message>
        <source>flush</source>
        <comment>block request</comment>
        <translation>排清</translation>
    </message>
    <message>
        <source>discard</source>
        <comment>block request</comment>
        <translation>捨棄</translation>
    </message>
    <message>
        <source>other</source>
        <comment>block request</comment>
        <translation>其他</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>裝置</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>資料量</translation>
    </message>
    <message>
        <source>Sleeping</source>
        <translation>睡眠</translation>
    </message>
    <message>
        <source>Uninterruptible</source>
        <translation>不可中斷</translation>
    </message>
    <message>
        <source>Not sampled</source>
        <translation>未取樣</translation>
    </message>
    <message>
        <source>Off-CPU time</source>
        <translation>Off-CPU 時間</translation>
    </message>
    <message>
        <source>Wall time</source>
        <translation>實際時間</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <comment>bytes_alloc in kmem:kmalloc</comment>
        <translation>%2 中的 %1</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <comment>kmem:kmalloc by call_site</comment>
        <translation>%1（依 %2）</translation>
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
        <translation>互斥鎖</translation>
    </message>
    <message>
        <source>condition variable</source>
        <translation>條件變數</translation>
    </message>
    <message>
        <source>join</source>
        <comment>waiting for a thread to end</comment>
        <translation>等待執行緒結束</translation>
    </message>
    <message>
        <source>semaphore</source>
        <translation>號誌</translation>
    </message>
    <message>
        <source>read-write lock</source>
        <translation>讀寫鎖</translation>
    </message>
    <message>
        <source>barrier</source>
        <translation>屏障</translation>
    </message>
    <message>
        <source>Called from</source>
        <translation>呼叫來源</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>鎖</translation>
    </message>
    <message>
        <source>Waits</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>Timeouts</source>
        <translation>逾時次數</translation>
    </message>
    <message>
        <source>Waited in</source>
        <translation>等待位置</translation>
    </message>
    <message>
        <source>Released in</source>
        <translation>釋放位置</translation>
    </message>
    <message>
        <source>Releases</source>
        <translation>釋放次數</translation>
    </message>
    <message>
        <source>… and %1 more</source>
        <translation>…以及另外 %1 個</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>執行</translation>
    </message>
    <message>
        <source>Preempted</source>
        <translation>被搶佔</translation>
    </message>
    <message>
        <source>Woken by %1</source>
        <translation>由 %1 喚醒</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>阻塞</translation>
    </message>
    <message>
        <source>Runnable</source>
        <translation>就緒</translation>
    </message>
    <message>
        <source>Voluntary</source>
        <translation>自願切換</translation>
    </message>
    <message>
        <source>Migrations</source>
        <translation>遷移次數</translation>
    </message>
    <message>
        <source>State</source>
        <translation>狀態</translation>
    </message>
    <message>
        <source>Woken</source>
        <translation>已喚醒</translation>
    </message>
    <message>
        <source>no stack</source>
        <translation>無呼叫堆疊</translation>
    </message>
    <message>
        <source>≈ estimated</source>
        <translation>≈ 估計</translation>
    </message>
    <message>
        <source>&amp;Group By</source>
        <translation>分組依據(&amp;G)</translation>
    </message>
    <message>
        <source>No Field</source>
        <translation>不使用欄位</translation>
    </message>
    <message>
        <source>By field…</source>
        <translation>依欄位…</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>圖例</translation>
    </message>
    <message>
        <source>Show where and how long threads waited, and for which locks</source>
        <translation>顯示執行緒的等待位置、等待時間以及所等待的鎖</translation>
    </message>
    <message>
        <source>The recording has no scheduler data.</source>
        <translation>效能資料中沒有排程資料。</translation>
    </message>
    <message>
        <source>Total: %1</source>
        <translation>總計：%1</translation>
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
        <translation>實際時間</translation>
    </message>
    <message>
        <source>Self change</source>
        <translation>自身（變化）</translation>
    </message>
    <message>
        <source>Total change</source>
        <translation>總計（變化）</translation>
    </message>
    <message>
        <source>%1 pt</source>
        <extracomment>Percentage points</extracomment>
        <translation>%1 個百分點</translation>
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
        <translation>顯著</translation>
    </message>
    <message>
        <source>within noise</source>
        <translation>在雜訊範圍內</translation>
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
        <translation>雜訊範圍內</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>權重</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>效能資料</translation>
    </message>
    <message>
        <source>imported</source>
        <translation>匯入</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>來源</translation>
    </message>
    <message>
        <source>“--view” applies only to PNG and .ember files.</source>
        <translation>「--view」只適用於 PNG 和 .ember 檔案。</translation>
    </message>
    <message>
        <source>“--weight” does not apply to PNG and .ember files.</source>
        <translation>「--weight」不適用於 PNG 和 .ember 檔案。</translation>
    </message>
    <message>
        <source>Go to the next or previous control</source>
        <translation>移至下一個或上一個控制項</translation>
    </message>
    <message>
        <source>Move to a neighbour, the caller or the widest callee</source>
        <translation>移至相鄰的堆疊框架、呼叫者或最寬的被呼叫者</translation>
    </message>
    <message>
        <source>Open the source</source>
        <translation>開啟原始碼</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>時間軸</translation>
    </message>
    <message>
        <source>Show only this track</source>
        <translation>只看此軌道</translation>
    </message>
    <message>
        <source>Select the thread’s longest, next or previous wait</source>
        <translation>選取該執行緒最長的、下一次或上一次等待</translation>
    </message>
    <message>
        <source>Tables and the call tree</source>
        <translation>表格與呼叫樹</translation>
    </message>
    <message>
        <source>Copy the selected rows</source>
        <translation>複製所選的列</translation>
    </message>
    <message>
        <source>Source and assembly</source>
        <translation>原始碼與組合語言</translation>
    </message>
    <message>
        <source>Go to the hottest, next or previous hot line</source>
        <translation>移至最熱的、下一個或上一個熱點行</translation>
    </message>
    <message>
        <source>Follow the call or jump</source>
        <translation>跟隨呼叫或跳躍</translation>
    </message>
    <message>
        <source>Open in editor</source>
        <translation>在編輯器中開啟</translation>
    </message>
    <message>
        <source>Sort &amp;By</source>
        <translation>排序依據(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>快速鍵(&amp;K)</translation>
    </message>
    <message>
        <source>Show a function’s cost by source line and instruction</source>
        <translation>依原始碼行與指令顯示函式的開銷</translation>
    </message>
    <message>
        <source>Print the version</source>
        <translation>顯示版本</translation>
    </message>
    <message>
        <source>%1 (within noise)</source>
        <translation>%1（在雜訊範圍內）</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>縮放</translation>
    </message>
    <message>
        <source>%1 was overwritten while it was being read.</source>
        <translation>%1 在讀取過程中遭到覆寫。</translation>
    </message>
    <message>
        <source>The recording is kept as %1.</source>
        <translation>效能資料已保留為 %1。</translation>
    </message>
    <message>
        <source>it is an ELF file, such as a program or a core dump. To profile a program, run:</source>
        <translation>這是 ELF 檔案，例如程式或核心傾印。若要分析程式的效能，請執行：</translation>
    </message>
    <message>
        <source>Total before</source>
        <translation>總計（基準）</translation>
    </message>
    <message>
        <source>Total after</source>
        <translation>總計（目前）</translation>
    </message>
    <message>
        <source>The top-down counters all read 0, so there is no breakdown. A virtual machine may accept these events without counting them.</source>
        <translation>Top-down 計數器的讀數全為 0，因此無法分析。虛擬機器可能接受這些事件，卻不實際計數。</translation>
    </message>
    <message>
        <source>“--icicle”, “--zoom” and “--span” apply only to SVG.</source>
        <translation>「--icicle」、「--zoom」和「--span」只適用於 SVG。</translation>
    </message>
    <message>
        <source>--tree cannot be combined with --by or SVG.</source>
        <translation>--tree 不能與 --by 或 SVG 同時使用。</translation>
    </message>
    <message>
        <source>“--icicle”, “--zoom”, “--span” and “--search” apply only to SVG.</source>
        <translation>「--icicle」、「--zoom」、「--span」和「--search」只適用於 SVG。</translation>
    </message>
    <message>
        <source>Level %1, collapsed</source>
        <translation>第 %1 層，已收合</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>第 %1 層</translation>
    </message>
    <message>
        <source>Self before</source>
        <translation>自身（基準）</translation>
    </message>
    <message>
        <source>Self after</source>
        <translation>自身（目前）</translation>
    </message>
    <message>
        <source>Self cost in another event: %1</source>
        <translation>另一個事件的自身開銷：%1</translation>
    </message>
    <message>
        <source>First seen at file offset 0x%1.</source>
        <translation>首次出現於檔案位移 0x%1。</translation>
    </message>
    <message>
        <source>Hottest lines</source>
        <translation>最熱的行</translation>
    </message>
    <message>
        <source>%1: %2 (%3)</source>
        <translation>%1：%2（%3）</translation>
    </message>
    <message>
        <source>States</source>
        <translation>狀態分布</translation>
    </message>
    <message>
        <source>Export as Folded St&amp;acks…</source>
        <translation>匯出為摺疊呼叫堆疊(&amp;A)…</translation>
    </message>
    <message>
        <source>Folded stacks (*.folded)</source>
        <translation>摺疊呼叫堆疊 (*.folded)</translation>
    </message>
    <message>
        <source>Export as S&amp;VG…</source>
        <translation>匯出為 SVG(&amp;V)…</translation>
    </message>
    <message>
        <source>Flame graph (*.svg)</source>
        <translation>火焰圖 (*.svg)</translation>
    </message>
    <message>
        <source>Export the View as &amp;PNG…</source>
        <translation>將檢視匯出為 PNG(&amp;P)…</translation>
    </message>
    <message>
        <source>Export for pprof…</source>
        <translation>匯出為 pprof 格式…</translation>
    </message>
    <message>
        <source>Export for sp&amp;eedscope…</source>
        <translation>匯出為 speedscope 格式(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Save As…</source>
        <translation>另存新檔(&amp;S)…</translation>
    </message>
    <message>
        <source>Recording without source or machine code (*.ember)</source>
        <translation>不含原始碼和機器碼的效能資料 (*.ember)</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Control FIFO</source>
        <translation>控制 FIFO</translation>
    </message>
    <message>
        <source>Samples per second</source>
        <translation>每秒樣本數</translation>
    </message>
    <message>
        <source>Events per sample</source>
        <translation>每個樣本的事件數</translation>
    </message>
    <message>
        <source>Branch records (LBR)</source>
        <translation>分支記錄（LBR）</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>一律記錄</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>永不記錄</translation>
    </message>
    <message>
        <source>Stack size</source>
        <translation>堆疊大小</translation>
    </message>
    <message>
        <source>Compression</source>
        <translation>壓縮</translation>
    </message>
    <message>
        <source>File</source>
        <translation>檔案</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>選項</translation>
    </message>
    <message>
        <source>Sampling</source>
        <translation>取樣</translation>
    </message>
    <message>
        <source>Delete old recordings, or raise the limit in Settings or with “emberscope-cli cache”.</source>
        <translation>請刪除舊的效能資料，或透過「設定」或「emberscope-cli cache」調高上限。</translation>
    </message>
    <message>
        <source>This kernel has no tracepoint “%1”.</source>
        <translation>目前的核心沒有追蹤點「%1」。</translation>
    </message>
    <message>
        <source>The kernel delivered no records.</source>
        <translation>未從核心收到任何記錄。</translation>
    </message>
    <message>
        <source>Recorder</source>
        <translation>錄製器</translation>
    </message>
    <message>
        <source>Keep only the last</source>
        <translation>只保留最後</translation>
    </message>
    <message>
        <source>keep all</source>
        <translation>全部保留</translation>
    </message>
    <message>
        <source>Frame pointers</source>
        <translation>框架指標</translation>
    </message>
    <message>
        <source>File and recorder</source>
        <translation>檔案與錄製器</translation>
    </message>
    <message>
        <source>To save a snapshot, run: %1</source>
        <translation>若要儲存快照，請執行：%1</translation>
    </message>
    <message>
        <source>Record with larger buffers (“-m 16M”).</source>
        <translation>請加大緩衝區（「-m 16M」）後重新錄製。</translation>
    </message>
    <message>
        <source>field “%1” at offset %2 needs %3 bytes, but only %4 remain</source>
        <translation>位移 %2 處的欄位「%1」需要 %3 個位元組，但只剩 %4 個</translation>
    </message>
    <message>
        <source>the decompressed size exceeds the limit of %1 times the compressed size</source>
        <translation>解壓縮後的大小超過上限（壓縮大小的 %1 倍）</translation>
    </message>
    <message>
        <source>Out of memory.</source>
        <translation>記憶體不足。</translation>
    </message>
    <message>
        <source>cannot create a temporary file in %1: %2</source>
        <translation>無法在 %1 中建立暫存檔：%2</translation>
    </message>
    <message>
        <source>the decompressed size exceeds the limit of %1 GiB</source>
        <translation>解壓縮後的大小超過 %1 GiB 的上限</translation>
    </message>
    <message>
        <source>cannot decompress into %1: %2</source>
        <translation>無法解壓縮到 %1：%2</translation>
    </message>
    <message>
        <source>%1 is an input file. Choose a different output file.</source>
        <translation>%1 是輸入檔，請另選輸出檔。</translation>
    </message>
    <message>
        <source>%1 is the input recording. Choose a different output file.</source>
        <translation>%1 是輸入的效能資料檔，請另選輸出檔。</translation>
    </message>
    <message>
        <source>%1 is a program. Choose a different output file.</source>
        <translation>%1 是程式檔，請另選輸出檔。</translation>
    </message>
    <message>
        <source>The recording exceeds the limit of two billion distinct call stacks.</source>
        <translation>效能資料中不同的呼叫堆疊超過 20 億個的上限。</translation>
    </message>
    <message>
        <source>Programs and symbols cached for recordings use %1.</source>
        <translation>為效能資料快取的程式與符號共佔用 %1。</translation>
    </message>
    <message numerus="yes">
        <source>%1 of the cache is needed by %n recording(s) on this disk.</source>
        <translation>
            <numerusform>其中 %1 仍由此磁碟上的 %n 份效能資料使用。</numerusform>
        </translation>
    </message>
    <message>
        <source>The cached files that your recordings need use %1, which exceeds the cache limit of %2.</source>
        <translation>效能資料所需的快取檔案已佔用 %1，超過 %2 的快取上限。</translation>
    </message>
    <message>
        <source>Cannot fetch these files from %1, so their symbols are missing: %2.</source>
        <translation>無法從 %1 取得下列檔案，因此缺少其符號：%2。</translation>
    </message>
    <message>
        <source>Cannot create a temporary directory in %1: %2</source>
        <translation>無法在 %1 中建立暫存目錄：%2</translation>
    </message>
    <message>
        <source>%1 is not a FIFO, and a FIFO cannot be created at that path.</source>
        <translation>%1 不是 FIFO，也無法在該路徑建立 FIFO。</translation>
    </message>
    <message>
        <source>Invalid host “%1”. Use HOST, USER@HOST or ssh://USER@HOST:PORT.</source>
        <translation>主機名稱「%1」無效。格式應為 HOST、USER@HOST 或 ssh://USER@HOST:PORT。</translation>
    </message>
    <message>
        <source>Cannot start %1: %2</source>
        <translation>無法啟動 %1：%2</translation>
    </message>
    <message>
        <source>The output from %1 exceeds the limit of %2 MiB.</source>
        <translation>%1 傳回的資料超過 %2 MiB 的上限。</translation>
    </message>
    <message>
        <source>Cannot connect to %1. Check that “%2” works in a terminal.</source>
        <translation>無法連線至 %1。請在終端機中確認「%2」能否正常登入。</translation>
    </message>
    <message>
        <source>The SSH host key of %1 is unknown or has changed. Run “%2” once in a terminal and verify the key.</source>
        <translation>%1 的 SSH 主機金鑰不明或已變更。請先在終端機中執行一次「%2」並核對金鑰。</translation>
    </message>
    <message>
        <source>%1 did not accept any of your SSH keys, and password login is not supported. Run “%2”, or add your key to the agent with ssh-add.</source>
        <translation>%1 未接受您的任何 SSH 金鑰，且此處不支援密碼登入。請執行「%2」，或用 ssh-add 將金鑰加入 ssh-agent。</translation>
    </message>
    <message>
        <source>%1 is only Ubuntu’s wrapper script; perf itself is not installed. The perf in this package works with any kernel:</source>
        <translation>%1 只是 Ubuntu 的包裝指令碼，perf 本身尚未安裝。下列套件中的 perf 適用於任何核心：</translation>
    </message>
    <message>
        <source>%1 is installed but fails to run: %2</source>
        <translation>%1 已安裝，但無法執行：%2</translation>
    </message>
    <message>
        <source>perf is required but not installed. Install it with:</source>
        <translation>此操作需要 perf，但尚未安裝。安裝命令：</translation>
    </message>
    <message>
        <source>The host kernel does not allow recording in containers (kernel.perf_event_paranoid is %1). To allow it, run on the host:</source>
        <translation>主機的核心不允許在容器中錄製（kernel.perf_event_paranoid 為 %1）。若要開放，請在主機上執行：</translation>
    </message>
    <message>
        <source>Or start the container with “--cap-add SYS_ADMIN” and record as root.</source>
        <translation>也可以在啟動容器時加上「--cap-add SYS_ADMIN」，並以 root 身分錄製。</translation>
    </message>
    <message>
        <source>The kernel does not allow unprivileged users to record (kernel.perf_event_paranoid is %1). To allow recording your own programs until the next reboot, run:</source>
        <translation>核心不允許一般使用者錄製（kernel.perf_event_paranoid 為 %1）。執行下列命令後即可錄製自己的程式（重新開機後失效）：</translation>
    </message>
    <message>
        <source>To make this permanent, add “kernel.perf_event_paranoid=2” to /etc/sysctl.d/60-perf.conf.</source>
        <translation>若要永久生效，請將「kernel.perf_event_paranoid=2」寫入 /etc/sysctl.d/60-perf.conf。</translation>
    </message>
    <message>
        <source>This kernel does not support perf events, so recording is not possible.</source>
        <translation>目前的核心不支援 perf 事件，無法錄製。</translation>
    </message>
    <message>
        <source>SELinux denies this program permission to record. To see the required policy rule, run:</source>
        <translation>SELinux 禁止本程式錄製。若要查看所需的政策規則，請執行：</translation>
    </message>
    <message>
        <source>A sandbox blocks this program from calling perf_event_open.</source>
        <translation>沙箱禁止本程式呼叫 perf_event_open。</translation>
    </message>
    <message>
        <source>Run the program outside the sandbox. In a systemd unit, add “SystemCallFilter=perf_event_open”.</source>
        <translation>請在沙箱外執行。如果是 systemd 單元，請加入「SystemCallFilter=perf_event_open」。</translation>
    </message>
    <message>
        <source>The kernel rejected the request to record: %1.</source>
        <translation>核心拒絕了錄製要求：%1。</translation>
    </message>
    <message>
        <source>The kernel denies permission to record here, as in most containers. Start the container with the required capability:</source>
        <translation>核心不允許在目前的環境中錄製，這在容器中很常見。請在啟動容器時授予所需的 capability：</translation>
    </message>
    <message>
        <source>The command has an unclosed quote or a trailing backslash.</source>
        <translation>命令中有未成對的引號，或以反斜線結尾。</translation>
    </message>
    <message>
        <source>%1 is shell syntax. Put it in single quotes to pass it literally, or run the command in a shell: sh -c &apos;…&apos;</source>
        <translation>%1 是 shell 語法。若要原樣傳給程式，請加上單引號；也可以透過 shell 執行命令：sh -c &apos;…&apos;</translation>
    </message>
    <message>
        <source>perf is required as the recorder because %1.</source>
        <translation>必須使用 perf 錄製，因為%1。</translation>
    </message>
    <message>
        <source>Recording as root through pkexec is only supported on the local machine.</source>
        <translation>僅支援在本機透過 pkexec 以 root 身分錄製。</translation>
    </message>
    <message>
        <source>On a remote host, log in as root.</source>
        <translation>若是遠端主機，請以 root 身分登入。</translation>
    </message>
    <message>
        <source>Recording as root requires pkexec. Install it with:</source>
        <translation>以 root 身分錄製需要 pkexec。安裝命令：</translation>
    </message>
    <message>
        <source>Recording as root requires %1, which is missing. Reinstall Emberscope.</source>
        <translation>以 root 身分錄製需要 %1，但找不到該檔案。請重新安裝 Emberscope。</translation>
    </message>
    <message>
        <source>Running perf as root requires perf 5.10 or later.</source>
        <translation>以 root 身分執行 perf 需要 5.10 以上的版本。</translation>
    </message>
    <message>
        <source>The built-in recorder has permission to record.</source>
        <translation>內建錄製器具有錄製權限。</translation>
    </message>
    <message>
        <source>%1 is installed and has permission to record.</source>
        <translation>%1 已安裝，且具有錄製權限。</translation>
    </message>
    <message>
        <source>Pausing and live views require perf 5.10 or later.</source>
        <translation>暫停與即時檢視需要 perf 5.10 以上的版本。</translation>
    </message>
    <message>
        <source>This version of perf still supports a delay and a duration.</source>
        <translation>目前的 perf 版本仍可設定延遲與時間長度。</translation>
    </message>
    <message>
        <source>Compression requires Linux 5.12 and a perf built with zstd.</source>
        <translation>壓縮功能需要 Linux 5.12，且 perf 編譯時已啟用 zstd。</translation>
    </message>
    <message>
        <source>The recording will not be compressed.</source>
        <translation>效能資料將不會壓縮。</translation>
    </message>
    <message>
        <source>Not supported by this perf or kernel: %1.</source>
        <translation>目前的 perf 或核心不支援：%1。</translation>
    </message>
    <message>
        <source>The recorder supports every feature that Emberscope uses.</source>
        <translation>錄製器支援 Emberscope 用到的所有功能。</translation>
    </message>
    <message>
        <source>Kernel time can be recorded.</source>
        <translation>可以錄製核心模式的耗時。</translation>
    </message>
    <message>
        <source>You do not have permission to profile the kernel (kernel.perf_event_paranoid is %1).</source>
        <translation>您沒有分析核心的權限（kernel.perf_event_paranoid 為 %1）。</translation>
    </message>
    <message>
        <source>The recording will show when threads wait, but not where.</source>
        <translation>只能錄製到執行緒何時等待，無法得知等待位置。</translation>
    </message>
    <message>
        <source>User-space code is recorded with its call stacks; kernel time is excluded.</source>
        <translation>將錄製使用者空間的程式碼及其呼叫堆疊，不含核心模式的耗時。</translation>
    </message>
    <message>
        <source>Kernel symbols are available.</source>
        <translation>核心符號可供使用。</translation>
    </message>
    <message>
        <source>Kernel addresses are hidden from you (kernel.kptr_restrict is %1).</source>
        <translation>您無權查看核心位址（kernel.kptr_restrict 為 %1）。</translation>
    </message>
    <message>
        <source>Kernel frames will show addresses instead of function names.</source>
        <translation>核心的堆疊框架將只顯示位址，不顯示函式名稱。</translation>
    </message>
    <message>
        <source>CPU time can be recorded without hardware counters.</source>
        <translation>錄製 CPU 時間不需要硬體計數器。</translation>
    </message>
    <message>
        <source>This CPU has hardware counters but does not support branch records.</source>
        <translation>此 CPU 有硬體計數器，但不支援分支記錄。</translation>
    </message>
    <message>
        <source>Hardware counters are available.</source>
        <translation>硬體計數器可供使用。</translation>
    </message>
    <message>
        <source>%1 has no debug information.</source>
        <translation>%1 沒有除錯資訊。</translation>
    </message>
    <message>
        <source>For its source lines, install its debug package or turn on debuginfod.</source>
        <translation>如需查看原始碼行，請安裝其除錯套件或啟用 debuginfod。</translation>
    </message>
    <message>
        <source>%1 has no debug information. Add this to its compiler flags:</source>
        <translation>%1 沒有除錯資訊。請加入以下編譯選項：</translation>
    </message>
    <message>
        <source>Function names come from the symbol table, if there is one; source lines and inlined functions are unavailable.</source>
        <translation>如果有符號表，仍可解析函式名稱，但無法顯示原始碼行與內嵌函式。</translation>
    </message>
    <message>
        <source>%1 has no frame pointers.</source>
        <translation>%1 沒有框架指標。</translation>
    </message>
    <message>
        <source>The default unwinding method does not need frame pointers.</source>
        <translation>預設的堆疊回溯方式不需要框架指標。</translation>
    </message>
    <message>
        <source>%1 has no frame pointers, so frame-pointer unwinding gives incomplete call stacks. Compile it with:</source>
        <translation>%1 沒有框架指標，以框架指標回溯的呼叫堆疊會不完整。請在編譯時加上：</translation>
    </message>
    <message>
        <source>Emberscope does not support DWARF unwinding on %1.</source>
        <translation>Emberscope 不支援在 %1 上進行 DWARF 堆疊回溯。</translation>
    </message>
    <message>
        <source>Frame-pointer unwinding (-g) works on this architecture and is the default.</source>
        <translation>此架構可使用框架指標（-g）進行堆疊回溯，這也是預設方式。</translation>
    </message>
    <message>
        <source>Expect about %1 of data in %2; %3 is free in %4.</source>
        <translation>預計 %2 內產生約 %1 的資料；%4 的可用空間為 %3。</translation>
    </message>
    <message>
        <source>Choose another directory, lower the sample rate, or enable compression:</source>
        <translation>請更換目錄、降低取樣率，或啟用壓縮：</translation>
    </message>
    <message>
        <source>Recording stops when the disk is nearly full; the data recorded so far is kept.</source>
        <translation>磁碟快滿時會停止錄製，已錄製的資料會保留。</translation>
    </message>
    <message>
        <source>Cannot record to “%1”: the output must be a regular file.</source>
        <translation>無法將效能資料寫入「%1」：輸出必須是一般檔案。</translation>
    </message>
    <message>
        <source>Cannot attach to processes and threads at the same time.</source>
        <translation>無法同時附加到行程與執行緒。</translation>
    </message>
    <message>
        <source>Cannot attach to processes and record system-wide at the same time.</source>
        <translation>附加到行程與全系統錄製無法同時使用。</translation>
    </message>
    <message>
        <source>Invalid CPU list “%1”. Expected a list such as 0,2-3.</source>
        <translation>CPU 清單「%1」無效，格式應如 0,2-3。</translation>
    </message>
    <message>
        <source>Invalid environment variable “%1”. Expected NAME=VALUE.</source>
        <translation>環境變數「%1」無效，格式應為 NAME=VALUE。</translation>
    </message>
    <message>
        <source>The process belongs to another user.</source>
        <translation>該行程屬於其他使用者。</translation>
    </message>
    <message>
        <source>Record as that user.</source>
        <translation>請以該使用者的身分錄製。</translation>
    </message>
    <message>
        <source>System-wide recording is available.</source>
        <translation>可以進行全系統錄製。</translation>
    </message>
    <message>
        <source>You do not have permission to record system-wide.</source>
        <translation>您沒有全系統錄製的權限。</translation>
    </message>
    <message>
        <source>Launch your program or attach to it instead.</source>
        <translation>請改為啟動您的程式，或附加到其行程。</translation>
    </message>
    <message>
        <source>CPU time and page faults can be recorded without tracepoints.</source>
        <translation>錄製 CPU 時間與分頁錯誤不需要追蹤點。</translation>
    </message>
    <message>
        <source>only perf supports “%1”</source>
        <translation>只有 perf 支援「%1」</translation>
    </message>
    <message>
        <source>the target is on a remote host</source>
        <translation>目標位於遠端主機上</translation>
    </message>
    <message>
        <source>you selected it</source>
        <translation>您指定了此錄製器</translation>
    </message>
    <message>
        <source>the perf binary has capabilities that you do not have</source>
        <translation>其執行檔具有您所沒有的權限（capability）</translation>
    </message>
    <message>
        <source>the kernel does not provide a definition of the event “%1”</source>
        <translation>核心未提供事件「%1」的定義</translation>
    </message>
    <message>
        <source>Why is the program waiting?</source>
        <translation>程式為什麼在等待？</translation>
    </message>
    <message>
        <source>Which code makes system calls?</source>
        <translation>哪些程式碼發出了系統呼叫？</translation>
    </message>
    <message>
        <source>requires hardware counters</source>
        <translation>需要硬體計數器</translation>
    </message>
    <message>
        <source>requires a perf built with libtraceevent</source>
        <translation>需要已啟用 libtraceevent 的 perf</translation>
    </message>
    <message>
        <source>requires permission to trace the kernel</source>
        <translation>需要核心追蹤權限</translation>
    </message>
    <message>
        <source>The sample rate is lowered to the kernel’s limit of %1 Hz (kernel.perf_event_max_sample_rate).</source>
        <translation>取樣率已降至核心允許的上限 %1 Hz（kernel.perf_event_max_sample_rate）。</translation>
    </message>
    <message>
        <source>The values of the environment variables set for the program cannot be erased from compressed stack copies.</source>
        <translation>無法從已壓縮的堆疊副本中清除為程式設定的環境變數值。</translation>
    </message>
    <message>
        <source>Using the built-in recorder.</source>
        <translation>使用內建錄製器。</translation>
    </message>
    <message>
        <source>Using perf as the recorder because %1.</source>
        <translation>使用 perf 錄製，因為%1。</translation>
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
        <translation>目錄 %1 不存在。</translation>
    </message>
    <message>
        <source>Cannot read the input file %1.</source>
        <translation>無法讀取輸入檔 %1。</translation>
    </message>
    <message>
        <source>Cannot find the program %1 in PATH. To run the file in the working directory, use ./%1</source>
        <translation>在 PATH 中找不到程式 %1。若要執行工作目錄中的同名檔案，請使用 ./%1</translation>
    </message>
    <message>
        <source>Cannot find the program %1 in PATH.</source>
        <translation>在 PATH 中找不到程式 %1。</translation>
    </message>
    <message>
        <source>Cannot find process or thread %1. It may have exited.</source>
        <translation>找不到行程或執行緒 %1，可能已經結束。</translation>
    </message>
    <message>
        <source>Some files were not fetched from the remote host, so some symbols are missing.</source>
        <translation>部分檔案未能從遠端主機取得，因此缺少部分符號。</translation>
    </message>
    <message>
        <source>The recording covers only the last %1 because at most %2 of records are buffered. Lower the sample rate to cover a longer time.</source>
        <translation>最多只能緩衝 %2 的記錄，因此效能資料僅包含最後 %1。若要涵蓋更長的時間，請降低取樣率。</translation>
    </message>
    <message>
        <source>Cannot erase the values of the environment variables set for the program from the stack copies: %1</source>
        <translation>無法從堆疊副本中清除為程式設定的環境變數值：%1</translation>
    </message>
    <message>
        <source>The program left processes still running in the background, and their further activity is not measured: %1. Run a daemon in the foreground, or attach to it.</source>
        <translation>程式結束後仍有行程在背景執行，其後續活動不會被測量：%1。若是常駐程式，請讓它在前景執行，或附加到該行程。</translation>
    </message>
    <message>
        <source>The program was terminated by signal %1 (%2).</source>
        <translation>程式被訊號 %1（%2）終止。</translation>
    </message>
    <message>
        <source>Permission to run perf as root was denied. Record without root, or ask an administrator.</source>
        <translation>未取得以 root 身分執行 perf 的授權。請以一般使用者身分錄製，或洽詢系統管理員。</translation>
    </message>
    <message>
        <source>Cannot read perf’s output: %1</source>
        <translation>無法讀取 perf 的輸出：%1</translation>
    </message>
    <message>
        <source>Specify the program to record.</source>
        <translation>請指定要錄製的程式。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>無法讀取 %1：%2</translation>
    </message>
    <message>
        <source>Recording was stopped before it started.</source>
        <translation>錄製尚未開始就已停止。</translation>
    </message>
    <message>
        <source>The recorder could not keep up, and the kernel dropped %1. Lower the sample rate or increase the buffer size.</source>
        <translation>錄製器來不及處理，核心捨棄了 %1。請降低取樣率或加大緩衝區。</translation>
    </message>
    <message>
        <source>The kernel stopped recording the program before it exited. This happens when an executable is setuid or you do not have permission to read it. Record system-wide to profile it.</source>
        <translation>核心在程式結束前就停止了錄製。執行檔設有 setuid 或您沒有讀取權限時，就會發生這種情況。請改用全系統錄製。</translation>
    </message>
    <message>
        <source>perf could not record memory mappings while paused, so code loaded during the pause has no symbols. Recording them requires perf 5.12 and events with short names.</source>
        <translation>perf 未能在暫停期間記錄記憶體對映，因此這段期間載入的程式碼沒有符號。記錄這些對映需要 perf 5.12，且事件名稱不能過長。</translation>
    </message>
    <message>
        <source>Recording ended early, most likely because the disk is full. The data written so far is kept.</source>
        <translation>錄製提前結束，很可能是磁碟已滿。已寫入的資料會保留。</translation>
    </message>
    <message>
        <source>The run ended before recording was enabled, so there are no samples.</source>
        <translation>尚未開始錄製，執行就已結束，因此沒有樣本。</translation>
    </message>
    <message>
        <source>Too few samples for a useful profile: %1.</source>
        <translation>樣本太少（%1 個），不足以進行有效的分析。</translation>
    </message>
    <message>
        <source>Another recording is being written to %1. Choose a different output file.</source>
        <translation>另一項錄製作業正在寫入 %1。請更換輸出檔。</translation>
    </message>
    <message>
        <source>A previous recording was interrupted. Its data is kept as %1.</source>
        <translation>先前的一次錄製遭到中斷，其資料已保留為 %1。</translation>
    </message>
    <message>
        <source>The program could not be started. If it is a script, check its shebang (#!) line.</source>
        <translation>無法啟動程式。如果是指令碼，請檢查第一行的 shebang（#!）。</translation>
    </message>
    <message>
        <source>You do not have permission to read kernel tracepoints. Choose another event, or record as root.</source>
        <translation>您沒有讀取核心追蹤點的權限。請選擇其他事件，或以 root 身分錄製。</translation>
    </message>
    <message>
        <source>This perf was built without libtraceevent, so it does not support tracepoints.</source>
        <translation>目前的 perf 編譯時未啟用 libtraceevent，因此不支援追蹤點。</translation>
    </message>
    <message>
        <source>perf does not recognize one of the events. The event catalogue (“emberscope-cli events”) lists the available events.</source>
        <translation>perf 無法辨識其中某個事件。可用的事件請見事件目錄（「emberscope-cli events」）。</translation>
    </message>
    <message>
        <source>The buffers exceed your locked-memory limit, or another recording is using that memory. Use smaller buffers, such as “-m 64”.</source>
        <translation>緩衝區超過可鎖定記憶體的上限，或這些記憶體正由另一項錄製作業佔用。請縮小緩衝區，例如「-m 64」。</translation>
    </message>
    <message>
        <source>The kernel denied permission to record. Run “emberscope-cli doctor” to see which setting to change.</source>
        <translation>權限不足，核心拒絕錄製。請執行「emberscope-cli doctor」查看需要修改的設定。</translation>
    </message>
    <message>
        <source>The cgroup does not exist. Specify its path relative to /sys/fs/cgroup.</source>
        <translation>該 cgroup 不存在。請指定相對於 /sys/fs/cgroup 的路徑。</translation>
    </message>
    <message>
        <source>The process has exited, or the CPU list is invalid.</source>
        <translation>行程已結束，或 CPU 清單無效。</translation>
    </message>
    <message>
        <source>Each event needs one file descriptor per thread and CPU. Raise the limit with “ulimit -n”, or record fewer events, threads or CPUs.</source>
        <translation>每個事件在每個執行緒與 CPU 上都要佔用一個檔案描述元。請用「ulimit -n」調高上限，或減少要錄製的事件、執行緒或 CPU。</translation>
    </message>
    <message>
        <source>The disk is full. Choose another directory for the recording.</source>
        <translation>磁碟已滿。請將效能資料儲存到其他目錄。</translation>
    </message>
    <message>
        <source>This machine cannot sample one of the events with these settings. Try without modifiers and branch records, or choose another event.</source>
        <translation>本機不支援以目前的設定對其中某個事件取樣。請移除修飾詞與分支記錄後再試，或選擇其他事件。</translation>
    </message>
    <message>
        <source>perf rejected an option or its value. Check the buffer size, the clock and the extra arguments.</source>
        <translation>perf 不接受某個選項或其值。請檢查緩衝區大小、時鐘與額外引數。</translation>
    </message>
    <message>
        <source>See perf’s error message for the cause.</source>
        <translation>詳細原因請見 perf 的錯誤訊息。</translation>
    </message>
    <message>
        <source>Permission to record as root was denied.</source>
        <translation>未取得以 root 身分錄製的授權。</translation>
    </message>
    <message>
        <source>Record without root, or ask an administrator.</source>
        <translation>請以一般使用者身分錄製，或洽詢系統管理員。</translation>
    </message>
    <message>
        <source>Cannot record the cgroup “%1”.</source>
        <translation>無法錄製 cgroup「%1」。</translation>
    </message>
    <message>
        <source>CPU %1 does not exist or is offline.</source>
        <translation>CPU %1 不存在或已離線。</translation>
    </message>
    <message>
        <source>The event catalogue (“emberscope-cli events”) lists the available events.</source>
        <translation>可用的事件請見事件目錄（「emberscope-cli events」）。</translation>
    </message>
    <message>
        <source>The process has exited.</source>
        <translation>行程已結束。</translation>
    </message>
    <message>
        <source>The kernel rejected the event “%1”: %2.</source>
        <translation>核心拒絕了事件「%1」：%2。</translation>
    </message>
    <message>
        <source>The CPU has no free hardware breakpoints or counters. Record fewer events.</source>
        <translation>CPU 已沒有可用的硬體中斷點或計數器。請減少要錄製的事件。</translation>
    </message>
    <message>
        <source>Reduce the stack depth, or raise kernel.perf_event_max_stack.</source>
        <translation>請降低呼叫堆疊深度，或調高 kernel.perf_event_max_stack。</translation>
    </message>
    <message>
        <source>Recording failed.</source>
        <translation>錄製失敗。</translation>
    </message>
    <message>
        <source>The benchmarks are part of perf, which is not installed. On Debian, install it with: %1</source>
        <translation>這些基準測試由 perf 提供，但 perf 尚未安裝。Debian 上的安裝命令：%1</translation>
    </message>
    <message>
        <source>“%1” produced no result. Output:</source>
        <translation>「%1」未產生結果，輸出如下：</translation>
    </message>
    <message>
        <source>Only software events are shown.</source>
        <translation>僅顯示軟體事件。</translation>
    </message>
    <message>
        <source>You only have permission to count in user mode, so kernel activity is excluded from all events except the clocks. To include it, run: %1</source>
        <translation>您只有使用者模式的計數權限，因此除了時鐘事件，計數皆不含核心模式。若要包含核心模式，請執行：%1</translation>
    </message>
    <message>
        <source>Specify the program to count.</source>
        <translation>請指定要計數的程式。</translation>
    </message>
    <message>
        <source>Aggregating by CPU, core or socket requires system-wide counting or a CPU list (-a, -C).</source>
        <translation>依 CPU、CPU 核心或插槽彙總時，必須進行全系統計數或指定 CPU 清單（-a、-C）。</translation>
    </message>
    <message>
        <source>Aggregating by thread requires a running process or system-wide counting (-p, -a).</source>
        <translation>依執行緒彙總時，必須指定執行中的行程或進行全系統計數（-p、-a）。</translation>
    </message>
    <message>
        <source>System-wide counts can only be added when the target is a program or a process, not the whole system.</source>
        <translation>只有目標是程式或行程時才能同時進行全系統計數，目標不能是整個系統。</translation>
    </message>
    <message>
        <source>Multiple runs require a command or a duration, so that each run ends on its own.</source>
        <translation>多次執行時必須指定命令或時間長度，讓每次執行都能自行結束。</translation>
    </message>
    <message>
        <source>Repeated runs cannot be combined with intervals.</source>
        <translation>重複執行與依間隔計數無法同時使用。</translation>
    </message>
    <message>
        <source>To read the counters every N events, specify the group leader and at least one other event, with no other counting or aggregation options.</source>
        <translation>若要每 N 個事件讀取一次計數器，請指定群組主事件與至少一個其他事件，且不要使用其他計數或彙總選項。</translation>
    </message>
    <message>
        <source>Drilling down into “%1”</source>
        <translation>正在深入分析「%1」</translation>
    </message>
    <message>
        <source>perf reported no value for %1. The run may have been too short.</source>
        <translation>perf 未回報 %1 的值，可能是執行時間太短。</translation>
    </message>
    <message>
        <source>Counting was stopped. Only completed runs are shown.</source>
        <translation>計數已停止，僅顯示已完成的執行。</translation>
    </message>
    <message>
        <source>Top-down analysis requires hardware counters.</source>
        <translation>Top-down 分析需要硬體計數器。</translation>
    </message>
    <message>
        <source>Top-down analysis is not supported on this CPU (%1). It requires Intel Skylake, AMD Zen 4, Arm Neoverse or later. For a recent CPU, try a newer perf.</source>
        <translation>此 CPU（%1）不支援 Top-down 分析，需要 Intel Skylake、AMD Zen 4、Arm Neoverse 或更新的型號。如果 CPU 較新，請嘗試升級 perf。</translation>
    </message>
    <message>
        <source>This CPU has no counters to break down “%1” further.</source>
        <translation>此 CPU 沒有可進一步細分「%1」的計數器。</translation>
    </message>
    <message>
        <source>The run for “%1” produced no breakdown. It may have been too short for multiplexing to schedule every counter.</source>
        <translation>針對「%1」的執行未得到細分結果。可能是執行時間太短，多工時部分計數器未被排程。</translation>
    </message>
    <message>
        <source>Deeper levels are measured in separate runs, so children may not add up to their parent.</source>
        <translation>較深的層級是另外執行測得的，因此子項目的總和不一定等於父項目。</translation>
    </message>
    <message>
        <source>perf has no metric “%1” for this CPU. The event catalogue (“emberscope-cli events”) lists the available metrics.</source>
        <translation>perf 沒有適用於此 CPU 的指標「%1」。可用的指標請見事件目錄（「emberscope-cli events」）。</translation>
    </message>
    <message>
        <source>The metric “%1” requires hardware counters, which this machine does not have.</source>
        <translation>指標「%1」需要硬體計數器，但本機沒有。</translation>
    </message>
    <message>
        <source>This is example data, not a measurement. It represents a program that parses its input, searches a large table and then writes its output.</source>
        <translation>這是範例資料，並非實測結果。它模擬的程式會先剖析輸入，再搜尋一個大型表格，最後寫出結果。</translation>
    </message>
    <message>
        <source>The group leader never reached the specified count. Use a smaller period.</source>
        <translation>群組主事件未達到指定的次數。請縮小週期。</translation>
    </message>
    <message>
        <source>The number of counter readings exceeds the limit of %1. Use a larger period.</source>
        <translation>計數器讀取次數超過 %1 次的上限。請加大週期。</translation>
    </message>
    <message>
        <source>Events after the last reading are not counted.</source>
        <translation>最後一次讀取之後發生的事件不列入結果。</translation>
    </message>
    <message>
        <source>With Linux or perf older than 6.13, this mode counts only the program’s main thread.</source>
        <translation>Linux 或 perf 版本低於 6.13 時，此模式只會統計程式的主執行緒。</translation>
    </message>
    <message>
        <source>System-wide counting failed.</source>
        <translation>全系統計數失敗。</translation>
    </message>
    <message>
        <source>Counting was stopped before it started.</source>
        <translation>計數尚未開始就已停止。</translation>
    </message>
    <message>
        <source>The program exited before the delay elapsed.</source>
        <translation>延遲時間未到，程式就已結束。</translation>
    </message>
    <message>
        <source>The program exited before the first interval started. Count without an interval.</source>
        <translation>程式在第一個間隔開始前就已結束。請取消間隔後重新計數。</translation>
    </message>
    <message>
        <source>“%1” could not be started. Check its name and, if it is a script, its shebang (#!) line.</source>
        <translation>無法啟動「%1」。請檢查名稱；如果是指令碼，也請檢查第一行的 shebang（#!）。</translation>
    </message>
    <message>
        <source>perf stat failed.</source>
        <translation>perf stat 執行失敗。</translation>
    </message>
    <message>
        <source>One of the events is not supported on this machine. Outside a group, it would only be marked as not supported.</source>
        <translation>本機不支援其中某個事件。如果不放入事件群組，該事件只會被標示為不支援。</translation>
    </message>
    <message>
        <source>perf’s compressed records are corrupt.</source>
        <translation>perf 的壓縮記錄已損毀。</translation>
    </message>
    <message>
        <source>Cannot unwind the recording’s call stacks: %1</source>
        <translation>無法對效能資料進行堆疊回溯：%1</translation>
    </message>
    <message>
        <source>These samples have no branch records. Record with “perf record -b” on a CPU that supports branch sampling.</source>
        <translation>這些樣本沒有分支記錄。請在支援分支取樣的 CPU 上用「perf record -b」錄製。</translation>
    </message>
    <message>
        <source>Number of times this branch appears in the branch records, and its share of all recorded branches</source>
        <translation>此分支在分支記錄中出現的次數，以及佔所有分支的比例</translation>
    </message>
    <message>
        <source>Number of mispredictions, and their share of the times this branch was taken</source>
        <translation>預測失敗的次數，以及佔此分支跳躍次數的比例</translation>
    </message>
    <message>
        <source>Mean number of cycles since the previous branch</source>
        <translation>與上一個分支平均相隔的週期數</translation>
    </message>
    <message>
        <source>These branch records are call stacks: they count calls that had not yet returned, not how often a call was made.</source>
        <translation>這些分支記錄其實是呼叫堆疊：統計的是尚未返回的呼叫，而非呼叫次數。</translation>
    </message>
    <message>
        <source>Each sample contains only the last few taken branches, so the counts are sampled, not totals. Cycles is the mean number of cycles since the previous branch.</source>
        <translation>每個樣本只包含最近的幾次跳躍，因此次數是取樣結果，並非總數。週期數是與上一個分支平均相隔的週期數。</translation>
    </message>
    <message>
        <source>Changes marked ≈ are within sampling noise.</source>
        <translation>標有 ≈ 的變化在取樣雜訊範圍內。</translation>
    </message>
    <message>
        <source>The number of samples behind the weights is unknown, so every difference is reported as significant.</source>
        <translation>無法得知權重對應的樣本數，因此所有差異都視為顯著。</translation>
    </message>
    <message>
        <source>The counts are assumed to be sample counts. If they are cycles or times, noise may be reported as significant.</source>
        <translation>這些計數會當作樣本數處理。若實際上是週期數或時間，雜訊可能被誤判為顯著變化。</translation>
    </message>
    <message>
        <source>Only one of the two recordings is imported. Other tools may name or inline functions differently, which shows up as a change.</source>
        <translation>兩份效能資料中只有一份是匯入的。其他工具對函式名稱和內嵌的處理可能不同，這類差異也會顯示為變化。</translation>
    </message>
    <message>
        <source>Only one of the two recordings has call stacks, so only self costs can be compared.</source>
        <translation>兩份效能資料中只有一份含呼叫堆疊，因此只能比較自身開銷。</translation>
    </message>
    <message>
        <source>The two recordings were made on different CPU models.</source>
        <translation>兩份效能資料是在不同型號的 CPU 上錄製的。</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>減少</translation>
    </message>
    <message>
        <source>Higher</source>
        <translation>增加</translation>
    </message>
    <message>
        <source>Cannot compare a time range: the baseline has no timestamps.</source>
        <translation>無法依時間範圍比較：基準沒有時間戳記。</translation>
    </message>
    <message>
        <source>Cannot compare with a CPU filter: the baseline’s samples have no CPU numbers.</source>
        <translation>無法依 CPU 篩選後比較：基準的樣本沒有 CPU 編號。</translation>
    </message>
    <message>
        <source>Cannot compare “%1” with “%2”: one of them excludes kernel or user code. Make both recordings with the same event and as the same user.</source>
        <translation>無法比較「%1」和「%2」：其中一個排除了核心或使用者程式碼。兩次錄製請使用相同的事件和使用者身分。</translation>
    </message>
    <message>
        <source>Cannot compare “%1” with “%2”: their weights have different units, for example because only one recording has sample periods.</source>
        <translation>無法比較「%1」和「%2」：兩者的權重單位不同，例如只有一份效能資料含取樣週期。</translation>
    </message>
    <message>
        <source>Cannot compare “%1”: the baseline does not have this event. Its events are: %2.</source>
        <translation>無法比較「%1」：基準中沒有此事件。基準包含的事件：%2。</translation>
    </message>
    <message>
        <source>The weights are too large to rescale to the other recording’s decimal precision.</source>
        <translation>權重過大，無法換算成另一份效能資料的小數精確度。</translation>
    </message>
    <message>
        <source>derived from estimates</source>
        <translation>由估計值算出</translation>
    </message>
    <message>
        <source>estimate: multiplexed, counted for %1 of the time</source>
        <translation>估計值：因多工，僅在 %1 的時間內計數</translation>
    </message>
    <message>
        <source>this counter is not available on this machine</source>
        <translation>該機器不支援此計數器</translation>
    </message>
    <message>
        <source>occurs only in the kernel, which was excluded</source>
        <translation>僅發生在核心模式，而計數時排除了核心</translation>
    </message>
    <message>
        <source>the target never ran, or no counter was available</source>
        <translation>目標從未執行，或沒有可用的計數器</translation>
    </message>
    <message>
        <source>Derived metrics</source>
        <translation>衍生指標</translation>
    </message>
    <message>
        <source>perf metrics</source>
        <translation>perf 指標</translation>
    </message>
    <message>
        <source>Counts for each core type are scaled as if the program had always run on that type, so do not add them up. For exact counts, pin the program to one core type.</source>
        <translation>每類 CPU 核心的計數都已按程式全程在該類 CPU 核心上執行來換算，因此不能相加。如需精確計數，請將程式綁定到同一類 CPU 核心。</translation>
    </message>
    <message>
        <source>Because of multiplexing, some events were counted for less than 20% of the time, so their estimates are rough. Count fewer events at once, or count for longer.</source>
        <translation>由於計數器多工，部分事件的計數時間不到 20%，估計值誤差較大。請減少同時計數的事件，或延長計數時間。</translation>
    </message>
    <message>
        <source>The raw events r11 and r08 are assumed to be an Arm CPU’s cycles and instructions.</source>
        <translation>原始事件 r11 和 r08 會視為 Arm CPU 的週期數和指令數。</translation>
    </message>
    <message>
        <source>These counts match several CPU families, which give different top-down results. Specify the CPU family (--cpu-family): %1.</source>
        <translation>這些計數符合多個 CPU 系列，各系列的 Top-down 分析結果不同。請指定 CPU 系列（--cpu-family）：%1。</translation>
    </message>
    <message>
        <source>No category exceeds its threshold, so there is no single bottleneck.</source>
        <translation>各類別都未超過門檻，沒有明顯的單一瓶頸。</translation>
    </message>
    <message>
        <source>CPU time divided by elapsed time. Far below 1, the program is mostly waiting. When counting CPU-wide, idle time is included.</source>
        <translation>CPU 時間除以實際時間。遠低於 1 表示程式大部分時間在等待。對整個 CPU 計數時，閒置時間也計算在內。</translation>
    </message>
    <message>
        <source>Cycles divided by CPU time. Reads low when CPUs are idle or throttled, or when kernel cycles are excluded.</source>
        <translation>週期數除以 CPU 時間。CPU 閒置、降頻或排除了核心模式的週期時，此值會偏低。</translation>
    </message>
    <message>
        <source>Below 1, the CPU is mostly stalled, often on memory. Highly optimised code reaches 4 to 8.</source>
        <translation>低於 1 表示 CPU 大部分時間處於停頓，通常是在等待記憶體。高度最佳化的程式碼可達 4 到 8。</translation>
    </message>
    <message>
        <source>Share of branches that were mispredicted. Each misprediction costs 10 to 20 cycles, so more than 5% hurts performance.</source>
        <translation>預測失敗的分支所佔的比例。每次失敗損失 10 到 20 個週期，超過 5% 就會明顯影響效能。</translation>
    </message>
    <message>
        <source>Share of last-level cache accesses (L2 on AMD) that missed. Matters only if there are many such accesses.</source>
        <translation>末階快取（AMD 上為 L2）存取中未命中的比例。只有這類存取很多時才需要留意。</translation>
    </message>
    <message>
        <source>Share of loads that missed the L1 data cache. More than 5% suggests poor data locality.</source>
        <translation>L1 資料快取讀取未命中的比例。超過 5% 表示資料區域性可能不佳。</translation>
    </message>
    <message>
        <source>LLC miss rate</source>
        <translation>末階快取未命中率</translation>
    </message>
    <message>
        <source>Share of last-level cache loads that missed and went to main memory.</source>
        <translation>末階快取讀取中未命中、需要存取主記憶體的比例。</translation>
    </message>
    <message>
        <source>Share of loads that missed the data TLB and needed a page walk. Above 1%, try huge pages.</source>
        <translation>資料 TLB 未命中、需要查詢分頁表的讀取所佔的比例。超過 1% 時可嘗試使用大型分頁。</translation>
    </message>
    <message>
        <source>Above 5, branch mispredictions take a large share of the time.</source>
        <translation>超過 5 表示分支預測失敗佔用了大量時間。</translation>
    </message>
    <message>
        <source>A miss can cost hundreds of cycles, so even a value of 1 is noticeable.</source>
        <translation>一次未命中可能損失數百個週期，因此該值即使只有 1，影響也很明顯。</translation>
    </message>
    <message>
        <source>Above 20, the working set does not fit in the L1 data cache.</source>
        <translation>超過 20 表示工作集超出了 L1 資料快取的容量。</translation>
    </message>
    <message>
        <source>LLC misses per 1000 instructions</source>
        <translation>每千個指令的末階快取未命中數</translation>
    </message>
    <message>
        <source>Above 1, the working set exceeds the TLB’s reach.</source>
        <translation>超過 1 表示工作集超出了 TLB 的涵蓋範圍。</translation>
    </message>
    <message>
        <source>Front-end stalls</source>
        <translation>前端停頓</translation>
    </message>
    <message>
        <source>Share of cycles in which the front end delivered no instructions. Not a top-down metric.</source>
        <translation>前端未提供任何指令的週期所佔的比例。不屬於 Top-down 指標。</translation>
    </message>
    <message>
        <source>Back-end stalls</source>
        <translation>後端停頓</translation>
    </message>
    <message>
        <source>Share of cycles in which the back end executed nothing. Not a top-down metric.</source>
        <translation>後端未執行任何操作的週期所佔的比例。不屬於 Top-down 指標。</translation>
    </message>
    <message>
        <source>Invalid formula “%1”.</source>
        <translation>公式「%1」無效。</translation>
    </message>
    <message>
        <source>Not available on this machine</source>
        <translation>本機無法使用</translation>
    </message>
    <message>
        <source>Description from perf</source>
        <translation>perf 提供的說明</translation>
    </message>
    <message>
        <source>Description from perf (not translated)</source>
        <translation>perf 提供的說明（未翻譯）</translation>
    </message>
    <message>
        <source>This event has no description. About %1:</source>
        <translation>此事件沒有個別的說明。關於 %1：</translation>
    </message>
    <message>
        <source>When to use</source>
        <translation>使用時機</translation>
    </message>
    <message>
        <source>CPU vendor</source>
        <translation>CPU 廠商</translation>
    </message>
    <message>
        <source>Aliases</source>
        <translation>別名</translation>
    </message>
    <message>
        <source>This event can be counted but not sampled.</source>
        <translation>此事件只能計數，無法取樣。</translation>
    </message>
    <message>
        <source>This user does not have permission to count any events.</source>
        <translation>目前的使用者沒有對任何事件計數的權限。</translation>
    </message>
    <message>
        <source>The event occurs in the kernel, which this user does not have permission to profile.</source>
        <translation>該事件發生在核心模式，而目前的使用者沒有分析核心的權限。</translation>
    </message>
    <message>
        <source>The event can only be counted system-wide, which this user does not have permission to do.</source>
        <translation>該事件只能進行全系統計數，而目前的使用者沒有這項權限。</translation>
    </message>
    <message>
        <source>This machine has no hardware counters, which is common in virtual machines.</source>
        <translation>本機沒有硬體計數器，這在虛擬機器中很常見。</translation>
    </message>
    <message>
        <source>This CPU does not support the event.</source>
        <translation>此 CPU 不支援該事件。</translation>
    </message>
    <message>
        <source>This kernel does not provide the event: the module is not loaded, the kernel was built without it, or the event belongs to another kernel version.</source>
        <translation>目前的核心未提供該事件：可能是模組未載入、編譯核心時未啟用，或核心版本不同。</translation>
    </message>
    <message>
        <source>tracefs, which lists the kernel’s tracepoints, is not mounted.</source>
        <translation>tracefs（提供核心追蹤點清單）尚未掛載。</translation>
    </message>
    <message>
        <source>This user does not have permission to read tracefs, which lists the kernel’s tracepoints.</source>
        <translation>目前的使用者無權讀取 tracefs（提供核心追蹤點清單）。</translation>
    </message>
    <message>
        <source>No probe with this name is defined on this machine.</source>
        <translation>本機未定義此名稱的探針。</translation>
    </message>
    <message>
        <source>The event requires perf, which is not installed.</source>
        <translation>該事件需要 perf，但尚未安裝。</translation>
    </message>
    <message>
        <source>This perf was built without libtraceevent, which tracepoints require. Put a perf built with libtraceevent first in PATH.</source>
        <translation>目前的 perf 編譯時未啟用追蹤點所需的 libtraceevent。請將已啟用該函式庫的 perf 放在 PATH 的最前面。</translation>
    </message>
    <message>
        <source>Name in the catalogue</source>
        <translation>事件目錄中的名稱</translation>
    </message>
    <message>
        <source>Time that threads spent blocked or waiting for a CPU, summed over all threads.</source>
        <translation>執行緒阻塞或等待 CPU 的時間，為所有執行緒的總和。</translation>
    </message>
    <message>
        <source>Time that threads spent running or waiting, summed over all threads.</source>
        <translation>執行緒執行與等待的時間，為所有執行緒的總和。</translation>
    </message>
    <message>
        <source>Unexpected text after an event. Separate events with commas.</source>
        <translation>事件後有多餘的內容。多個事件請以逗號分隔。</translation>
    </message>
    <message>
        <source>The event group is missing its closing “}”.</source>
        <translation>事件群組缺少結尾的「}」。</translation>
    </message>
    <message>
        <source>Expected an event name.</source>
        <translation>此處缺少事件名稱。</translation>
    </message>
    <message>
        <source>The event terms are missing their closing “/”.</source>
        <translation>事件參數缺少結尾的「/」。</translation>
    </message>
    <message>
        <source>Modifiers follow “/” directly, without a colon.</source>
        <translation>修飾詞應緊接在「/」之後，不加冒號。</translation>
    </message>
    <message>
        <source>Expected a modifier after the colon.</source>
        <translation>冒號後缺少修飾詞。</translation>
    </message>
    <message>
        <source>Invalid modifier “%1”. Common modifiers are u, k and p.</source>
        <translation>修飾詞「%1」無效。常用的修飾詞有 u、k 和 p。</translation>
    </message>
    <message>
        <source>The modifier “%1” is repeated too many times.</source>
        <translation>修飾詞「%1」重複太多次。</translation>
    </message>
    <message>
        <source>Event code %1.</source>
        <translation>事件代碼 %1。</translation>
    </message>
    <message>
        <source>Unit mask %1: selects a sub-event.</source>
        <translation>單元遮罩 %1：用於選擇子事件。</translation>
    </message>
    <message>
        <source>Counter mask %1: counts cycles in which the event occurs at least that many times.</source>
        <translation>計數器遮罩 %1：統計事件發生次數不低於該值的週期數。</translation>
    </message>
    <message>
        <source>Invert: counts cycles below the counter mask instead.</source>
        <translation>反轉：改為統計事件發生次數低於計數器遮罩的週期數。</translation>
    </message>
    <message>
        <source>Edge detect: counts how often the condition starts, not how long it lasts.</source>
        <translation>邊緣偵測：統計條件開始成立的次數，而非持續時間。</translation>
    </message>
    <message>
        <source>Any thread: also counts the sibling hardware thread on the same core.</source>
        <translation>任意執行緒：一併統計同一 CPU 核心上的另一個硬體執行緒。</translation>
    </message>
    <message>
        <source>Sample period: one sample every %1 events.</source>
        <translation>取樣週期：每 %1 個事件取樣一次。</translation>
    </message>
    <message>
        <source>Sample rate: about %1 Hz.</source>
        <translation>取樣率：約 %1 Hz。</translation>
    </message>
    <message>
        <source>Counts in user mode only.</source>
        <translation>僅統計使用者模式。</translation>
    </message>
    <message>
        <source>Counts in kernel mode only.</source>
        <translation>僅統計核心模式。</translation>
    </message>
    <message>
        <source>Precise: the CPU records the instruction that caused the event, which reduces skid.</source>
        <translation>精確取樣：由 CPU 記錄觸發事件的指令，可減少取樣偏移（skid）。</translation>
    </message>
    <message>
        <source>Counts in the hypervisor.</source>
        <translation>統計 Hypervisor 中的事件。</translation>
    </message>
    <message>
        <source>Counts in guests (virtual machines).</source>
        <translation>統計客體（虛擬機器）中的事件。</translation>
    </message>
    <message>
        <source>Counts on the host.</source>
        <translation>統計主機上的事件。</translation>
    </message>
    <message>
        <source>Does not count while the CPU is idle.</source>
        <translation>CPU 閒置時不計數。</translation>
    </message>
    <message>
        <source>Pinned: always stays on a counter and is never multiplexed.</source>
        <translation>固定：持續佔用一個計數器，不參與多工。</translation>
    </message>
    <message>
        <source>Exclusive: no other group is counted at the same time.</source>
        <translation>獨佔：不與其他事件群組同時計數。</translation>
    </message>
    <message>
        <source>Weak group: the group is split if there are not enough counters.</source>
        <translation>弱群組：計數器不足時會拆開該群組。</translation>
    </message>
    <message>
        <source>Each sample includes the counter values of the whole group.</source>
        <translation>每個樣本都包含群組內所有事件的計數值。</translation>
    </message>
    <message>
        <source>Grouped with the previous event: both are counted together, so their ratio is exact.</source>
        <translation>與前一個事件同群組：兩者同時計數，因此比值是準確的。</translation>
    </message>
    <message numerus="yes">
        <source>Matches %Ln tracepoints.</source>
        <translation>
            <numerusform>符合 %Ln 個追蹤點。</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is not a hexadecimal digit. A raw event is “r” followed by hexadecimal digits.</source>
        <translation>「%1」不是十六進位數字。原始事件的格式為「r」後接十六進位數字。</translation>
    </message>
    <message>
        <source>There is no event “%1” on this machine.</source>
        <translation>本機沒有事件「%1」。</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>您要找的是 %1 嗎？</translation>
    </message>
    <message>
        <source>The bits %1 are not defined on this CPU. Event codes differ between vendors and models.</source>
        <translation>%1 對應的位元在此 CPU 上未定義。事件代碼會因廠商與型號而異。</translation>
    </message>
    <message>
        <source>There is no PMU or event “%1” on this machine. Available PMUs: %2.</source>
        <translation>本機沒有名為「%1」的 PMU 或事件。可用的 PMU：%2。</translation>
    </message>
    <message>
        <source>%1 has no term “%2”. Valid terms: %3.</source>
        <translation>%1 沒有參數「%2」。可用的參數：%3。</translation>
    </message>
    <message>
        <source>Invalid number “%1”. Prefix hexadecimal numbers with 0x.</source>
        <translation>數字「%1」無效。十六進位數須以 0x 開頭。</translation>
    </message>
    <message>
        <source>The maximum value for %1 is %2.</source>
        <translation>%1 的最大值為 %2。</translation>
    </message>
    <message>
        <source>The access type must be r, w, rw or x.</source>
        <translation>存取類型必須是 r、w、rw 或 x。</translation>
    </message>
    <message>
        <source>x86 CPUs do not support read-only breakpoints. Use rw.</source>
        <translation>x86 CPU 不支援僅監看讀取的中斷點，請使用 rw。</translation>
    </message>
    <message>
        <source>The length must be 1, 2, 4 or 8 bytes.</source>
        <translation>長度必須是 1、2、4 或 8 個位元組。</translation>
    </message>
    <message>
        <source>The address must be a multiple of the length (%1).</source>
        <translation>位址必須是長度（%1）的整數倍。</translation>
    </message>
    <message>
        <source>Breakpoint: counts each execution of the instruction at %1.</source>
        <translation>中斷點：統計位址 %1 上指令的執行次數。</translation>
    </message>
    <message numerus="yes">
        <source>Breakpoint: counts each read or write of the %n bytes at %1.</source>
        <translation>
            <numerusform>中斷點：統計位址 %1 上 %n 個位元組的讀寫次數。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Breakpoint: counts each write to the %n bytes at %1.</source>
        <translation>
            <numerusform>中斷點：統計位址 %1 上 %n 個位元組的寫入次數。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Breakpoint: counts each read of the %n bytes at %1.</source>
        <translation>
            <numerusform>中斷點：統計位址 %1 上 %n 個位元組的讀取次數。</numerusform>
        </translation>
    </message>
    <message>
        <source>My code</source>
        <translation>我的程式碼</translation>
    </message>
    <message>
        <source>Estimated</source>
        <translation>估計</translation>
    </message>
    <message>
        <source>Instances</source>
        <translation>實例數</translation>
    </message>
    <message>
        <source>Invalid value “%1”: expected one of %2.</source>
        <translation>「%1」無效，可用的值有：%2。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s) could not be parsed and may have contained samples.</source>
        <translation>
            <numerusform>有 %Ln 行無法解析，其中可能含有樣本。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s) could not be parsed and may have contained samples. Line numbers: %1.</source>
        <translation>
            <numerusform>有 %Ln 行無法解析，其中可能含有樣本。行號：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Install its debug package, which may have the tables.</source>
        <translation>請安裝其除錯套件，其中可能含有回溯表。</translation>
    </message>
    <message>
        <source>The self costs are correct. Use the bottom-up view, which needs no outer callers.</source>
        <translation>自身開銷不受影響。可使用由下而上檢視，它不需要外層呼叫者。</translation>
    </message>
    <message>
        <source>The recorder was killed or is still running. All complete samples were read, but the build ID list is missing, so a rebuilt program may go undetected.</source>
        <translation>錄製器遭強制終止或仍在執行。已讀取所有完整的樣本，但缺少 build ID 清單，因此可能無法察覺程式已重新編譯。</translation>
    </message>
    <message>
        <source>The recorder was killed or is still running. All complete samples were read.</source>
        <translation>錄製器遭強制終止或仍在執行。已讀取所有完整的樣本。</translation>
    </message>
    <message>
        <source>Stop the recorder with Ctrl-C and wait for it to finish.</source>
        <translation>請用 Ctrl-C 停止錄製器，並等候它正常結束。</translation>
    </message>
    <message>
        <source>The file is truncated by at least %1. All complete samples were read.</source>
        <translation>檔案遭截斷，至少缺少 %1。已讀取所有完整的樣本。</translation>
    </message>
    <message>
        <source>The file is truncated. All complete samples were read.</source>
        <translation>檔案遭截斷。已讀取所有完整的樣本。</translation>
    </message>
    <message>
        <source>Copy the file again, or check whether the disk was full.</source>
        <translation>請重新複製檔案，或檢查當時磁碟是否已滿。</translation>
    </message>
    <message>
        <source>The file is corrupt (damaged regions: %1; skipped: %2). The rest was read.</source>
        <translation>檔案有 %1 處損毀，已略過 %2。其餘部分皆已讀取。</translation>
    </message>
    <message>
        <source>Copy the file again, or record again.</source>
        <translation>請重新複製檔案，或重新錄製。</translation>
    </message>
    <message>
        <source>Open each file separately to see the line numbers.</source>
        <translation>分別開啟各個檔案，即可查看行號。</translation>
    </message>
    <message>
        <source>Check these lines. A tool may have written its warnings into the file.</source>
        <translation>請檢查這幾行，可能有工具將警告寫入了檔案。</translation>
    </message>
    <message>
        <source>The kernel dropped %1 (%2 of the total) because the recorder could not keep up.</source>
        <translation>錄製器來不及處理，核心捨棄了 %1（佔總數的 %2）。</translation>
    </message>
    <message>
        <source>Record with larger buffers (“-m 16M”) or a lower sample rate (“-F 199”).</source>
        <translation>請加大緩衝區（「-m 16M」）或降低取樣率（「-F 199」）後重新錄製。</translation>
    </message>
    <message>
        <source>The kernel dropped records of new processes and their mappings, so samples or symbols may be missing. Lost records: %1.</source>
        <translation>核心捨棄了 %1 筆關於新行程及其記憶體對映的記錄，因此可能缺少樣本或符號。</translation>
    </message>
    <message>
        <source>The kernel throttled sampling because its overhead was too high, so busy periods are undercounted. Times throttled: %1.</source>
        <translation>取樣開銷過高，核心對取樣節流了 %1 次，因此忙碌時段的開銷會被低估。</translation>
    </message>
    <message>
        <source>Record at a lower sample rate (“-F 999”).</source>
        <translation>請降低取樣率（「-F 999」）後重新錄製。</translation>
    </message>
    <message>
        <source>The threads ran for %1, but the samples cover only %2. The sampling clock restarts for each new process or thread, so short-lived ones are missed.</source>
        <translation>執行緒共執行了 %1，但樣本只涵蓋 %2。取樣時鐘對每個新行程或新執行緒都會重新計時，因此會漏掉存活時間很短的行程與執行緒。</translation>
    </message>
    <message>
        <source>Record system-wide (“-a”) or at a higher sample rate (“-F 9999”).</source>
        <translation>請改用全系統錄製（「-a」），或提高取樣率（「-F 9999」）。</translation>
    </message>
    <message>
        <source>The threads ran for %1, but the samples cover only %2 because kernel time was excluded.</source>
        <translation>執行緒共執行了 %1，但由於未錄製核心模式，樣本只涵蓋 %2。</translation>
    </message>
    <message>
        <source>To include kernel time, run: %1</source>
        <translation>若要錄製核心模式的耗時，請執行：%1</translation>
    </message>
    <message>
        <source>Unsupported data written by a newer perf was skipped. Records: %1; header sections: %2.</source>
        <translation>已略過新版 perf 寫入但尚不支援的資料：%1 筆記錄，%2 個檔頭區段。</translation>
    </message>
    <message>
        <source>A newer version of Emberscope may support this data.</source>
        <translation>新版 Emberscope 可能支援這些資料。</translation>
    </message>
    <message>
        <source>%1 of hardware trace data was skipped.</source>
        <translation>已略過 %1 的硬體追蹤資料。</translation>
    </message>
    <message>
        <source>Convert the trace to samples with “perf inject --itrace=i100usg --strip -i perf.data -o samples.data”.</source>
        <translation>可用「perf inject --itrace=i100usg --strip -i perf.data -o samples.data」將追蹤資料轉換為樣本。</translation>
    </message>
    <message>
        <source>The samples were taken in frequency mode but have no periods, so each has a weight of 1.</source>
        <translation>樣本是以頻率模式取得的，但未記錄取樣週期，因此每個樣本的權重都以 1 計算。</translation>
    </message>
    <message>
        <source>JIT code reused the same addresses, and its timestamps use a different clock than the recording, so some function names may be wrong.</source>
        <translation>JIT 程式碼重複使用了相同的位址，且其時間戳記與效能資料使用的時鐘不同，因此部分函式名稱可能有誤。</translation>
    </message>
    <message>
        <source>%1 of the samples contain JIT code at addresses that were reused for several functions. A perf map has no timestamps, so they are all attributed to the last function.</source>
        <translation>%1 的樣本含有 JIT 程式碼，其位址先後由多個函式使用。perf map 沒有時間戳記，因此這些樣本都歸到最後一個函式。</translation>
    </message>
    <message>
        <source>This is a differential profile with negative values. Increases and decreases are split into two events, and only one of them is shown.</source>
        <translation>這是一份含有負值的差異效能資料。增加與減少的部分被拆成兩個事件，目前只顯示其中之一。</translation>
    </message>
    <message>
        <source>To see the net change, compare the two original profiles.</source>
        <translation>若要查看淨變化，請比較兩份原始的效能資料。</translation>
    </message>
    <message>
        <source>The event has no samples: the program exited too soon, was always waiting, or never triggered the event.</source>
        <translation>此事件沒有樣本：程式可能太早結束、一直在等待，或從未觸發此事件。</translation>
    </message>
    <message>
        <source>Record for longer or at a higher sample rate (“-F 9999”).</source>
        <translation>請延長錄製時間，或提高取樣率（「-F 9999」）。</translation>
    </message>
    <message>
        <source>%1 of the cost comes from recordings without call stacks, so it has no callers.</source>
        <translation>%1 的開銷來自不含呼叫堆疊的效能資料，因此沒有呼叫者資訊。</translation>
    </message>
    <message>
        <source>The samples have no call stacks, so callers cannot be shown.</source>
        <translation>樣本不含呼叫堆疊，因此無法顯示呼叫者。</translation>
    </message>
    <message>
        <source>%1 of the stacks were already incomplete in the imported file.</source>
        <translation>%1 的呼叫堆疊在匯入的檔案中就已不完整。</translation>
    </message>
    <message>
        <source>Open the original perf.data to see the cause, or record with “--call-graph dwarf”. If the data comes from another profiler, raise its stack depth limit.</source>
        <translation>請開啟原始的 perf.data 查看原因，或用「--call-graph dwarf」錄製。如果資料來自其他效能分析器，請調高其呼叫堆疊深度上限。</translation>
    </message>
    <message>
        <source>%1 of the stacks were truncated at the stack copy size of %2 bytes.</source>
        <translation>%1 的呼叫堆疊因超過堆疊副本大小（%2 個位元組）而遭截斷。</translation>
    </message>
    <message>
        <source>Record with Emberscope’s default unwinding method, or with “--call-graph dwarf,%1”.</source>
        <translation>請使用 Emberscope 預設的堆疊回溯方式錄製，或使用「--call-graph dwarf,%1」。</translation>
    </message>
    <message>
        <source>%1 of the stacks end at a page that the kernel could not copy because it was not resident in memory.</source>
        <translation>%1 的呼叫堆疊不完整：部分堆疊分頁當時不在記憶體中，核心無法複製。</translation>
    </message>
    <message>
        <source>%1 of the stacks exceed the kernel’s stack depth limit.</source>
        <translation>%1 的呼叫堆疊超過核心的堆疊回溯深度上限。</translation>
    </message>
    <message>
        <source>Run “sudo sysctl kernel.perf_event_max_stack=1024” and record again.</source>
        <translation>請執行「sudo sysctl kernel.perf_event_max_stack=1024」後重新錄製。</translation>
    </message>
    <message>
        <source>%1 of the stacks exceed the depth of the CPU’s branch records (LBR).</source>
        <translation>%1 的呼叫堆疊超過 CPU 分支記錄（LBR）的深度。</translation>
    </message>
    <message>
        <source>%1 of the stacks are missing a caller because its callee has no frame pointer. The missing frame is shown as “[caller unknown]”.</source>
        <translation>%1 的呼叫堆疊因被呼叫者沒有框架指標而缺少一層呼叫者。缺少的堆疊框架會顯示為「[caller unknown]」。</translation>
    </message>
    <message>
        <source>%1 of the stacks are missing their outer callers. They were captured while the threads were blocked, and the kernel exposes only a few registers of a blocked thread.</source>
        <translation>%1 的呼叫堆疊缺少外層呼叫者。這些呼叫堆疊是在執行緒阻塞期間讀取的，而核心只提供阻塞中執行緒的少數幾個暫存器。</translation>
    </message>
    <message>
        <source>Start recording before the wait begins, with permission to trace the kernel.</source>
        <translation>請在等待發生之前開始錄製，並確認具有核心追蹤權限。</translation>
    </message>
    <message>
        <source>%1 of the stacks are incomplete because unwinding stopped in code without frame pointers: %2.</source>
        <translation>%1 的呼叫堆疊不完整，堆疊回溯停在沒有框架指標的程式碼：%2。</translation>
    </message>
    <message>
        <source>%1 of the stacks are incomplete because unwinding stopped in code without unwind tables: %2.</source>
        <translation>%1 的呼叫堆疊不完整，堆疊回溯停在沒有回溯表的程式碼：%2。</translation>
    </message>
    <message>
        <source>%1 of the stacks are incomplete because unwinding stopped in code whose binary was not found: %2.</source>
        <translation>%1 的呼叫堆疊不完整，因為找不到堆疊回溯所需的二進位檔：%2。</translation>
    </message>
    <message>
        <source>Use “--sysroot” or “--symbol-path” to locate the binaries that were recorded.</source>
        <translation>請用「--sysroot」或「--symbol-path」指定錄製時所用二進位檔的位置。</translation>
    </message>
    <message>
        <source>%1 of the cost is in unresolved functions because these files were not found: %2.</source>
        <translation>%1 的開銷位於未解析的函式中，因為找不到下列檔案：%2。</translation>
    </message>
    <message>
        <source>Use “--sysroot” or “--symbol-path” to locate the files, or run “perf archive” on the recording machine.</source>
        <translation>請用「--sysroot」或「--symbol-path」指定這些檔案的位置，或在錄製所用的機器上執行「perf archive」。</translation>
    </message>
    <message>
        <source>%1 of the cost is in unresolved functions because these files were rebuilt or replaced, or ran in a container: %2.</source>
        <translation>%1 的開銷位於未解析的函式中，因為下列檔案已重新編譯或遭替換，或當時在容器中執行：%2。</translation>
    </message>
    <message>
        <source>Record again, or use “--symbol-path” to locate the original builds.</source>
        <translation>請重新錄製，或用「--symbol-path」指定原版本檔案的位置。</translation>
    </message>
    <message>
        <source>%1 of the cost is in unresolved functions because the recording is from another machine and has no build IDs for: %2.</source>
        <translation>%1 的開銷位於未解析的函式中，因為效能資料來自其他機器，且缺少下列檔案的 build ID：%2。</translation>
    </message>
    <message>
        <source>Use “--sysroot” to locate that machine’s files, or “--sysroot /” if the local files are identical.</source>
        <translation>請用「--sysroot」指定該機器檔案的位置；如果與本機檔案相同，可使用「--sysroot /」。</translation>
    </message>
    <message>
        <source>%1 of the stacks may have wrong function names because these files may differ from the ones that ran, and their mappings have no build IDs: %2.</source>
        <translation>%1 的呼叫堆疊中函式名稱可能有誤，因為下列檔案可能與當時執行的不同，且其記憶體對映沒有 build ID：%2。</translation>
    </message>
    <message>
        <source>Record again with “--buildid-mmap”.</source>
        <translation>請加上「--buildid-mmap」重新錄製。</translation>
    </message>
    <message>
        <source>%1 of the cost is in unresolved functions because symbols are missing from these files: %2.</source>
        <translation>%1 的開銷位於未解析的函式中，因為下列檔案缺少對應的符號：%2。</translation>
    </message>
    <message>
        <source>Install the debug packages, download the symbols with “--debuginfod”, or use “--symbol-path” to locate unstripped files.</source>
        <translation>請安裝對應的除錯套件、用「--debuginfod」下載符號，或用「--symbol-path」指定未經 strip 的檔案。</translation>
    </message>
    <message>
        <source>%1 of the cost is in unresolved functions because the symbols for the recorded kernel were not found.</source>
        <translation>%1 的開銷位於未解析的函式中，因為找不到錄製時所用核心的符號。</translation>
    </message>
    <message>
        <source>Copy /proc/kallsyms as root on the recording machine, and pass the copy with “--kallsyms”.</source>
        <translation>請在錄製所用的機器上以 root 身分複製 /proc/kallsyms，再用「--kallsyms」指定該副本。</translation>
    </message>
    <message>
        <source>%1 of the cost is in unresolved functions because kernel addresses are hidden.</source>
        <translation>%1 的開銷位於未解析的函式中，因為核心位址已被隱藏。</translation>
    </message>
    <message>
        <source>Run “sudo cat /proc/kallsyms &gt; kallsyms” and pass that file with “--kallsyms”.</source>
        <translation>請執行「sudo cat /proc/kallsyms &gt; kallsyms」，再用「--kallsyms」指定該檔案。</translation>
    </message>
    <message>
        <source>%1 of the cost is in unresolved functions because the perf map was written by another process with the same PID.</source>
        <translation>%1 的開銷位於未解析的函式中，因為 perf map 是由 PID 相同的另一個行程寫入的。</translation>
    </message>
    <message>
        <source>Record again with the runtime’s perf map enabled, or use “--symbol-path” to locate the correct perf map.</source>
        <translation>請啟用執行環境的 perf map 後重新錄製，或用「--symbol-path」指定正確的 perf map。</translation>
    </message>
    <message>
        <source>%1 of the stacks may have wrong function names because the perf map was written after the process exited.</source>
        <translation>%1 的呼叫堆疊中函式名稱可能有誤，因為 perf map 是在行程結束後寫入的。</translation>
    </message>
    <message>
        <source>If the perf map is correct, put it in the same directory as the recording.</source>
        <translation>如果確認該 perf map 無誤，請將它放到效能資料檔所在的目錄。</translation>
    </message>
    <message>
        <source>%1 of the stacks contain JIT code for which the runtime provided no symbols.</source>
        <translation>%1 的呼叫堆疊含有 JIT 程式碼，但執行環境未提供其符號。</translation>
    </message>
    <message>
        <source>%1 of the cost is at addresses with no recorded memory mapping.</source>
        <translation>%1 的開銷落在沒有記憶體對映記錄的位址上。</translation>
    </message>
    <message>
        <source>Record as root with “-m 16M --proc-map-timeout 5000”.</source>
        <translation>請以 root 身分錄製，並加上「-m 16M --proc-map-timeout 5000」。</translation>
    </message>
    <message>
        <source>%1 of the cost is in a virtual machine, whose symbols cannot be resolved from the host.</source>
        <translation>%1 的開銷來自虛擬機器，無法從主機解析其符號。</translation>
    </message>
    <message>
        <source>%1 of the cost is in unresolved functions because the tool that wrote this file did not find their symbols.</source>
        <translation>%1 的開銷位於未解析的函式中，因為產生此檔案的工具未找到對應的符號。</translation>
    </message>
    <message>
        <source>%1 of the cost is in unresolved functions because the tool that wrote this file did not find symbols for: %2.</source>
        <translation>%1 的開銷位於未解析的函式中，因為產生此檔案的工具未找到下列模組的符號：%2。</translation>
    </message>
    <message>
        <source>Regenerate the file on a machine with the unstripped binaries, or open the original perf.data. To symbolize a pprof profile, run “pprof -proto PROGRAM FILE”.</source>
        <translation>請在存有未經 strip 二進位檔的機器上重新產生此檔案，或開啟原始的 perf.data。pprof 效能資料可用「pprof -proto PROGRAM FILE」補上符號。</translation>
    </message>
    <message>
        <source>%1 of the cost is in unresolved functions because the tool that wrote this file had no kernel symbols.</source>
        <translation>%1 的開銷位於未解析的函式中，因為產生此檔案的工具沒有核心符號。</translation>
    </message>
    <message>
        <source>Regenerate the file as root on the recording machine, or open the original perf.data.</source>
        <translation>請在錄製所用的機器上以 root 身分重新產生此檔案，或開啟原始的 perf.data。</translation>
    </message>
    <message>
        <source>%1 of the cost is in code shared by several symbols, for example after identical code folding: %2. Tables show these functions as “a = b”.</source>
        <translation>%1 的開銷位於多個符號共用的程式碼，例如經過相同程式碼摺疊（ICF）的函式：%2。這些函式在表格中顯示為「a = b」。</translation>
    </message>
    <message>
        <source>To keep the functions separate, link with “--icf=none” and compile with “-fno-ipa-icf”.</source>
        <translation>若要區分這些函式，請在連結時加上「--icf=none」，編譯時加上「-fno-ipa-icf」。</translation>
    </message>
    <message>
        <source>Complete stacks</source>
        <translation>完整的呼叫堆疊</translation>
    </message>
    <message>
        <source>Stacks joined beyond the stack copy</source>
        <translation>超出堆疊副本後拼接的呼叫堆疊</translation>
    </message>
    <message>
        <source>Symbolized</source>
        <translation>符號解析率</translation>
    </message>
    <message>
        <source>Missing data</source>
        <translation>資料缺漏</translation>
    </message>
    <message>
        <source>Unreliable data</source>
        <translation>資料不可靠</translation>
    </message>
    <message>
        <source>%1% symbolized</source>
        <translation>符號解析率 %1%</translation>
    </message>
    <message>
        <source>Threads waited %1 for a CPU and ran for %2: there is more work than free CPUs.</source>
        <translation>執行緒等待 CPU 共 %1，實際執行 %2：可用的 CPU 不足。</translation>
    </message>
    <message numerus="yes">
        <source>It is the longest of %Ln stalls.</source>
        <translation>
            <numerusform>這是 %Ln 次停滯中最長的一次。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 in %2 accounts for %3 of the cost, including library calls.</source>
        <translation>%2 中的 %1 佔總開銷的 %3（含函式庫呼叫）。</translation>
    </message>
    <message>
        <source>%1 accounts for %2 of the cost, including library calls.</source>
        <translation>%1 佔總開銷的 %2（含函式庫呼叫）。</translation>
    </message>
    <message>
        <source>Threads are blocked for %1 of the time.</source>
        <translation>執行緒有 %1 的時間處於阻塞狀態。</translation>
    </message>
    <message>
        <source>Threads are blocked for %1 of the time, most of all in %2.</source>
        <translation>執行緒有 %1 的時間處於阻塞狀態，其中在 %2 中阻塞最久。</translation>
    </message>
    <message>
        <source>Threads are runnable but waiting for a CPU for %1 of the time.</source>
        <translation>執行緒有 %1 的時間已就緒，但在等待 CPU。</translation>
    </message>
    <message>
        <source>%1 accounts for %2 of the cost, mostly under %3.</source>
        <translation>%1 佔總開銷的 %2，主要來自 %3。</translation>
    </message>
    <message>
        <source>%1 alone accounts for %2 of the cost.</source>
        <translation>光是 %1 就佔了 %2 的開銷。</translation>
    </message>
    <message>
        <source>Allocating and freeing memory accounts for %1 of the cost.</source>
        <translation>配置與釋放記憶體佔了 %1 的開銷。</translation>
    </message>
    <message>
        <source>Allocating and freeing memory accounts for %1 of the cost, with the largest part from %2.</source>
        <translation>配置與釋放記憶體佔了 %1 的開銷，其中以來自 %2 的最多。</translation>
    </message>
    <message>
        <source>The kernel accounts for %1 of the cost.</source>
        <translation>核心佔了 %1 的開銷。</translation>
    </message>
    <message>
        <source>The library %1 accounts for %2 of the cost.</source>
        <translation>函式庫 %1 佔了 %2 的開銷。</translation>
    </message>
    <message numerus="yes">
        <source>Only one of %Ln threads is busy: %1 accounts for %2 of the cost.</source>
        <translation>
            <numerusform>%Ln 個執行緒中只有一個忙碌：%1 佔了 %2 的開銷。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln of the sources have no samples for this event.</source>
        <translation>
            <numerusform>有 %Ln 個來源沒有此事件的樣本。</numerusform>
        </translation>
    </message>
    <message>
        <source>Run “info” to list the events.</source>
        <translation>可用「info」命令列出所有事件。</translation>
    </message>
    <message>
        <source>LLC MPKI</source>
        <translation>末階快取 MPKI</translation>
    </message>
    <message>
        <source>If separately sampled events were multiplexed, their ratios are inaccurate, because the recording does not store how long each event ran. Record them as a group with :S.</source>
        <translation>分別取樣的事件若發生計數器多工，其比率就不準確，因為效能資料中沒有各事件的執行時間。請用 :S 將它們當作事件群組錄製。</translation>
    </message>
    <message>
        <source>Computed from events read together at each sample: %1</source>
        <translation>由每次取樣時一併讀取的事件算出：%1</translation>
    </message>
    <message>
        <source>Statistical estimate (≈) from separately sampled events: %1</source>
        <translation>統計估計值（≈），由分別取樣的事件算出：%1</translation>
    </message>
    <message>
        <source>Each event is scaled to correct for multiplexing.</source>
        <translation>各事件的計數已依多工比例換算。</translation>
    </message>
    <message>
        <source>Cannot be computed from these counts</source>
        <translation>無法由這些計數算出</translation>
    </message>
    <message>
        <source>Each row’s ratios are based on its self cost, and are blank with fewer than %1.</source>
        <translation>各列的比率依自身開銷計算，至少需要 %1，否則留空。</translation>
    </message>
    <message>
        <source>Ratios marked ≈ are statistical estimates, because their events were sampled separately.</source>
        <translation>標有 ≈ 的比率是統計估計值，因為相關事件是分別取樣的。</translation>
    </message>
    <message numerus="yes">
        <source>Excluded %Ln sample(s) in which “%1” is negative or missing.</source>
        <translation>
            <numerusform>已排除 %Ln 個樣本，其「%1」為負值或缺漏。</numerusform>
        </translation>
    </message>
    <message>
        <source>This profile contains only function names. Source and assembly need a perf recording.</source>
        <translation>這份效能資料只有函式名稱。檢視原始碼和組合語言需要 perf 錄製的效能資料。</translation>
    </message>
    <message>
        <source>This function is inlined in so many places that only the hottest copies are disassembled.</source>
        <translation>此函式內嵌的位置太多，只反組譯了開銷最高的幾處。</translation>
    </message>
    <message>
        <source>Cold part of %1, split off by the compiler as unlikely to run</source>
        <translation>%1 的冷區段，因很少執行而由編譯器另外存放</translation>
    </message>
    <message>
        <source>%1 differs from the source that was compiled (checksum mismatch). Costs may be shown on the wrong lines.</source>
        <translation>%1 與編譯時的原始碼不一致（總和檢查碼不符），開銷可能標在錯誤的行上。</translation>
    </message>
    <message>
        <source>%1 is newer than the binary. If it has been edited, costs may be shown on the wrong lines.</source>
        <translation>%1 比二進位檔新。若曾修改過，開銷可能標在錯誤的行上。</translation>
    </message>
    <message>
        <source>%1 has changed since it was recorded. This is the recorded version.</source>
        <translation>%1 在錄製後已被修改，此處顯示的是錄製時的版本。</translation>
    </message>
    <message>
        <source>Source file %1 was not found.</source>
        <translation>找不到原始碼檔案 %1。</translation>
    </message>
    <message>
        <source>Cannot show source file %1: %2.</source>
        <translation>無法顯示原始碼檔案 %1：%2。</translation>
    </message>
    <message>
        <source>%1 is shorter than the source that was compiled. Costs may be shown on the wrong lines.</source>
        <translation>%1 比編譯時的原始碼短，開銷可能標在錯誤的行上。</translation>
    </message>
    <message>
        <source>%1 of this function’s cost is in code for which the compiler gave no line number.</source>
        <translation>此函式有 %1 的開銷無法對應到原始碼，因為編譯器沒有為這部分程式碼標註行號。</translation>
    </message>
    <message>
        <source>%1 has no line information. Install its debug package, or turn on debuginfod.</source>
        <translation>%1 沒有行號資訊。請安裝其除錯套件，或啟用 debuginfod。</translation>
    </message>
    <message>
        <source>%1 has no line information for this function. Build it with -g.</source>
        <translation>%1 中沒有此函式的行號資訊。請加上 -g 重新編譯。</translation>
    </message>
    <message>
        <source>Skid: timer samples land one or two instructions after the slow one.</source>
        <translation>取樣偏移（skid）：計時器的樣本會落在耗時指令之後的一兩個指令上。</translation>
    </message>
    <message>
        <source>Skid: samples land a few instructions after the one that caused the event. If the CPU supports it, add “:pp” to the event for precise sampling.</source>
        <translation>取樣偏移（skid）：樣本會落在觸發事件的指令之後，相差幾個指令。若 CPU 支援，為事件加上「:pp」即可精確取樣。</translation>
    </message>
    <message>
        <source>Disassembly requires the LLVM library: %1</source>
        <translation>反組譯需要 LLVM 函式庫：%1</translation>
    </message>
    <message>
        <source>No editor is configured. Enter the editor command in Settings.</source>
        <translation>尚未設定編輯器。請在設定中輸入編輯器命令。</translation>
    </message>
    <message>
        <source>Cannot start the editor “%1”. Check the editor command in Settings.</source>
        <translation>無法啟動編輯器「%1」。請檢查設定中的編輯器命令。</translation>
    </message>
    <message>
        <source>Invalid mapping “%1”: expected FROM=TO, such as /build/app=/home/me/app.</source>
        <translation>路徑對映「%1」無效：應為 FROM=TO，例如 /build/app=/home/me/app。</translation>
    </message>
    <message>
        <source>it is a device, a pipe or a directory, not a regular file</source>
        <translation>這是裝置、管線或目錄，不是一般檔案</translation>
    </message>
    <message>
        <source>no read permission</source>
        <translation>沒有讀取權限</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MiB</source>
        <translation>大小超過 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>it is empty or not a text file</source>
        <translation>檔案是空的或不是文字檔</translation>
    </message>
    <message>
        <source>it is longer than the limit of %L1 lines</source>
        <translation>行數超過 %L1 行的上限</translation>
    </message>
    <message>
        <source>Calls or requests whose start or end was not recorded. They are not included in the times.</source>
        <translation>未錄製到開始或結束事件的呼叫或請求，不計入耗時。</translation>
    </message>
    <message>
        <source>Total time from start to end, including time spent sleeping</source>
        <translation>從開始到結束的總耗時，包含睡眠時間</translation>
    </message>
    <message>
        <source>p90</source>
        <translation>p90</translation>
    </message>
    <message>
        <source>90th percentile (p90)</source>
        <translation>第 90 百分位數（p90）</translation>
    </message>
    <message>
        <source>p99</source>
        <translation>p99</translation>
    </message>
    <message>
        <source>99th percentile (p99)</source>
        <translation>第 99 百分位數（p99）</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>最長</translation>
    </message>
    <message>
        <source>Error codes</source>
        <translation>錯誤碼</translation>
    </message>
    <message>
        <source>Major and minor device number, as shown by lsblk</source>
        <translation>主要與次要裝置編號，與 lsblk 顯示的相同</translation>
    </message>
    <message>
        <source>The thread was running on a CPU.</source>
        <translation>執行緒正在 CPU 上執行。</translation>
    </message>
    <message>
        <source>The thread was preempted: it was still runnable but had to give up its CPU. Its code was not waiting for anything.</source>
        <translation>執行緒被搶佔：仍可執行，但被迫讓出 CPU，並非程式碼本身在等待。</translation>
    </message>
    <message>
        <source>The thread had been woken or created, and was waiting on the run queue for a CPU.</source>
        <translation>執行緒已被喚醒或剛建立，正在執行佇列中等待 CPU。</translation>
    </message>
    <message>
        <source>The thread was sleeping, waiting for a lock, a timer, a socket or another thread.</source>
        <translation>執行緒處於睡眠狀態，正在等待鎖、計時器、socket 或其他執行緒。</translation>
    </message>
    <message>
        <source>The thread was in uninterruptible sleep in the kernel, where signals cannot wake it. This usually means disk I/O.</source>
        <translation>執行緒在核心中處於不可中斷的睡眠，訊號無法將其喚醒。通常是在等待磁碟 I/O。</translation>
    </message>
    <message>
        <source>The thread’s state was not recorded.</source>
        <translation>沒有這段時間的執行緒狀態記錄。</translation>
    </message>
    <message>
        <source>The call stack is an estimate, taken from the nearest sample.</source>
        <translation>此呼叫堆疊為估計結果，取自時間上最接近的樣本。</translation>
    </message>
    <message>
        <source>The thread may have been preempted instead; this recording cannot distinguish the two.</source>
        <translation>執行緒也可能是被搶佔了，這份效能資料無法區分這兩種情況。</translation>
    </message>
    <message>
        <source>The duration includes the run-queue latency that followed.</source>
        <translation>這段時間包含隨後的執行佇列延遲。</translation>
    </message>
    <message>
        <source>Woken by an interrupt, such as a timer or device interrupt</source>
        <translation>由中斷喚醒，例如計時器中斷或裝置中斷</translation>
    </message>
    <message>
        <source>The waker was not recorded: it was a timer, a device or another process</source>
        <translation>喚醒者不在錄製範圍內：可能是計時器、裝置或其他行程</translation>
    </message>
    <message>
        <source>The waker is unknown. Recording wakers requires the sched:sched_waking event.</source>
        <translation>喚醒者不明，需要錄製 sched:sched_waking 事件才能得知。</translation>
    </message>
    <message>
        <source>No earlier wait was recorded for %1.</source>
        <translation>沒有 %1 更早的等待記錄。</translation>
    </message>
    <message>
        <source>The thread was on a CPU, but no sample shows which code it was running.</source>
        <translation>執行緒在 CPU 上執行，但沒有樣本顯示它在執行哪段程式碼。</translation>
    </message>
    <message>
        <source>The wake-up chain continues.</source>
        <translation>喚醒鏈尚未結束，其餘部分未顯示。</translation>
    </message>
    <message>
        <source>Innermost function of your own code in the call stack</source>
        <translation>呼叫堆疊中屬於您自己程式碼的最內層函式</translation>
    </message>
    <message>
        <source>Variable name if the lock is a global, otherwise its address</source>
        <translation>全域的鎖顯示變數名稱，其他的鎖顯示位址</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>類型</translation>
    </message>
    <message>
        <source>Lock type, inferred from the call stacks</source>
        <translation>鎖的類型，依呼叫堆疊推斷</translation>
    </message>
    <message>
        <source>Number of times a thread slept on this lock</source>
        <translation>執行緒因等待此鎖而睡眠的次數</translation>
    </message>
    <message>
        <source>Wait time</source>
        <translation>等待時間</translation>
    </message>
    <message>
        <source>Total wait time of all threads</source>
        <translation>所有執行緒的等待時間總和</translation>
    </message>
    <message>
        <source>Number of waits that timed out</source>
        <translation>因逾時而結束的等待次數</translation>
    </message>
    <message>
        <source>Additional waits whose end was not recorded. They are not included in the wait time.</source>
        <translation>另有一些等待未錄製到結束事件，不計入等待時間。</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>持鎖時間</translation>
    </message>
    <message>
        <source>Time for which the holder was here while another thread waited for the lock</source>
        <translation>其他執行緒等待此鎖期間，持有者在此處花費的時間</translation>
    </message>
    <message>
        <source>Holder was in</source>
        <translation>持有者所在函式</translation>
    </message>
    <message>
        <source>Number of releases that woke a waiting thread</source>
        <translation>釋放鎖並喚醒等待中執行緒的次數</translation>
    </message>
    <message>
        <source>Locks are found from futex calls. Recording those needs permission to trace the kernel.</source>
        <translation>鎖的資訊來自 futex 呼叫，錄製這些呼叫需要追蹤核心的權限。</translation>
    </message>
    <message>
        <source>Timing system calls needs their entry and exit events, and permission to trace the kernel.</source>
        <translation>統計系統呼叫耗時需要其進入與離開事件，以及追蹤核心的權限。</translation>
    </message>
    <message>
        <source>Timing block I/O needs a system-wide recording.</source>
        <translation>統計區塊 I/O 耗時需要錄製整個系統。</translation>
    </message>
    <message>
        <source>Waits in futex_waitv cannot be attributed to a lock, because the kernel does not record their addresses. They are listed under wait sites and system calls.</source>
        <translation>核心不會記錄 futex_waitv 所等待的位址，因此這些等待無法歸到特定的鎖。可在「等待位置」和「系統呼叫」中查看。</translation>
    </message>
    <message>
        <source>System calls and locks of 32-bit programs are missing, because the kernel does not report them to the syscalls:* tracepoints. Record with: %1</source>
        <translation>缺少 32 位元程式的系統呼叫和鎖，因為核心不會透過 syscalls:* 追蹤點回報它們。請用下列命令錄製：%1</translation>
    </message>
    <message>
        <source>None of these threads slept on a lock in this time range.</source>
        <translation>在此時間範圍內，這些執行緒都沒有因等待鎖而睡眠。</translation>
    </message>
    <message>
        <source>No system calls were recorded for these threads in this time range.</source>
        <translation>在此時間範圍內，未錄製到這些執行緒的系統呼叫。</translation>
    </message>
    <message>
        <source>None of these threads issued a block I/O request in this time range.</source>
        <translation>在此時間範圍內，這些執行緒都沒有發出區塊 I/O 請求。</translation>
    </message>
    <message>
        <source>Timing requires both the start and the end events. Record with: %1</source>
        <translation>統計耗時需要同時有開始事件和結束事件。請用下列命令錄製：%1</translation>
    </message>
    <message>
        <source>Only some of the events were sampled, so durations cannot be measured. Record without -F and -c.</source>
        <translation>只取樣了部分事件，無法統計耗時。錄製時請勿使用 -F 和 -c。</translation>
    </message>
    <message>
        <source>Records were lost, and without --switch-events the time of the loss is unknown. Some durations may be too long.</source>
        <translation>有記錄遺失，且未使用 --switch-events，無法確定遺失的時間。部分耗時可能偏長。</translation>
    </message>
    <message>
        <source>perf does not mark pauses, so if it was paused, a start event before the pause may be paired with a later end event. Record with emberscope-cli, which marks pauses.</source>
        <translation>perf 不會標記暫停，因此若曾暫停，暫停前的開始事件可能與之後的結束事件錯誤配對。請改用 emberscope-cli 錄製，它會標記暫停。</translation>
    </message>
    <message>
        <source>%1 stalled for %2 at %3, busy without a break.</source>
        <translation>%1 在 %3 處停滯 %2，期間持續佔用 CPU。</translation>
    </message>
    <message>
        <source>%1 stalled for %2 at %3, blocked.</source>
        <translation>%1 在 %3 處停滯 %2，期間處於阻塞狀態。</translation>
    </message>
    <message>
        <source>%1 stalled for %2 at %3, waiting for a CPU.</source>
        <translation>%1 在 %3 處停滯 %2，期間在等待 CPU。</translation>
    </message>
    <message>
        <source>%1 stalled for %2 at %3, busy in %4.</source>
        <translation>%1 在 %3 處停滯 %2，持續執行 %4。</translation>
    </message>
    <message>
        <source>%1 stalled for %2 at %3, blocked in %4.</source>
        <translation>%1 在 %3 處停滯 %2，阻塞於 %4。</translation>
    </message>
    <message>
        <source>The wake-up was not recorded for %1 of the waits, so they include the run-queue latency that followed. A system-wide recording captures all wake-ups.</source>
        <translation>有 %1 的等待未錄製到喚醒事件，其時間包含了隨後的執行佇列延遲。全系統錄製可取得所有喚醒事件。</translation>
    </message>
    <message>
        <source>Context switches were not recorded. Record with “emberscope-cli record --question waiting PROGRAM”, or add “--switch-events” to perf record.</source>
        <translation>未錄製上下文切換。請用「emberscope-cli record --question waiting PROGRAM」錄製，或為 perf record 加上「--switch-events」。</translation>
    </message>
    <message>
        <source>Only off-CPU time totals were recorded. All off-CPU time counts as blocked; context switches, run-queue latency and individual waits are not available.</source>
        <translation>只錄製了 Off-CPU 時間的總計，全部以阻塞時間計算，沒有上下文切換、執行佇列延遲和單次等待的資料。</translation>
    </message>
    <message>
        <source>Wake-ups were not recorded, so blocked time includes the run-queue latency that follows.</source>
        <translation>未錄製喚醒事件，因此阻塞時間包含隨後的執行佇列延遲。</translation>
    </message>
    <message>
        <source>The recording does not distinguish voluntary from involuntary switches, so preempted threads count as blocked.</source>
        <translation>這份效能資料不區分自願切換和非自願切換，因此被搶佔的執行緒也算作阻塞。</translation>
    </message>
    <message>
        <source>perf does not mark pauses, so if it was paused, a thread’s state appears to last for the whole pause. Record with emberscope-cli, which marks pauses.</source>
        <translation>perf 不會標記暫停，因此若曾暫停，執行緒在整個暫停期間都會顯示為同一狀態。請改用 emberscope-cli 錄製，它會標記暫停。</translation>
    </message>
    <message>
        <source>The thread state is unknown for %1 of the time: before a thread’s first record, after its last, during a pause, or where records were lost.</source>
        <translation>有 %1 的時間執行緒狀態不明：這些時間位於執行緒的第一筆記錄之前、最後一筆之後、暫停期間或記錄遺失處。</translation>
    </message>
    <message>
        <source>Stack and CPU filters apply to the wait sites, but not to the per-thread times.</source>
        <translation>呼叫堆疊和 CPU 篩選條件只套用於等待位置，不影響各執行緒的時間統計。</translation>
    </message>
    <message>
        <source>For %1 of the wait time, the wait site (≈) is estimated from the nearest sample. For exact wait sites, record with the question “Why is the program waiting?” and permission to trace the kernel.</source>
        <translation>有 %1 的等待時間，其等待位置（≈）是依最接近的樣本估計的。如需精確位置，請在具備核心追蹤權限時，選擇「程式為什麼在等待？」進行錄製。</translation>
    </message>
    <message>
        <source>Time spent running on a CPU</source>
        <translation>在 CPU 上執行的時間</translation>
    </message>
    <message>
        <source>Time spent blocked, such as on a lock, a timer or disk I/O</source>
        <translation>因等待鎖、計時器、磁碟 I/O 等而阻塞的時間</translation>
    </message>
    <message>
        <source>Time spent on the run queue, waiting for a CPU</source>
        <translation>在執行佇列中等待 CPU 的時間</translation>
    </message>
    <message>
        <source>Time before the thread’s first record, after its last, and where records were lost</source>
        <translation>執行緒的第一筆記錄之前、最後一筆之後以及記錄遺失處的時間</translation>
    </message>
    <message>
        <source>The thread’s recorded lifetime, broken down by state. Sorts by lifetime.</source>
        <translation>錄製期間執行緒存續時間內各狀態的佔比。此欄依存續時間長短排序。</translation>
    </message>
    <message>
        <source>Voluntary context switches: the thread gave up its CPU to wait</source>
        <translation>自願上下文切換次數：執行緒因等待而主動讓出 CPU</translation>
    </message>
    <message>
        <source>Involuntary</source>
        <translation>非自願切換</translation>
    </message>
    <message>
        <source>Involuntary context switches: the thread was preempted</source>
        <translation>非自願上下文切換次數：執行緒被搶佔</translation>
    </message>
    <message>
        <source>Number of times the thread migrated to another CPU</source>
        <translation>執行緒遷移到其他 CPU 的次數</translation>
    </message>
    <message>
        <source>Avg latency</source>
        <translation>平均延遲</translation>
    </message>
    <message>
        <source>Average run-queue latency: the time a runnable thread waits for a CPU</source>
        <translation>平均執行佇列延遲，即執行緒就緒後等待 CPU 的時間</translation>
    </message>
    <message>
        <source>99th percentile (p99) of run-queue latency</source>
        <translation>執行佇列延遲的第 99 百分位數（p99）</translation>
    </message>
    <message>
        <source>Max latency</source>
        <translation>最大延遲</translation>
    </message>
    <message>
        <source>Maximum run-queue latency. Double-click to show it on the timeline.</source>
        <translation>最大執行佇列延遲。按兩下可在時間軸上檢視。</translation>
    </message>
    <message>
        <source>Innermost function of your own code or, if there is none, of a library</source>
        <translation>您自己程式碼中最內層的函式；若沒有，則取函式庫中最內層的函式</translation>
    </message>
    <message>
        <source>Estimated: the nearest sample was in this function.</source>
        <translation>估計結果：時間上最接近的樣本位於此函式中。</translation>
    </message>
    <message>
        <source>The function this line was calling when the thread was switched out</source>
        <translation>執行緒被切換出 CPU 時，此行正在呼叫的函式</translation>
    </message>
    <message numerus="yes">
        <source>%1 CPUs used, %Ln thread(s)</source>
        <translation>
            <numerusform>使用 %1 個 CPU，%Ln 個執行緒</numerusform>
        </translation>
    </message>
    <message>
        <source>No run-queue latency was recorded.</source>
        <translation>未錄製到執行佇列延遲。</translation>
    </message>
    <message>
        <source>Run-queue latency: count %1, avg %2, p99 %3.</source>
        <translation>執行佇列延遲：共 %1 次，平均 %2，p99 為 %3。</translation>
    </message>
    <message>
        <source>Max latency: %1, in %2 at %3.</source>
        <extracomment>The worst: 12 ms, by worker (4021) at 1.250 s.</extracomment>
        <translation>最大延遲：%1，執行緒 %2，發生於 %3。</translation>
    </message>
    <message>
        <source>A blocked thread is waiting for a resource or an event. A preempted thread is only waiting for a CPU.</source>
        <translation>阻塞的執行緒在等待資源或事件；被搶佔的執行緒只是在等待 CPU。</translation>
    </message>
    <message>
        <source>%1 of this time was uninterruptible sleep, such as for disk I/O.</source>
        <translation>其中 %1 為不可中斷的睡眠，例如等待磁碟 I/O。</translation>
    </message>
    <message>
        <source>Time that threads waited here, and its share of all off-CPU time</source>
        <translation>執行緒在此處等待的時間，以及佔全部 Off-CPU 時間的比例</translation>
    </message>
    <message>
        <source>After waking, the threads spent another %1 on the run queue.</source>
        <translation>喚醒後，這些執行緒又在執行佇列中等待了 %1。</translation>
    </message>
    <message>
        <source>Run-queue time</source>
        <translation>執行佇列時間</translation>
    </message>
    <message>
        <source>Number of times a thread waited here</source>
        <translation>執行緒在此處等待的次數</translation>
    </message>
    <message>
        <source>Longest single wait here</source>
        <translation>此處最長的一次等待</translation>
    </message>
    <message>
        <source>invalid .cpuprofile: the samples, timestamps and nodes are inconsistent</source>
        <translation>.cpuprofile 無效：樣本、時間戳記和節點不一致</translation>
    </message>
    <message>
        <source>the compressed data is truncated or corrupt</source>
        <translation>壓縮資料遭截斷或已損毀</translation>
    </message>
    <message>
        <source>This recording exceeds the %1 GiB limit of an .ember file. Export it in pprof format instead.</source>
        <translation>效能資料超過 .ember 檔案 %1 GiB 的上限。請改為匯出 pprof 格式。</translation>
    </message>
    <message>
        <source>the file uses .ember format version %1, but this Emberscope supports version %2; upgrade Emberscope</source>
        <translation>檔案的 .ember 格式版本為 %1，但目前的 Emberscope 支援的版本為 %2；請升級 Emberscope</translation>
    </message>
    <message>
        <source>Image (*.png)</source>
        <translation>圖片 (*.png)</translation>
    </message>
    <message>
        <source>line %1 contains a NUL byte, or a carriage return without a line feed</source>
        <translation>第 %1 行含有 NUL 位元組，或是後面沒有換行字元的歸位字元</translation>
    </message>
    <message>
        <source>line %1 does not end with a sample count: “%2”</source>
        <translation>第 %1 行的結尾缺少樣本數：「%2」</translation>
    </message>
    <message>
        <source>the sum of the counts reaches the limit of 2^64 at line %1</source>
        <translation>累計到第 %1 行時，計數總和達到 2^64 的上限</translation>
    </message>
    <message>
        <source>no call stacks were found</source>
        <translation>找不到呼叫堆疊</translation>
    </message>
    <message>
        <source>every line ends with two counts, as in differential folded stacks; open one of the two original profiles, or append “;” to each stack whose last frame ends with a number</source>
        <translation>每一行都以兩個計數結尾，可能是差異比較用的摺疊呼叫堆疊；請開啟兩份原始資料之一；若是最後一個堆疊框架以數字結尾，請在呼叫堆疊結尾加上「;」</translation>
    </message>
    <message>
        <source>it contains perf stat counts, not samples. Read it with:</source>
        <translation>其中只有 perf stat 的計數，沒有樣本。請用以下命令讀取：</translation>
    </message>
    <message>
        <source>it is perf script output for perf stat record counts. Read the original file with:</source>
        <translation>這是 perf script 輸出的 perf stat record 計數。請用以下命令讀取原始檔案：</translation>
    </message>
    <message>
        <source>it is the output of perf report, diff, annotate or data convert. Open the original perf.data, or the output of:</source>
        <translation>這是 perf report、diff、annotate 或 data convert 的輸出。請直接開啟 perf.data，或開啟以下命令輸出的文字：</translation>
    </message>
    <message>
        <source>it is an ftrace or trace-cmd trace, which cannot be converted. Record the same tracepoints with:</source>
        <translation>這是 ftrace 或 trace-cmd 的追蹤資料，無法轉換。請用以下命令錄製相同的追蹤點：</translation>
    </message>
    <message>
        <source>it is DTrace output. Fold its stacks with this FlameGraph script:</source>
        <translation>這是 DTrace 的輸出。請用 FlameGraph 的指令碼摺疊其中的呼叫堆疊：</translation>
    </message>
    <message>
        <source>it is bpftrace output. Fold its stacks with this FlameGraph script:</source>
        <translation>這是 bpftrace 的輸出。請用 FlameGraph 的指令碼摺疊其中的呼叫堆疊：</translation>
    </message>
    <message>
        <source>it is the output of a BCC tool. Run the tool with “-f” to get folded stacks.</source>
        <translation>這是 BCC 工具的輸出。執行該工具時加上「-f」即可輸出摺疊呼叫堆疊。</translation>
    </message>
    <message>
        <source>it contains gdb backtraces. Fold them with this FlameGraph script:</source>
        <translation>這是 gdb 的堆疊回溯輸出。請用 FlameGraph 的指令碼摺疊：</translation>
    </message>
    <message>
        <source>it is a callgrind or cachegrind profile, which has no call stacks. Use KCachegrind to view it in full, or convert its self costs with:</source>
        <translation>這是 callgrind 或 cachegrind 的效能資料，不含呼叫堆疊。可用 KCachegrind 檢視完整內容，或用以下命令轉換其中的自身開銷：</translation>
    </message>
    <message>
        <source>it is a callgrind or cachegrind report, which has no call stacks. Open the original profile for conversion instructions.</source>
        <translation>這是 callgrind 或 cachegrind 的報告，不含呼叫堆疊。開啟原始效能資料可查看轉換方法。</translation>
    </message>
    <message>
        <source>it is raw heaptrack data. Convert it on the machine that recorded it:</source>
        <translation>這是 heaptrack 的原始資料。請在錄製該資料的機器上轉換：</translation>
    </message>
    <message>
        <source>it is gprof data or a gprof report, which has no call stacks to convert. Record the program instead:</source>
        <translation>這是 gprof 的資料或報告，沒有可轉換的呼叫堆疊。請改為直接錄製程式：</translation>
    </message>
    <message>
        <source>it is in a legacy pprof format, as written by gperftools and Go’s “debug=1”. Convert it with:</source>
        <translation>這是舊版 pprof 格式，gperftools 和 Go 的「debug=1」會輸出這種格式。請用以下命令轉換：</translation>
    </message>
    <message>
        <source>it is a jemalloc heap profile, in a legacy pprof format. Convert it with:</source>
        <translation>這是 jemalloc 的堆積分析資料，屬於舊版 pprof 格式。請用以下命令轉換：</translation>
    </message>
    <message>
        <source>it is a pprof text report. Open the original profile, or the output of “pprof -proto”.</source>
        <translation>這是 pprof 的文字報告。請開啟原始效能資料，或「pprof -proto」的輸出。</translation>
    </message>
    <message>
        <source>it is Java Flight Recorder (JFR) data. Convert the .jfr file with:</source>
        <translation>這是 Java Flight Recorder（JFR）的資料。請用以下命令轉換 .jfr 檔案：</translation>
    </message>
    <message>
        <source>it is a Java thread dump, as printed by jstack. Fold its stacks with this FlameGraph script:</source>
        <translation>這是 Java 執行緒傾印（如 jstack 的輸出）。請用 FlameGraph 的指令碼摺疊其中的呼叫堆疊：</translation>
    </message>
    <message>
        <source>it is a Go execution trace. Extract a wait profile from it with:</source>
        <translation>這是 Go 的執行追蹤資料。請用以下命令從中擷取等待分析資料：</translation>
    </message>
    <message>
        <source>it is a V8 log, as written by “node --prof”. Record a .cpuprofile instead:</source>
        <translation>這是 V8 的日誌（如「node --prof」的輸出）。請改為錄製 .cpuprofile：</translation>
    </message>
    <message>
        <source>it is a Chrome JSON trace. Open it in speedscope, choose Export, and open the exported file here.</source>
        <translation>這是 JSON 格式的 Chrome 追蹤資料。請在 speedscope 中開啟並選擇 Export，再到這裡開啟匯出的檔案。</translation>
    </message>
    <message>
        <source>it is a Chrome or Node heap profile or legacy CPU profile, in JSON. Open it in speedscope, choose Export, and open the exported file here.</source>
        <translation>這是 Chrome 或 Node 的堆積分析資料或舊版 CPU 效能資料（JSON 格式）。請在 speedscope 中開啟並選擇 Export，再到這裡開啟匯出的檔案。</translation>
    </message>
    <message>
        <source>it is a Gecko JSON profile from Firefox. Convert it with:</source>
        <translation>這是 Firefox 輸出的 Gecko 效能資料（JSON 格式）。請用以下命令轉換：</translation>
    </message>
    <message>
        <source>it is Python cProfile output, which has no call stacks to convert. Record the program instead:</source>
        <translation>這是 Python cProfile 的輸出，沒有可轉換的呼叫堆疊。請改為直接錄製程式：</translation>
    </message>
    <message>
        <source>it is an SVG image. Open the recording or folded stacks it was generated from.</source>
        <translation>這是 SVG 圖片。請開啟用來產生該圖片的效能資料或摺疊呼叫堆疊。</translation>
    </message>
    <message>
        <source>it is an HTML page. Open the recording or folded stacks it was generated from.</source>
        <translation>這是 HTML 網頁。請開啟用來產生該網頁的效能資料或摺疊呼叫堆疊。</translation>
    </message>
    <message>
        <source>it is a tar, zip, 7z, bzip2 or lz4 archive. Extract it first.</source>
        <translation>這是 tar、zip、7z、bzip2 或 lz4 壓縮檔。請先解壓縮。</translation>
    </message>
    <message>
        <source>it is UTF-16 text. Convert it to UTF-8 with:</source>
        <translation>這是 UTF-16 編碼的文字。請用以下命令轉換為 UTF-8：</translation>
    </message>
    <message>
        <source>it has CR line endings, without LF. Convert it with:</source>
        <translation>其中各行以歸位字元（CR）結尾，沒有換行字元（LF）。請用以下命令轉換：</translation>
    </message>
    <message>
        <source>it contains Prometheus metrics, not a profile.</source>
        <translation>這是 Prometheus 指標，不是效能資料。</translation>
    </message>
    <message>
        <source>it is XML, not a profile.</source>
        <translation>這是 XML，不是效能資料。</translation>
    </message>
    <message>
        <source>it is a CSV table, not a profile. Folded stacks have a space before each count: “main;parse 42”.</source>
        <translation>這是 CSV 表格，不是效能資料。摺疊呼叫堆疊應以空格分隔計數，例如「main;parse 42」。</translation>
    </message>
    <message>
        <source>it contains counts from perf stat record, which only perf can print. Read them with:</source>
        <translation>這是 perf stat record 的計數資料，只能由 perf 輸出。請用以下命令讀取：</translation>
    </message>
    <message>
        <source>line %1 exceeds the length limit of %2 MiB</source>
        <translation>第 %1 行的長度超過 %2 MiB 的上限</translation>
    </message>
    <message>
        <source>the JSON is truncated or corrupt at byte %1: %2</source>
        <translation>JSON 在第 %1 個位元組處遭截斷或已損毀：%2</translation>
    </message>
    <message>
        <source>it is a directory, but not a perf recording directory</source>
        <translation>這是目錄，但不是 perf 的效能資料目錄</translation>
    </message>
    <message>
        <source>In this locale, perf dropped the decimals of its own metrics. The counts are not affected.</source>
        <translation>在此地區設定下，perf 捨棄了其內建指標的小數部分。計數不受影響。</translation>
    </message>
    <message>
        <source>“%1” is ambiguous: it could be an integer or a number with three decimals. Include perf’s last line, which has the elapsed time.</source>
        <translation>無法判斷「%1」是整數還是帶有三位小數。請在輸入中包含 perf 輸出的最後一行（time elapsed）。</translation>
    </message>
    <message>
        <source>The input has metrics for two core types but does not name them. They are numbered in order of appearance.</source>
        <translation>輸入中包含兩類 CPU 核心的指標，但未註明類型，已依出現順序編號。</translation>
    </message>
    <message>
        <source>Skipped line %1, which could not be parsed: %2</source>
        <translation>第 %1 行無法解析，已略過：%2</translation>
    </message>
    <message>
        <source>Skipped %1 lines that could not be parsed (lines %2). The first is: %3</source>
        <translation>有 %1 行無法解析，已略過（第 %2 行）。其中第一行為：%3</translation>
    </message>
    <message>
        <source>Skipped line %1. %2</source>
        <translation>已略過第 %1 行。%2</translation>
    </message>
    <message>
        <source>No perf stat counts were found.</source>
        <translation>找不到 perf stat 的計數。</translation>
    </message>
    <message>
        <source>it is a recording, not perf stat output. Try “emberscope-cli report”.</source>
        <translation>這是效能資料檔，不是 perf stat 的輸出。請試試「emberscope-cli report」。</translation>
    </message>
    <message>
        <source>invalid regular expression in drop_frames or keep_frames: %1</source>
        <translation>drop_frames 或 keep_frames 中的正規表示式無效：%1</translation>
    </message>
    <message>
        <source>the pprof profile is truncated or corrupt</source>
        <translation>pprof 效能資料遭截斷或已損毀</translation>
    </message>
    <message>
        <source>The total weight reaches pprof’s limit of 2^63.</source>
        <translation>總權重達到 pprof 的上限 2^63。</translation>
    </message>
    <message>
        <source>the speedscope profile “%1” is invalid</source>
        <translation>speedscope 效能資料「%1」無效</translation>
    </message>
    <message>
        <source>Invalid regular expression</source>
        <translation>正規表示式無效</translation>
    </message>
    <message>
        <source>Width: before</source>
        <translation>寬度：基準</translation>
    </message>
    <message>
        <source>Width: after</source>
        <translation>寬度：目前</translation>
    </message>
    <message>
        <source>no event descriptions were found, so the file is truncated or corrupt</source>
        <translation>找不到事件描述，檔案遭截斷或已損毀</translation>
    </message>
    <message>
        <source>the recording exceeds the limit of two billion samples</source>
        <translation>樣本數超過 20 億個的上限</translation>
    </message>
    <message>
        <source>the recording exceeds the limit of two billion branch records</source>
        <translation>分支記錄超過 20 億筆的上限</translation>
    </message>
    <message>
        <source>a sample belongs to no known event</source>
        <translation>樣本不屬於任何已知的事件</translation>
    </message>
    <message>
        <source>invalid sample timestamp</source>
        <translation>樣本時間戳記無效</translation>
    </message>
    <message>
        <source>This frame is a marker in the call stack, or an address outside any known code.</source>
        <translation>此堆疊框架是呼叫堆疊中的標記，或是不屬於任何已知程式碼的位址。</translation>
    </message>
    <message>
        <source>This frame is the value of a tracepoint field.</source>
        <translation>此堆疊框架是追蹤點某個欄位的值。</translation>
    </message>
    <message>
        <source>This file does not contain the function’s instructions. To embed them, save the recording with its code on the machine that has the binaries.</source>
        <translation>此檔案不含該函式的指令。若要嵌入，請在有對應二進位檔的機器上連同程式碼一起儲存效能資料。</translation>
    </message>
    <message>
        <source>the data is corrupt: invalid “%1”</source>
        <translation>資料已損毀：「%1」無效</translation>
    </message>
    <message>
        <source>The total thread time exceeds the limit of 292 years.</source>
        <translation>執行緒總時間超過 292 年的上限。</translation>
    </message>
    <message>
        <source>The total weight reaches the limit of 2^64.</source>
        <translation>總權重達到上限 2^64。</translation>
    </message>
    <message>
        <source>The live view does not support compressed records. Remove perf’s -z option.</source>
        <translation>即時檢視不支援壓縮的記錄。請移除 perf 的 -z 選項。</translation>
    </message>
    <message>
        <source>the number of event IDs exceeds the limit of %1</source>
        <translation>事件 ID 的數量超過上限 %1</translation>
    </message>
    <message>
        <source>the file header is truncated or corrupt: %1</source>
        <translation>檔頭遭截斷或已損毀：%1</translation>
    </message>
    <message>
        <source>Excluding process %1</source>
        <translation>排除行程 %1</translation>
    </message>
    <message numerus="yes">
        <source>Excluding %Ln threads</source>
        <translation>
            <numerusform>排除 %Ln 個執行緒</numerusform>
        </translation>
    </message>
    <message>
        <source>Excluding CPU %1</source>
        <translation>排除 CPU %1</translation>
    </message>
    <message>
        <source>Excluding source %1</source>
        <translation>排除來源 %1</translation>
    </message>
    <message>
        <source>Source %1</source>
        <translation>來源 %1</translation>
    </message>
    <message>
        <source>Excluding module %1</source>
        <translation>排除模組 %1</translation>
    </message>
    <message>
        <source>Module %1</source>
        <translation>模組 %1</translation>
    </message>
    <message>
        <source>Excluded: %1</source>
        <translation>已排除：%1</translation>
    </message>
    <message>
        <source>Recursion collapsed: %1</source>
        <translation>已收合遞迴：%1</translation>
    </message>
    <message>
        <source>Excluding thread %1</source>
        <translation>排除執行緒 %1</translation>
    </message>
    <message>
        <source>The recording has no merged source “%1”.</source>
        <translation>效能資料中沒有名為「%1」的合併來源。</translation>
    </message>
    <message>
        <source>The samples have no timestamps.</source>
        <translation>樣本沒有時間戳記。</translation>
    </message>
    <message>
        <source>The samples have no CPU numbers. Record with “--sample-cpu”.</source>
        <translation>樣本中沒有 CPU 編號。錄製時請加上「--sample-cpu」。</translation>
    </message>
    <message>
        <source>Specify the range as a start and an end in seconds, such as 1.5,3.</source>
        <translation>請以秒為單位指定起訖時間，例如 1.5,3。</translation>
    </message>
    <message>
        <source>Invalid range: the end must be after the start.</source>
        <translation>範圍無效：終點必須在起點之後。</translation>
    </message>
    <message>
        <source>Previous names: %1</source>
        <translation>先前的名稱：%1</translation>
    </message>
    <message>
        <source>Invalid regular expression: %1</source>
        <translation>正規表示式無效：%1</translation>
    </message>
    <message numerus="yes">
        <source>“%1” matches %Ln functions. Specify one exactly as listed, including its module:</source>
        <translation>
            <numerusform>有 %Ln 個函式符合「%1」。請依下列寫法（含模組名稱）指定其中一個：</numerusform>
        </translation>
    </message>
    <message>
        <source>The recording has no function “%1”. “report --limit 0” lists all functions.</source>
        <translation>效能資料中沒有函式「%1」。「report --limit 0」可列出所有函式。</translation>
    </message>
    <message>
        <source>The recording has no function “%1”. Similar names:</source>
        <translation>效能資料中沒有函式「%1」。名稱相近的函式：</translation>
    </message>
    <message>
        <source>Node will not provide symbols for JavaScript functions. Start it with these options:</source>
        <translation>Node 不會提供 JavaScript 函式的符號。啟動時請加上下列選項：</translation>
    </message>
    <message>
        <source>Node’s built-in functions and native code have symbols without these options.</source>
        <translation>即使不加這些選項，Node 的內建函式與原生程式碼仍有符號。</translation>
    </message>
    <message>
        <source>Node will not provide symbols for interpreted (rarely run) functions. Also start it with this option:</source>
        <translation>Node 不會為直譯（很少執行）的函式提供符號。啟動時請再加上下列選項：</translation>
    </message>
    <message>
        <source>JIT-compiled functions have symbols without this option.</source>
        <translation>即使不加此選項，經 JIT 編譯的函式仍有符號。</translation>
    </message>
    <message>
        <source>Node provides symbols for its JIT code.</source>
        <translation>Node 會提供 JIT 程式碼的符號。</translation>
    </message>
    <message>
        <source>debuginfod requires libdebuginfod.so.1, which is not installed</source>
        <translation>debuginfod 需要函式庫 libdebuginfod.so.1，但尚未安裝</translation>
    </message>
    <message>
        <source>debuginfod requires a server URL in the DEBUGINFOD_URLS environment variable</source>
        <translation>debuginfod 需要在環境變數 DEBUGINFOD_URLS 中設定伺服器的網址</translation>
    </message>
    <message>
        <source>Only the debug file for %1 was found, and it contains no code. Add the binary’s directory to the symbol directories.</source>
        <translation>只找到 %1 的除錯檔，其中不含程式碼。請將二進位檔所在的目錄加入符號目錄。</translation>
    </message>
    <message>
        <source>%1 has been rebuilt or replaced since it was recorded. Record again, or add the old file’s directory to the symbol directories.</source>
        <translation>%1 在錄製後已重新建置或被取代。請重新錄製，或將舊檔案所在的目錄加入符號目錄。</translation>
    </message>
    <message>
        <source>Cannot find the recorded file %1. Add its directory to the symbol directories.</source>
        <translation>找不到錄製時使用的 %1。請將其所在的目錄加入符號目錄。</translation>
    </message>
    <message>
        <source>Cannot find %1, which contains the JIT code. Put it in the same directory as the recording.</source>
        <translation>找不到包含 JIT 程式碼的 %1。請將其放到效能資料檔所在的目錄。</translation>
    </message>
    <message>
        <source>The kernel memory image does not contain this function.</source>
        <translation>核心記憶體映像中沒有此函式。</translation>
    </message>
    <message>
        <source>The recording does not contain the kernel’s code. Record as root with “perf record --kcore”, or install the kernel debug package.</source>
        <translation>效能資料中沒有核心程式碼。請以 root 身分用「perf record --kcore」錄製，或安裝核心除錯套件。</translation>
    </message>
    <message>
        <source>Disassembly is not supported for this architecture (ELF machine %1). Supported: x86-64, i386, aarch64 and ARM.</source>
        <translation>不支援反組譯此架構的程式碼（ELF 機器類型 %1）。支援的架構：x86-64、i386、aarch64 和 ARM。</translation>
    </message>
    <message>
        <source>This function’s code exceeds the size limit of %1 MiB.</source>
        <translation>這個函式的程式碼超過 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>Cannot find the start of this function: it has no symbol or unwind table entry. Install the debug symbols, or do not strip the binary.</source>
        <translation>無法判斷此函式的起始位址：沒有對應的符號或堆疊回溯表項目。請安裝除錯符號，或不要對二進位檔執行 strip。</translation>
    </message>
    <message>
        <source>Cost of the code itself, excluding callees</source>
        <translation>程式碼自身的開銷，不含被呼叫者</translation>
    </message>
    <message>
        <source>Self cost plus the cost of all callees</source>
        <translation>自身開銷加上所有被呼叫者的開銷</translation>
    </message>
    <message>
        <source>the values of field “%1” are too large to sum; group by the field instead</source>
        <translation>欄位「%1」的值過大，無法加總；請改為依該欄位分組</translation>
    </message>
    <message>
        <source>the tracepoint formats are corrupt</source>
        <translation>追蹤點格式資料已損毀</translation>
    </message>
    <message>
        <source>&amp;Weight By</source>
        <translation>加權依據(&amp;W)</translation>
    </message>
    <message>
        <source>Weight or group this tracepoint’s samples by one of its fields</source>
        <translation>依此追蹤點的某個欄位將樣本加權或分組</translation>
    </message>
    <message>
        <source>Click to expand</source>
        <translation>按一下即可展開</translation>
    </message>
    <message>
        <source>Via this caller</source>
        <translation>經由這個呼叫者</translation>
    </message>
    <message>
        <source>Share of caller</source>
        <translation>佔呼叫者的比例</translation>
    </message>
    <message>
        <source>Share of callee</source>
        <translation>佔被呼叫者的比例</translation>
    </message>
    <message>
        <source>Start paused</source>
        <translation>啟動時暫停</translation>
    </message>
    <message>
        <source>FIFO to which a script writes enable, disable, snapshot or stop</source>
        <translation>供指令碼寫入 enable、disable、snapshot 或 stop 的 FIFO</translation>
    </message>
    <message>
        <source>Ack FIFO</source>
        <translation>回應 FIFO</translation>
    </message>
    <message>
        <source>FIFO that receives “ack” when a command takes effect</source>
        <translation>命令生效後接收「ack」的 FIFO</translation>
    </message>
    <message>
        <source>Sampling mode</source>
        <translation>取樣模式</translation>
    </message>
    <message>
        <source>Sample rate</source>
        <translation>取樣率</translation>
    </message>
    <message>
        <source>Default rate</source>
        <translation>預設取樣率</translation>
    </message>
    <message>
        <source>Full, unwound while recording</source>
        <translation>完整：錄製時即時回溯</translation>
    </message>
    <message>
        <source>DWARF: raw stack copies, large files</source>
        <translation>DWARF：原始堆疊副本，檔案較大</translation>
    </message>
    <message>
        <source>None: functions only, no callers</source>
        <translation>無：僅函式，不含呼叫者</translation>
    </message>
    <message>
        <source>DWARF mode stores raw copies of the program’s stack memory, so the file can contain secrets. A saved .ember file contains no stack copies.</source>
        <translation>DWARF 模式會儲存程式堆疊記憶體的原始副本，因此檔案中可能含有機密資訊。另存的 .ember 檔不含堆疊副本。</translation>
    </message>
    <message>
        <source>For processes, not system-wide</source>
        <translation>錄製行程時記錄，全系統錄製時不記錄</translation>
    </message>
    <message>
        <source>Default depth</source>
        <translation>預設深度</translation>
    </message>
    <message>
        <source>Stack copy size in bytes; with frame pointers, the maximum number of frames.</source>
        <translation>堆疊副本的位元組數；使用框架指標時為堆疊框架數上限。</translation>
    </message>
    <message>
        <source>Also record the branch stack (the last branches before each sample)</source>
        <translation>一併錄製分支堆疊（每次取樣前最近執行的分支）</translation>
    </message>
    <message>
        <source>No compression</source>
        <translation>不壓縮</translation>
    </message>
    <message>
        <source>Compression level </source>
        <translation>壓縮等級 </translation>
    </message>
    <message>
        <source>a new file in Recorded Runs</source>
        <translation>在「錄製歷史」中新增檔案</translation>
    </message>
    <message>
        <source>Buffer size</source>
        <translation>緩衝區大小</translation>
    </message>
    <message>
        <source>per CPU, such as 8M</source>
        <translation>每個 CPU 的大小，如 8M</translation>
    </message>
    <message>
        <source>Built-in, or perf if required</source>
        <translation>內建，必要時使用 perf</translation>
    </message>
    <message>
        <source>Built-in</source>
        <translation>內建</translation>
    </message>
    <message>
        <source>Extra arguments</source>
        <translation>額外引數</translation>
    </message>
    <message>
        <source>passed to perf record</source>
        <translation>傳給 perf record</translation>
    </message>
    <message>
        <source>Open the events as root via pkexec; the program still runs as your user</source>
        <translation>透過 pkexec 以 root 權限開啟事件；程式仍以目前的使用者身分執行</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>時間控制</translation>
    </message>
    <message>
        <source>Show Only This Process</source>
        <translation>只看此行程</translation>
    </message>
    <message>
        <source>Exclude This Process</source>
        <translation>排除此行程</translation>
    </message>
    <message>
        <source>Include This Process</source>
        <translation>取消排除此行程</translation>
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
        <translation>只看此執行緒</translation>
    </message>
    <message>
        <source>Exclude This Thread</source>
        <translation>排除此執行緒</translation>
    </message>
    <message>
        <source>Include This Thread</source>
        <translation>取消排除此執行緒</translation>
    </message>
    <message>
        <source>Select Visible Time Range</source>
        <translation>選取可見的時間範圍</translation>
    </message>
    <message>
        <source>Clear Time Range</source>
        <translation>清除時間範圍</translation>
    </message>
    <message>
        <source>Zoom to Selected Range</source>
        <translation>放大至所選範圍</translation>
    </message>
    <message>
        <source>This stack is excluded by the filters.</source>
        <translation>此呼叫堆疊已被篩選條件排除。</translation>
    </message>
    <message>
        <source>Top-down</source>
        <comment>the direction of a call tree</comment>
        <translation>由上而下</translation>
    </message>
    <message>
        <source>From callers to callees</source>
        <translation>從呼叫者到被呼叫者</translation>
    </message>
    <message>
        <source>Clear selection</source>
        <translation>清除選取</translation>
    </message>
    <message>
        <source>&amp;Transform</source>
        <translation>轉換(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Merge into Callers</source>
        <translation>併入呼叫者(&amp;M)</translation>
    </message>
    <message>
        <source>Co&amp;llapse Callees</source>
        <translation>收合被呼叫者(&amp;L)</translation>
    </message>
    <message>
        <source>Collapse &amp;Recursion</source>
        <translation>收合遞迴呼叫(&amp;R)</translation>
    </message>
    <message>
        <source>E&amp;xclude Stacks Containing This Function</source>
        <translation>排除含有此函式的呼叫堆疊(&amp;X)</translation>
    </message>
    <message>
        <source>Show Only Samples in %1</source>
        <translation>只看落在 %1 中的樣本</translation>
    </message>
    <message>
        <source>Exclude Samples in %1</source>
        <translation>排除落在 %1 中的樣本</translation>
    </message>
    <message>
        <source>Paste perf stat O&amp;utput</source>
        <translation>貼上 perf stat 的輸出(&amp;U)</translation>
    </message>
    <message>
        <source>Recording &amp;Health</source>
        <translation>資料品質(&amp;H)</translation>
    </message>
    <message>
        <source>Program O&amp;utput</source>
        <translation>程式輸出(&amp;U)</translation>
    </message>
    <message>
        <source>Open perf.data, another profile or perf stat output.</source>
        <translation>開啟 perf.data、其他格式的效能資料或 perf stat 的輸出。</translation>
    </message>
    <message>
        <source>Classify the bottleneck with CPU counters.</source>
        <translation>用 CPU 計數器判斷瓶頸類型。</translation>
    </message>
    <message>
        <source>See which events perf can measure here, and what they mean.</source>
        <translation>查看 perf 在本機可量測的事件及其含義。</translation>
    </message>
    <message>
        <source>General</source>
        <translation>一般</translation>
    </message>
    <message>
        <source>Open the context menu of the frame, row or track</source>
        <translation>開啟堆疊框架、列或軌道的右鍵選單</translation>
    </message>
    <message>
        <source>Remove the focused filter</source>
        <translation>移除焦點所在的篩選條件</translation>
    </message>
    <message>
        <source>Zoom to the frame, or expand it</source>
        <translation>放大至該堆疊框架，或將其展開</translation>
    </message>
    <message>
        <source>Move between tracks</source>
        <translation>在軌道間移動</translation>
    </message>
    <message>
        <source>Exclude this track</source>
        <translation>排除此軌道</translation>
    </message>
    <message>
        <source>Select the visible time range</source>
        <translation>選取可見的時間範圍</translation>
    </message>
    <message>
        <source>Zoom to the selected range, or zoom out</source>
        <translation>放大至所選範圍，或還原</translation>
    </message>
    <message>
        <source>Collapse or expand a row</source>
        <translation>收合或展開一列</translation>
    </message>
    <message>
        <source>Expand hottest path</source>
        <translation>展開最熱路徑</translation>
    </message>
    <message>
        <source>Counter charts</source>
        <translation>計數圖表</translation>
    </message>
    <message>
        <source>Step through the values</source>
        <translation>逐一查看數值</translation>
    </message>
    <message>
        <source>Only a recording can be rendered as an image.</source>
        <translation>只有效能資料才能匯出為圖片。</translation>
    </message>
    <message>
        <source>This recording has no “%1” view.</source>
        <translation>這份效能資料沒有「%1」檢視。</translation>
    </message>
    <message>
        <source>“%1” is not valid UTF-8 and cannot be passed on unchanged.</source>
        <translation>「%1」不是有效的 UTF-8，無法原樣傳遞。</translation>
    </message>
    <message>
        <source>Invalid value “%1”: expected a number of seconds above 0 and at most %2.</source>
        <translation>「%1」無效：秒數必須大於 0 且不超過 %2。</translation>
    </message>
    <message>
        <source>Record on HOST over SSH</source>
        <translation>透過 SSH 在指定的主機上錄製</translation>
    </message>
    <message>
        <source>Use FILE instead of ~/.ssh/config</source>
        <translation>使用指定的設定檔取代 ~/.ssh/config</translation>
    </message>
    <message>
        <source>Profile everything on these CPUs, such as 0,2-3</source>
        <translation>分析指定 CPU 上的所有工作，例如 0,2-3</translation>
    </message>
    <message>
        <source>Profile everything in this cgroup</source>
        <translation>分析指定 cgroup 中的所有工作</translation>
    </message>
    <message>
        <source>Working directory of the program</source>
        <translation>程式的工作目錄</translation>
    </message>
    <message>
        <source>Set an environment variable for the program; repeatable</source>
        <translation>為程式設定環境變數；可重複指定</translation>
    </message>
    <message>
        <source>Redirect the program’s standard input from FILE</source>
        <translation>以指定的檔案作為程式的標準輸入</translation>
    </message>
    <message>
        <source>Pin the program to these CPUs</source>
        <translation>將程式綁定到指定的 CPU</translation>
    </message>
    <message>
        <source>Event to sample; repeatable (default: cycles, or cpu-clock if unavailable)</source>
        <translation>取樣事件；可重複指定（預設：cycles，無法使用時改用 cpu-clock）</translation>
    </message>
    <message>
        <source>Sample rate in Hz (default: 999; 499 for top)</source>
        <translation>取樣率，單位為 Hz（預設：999，top 為 499）</translation>
    </message>
    <message>
        <source>Sample period: take one sample every PERIOD events</source>
        <translation>取樣週期：事件每發生 PERIOD 次取樣一次</translation>
    </message>
    <message>
        <source>Record call stacks using frame pointers, unless --call-graph overrides it</source>
        <translation>以框架指標取得呼叫堆疊；若指定了 --call-graph，則以其為準</translation>
    </message>
    <message>
        <source>Call stack method: fp[,FRAMES], lbr, none, or dwarf[,BYTES] for raw stack copies (default: unwind while recording)</source>
        <translation>取得呼叫堆疊的方式：fp[,FRAMES]、lbr、none，或儲存原始堆疊副本的 dwarf[,BYTES]（預設：錄製時即進行堆疊回溯）</translation>
    </message>
    <message>
        <source>Buffer size per CPU, such as 1024 or 8M</source>
        <translation>每個 CPU 的緩衝區大小，例如 1024 或 8M</translation>
    </message>
    <message>
        <source>Stop recording after SECONDS; a launched program is terminated</source>
        <translation>錄製指定的秒數後停止，並終止所啟動的程式</translation>
    </message>
    <message>
        <source>Recorder to use: own (built-in), perf, or auto (default), which uses perf only when needed</source>
        <translation>使用的錄製器：own（內建）、perf 或 auto（預設，只在必要時使用 perf）</translation>
    </message>
    <message>
        <source>Pass an extra argument to perf record; repeatable</source>
        <translation>傳遞額外的引數給 perf record；可重複指定</translation>
    </message>
    <message>
        <source>Only dwarf and fp accept a limit.</source>
        <translation>只有 dwarf 和 fp 可以指定上限。</translation>
    </message>
    <message>
        <source>Specify either a frequency (-F) or a period (-c), not both.</source>
        <translation>不能同時指定取樣率（-F）與取樣週期（-c）。</translation>
    </message>
    <message>
        <source>Specify either --question or events (-e), not both.</source>
        <translation>不能同時指定 --question 與事件（-e）。</translation>
    </message>
    <message>
        <source>Or add --elevate to open the events as root.</source>
        <translation>也可以加上 --elevate，以 root 權限開啟事件。</translation>
    </message>
    <message>
        <source>The file’s stack copies contain parts of the program’s memory, which can include secrets. To share the recording, export it as .ember.</source>
        <translation>檔案中的堆疊副本含有程式的部分記憶體內容，可能包含機密資訊。如需分享，請匯出為 .ember 檔案。</translation>
    </message>
    <message>
        <source>--no-source and --no-assembly cannot be combined: there would be nothing to show.</source>
        <translation>--no-source 和 --no-assembly 不能同時使用，否則沒有內容可顯示。</translation>
    </message>
    <message>
        <source>Function to annotate, as NAME or MODULE`NAME (default: the hottest)</source>
        <translation>要標註的函式，格式為 NAME 或 MODULE`NAME（預設：最熱的函式）</translation>
    </message>
    <message>
        <source>x86 assembly syntax (default: att)</source>
        <translation>x86 組合語言語法（預設：att）</translation>
    </message>
    <message>
        <source>In text output, rows of context around each row with a cost (default: %1)</source>
        <translation>以文字輸出時，在有開銷的列前後顯示的列數（預設：%1）</translation>
    </message>
    <message>
        <source>Accepted for perf compatibility; already the default</source>
        <translation>僅為與 perf 相容，預設即是如此</translation>
    </message>
    <message>
        <source>Specify only one function, not both %1 and %2.</source>
        <translation>只能指定一個函式，不能同時指定 %1 和 %2。</translation>
    </message>
    <message>
        <source>Nothing to annotate: none of the selected samples is in a known function.</source>
        <translation>沒有可標註的內容：所選的樣本都不屬於已知的函式。</translation>
    </message>
    <message>
        <source>%1 in %2
%3: self %4, total %5 (%6). Percentages below are relative to this total.</source>
        <translation>%1（%2）
%3：自身 %4，總計 %5（%6）。以下百分比皆相對於此總計。</translation>
    </message>
    <message>
        <source>Call sites in your code:</source>
        <translation>您程式碼中的呼叫位置：</translation>
    </message>
    <message>
        <source>Specify its location with --source-map FROM=TO.</source>
        <translation>請用 --source-map FROM=TO 指定其位置。</translation>
    </message>
    <message>
        <source>None of the selected samples contains this function.</source>
        <translation>所選的樣本都不包含此函式。</translation>
    </message>
    <message>
        <source>Repeat N times and report the mean and its standard error</source>
        <translation>執行 N 次，回報平均值及其標準誤差</translation>
    </message>
    <message>
        <source>List and run perf’s kernel and hardware benchmarks</source>
        <translation>列出並執行 perf 的核心與硬體基準測試</translation>
    </message>
    <message>
        <source>Set the cache size limit in MiB; the setting is saved (default: 4096)</source>
        <translation>設定快取大小上限，單位為 MiB；此設定會儲存下來（預設：4096）</translation>
    </message>
    <message>
        <source>Delete cached files that no recording on this disk needs</source>
        <translation>刪除此磁碟上的效能資料不再需要的快取檔案</translation>
    </message>
    <message>
        <source>Also delete cached files that recordings need; rebuilt programs then lose their symbols</source>
        <translation>一併刪除效能資料仍需要的快取檔案；重新建置過的程式將無法解析符號</translation>
    </message>
    <message>
        <source>The cache size limit is %1.</source>
        <translation>快取大小上限為 %1。</translation>
    </message>
    <message>
        <source>Show or clear the cache of programs and symbols kept for recordings</source>
        <translation>檢視或清除為效能資料快取的程式與符號</translation>
    </message>
    <message>
        <source>Invalid percentage “%1”.</source>
        <translation>「%1」不是有效的百分比。</translation>
    </message>
    <message>
        <source>Largest improvements: %1</source>
        <translation>主要效能改善：%1</translation>
    </message>
    <message>
        <source>Largest regressions: %1</source>
        <translation>主要效能退步：%1</translation>
    </message>
    <message>
        <source>No function changed by more than sampling noise.</source>
        <translation>所有函式的變化都在取樣雜訊範圍內。</translation>
    </message>
    <message>
        <source>Specify two recordings: the baseline first, then the new one.</source>
        <translation>請指定兩份效能資料：基準在前，新資料在後。</translation>
    </message>
    <message>
        <source>Output format; svg is a differential flame graph</source>
        <translation>輸出格式；svg 為差異火焰圖</translation>
    </message>
    <message>
        <source>Output file (default: - for standard output)</source>
        <translation>輸出檔（預設：-，即標準輸出）</translation>
    </message>
    <message>
        <source>Exit with status 3 if the cost grew significantly by more than PERCENT of the baseline total</source>
        <translation>若開銷顯著增加，且增量佔基準總量的比例超過 PERCENT，則結束代碼為 3</translation>
    </message>
    <message>
        <source>Compare percentages of each recording’s total, for runs of different length</source>
        <translation>以各自總量中的佔比來比較，適用於執行時間長短不同的情況</translation>
    </message>
    <message>
        <source>Recording that determines the frame widths in an SVG (default: after)</source>
        <translation>SVG 中的堆疊框架寬度以哪份效能資料為準（預設：after）</translation>
    </message>
    <message>
        <source>Sort rows by delta (default), before, after, the same with a total_ prefix, or name; name also sorts SVG frames</source>
        <translation>排序依據：delta（預設）、before、after（三者皆可加上 total_ 前綴）或 name；name 也適用於 SVG 的堆疊框架</translation>
    </message>
    <message>
        <source>Reverse the sort order</source>
        <translation>反向排序</translation>
    </message>
    <message>
        <source>Hide tree rows below this percentage (default without --limit: %1)</source>
        <translation>隱藏呼叫樹中佔比低於此值的列（未指定 --limit 時預設為 %1）</translation>
    </message>
    <message>
        <source>Draw the SVG bottom-up, from the hottest functions to their callers</source>
        <translation>由下而上繪製 SVG：從最熱的函式追溯到呼叫者</translation>
    </message>
    <message>
        <source>--percent-limit applies only to trees. Use --limit to shorten a table.</source>
        <translation>--percent-limit 只適用於呼叫樹。若要縮短表格，請用 --limit。</translation>
    </message>
    <message>
        <source>--search applies only to the function table. Use --focus to keep stacks that contain a match.</source>
        <translation>--search 只適用於函式表。若要保留含有相符項目的呼叫堆疊，請用 --focus。</translation>
    </message>
    <message>
        <source>This sort order is not supported for this output.</source>
        <translation>目前的輸出不支援這種排序方式。</translation>
    </message>
    <message>
        <source>Only the rows with the highest cost are shown; “--limit 0” shows all.</source>
        <translation>只顯示開銷最高的幾列；「--limit 0」可顯示全部。</translation>
    </message>
    <message>
        <source>Cannot evaluate “--fail-above”: one recording has no samples in this selection.</source>
        <translation>無法判定「--fail-above」：其中一份效能資料在所選範圍內沒有樣本。</translation>
    </message>
    <message>
        <source>The cost grew significantly by %1% of the baseline total, above the threshold of %2%.</source>
        <translation>開銷顯著增加，增量為基準總量的 %1%，超過 %2% 的門檻。</translation>
    </message>
    <message>
        <source>Compare two recordings and separate real changes from noise</source>
        <translation>比較兩份效能資料，區分實際變化與雜訊</translation>
    </message>
    <message>
        <source>Also check this program (only without a FILE)</source>
        <translation>一併檢查指定的程式（僅限未指定 FILE 時）</translation>
    </message>
    <message>
        <source>--program, --ssh and --elevate apply only when checking a machine, not a recording.</source>
        <translation>--program、--ssh 和 --elevate 只用於檢查機器，不適用於效能資料。</translation>
    </message>
    <message>
        <source>Check what this machine can record, or how reliable a recording is</source>
        <translation>檢查本機的錄製能力，或效能資料的可靠度</translation>
    </message>
    <message>
        <source>Unknown category, subsystem or event “%1”. Try “--search %1”.</source>
        <translation>未知的類別、子系統或事件「%1」。請試試「--search %1」。</translation>
    </message>
    <message>
        <source>Also list events that cannot be counted on this machine</source>
        <translation>一併列出本機無法計數的事件</translation>
    </message>
    <message>
        <source>Search names and descriptions in all languages, best match first</source>
        <translation>搜尋所有語言的名稱與說明，依符合程度排序</translation>
    </message>
    <message>
        <source>Validate and explain an event specification, as passed to -e</source>
        <translation>驗證 -e 的事件寫法並說明其含義</translation>
    </message>
    <message>
        <source>Show full details of each event</source>
        <translation>顯示每個事件的詳細資訊</translation>
    </message>
    <message>
        <source>✗ marks events that cannot be counted on this machine; “events NAME” shows why.</source>
        <translation>✗ 表示本機無法計數；「events NAME」可查看原因。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more cannot be counted on this machine; “--all” shows all.</source>
        <translation>
            <numerusform>另有 %Ln 項在本機無法計數；「--all」可顯示全部。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more with a weaker match; “--all” shows all.</source>
        <translation>
            <numerusform>另有 %Ln 項符合程度較低；「--all」可顯示全部。</numerusform>
        </translation>
    </message>
    <message>
        <source>No matching events.</source>
        <translation>沒有符合的事件。</translation>
    </message>
    <message>
        <source>List and explain the available events (alias: list)</source>
        <translation>列出並說明可用的事件（別名：list）</translation>
    </message>
    <message>
        <source>PNG export requires the GUI program %1, which is not installed. SVG export works without it.</source>
        <translation>匯出 PNG 需要圖形介面程式 %1，但尚未安裝。匯出 SVG 則不需要。</translation>
    </message>
    <message>
        <source>Cannot render the image: %1</source>
        <translation>無法產生圖片：%1</translation>
    </message>
    <message>
        <source>Count each sample as its weight (period, the default) or as 1 (samples)</source>
        <translation>每個樣本以權重計（period，預設）或以 1 計（samples）</translation>
    </message>
    <message>
        <source>Frame order in an SVG; time draws a flame chart of one thread (default: weight)</source>
        <translation>SVG 中堆疊框架的排序方式；time 會產生單一執行緒的火焰時序圖（預設：weight）</translation>
    </message>
    <message>
        <source>Thread to show in the flame chart (default: the busiest)</source>
        <translation>火焰時序圖顯示的執行緒（預設：最忙碌的執行緒）</translation>
    </message>
    <message>
        <source>View to show in a PNG, or initial view of an .ember file (default: flame)</source>
        <translation>PNG 顯示的檢視，或 .ember 檔案的初始檢視（預設：flame）</translation>
    </message>
    <message>
        <source>The file contains the whole recording. The GUI will open it with this filter applied.</source>
        <translation>檔案包含完整的效能資料，在圖形介面中開啟時會套用此篩選條件。</translation>
    </message>
    <message>
        <source>Output format (default: inferred from the output file’s extension)</source>
        <translation>輸出格式（預設：依輸出檔的副檔名判斷）</translation>
    </message>
    <message>
        <source>Specify an output format, such as “--format folded” or “--format svg”.</source>
        <translation>請指定輸出格式，例如「--format folded」或「--format svg」。</translation>
    </message>
    <message>
        <source>Code can be embedded only in an .ember file.</source>
        <translation>只有 .ember 檔案可以嵌入程式碼。</translation>
    </message>
    <message>
        <source>A flame chart is always top-down: remove “--bottom-up” or “--order time”.</source>
        <translation>火焰時序圖一律由上而下：請移除「--bottom-up」或「--order time」。</translation>
    </message>
    <message>
        <source>“--chart-tid” requires “--order time”.</source>
        <translation>「--chart-tid」必須搭配「--order time」。</translation>
    </message>
    <message>
        <source>Use “--time” to zoom a flame chart.</source>
        <translation>火焰時序圖請用「--time」縮放。</translation>
    </message>
    <message>
        <source>Cannot sort by time: the samples have no timestamps.</source>
        <translation>無法依時間排序：樣本沒有時間戳記。</translation>
    </message>
    <message>
        <source>No ratio can be computed from this recording’s events. Record an event group, for example with “%1”.</source>
        <translation>無法從這份效能資料的事件計算比率。請錄製事件群組，例如「%1」。</translation>
    </message>
    <message>
        <source>Save a recording, or export it as an image or for another tool</source>
        <translation>儲存效能資料，或匯出為圖片及其他工具的格式</translation>
    </message>
    <message>
        <source>Show a summary of a recording and any problems with it</source>
        <translation>顯示效能資料的摘要及其中的問題</translation>
    </message>
    <message>
        <source>Output .ember file, or - for standard output</source>
        <translation>輸出的 .ember 檔案，- 表示標準輸出</translation>
    </message>
    <message>
        <source>Specify the recordings to merge, and the output file with “-o”.</source>
        <translation>請指定要合併的效能資料，並用「-o」指定輸出檔。</translation>
    </message>
    <message>
        <source>“merge” writes only .ember files. Use “export” to convert the result to other formats.</source>
        <translation>「merge」只能輸出 .ember 檔案，可再用「export」轉換為其他格式。</translation>
    </message>
    <message>
        <source>Merge several recordings into one</source>
        <translation>將多份效能資料合併為一份</translation>
    </message>
    <message>
        <source>Saved. To open it, run: %1</source>
        <translation>已儲存。若要檢視，請執行：%1</translation>
    </message>
    <message>
        <source>Specify a program to record, or use -p PID or -a.</source>
        <translation>請指定要錄製的程式，或使用 -p PID 或 -a。</translation>
    </message>
    <message>
        <source>-D -1 starts paused, with no way to enable recording. Add “--control fifo:PATH”.</source>
        <translation>-D -1 會以暫停狀態啟動，之後無法開始錄製。請加上「--control fifo:PATH」。</translation>
    </message>
    <message>
        <source>Recorded %1 with %2. To open it, run: %3</source>
        <translation>已錄製 %1（錄製器：%2）。若要檢視，請執行：%3</translation>
    </message>
    <message>
        <source>Emberscope’s built-in recorder</source>
        <translation>Emberscope 內建錄製器</translation>
    </message>
    <message>
        <source>Start recording after MS milliseconds; -1 starts paused</source>
        <translation>延遲指定的毫秒數後開始錄製；-1 表示以暫停狀態啟動</translation>
    </message>
    <message>
        <source>Read the commands enable, disable, snapshot and stop from this FIFO, one per line</source>
        <translation>從指定的 FIFO 讀取 enable、disable、snapshot 和 stop 命令，每行一個</translation>
    </message>
    <message>
        <source>Keep only the last SECONDS; SIGUSR2 saves a snapshot while recording</source>
        <translation>只保留最近 SECONDS 秒的資料；錄製期間傳送 SIGUSR2 可儲存快照</translation>
    </message>
    <message>
        <source>Record context switches (default: on, but off system-wide unless --question is waiting)</source>
        <translation>錄製上下文切換（預設開啟；錄製整個系統時，只在 --question waiting 下預設開啟）</translation>
    </message>
    <message>
        <source>Do not record context switches</source>
        <translation>不錄製上下文切換</translation>
    </message>
    <message>
        <source>Compression level</source>
        <translation>壓縮等級</translation>
    </message>
    <message>
        <source>Clock for sample timestamps (default: mono)</source>
        <translation>樣本時間戳記使用的時鐘（預設：mono）</translation>
    </message>
    <message>
        <source>Output file; an existing file is kept as .old (default: perf.data)</source>
        <translation>輸出檔；現有的同名檔案會備份為 .old（預設：perf.data）</translation>
    </message>
    <message>
        <source>Start from the settings of the last recording made in the GUI</source>
        <translation>沿用圖形介面中上一次錄製的設定</translation>
    </message>
    <message>
        <source>Only run the checks and print the closest equivalent perf command</source>
        <translation>只執行檢查，並輸出最接近的對應 perf 命令</translation>
    </message>
    <message>
        <source>Same as in perf</source>
        <translation>與 perf 相同</translation>
    </message>
    <message>
        <source>Nothing has been recorded in the GUI yet.</source>
        <translation>尚未在圖形介面中錄製過。</translation>
    </message>
    <message>
        <source>--again must come before options that change the settings.</source>
        <translation>--again 必須放在修改設定的選項之前。</translation>
    </message>
    <message>
        <source>Invalid value “%1”: expected fifo:CTL or fifo:CTL,ACK.</source>
        <translation>「%1」無效：格式應為 fifo:CTL 或 fifo:CTL,ACK。</translation>
    </message>
    <message>
        <source>Record a profile of a program, a running process or the whole system</source>
        <translation>錄製程式、執行中的行程或整個系統的效能資料</translation>
    </message>
    <message>
        <source>The samples have no CPU numbers. Record with “perf record --sample-cpu”.</source>
        <translation>樣本中沒有 CPU 編號。請用「perf record --sample-cpu」錄製。</translation>
    </message>
    <message>
        <source>Only a merged recording can be grouped by source.</source>
        <translation>只有合併後的效能資料才能依來源分組。</translation>
    </message>
    <message>
        <source>Rows below %1% are hidden; “--limit 0” shows all.</source>
        <translation>已隱藏佔比低於 %1% 的列；「--limit 0」可顯示全部。</translation>
    </message>
    <message>
        <source>%1: self %2, total %3 (%4). Percentages below are relative to this total.</source>
        <translation>%1：自身 %2，總計 %3（%4）。以下百分比皆相對於此總計。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln functions with this name are combined.</source>
        <translation>
            <numerusform>%Ln 個同名函式已合併計算。</numerusform>
        </translation>
    </message>
    <message>
        <source>List the hottest functions, lines, modules or threads</source>
        <translation>列出開銷最高的函式、程式碼行、模組或執行緒</translation>
    </message>
    <message>
        <source>Hide call stacks</source>
        <translation>不顯示呼叫堆疊</translation>
    </message>
    <message>
        <source>Show only samples whose thread, event, fields or stack contain all WORDS</source>
        <translation>只顯示執行緒、事件、欄位或呼叫堆疊中包含全部關鍵字的樣本</translation>
    </message>
    <message>
        <source>Show timestamps with nanosecond precision</source>
        <translation>時間戳記精確到奈秒</translation>
    </message>
    <message>
        <source>Event to show (default: all recorded events)</source>
        <translation>要顯示的事件（預設：錄製的所有事件）</translation>
    </message>
    <message>
        <source>Print each sample with its fields and call stack, like perf script</source>
        <translation>逐一輸出樣本及其欄位與呼叫堆疊，類似 perf script</translation>
    </message>
    <message>
        <source>--input and --example read existing counts, and cannot be combined with a target or counting options.</source>
        <translation>--input 和 --example 用於讀取現有的計數，不能與計數目標或計數選項同時使用。</translation>
    </message>
    <message>
        <source>Specify a program to count, or use -p PID, -a or --input FILE.</source>
        <translation>請指定要計數的程式，或使用 -p PID、-a 或 --input FILE。</translation>
    </message>
    <message>
        <source>Event to count; repeatable (default: time, context switches, page faults, cycles, instructions and branches)</source>
        <translation>計數事件；可重複指定（預設：時間、上下文切換、分頁錯誤、週期、指令和分支）</translation>
    </message>
    <message>
        <source>Also count cache events; -dd and -ddd add more</source>
        <translation>一併統計快取事件；-dd 和 -ddd 會加入更多事件</translation>
    </message>
    <message>
        <source>perf metrics or metric groups to measure</source>
        <translation>要量測的 perf 指標或指標群組</translation>
    </message>
    <message>
        <source>Run a top-down analysis of CPU time</source>
        <translation>對 CPU 時間進行 Top-down 分析</translation>
    </message>
    <message>
        <source>Number of top-down levels to count in one run</source>
        <translation>單次執行中計數的 Top-down 層數</translation>
    </message>
    <message>
        <source>Drill down to the bottleneck with one run per level (auto), or count the children of NODE</source>
        <translation>每層執行一次，逐層深入直到瓶頸（auto），或對 NODE 的子節點計數</translation>
    </message>
    <message>
        <source>Show counts per CPU</source>
        <translation>依 CPU 分別顯示計數</translation>
    </message>
    <message>
        <source>Aggregate counts per core</source>
        <translation>依 CPU 核心彙總計數</translation>
    </message>
    <message>
        <source>Aggregate counts per die</source>
        <translation>依 die 彙總計數</translation>
    </message>
    <message>
        <source>Aggregate counts per socket</source>
        <translation>依 CPU 插槽彙總計數</translation>
    </message>
    <message>
        <source>Aggregate counts per NUMA node</source>
        <translation>依 NUMA 節點彙總計數</translation>
    </message>
    <message>
        <source>Aggregate counts per thread</source>
        <translation>依執行緒彙總計數</translation>
    </message>
    <message>
        <source>Also count system-wide, alongside the program or process</source>
        <translation>除了程式或行程，也一併進行全系統計數</translation>
    </message>
    <message>
        <source>Accepted for perf compatibility; digits are always grouped and counts always shown</source>
        <translation>僅為與 perf 相容；一律使用千分位符號並顯示計數</translation>
    </message>
    <message>
        <source>Read the counters every MS milliseconds</source>
        <translation>每隔 MS 毫秒讀取一次計數器</translation>
    </message>
    <message>
        <source>Read the counters every N occurrences of the first event</source>
        <translation>第一個事件每發生 N 次，就讀取一次計數器</translation>
    </message>
    <message>
        <source>Start counting after MS milliseconds</source>
        <translation>延遲指定的毫秒數後開始計數</translation>
    </message>
    <message>
        <source>The perf option %1 is not supported.</source>
        <translation>不支援 perf 的 %1 選項。</translation>
    </message>
    <message>
        <source>Stop counting after SECONDS; a launched program is terminated</source>
        <translation>計數指定的秒數後停止，並終止所啟動的程式</translation>
    </message>
    <message>
        <source>Only run the checks and print the perf command</source>
        <translation>只執行檢查，並輸出 perf 命令</translation>
    </message>
    <message>
        <source>Read perf stat output, in any format, instead of counting</source>
        <translation>讀取現有的 perf stat 輸出（任何格式），不進行計數</translation>
    </message>
    <message>
        <source>CPU family of the input counts, if it cannot be detected</source>
        <translation>輸入計數所屬的 CPU 系列（無法自動辨識時使用）</translation>
    </message>
    <message>
        <source>Count events and run a top-down analysis, or read perf stat output</source>
        <translation>對事件計數並進行 Top-down 分析，或讀取 perf stat 的輸出</translation>
    </message>
    <message>
        <source>Refresh interval (default: 1)</source>
        <translation>更新間隔（預設：1）</translation>
    </message>
    <message>
        <source>Show samples from the last SECONDS (default: 10)</source>
        <translation>顯示最近 SECONDS 秒內的樣本（預設：10）</translation>
    </message>
    <message>
        <source>Save the samples last shown as a recording</source>
        <translation>將最後顯示的樣本儲存為效能資料檔</translation>
    </message>
    <message>
        <source>Show the hottest functions of a process or the whole system, live</source>
        <translation>即時查看行程或整個系統中最熱的函式</translation>
    </message>
    <message>
        <source>Invalid value “%1”: expected a thread ID and a time in seconds, such as 4021,1.25.</source>
        <translation>「%1」無效：應為執行緒 ID 和以秒為單位的時間，例如 4021,1.25。</translation>
    </message>
    <message>
        <source>The recording has no state for thread %1 at that time.</source>
        <translation>效能資料中沒有執行緒 %1 在該時間點的狀態。</translation>
    </message>
    <message>
        <source>Show only these tables, comma-separated (default: all; thread for CSV)</source>
        <translation>只顯示指定的表格，以逗號分隔（預設：全部；CSV 為 thread）</translation>
    </message>
    <message>
        <source>Sort rows by the column with this JSON key, such as longest_ns</source>
        <translation>依指定的欄排序，以 JSON 鍵名表示，例如 longest_ns</translation>
    </message>
    <message>
        <source>Show only this thread’s state at this time, and its chain of wakers</source>
        <translation>只顯示指定執行緒在該時間點的狀態及其喚醒鏈</translation>
    </message>
    <message>
        <source>CSV output can contain only one table. Select one with “--by”.</source>
        <translation>CSV 只能輸出一個表格，請用「--by」指定。</translation>
    </message>
    <message>
        <source>“--reverse” requires “--order”.</source>
        <translation>「--reverse」必須搭配「--order」。</translation>
    </message>
    <message>
        <source>Average concurrency: %1</source>
        <translation>平均並行度：%1</translation>
    </message>
    <message>
        <source>Write the results to FILE</source>
        <translation>將結果寫入指定的檔案</translation>
    </message>
    <message>
        <source>Compare with a baseline run, saved as JSON or as perf stat output</source>
        <translation>與基準比較；基準可以是儲存的 JSON 或 perf stat 的輸出</translation>
    </message>
    <message>
        <source>Include only this time range, in seconds from the first sample</source>
        <translation>只計入指定的時間範圍（單位為秒，從第一個樣本起算）</translation>
    </message>
    <message>
        <source>Include only these processes</source>
        <translation>只計入指定的行程</translation>
    </message>
    <message>
        <source>Include only these threads</source>
        <translation>只計入指定的執行緒</translation>
    </message>
    <message>
        <source>Include only threads with this name</source>
        <translation>只計入指定名稱的執行緒</translation>
    </message>
    <message>
        <source>Include only these CPUs</source>
        <translation>只計入指定的 CPU</translation>
    </message>
    <message>
        <source>Include only samples taken in this module</source>
        <translation>只計入落在指定模組中的樣本</translation>
    </message>
    <message>
        <source>Include only this source of a merged recording</source>
        <translation>只計入合併資料中的指定來源</translation>
    </message>
    <message>
        <source>Exclude this source of a merged recording</source>
        <translation>排除合併資料中的指定來源</translation>
    </message>
    <message>
        <source>Exclude these processes</source>
        <translation>排除指定的行程</translation>
    </message>
    <message>
        <source>Exclude these threads</source>
        <translation>排除指定的執行緒</translation>
    </message>
    <message>
        <source>Exclude threads with this name</source>
        <translation>排除指定名稱的執行緒</translation>
    </message>
    <message>
        <source>Exclude these CPUs</source>
        <translation>排除指定的 CPU</translation>
    </message>
    <message>
        <source>Exclude samples taken in this module</source>
        <translation>排除落在指定模組中的樣本</translation>
    </message>
    <message>
        <source>Keep only stacks containing a function that matches REGEX</source>
        <translation>只保留包含相符函式的呼叫堆疊</translation>
    </message>
    <message>
        <source>Exclude stacks containing a function that matches REGEX</source>
        <translation>排除包含相符函式的呼叫堆疊</translation>
    </message>
    <message>
        <source>Keep only this function and its callees</source>
        <translation>只保留指定的函式及其被呼叫者</translation>
    </message>
    <message>
        <source>Keep only the subtree at this call path from the root</source>
        <translation>只保留指定呼叫路徑（從根節點開始）下的子樹</translation>
    </message>
    <message>
        <source>Exclude stacks containing this function</source>
        <translation>排除包含指定函式的呼叫堆疊</translation>
    </message>
    <message>
        <source>Merge this function’s self cost into its callers</source>
        <translation>將指定函式的自身開銷併入其呼叫者</translation>
    </message>
    <message>
        <source>Collapse all callees into this function’s self cost</source>
        <translation>收合指定的函式，將所有被呼叫者的開銷計入其自身</translation>
    </message>
    <message>
        <source>Collapse this function’s recursion to one frame per stack</source>
        <translation>收合指定函式的遞迴，使其在每個呼叫堆疊中只出現一次</translation>
    </message>
    <message>
        <source>Collapse this module’s frames to its entry points</source>
        <translation>收合指定模組的堆疊框架，只保留進入點</translation>
    </message>
    <message>
        <source>Attribute kernel cost to the calling code</source>
        <translation>將核心的開銷計入呼叫它的程式碼</translation>
    </message>
    <message>
        <source>Attribute library and kernel cost to the callers in your code</source>
        <translation>將函式庫與核心的開銷計入您程式碼中的呼叫者</translation>
    </message>
    <message>
        <source>Like --my-code, and treat this source file, module or directory as your code</source>
        <translation>同 --my-code，並將指定的原始碼檔案、模組或目錄視為您的程式碼</translation>
    </message>
    <message>
        <source>Like --my-code, but do not treat this source file, module or directory as your code</source>
        <translation>同 --my-code，但不將指定的原始碼檔案、模組或目錄視為您的程式碼</translation>
    </message>
    <message>
        <source>The perf command “%1” is not supported. Try “%2”.</source>
        <translation>不支援 perf 的「%1」命令。請試試「%2」。</translation>
    </message>
    <message>
        <source>The perf command “%1” is not supported.</source>
        <translation>不支援 perf 的「%1」命令。</translation>
    </message>
    <message>
        <source>Unknown command “%1”.</source>
        <translation>未知的命令「%1」。</translation>
    </message>
    <message>
        <source>Invalid field name “%1”.</source>
        <translation>欄位名稱「%1」無效。</translation>
    </message>
    <message>
        <source>Use this tracepoint field as the sample weight</source>
        <translation>以追蹤點的指定欄位作為樣本權重</translation>
    </message>
    <message>
        <source>Group by this tracepoint field: its value becomes the leaf frame of each stack</source>
        <translation>依追蹤點的指定欄位分組：欄位值會成為每個呼叫堆疊最末端的堆疊框架</translation>
    </message>
    <message>
        <source>Only tracepoints have fields. Record a tracepoint, for example with “%1”.</source>
        <translation>只有追蹤點才有欄位。請錄製追蹤點，例如「%1」。</translation>
    </message>
    <message>
        <source>Choose fields from a single tracepoint. Fields marked * can be used only for grouping:</source>
        <translation>請從同一個追蹤點中選擇欄位。標有 * 的欄位只能用於分組：</translation>
    </message>
    <message>
        <source>The recording has no event “%1”. Specify one of these by name or index:</source>
        <translation>效能資料中沒有事件「%1」。請以名稱或編號指定下列其中一個事件：</translation>
    </message>
    <message>
        <source>“%1” matches several events. Specify one of these by name or index:</source>
        <translation>有多個事件符合「%1」。請以名稱或編號指定下列其中一個事件：</translation>
    </message>
    <message>
        <source>Recording to read, or - for standard input (default: perf.data)</source>
        <translation>效能資料檔，- 表示標準輸入（預設：perf.data）</translation>
    </message>
    <message>
        <source>Event to show (default: the first with samples, summed over all core types)</source>
        <translation>要顯示的事件（預設：第一個有樣本的事件，各類 CPU 核心合併計算）</translation>
    </message>
    <message>
        <source>Like --no-inline, but keep recovered callers, as the GUI does</source>
        <translation>同 --no-inline，但保留已還原的呼叫者，與圖形介面一致</translation>
    </message>
    <message>
        <source>Number of threads for loading the recording (default: one per CPU)</source>
        <translation>載入效能資料使用的執行緒數（預設：每個 CPU 一個）</translation>
    </message>
    <message>
        <source>Use --mine and --not-mine only to define your code, without hiding other code</source>
        <translation>--mine 和 --not-mine 只用來界定您的程式碼，不隱藏其他程式碼</translation>
    </message>
    <message>
        <source>Exclude threads that ran for less than 0.1% of their lifetime</source>
        <translation>排除執行時間不到其存續時間 0.1% 的執行緒</translation>
    </message>
    <message>
        <source>Specify only one recording, not both %1 and %2.</source>
        <translation>只能指定一個效能資料檔，不能同時指定 %1 和 %2。</translation>
    </message>
    <message>
        <source>Standard input is a terminal. Pipe in a recording, or specify a file.</source>
        <translation>標準輸入是終端機。請透過管線傳入效能資料，或指定檔案。</translation>
    </message>
    <message>
        <source>--hide-idle requires scheduler data. Record with “--question waiting”.</source>
        <translation>--hide-idle 需要排程器資料。請用「--question waiting」錄製。</translation>
    </message>
    <message>
        <source>No samples match the filter. “report --by thread” lists the processes and threads.</source>
        <translation>沒有符合篩選條件的樣本。「report --by thread」可列出行程與執行緒。</translation>
    </message>
    <message>
        <source>Maximum number of rows; 0 shows all (default for tables: %1 in text output, otherwise all)</source>
        <translation>最多顯示的列數，0 表示全部（表格預設：文字輸出為 %1，其他格式為全部）</translation>
    </message>
    <message>
        <source>Also show the self cost for every other event</source>
        <translation>一併顯示其他各事件的自身開銷</translation>
    </message>
    <message>
        <source>Sort rows by self (default), total, name, detail, self:EVENT or a ratio</source>
        <translation>排序依據：self（預設）、total、name、detail、self:EVENT 或某個比率</translation>
    </message>
    <message>
        <source>Accepted for perf compatibility; both are already the default</source>
        <translation>僅為與 perf 相容，兩者都是預設行為</translation>
    </message>
    <message>
        <source>Like --by, with perf’s sort keys: sym, dso, comm, pid, cpu, srcfile or srcline</source>
        <translation>同 --by，但使用 perf 的排序鍵：sym、dso、comm、pid、cpu、srcfile 或 srcline</translation>
    </message>
    <message>
        <source>List branches, as in perf</source>
        <translation>列出分支，與 perf 相同</translation>
    </message>
    <message>
        <source>Print the call tree, as in perf; bottom-up with --no-children or “-g callee”</source>
        <translation>輸出呼叫樹，與 perf 相同；搭配 --no-children 或「-g callee」時為由下而上</translation>
    </message>
    <message>
        <source>Print the top-down call tree, as in perf</source>
        <translation>輸出由上而下的呼叫樹，與 perf 相同</translation>
    </message>
    <message>
        <source>List the callers of this function</source>
        <translation>列出指定函式的呼叫者</translation>
    </message>
    <message>
        <source>List the callees of this function</source>
        <translation>列出指定函式的被呼叫者</translation>
    </message>
    <message>
        <source>Specify only one of --tree, --callers and --callees.</source>
        <translation>--tree、--callers 和 --callees 只能指定其中一個。</translation>
    </message>
    <message>
        <source>--by, --all-events and -n apply only to tables, not to --tree, --callers or --callees.</source>
        <translation>--by、--all-events 和 -n 只適用於表格，不能與 --tree、--callers 或 --callees 同時使用。</translation>
    </message>
    <message>
        <source>--all-events does not apply to lines or branches. Use “annotate” to see a function’s lines for all events.</source>
        <translation>--all-events 不適用於程式碼行或分支。「annotate」可顯示函式各行在所有事件的開銷。</translation>
    </message>
    <message>
        <source>Embed the source lines and instructions of sampled functions in the .ember file</source>
        <translation>將取樣到的函式的原始碼行與指令嵌入 .ember 檔案</translation>
    </message>
    <message>
        <source>Like --with-code, but exclude libraries and the kernel</source>
        <translation>同 --with-code，但不包括函式庫與核心</translation>
    </message>
    <message>
        <source>Output format (default: text)</source>
        <translation>輸出格式（預設：text）</translation>
    </message>
    <message>
        <source>Maximum number of rows per table; 0 shows all (default for text output: %1)</source>
        <translation>每個表格最多顯示的列數，0 表示全部（文字輸出預設：%1）</translation>
    </message>
    <message>
        <source>Resolving symbols… %1%</source>
        <translation>正在解析符號… %1%</translation>
    </message>
    <message>
        <source>Cannot write a binary format to a terminal. Specify an output file with “-o”.</source>
        <translation>無法將二進位格式輸出到終端機。請用「-o」指定輸出檔。</translation>
    </message>
    <message>
        <source>List or highlight only functions whose name contains TEXT (case-insensitive)</source>
        <translation>只列出或醒目標示名稱中包含指定文字的函式（不區分大小寫）</translation>
    </message>
    <message>
        <source>Like --search, but with a regular expression</source>
        <translation>同 --search，但使用正規表示式</translation>
    </message>
    <message>
        <source>Draw the SVG as an icicle graph, with the root at the top</source>
        <translation>將 SVG 繪製成冰柱圖（根節點在頂端）</translation>
    </message>
    <message>
        <source>Zoom the SVG to the frame at this call path from the root</source>
        <translation>將 SVG 放大到指定呼叫路徑（從根節點開始）上的堆疊框架</translation>
    </message>
    <message>
        <source>Draw only this horizontal range of the zoomed SVG, in percent</source>
        <translation>只繪製縮放後 SVG 的指定水平範圍，以百分比表示</translation>
    </message>
    <message>
        <source>Invalid value “%1”: expected a number from 0 to 100.</source>
        <translation>「%1」無效：應為 0 到 100 之間的數字。</translation>
    </message>
    <message>
        <source>Baseline recording to compare with</source>
        <translation>作為比較基準的效能資料檔</translation>
    </message>
    <message>
        <source>Initial view: %1</source>
        <translation>啟動時顯示的檢視：%1</translation>
    </message>
    <message>
        <source>Save an image of the view and exit; needs no display; - is standard output</source>
        <translation>將檢視儲存為圖片後結束，不需要圖形環境；- 表示標準輸出</translation>
    </message>
    <message>
        <source>Profile programs and see where they spend their time</source>
        <translation>錄製程式的效能資料，分析時間花在哪裡</translation>
    </message>
    <message>
        <source>Specify a recording to open.</source>
        <translation>請指定要開啟的效能資料檔。</translation>
    </message>
    <message>
        <source>Cannot start the GUI: no display is available. emberscope-cli works without a display.</source>
        <translation>無法啟動圖形介面：沒有可用的圖形環境。可改用不需要圖形環境的 emberscope-cli。</translation>
    </message>
    <message>
        <source>Language of human-readable text (default: the system language)</source>
        <translation>顯示語言（預設：系統語言）</translation>
    </message>
    <message>
        <source>Invalid value “%1”: expected an integer from %2 to %3.</source>
        <translation>「%1」無效：應為 %2 到 %3 之間的整數。</translation>
    </message>
    <message>
        <source>No such file or directory: %1</source>
        <translation>檔案或目錄不存在：%1</translation>
    </message>
    <message>
        <source>Copy of the profiled machine’s root directory</source>
        <translation>受測機器的根目錄副本</translation>
    </message>
    <message>
        <source>Search DIR for programs, libraries and debug files; repeatable</source>
        <translation>在指定的目錄中尋找程式、函式庫和除錯檔；可重複指定</translation>
    </message>
    <message>
        <source>Copy of the profiled machine’s /proc/kallsyms</source>
        <translation>受測機器的 /proc/kallsyms 副本</translation>
    </message>
    <message>
        <source>Download missing files from the servers in DEBUGINFOD_URLS</source>
        <translation>從 DEBUGINFOD_URLS 指定的伺服器下載缺少的檔案</translation>
    </message>
    <message>
        <source>Map the build-time source path prefix FROM to TO; repeatable</source>
        <translation>將編譯時的原始碼路徑前綴 FROM 對映到 TO；可重複指定</translation>
    </message>
    <message>
        <source>The perf option %1 is not supported. Try “%2”.</source>
        <translation>不支援 perf 的 %1 選項。請試試「%2」。</translation>
    </message>
    <message>
        <source>Unknown option %1.</source>
        <translation>未知的選項 %1。</translation>
    </message>
    <message>
        <source>Missing or unexpected value for option %1.</source>
        <translation>選項 %1 缺少值，或帶有多餘的值。</translation>
    </message>
    <message>
        <source>Top-down analysis</source>
        <translation>Top-down 分析</translation>
    </message>
    <message>
        <source>%1 in %2 accounts for %3 of the cost.</source>
        <translation>%2 中的 %1 佔總開銷的 %3。</translation>
    </message>
    <message>
        <source>Group rows by: function (default), template, module or file</source>
        <translation>分組方式：function（預設）、template、module 或 file</translation>
    </message>
    <message>
        <source>Record without “--all-user” and the modifier “u”.</source>
        <translation>錄製時請移除「--all-user」與修飾詞「u」。</translation>
    </message>
    <message>
        <source>The holder is unknown: it did not release the lock in this time range, or was not sampled.</source>
        <translation>無法確定持有者：它在此時間範圍內沒有釋放鎖，或沒有被取樣到。</translation>
    </message>
    <message>
        <source>%1 slept for %2 at %3, far longer than usual. It may have been idle.</source>
        <translation>%1 在 %3 處睡眠了 %2，遠長於平常，也可能只是閒置。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln byte(s)</source>
        <translation>
            <numerusform>%Ln 位元組</numerusform>
        </translation>
    </message>
    <message>
        <source>Repeated runs need a program to launch, or a duration.</source>
        <translation>多次執行需要指定要啟動的程式或錄製時間長度。</translation>
    </message>
    <message>
        <source>Repeated runs cannot start paused, or keep only their last seconds.</source>
        <translation>多次執行不能以暫停狀態開始，也不能只保留最後幾秒。</translation>
    </message>
    <message>
        <source>Repeated runs cannot be recorded through pkexec, which would ask for the password each time.</source>
        <translation>多次執行不能透過 pkexec 錄製，因為每次都會要求輸入密碼。</translation>
    </message>
    <message>
        <source>Warming up…</source>
        <translation>正在暖機…</translation>
    </message>
    <message>
        <source>Run %1 of at most %2…</source>
        <translation>第 %1 次執行，最多 %2 次…</translation>
    </message>
    <message>
        <source>Run %1 of %2…</source>
        <translation>第 %1 次執行，共 %2 次…</translation>
    </message>
    <message>
        <source>Recording was stopped before the first run had ended.</source>
        <translation>第一次執行尚未結束，錄製就已停止。</translation>
    </message>
    <message>
        <source>99% interval</source>
        <translation>99% 信賴區間</translation>
    </message>
    <message>
        <source>No function changed by more than the runs vary.</source>
        <translation>沒有函式的變化超出各次執行之間的波動。</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>Costs are means per run. Changes marked ≈ are within the variation between runs.</source>
        <translation>開銷為每次執行的平均值。標有 ≈ 的變化未超出各次執行之間的波動。</translation>
    </message>
    <message>
        <source>Both sides ran the same binaries with the same arguments, so any difference comes from the machine, an input or a script.</source>
        <translation>兩側執行的二進位檔和引數完全相同，因此差異只可能來自機器、輸入或指令稿。</translation>
    </message>
    <message>
        <source>Threads that were ready to run waited for a CPU %1 of the time before, and %2 after. A busy machine makes times vary.</source>
        <translation>就緒的執行緒等待 CPU 的時間佔比：之前為 %1，之後為 %2。機器忙碌會使時間產生波動。</translation>
    </message>
    <message>
        <source>All functions changed by about the same factor, as they do on a faster or slower machine, or with another amount of input.</source>
        <translation>所有函式的變化比例大致相同，這通常是機器變快、變慢或輸入量不同造成的。</translation>
    </message>
    <message>
        <source>Elapsed time grew by %1, which this event does not explain. Compare wall time to see where the runs wait.</source>
        <translation>經過時間增加了 %1，目前的事件無法解釋這項變化。請比較實際時間，查看程式在哪裡等待。</translation>
    </message>
    <message>
        <source>Cannot compare a time range of repeated runs. Focus on a function instead.</source>
        <translation>多次執行的記錄無法依時間範圍比較。請改為聚焦某個函式。</translation>
    </message>
    <message>
        <source>Source before</source>
        <translation>之前的原始碼</translation>
    </message>
    <message>
        <source>Source after</source>
        <translation>之後的原始碼</translation>
    </message>
    <message>
        <source>This function has no samples with line information. Build the program with -g.</source>
        <translation>此函式沒有帶行號資訊的樣本。請用 -g 編譯程式。</translation>
    </message>
    <message>
        <source>In other files or without a line: %1 → %2.</source>
        <translation>位於其他檔案或沒有行號的部分：%1 → %2。</translation>
    </message>
    <message>
        <source>The baseline’s source, %1, was not found.</source>
        <translation>找不到基準的原始檔 %1。</translation>
    </message>
    <message>
        <source>The new run’s source, %1, was not found.</source>
        <translation>找不到新一次執行的原始檔 %1。</translation>
    </message>
    <message>
        <source>The baseline’s source has changed since it was built and no copy was kept, so its costs may be on the wrong lines.</source>
        <translation>基準的原始碼在建置後被修改過，且沒有保留副本，因此其開銷可能對不上行。</translation>
    </message>
    <message>
        <source>The new run’s source has changed since it was built and no copy was kept, so its costs may be on the wrong lines.</source>
        <translation>新一次執行的原始碼在建置後被修改過，且沒有保留副本，因此其開銷可能對不上行。</translation>
    </message>
    <message>
        <source>Differential flame graph</source>
        <translation>差異火焰圖</translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s) of each, in turns</source>
        <translation>
            <numerusform>交替執行，各 %Ln 次</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s) of each</source>
        <translation>
            <numerusform>各執行 %Ln 次</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s) before</source>
        <translation>
            <numerusform>之前執行 %Ln 次</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s) after</source>
        <translation>
            <numerusform>之後執行 %Ln 次</numerusform>
        </translation>
    </message>
    <message>
        <source>Regression</source>
        <translation>效能退步</translation>
    </message>
    <message>
        <source>Improvement</source>
        <translation>效能改善</translation>
    </message>
    <message>
        <source>Unchanged within ±%1%</source>
        <translation>變化在 ±%1% 以內</translation>
    </message>
    <message>
        <source>Inconclusive</source>
        <translation>無法判定</translation>
    </message>
    <message>
        <source>the functions’ shares changed by %1; %2.</source>
        <translation>各函式佔比的變化為 %1；%2。</translation>
    </message>
    <message>
        <source>%1; %2.</source>
        <translation>%1；%2。</translation>
    </message>
    <message>
        <source>%1 (99% interval: %2); %3.</source>
        <extracomment>+10% (99% interval: +7.1% to +13%); 21 runs of each, in turns.</extracomment>
        <translation>%1（99% 信賴區間：%2）；%3。</translation>
    </message>
    <message>
        <source>The verdict is that of the functions that grew, by %1 of the total.</source>
        <translation>此結論依據的是開銷增加的函式，其增量為總開銷的 %1。</translation>
    </message>
    <message>
        <source>The machine alone may have caused this change.</source>
        <translation>這項變化可能完全由機器的狀態造成。</translation>
    </message>
    <message>
        <source>The runs were not made in turns, so a change in the machine between the two sides is not covered.</source>
        <translation>兩側不是交替執行的，因此未計入其間機器狀態的變化。</translation>
    </message>
    <message numerus="yes">
        <source>About %Ln run(s) of each would narrow the interval to ±%1%; a quieter machine needs fewer.</source>
        <translation>
            <numerusform>各執行約 %Ln 次可將區間縮小到 ±%1%；機器越閒置，所需次數越少。</numerusform>
        </translation>
    </message>
    <message>
        <source>the header of the repeated runs is corrupt</source>
        <translation>多次執行記錄的檔頭已損毀</translation>
    </message>
    <message>
        <source>the runs were recorded by a newer Emberscope; upgrade to open them</source>
        <translation>這些執行由較新版本的 Emberscope 錄製，請升級後再開啟</translation>
    </message>
    <message>
        <source>it has more than the limit of %L1 runs</source>
        <translation>其中的執行次數超過了 %L1 次的上限</translation>
    </message>
    <message>
        <source>it ends before the first of its repeated runs</source>
        <translation>檔案在第一次執行的資料之前就結束了</translation>
    </message>
    <message>
        <source>There is no run %1. “emberscope-cli runs” lists the runs.</source>
        <translation>沒有執行記錄 %1。可用「emberscope-cli runs」列出所有執行記錄。</translation>
    </message>
    <message>
        <source>Cannot delete %1: %2</source>
        <translation>無法刪除 %1：%2</translation>
    </message>
    <message>
        <source>The runs take %1, which is more than %2. Delete those that you no longer need.</source>
        <translation>執行記錄佔用 %1，已超過 %2。請刪除不再需要的記錄。</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>執行</translation>
    </message>
    <message>
        <source>Recorded</source>
        <translation>錄製時間</translation>
    </message>
    <message>
        <source>baseline</source>
        <translation>基準</translation>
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
        <translation>提醒</translation>
    </message>
    <message numerus="yes">
        <source>%Ln recorded run(s), %1</source>
        <translation>
            <numerusform>已錄製 %Ln 次執行，共 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>變化</translation>
    </message>
    <message>
        <source>Largest change</source>
        <translation>最大變化</translation>
    </message>
    <message>
        <source>Show the function that changed most</source>
        <translation>顯示變化最大的函式</translation>
    </message>
    <message>
        <source>Previous change</source>
        <translation>上一處變化</translation>
    </message>
    <message>
        <source>Next change</source>
        <translation>下一處變化</translation>
    </message>
    <message>
        <source>Run once</source>
        <translation>只執行一次</translation>
    </message>
    <message>
        <source>No warm-up</source>
        <translation>不暖機</translation>
    </message>
    <message>
        <source>Runs: </source>
        <translation>執行次數：</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>重複</translation>
    </message>
    <message>
        <source>With several runs, a comparison sees how much they vary.</source>
        <translation>多次執行後，比較時就能計入執行之間的波動。</translation>
    </message>
    <message>
        <source>Warm-up runs: </source>
        <translation>暖機次數：</translation>
    </message>
    <message>
        <source>Warm-up runs</source>
        <translation>暖機次數</translation>
    </message>
    <message>
        <source>Recor&amp;ded Runs</source>
        <translation>執行記錄(&amp;D)</translation>
    </message>
    <message>
        <source>Also write a short summary in Markdown, for a pull request</source>
        <translation>另外寫出一份簡短的 Markdown 摘要，可用於 pull request</translation>
    </message>
    <message>
        <source>Show the source before and after of the function that changed most</source>
        <translation>顯示變化最大的函式修改前後的原始碼</translation>
    </message>
    <message>
        <source>Show the source before and after of this function</source>
        <translation>顯示此函式修改前後的原始碼</translation>
    </message>
    <message>
        <source>--summary needs another file than the output. For only the summary, use “--format markdown”.</source>
        <translation>--summary 不能與輸出使用同一個檔案。如果只需要摘要，請使用「--format markdown」。</translation>
    </message>
    <message>
        <source>Inconclusive: the gate passes, but these runs cannot tell whether the cost changed by more than %1%.</source>
        <translation>無法判定：檢查已通過，但憑這些執行無法確定開銷的變化是否超過 %1%。</translation>
    </message>
    <message>
        <source>Record N runs into one file, so that a comparison sees how much they vary</source>
        <translation>將 N 次執行記錄到同一個檔案，使比較能計入執行之間的波動</translation>
    </message>
    <message>
        <source>Keep the run in the history that the GUI and “runs” list</source>
        <translation>將本次執行存入歷程記錄，可在圖形介面或用「runs」查看</translation>
    </message>
    <message>
        <source>Make RUN the baseline for its program</source>
        <translation>將 RUN 設為該程式的基準</translation>
    </message>
    <message>
        <source>Stop using RUN as the baseline</source>
        <translation>不再將 RUN 用作基準</translation>
    </message>
    <message>
        <source>Set the note of each RUN</source>
        <translation>設定各個 RUN 的備註</translation>
    </message>
    <message>
        <source>Permanently delete each RUN</source>
        <translation>永久刪除指定的各個 RUN</translation>
    </message>
    <message>
        <source>Also list the total cost of this function in each run</source>
        <translation>同時列出此函式在每次執行中的總開銷</translation>
    </message>
    <message>
        <source>Specify runs, such as @1, together with --pin, --unpin, --note or --delete.</source>
        <translation>執行（如 @1）須與 --pin、--unpin、--note 或 --delete 一起指定。</translation>
    </message>
    <message>
        <source>Only one run can be pinned.</source>
        <translation>只能釘選一次執行。</translation>
    </message>
    <message>
        <source>There are no runs yet. The GUI keeps each of its runs, and so does “record --history”.</source>
        <translation>還沒有執行記錄。圖形介面會保留每次執行，「record --history」也會。</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1，位於 %2</translation>
    </message>
    <message>
        <source>List, pin, annotate or delete the recorded runs</source>
        <translation>列出、釘選、備註或刪除執行記錄</translation>
    </message>
    <message>
        <source>“diff --run” records both commands several times, in turns.</source>
        <translation>「diff --run」可以交替地多次錄製兩個命令。</translation>
    </message>
    <message>
        <source>Only the first run could read the piped input. Save it to a file and use --stdin.</source>
        <translation>管線輸入只有第一次執行能讀到。請將其儲存為檔案並使用 --stdin。</translation>
    </message>
    <message>
        <source>Run N times first, and discard those runs (default: %1)</source>
        <translation>先暖機執行 N 次，不保留其結果（預設：%1）</translation>
    </message>
    <message>
        <source>With --run, record each command at most N times (default: %1)</source>
        <translation>與 --run 一起使用：每個命令最多錄製 N 次（預設：%1）</translation>
    </message>
    <message>
        <source>With --run, stop after SECONDS (default without --repeat: %1)</source>
        <translation>與 --run 一起使用：SECONDS 秒後停止（未指定 --repeat 時預設：%1）</translation>
    </message>
    <message>
        <source>BEFORE and AFTER are commands: record them in turns until the verdict is clear</source>
        <translation>將 BEFORE 和 AFTER 視為命令，交替錄製直到結論明確</translation>
    </message>
    <message>
        <source>With --run, the sample rate in Hz</source>
        <translation>與 --run 一起使用：取樣頻率（Hz）</translation>
    </message>
    <message>
        <source>With --run, go on if a command exits with an error</source>
        <translation>與 --run 一起使用：命令出錯結束時仍繼續</translation>
    </message>
    <message>
        <source>With --run, keep the runs as before.data and after.data in DIR</source>
        <translation>與 --run 一起使用：將各次執行儲存為 DIR 中的 before.data 和 after.data</translation>
    </message>
    <message>
        <source>The options for recording apply only with --run.</source>
        <translation>錄製相關的選項只能與 --run 一起使用。</translation>
    </message>
    <message>
        <source>--run needs two commands, each in quotes: the one before, then the one after.</source>
        <translation>--run 需要兩個各自加上引號的命令：先寫修改前的，再寫修改後的。</translation>
    </message>
    <message>
        <source>Confidence interval of the change. The 99% holds for all rows together.</source>
        <translation>變化量的信賴區間。99% 的信賴水準對所有列同時成立。</translation>
    </message>
    <message>
        <source>Single runs cannot show how much runs vary, so this covers only sampling noise.</source>
        <translation>單次執行看不出執行之間的波動，因此區間只反映取樣雜訊。</translation>
    </message>
    <message>
        <source>Repeated runs can settle it.</source>
        <translation>多次執行才能下結論。</translation>
    </message>
    <message>
        <source>--lines and --function cannot be combined with --by, --tree, SVG or Markdown.</source>
        <translation>--lines 和 --function 不能與 --by、--tree、SVG 或 Markdown 同時使用。</translation>
    </message>
    <message numerus="yes">
        <source>sum of %Ln run(s)</source>
        <translation>
            <numerusform>%Ln 次執行的合計</numerusform>
        </translation>
    </message>
    <message>
        <source>Run %1 ended differently from the first, so only the runs before it are kept.</source>
        <translation>第 %1 次執行的結束狀態與第一次不同，因此只保留先前的執行。</translation>
    </message>
    <message>
        <source>More runs will hardly settle it. It takes a longer workload, or a quieter machine.</source>
        <translation>增加執行次數也很難下結論，需要更長的工作負載或更閒置的機器。</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>已中斷</translation>
    </message>
    <message>
        <source>--repeat sets the number of runs.</source>
        <translation>可用 --repeat 設定執行次數。</translation>
    </message>
    <message>
        <source>Standard input is a pipe. If the program reads it, only the first run gets the data; use --stdin.</source>
        <translation>標準輸入是管線。如果程式讀取它，只有第一次執行能得到資料；請使用 --stdin。</translation>
    </message>
    <message>
        <source>It belongs to another user. Record as that user, or as root.</source>
        <translation>它屬於另一位使用者。請以該使用者或 root 身分錄製。</translation>
    </message>
    <message>
        <source>Cannot open its /tmp: %1</source>
        <translation>無法開啟它的 /tmp：%1</translation>
    </message>
    <message>
        <source>Cannot write to its /tmp: %1</source>
        <translation>無法寫入它的 /tmp：%1</translation>
    </message>
    <message>
        <source>Its JVM is embedded in another program, which the signal for attaching might end.</source>
        <translation>它的 JVM 嵌入在另一個程式中，用於附加的訊號可能終止該程式。</translation>
    </message>
    <message>
        <source>It does not listen for the signal for attaching.</source>
        <translation>它沒有監聽用於附加的訊號。</translation>
    </message>
    <message>
        <source>It is stopped.</source>
        <translation>它已被暫停。</translation>
    </message>
    <message>
        <source>It was started with %1.</source>
        <translation>它啟動時使用了 %1。</translation>
    </message>
    <message>
        <source>It has an options file and no performance counters, so it may forbid attaching.</source>
        <translation>它使用了選項檔且沒有效能計數器，因此可能禁止附加。</translation>
    </message>
    <message>
        <source>Its socket in /tmp was deleted.</source>
        <translation>它在 /tmp 中的 socket 已被刪除。</translation>
    </message>
    <message>
        <source>It did not answer.</source>
        <translation>它沒有回應。</translation>
    </message>
    <message>
        <source>It answered: %1</source>
        <translation>它的回應是：%1</translation>
    </message>
    <message>
        <source>Java process %1 was already running. In the code that it had compiled by then, time between two calls counts for the line and inlined method of the next call or safepoint.</source>
        <translation>Java 行程 %1 先前已在執行。對於當時已編譯的程式碼，兩次呼叫之間的時間會計入下一次呼叫或安全點所在的行和內嵌方法。</translation>
    </message>
    <message>
        <source>A restart with “%1” adds those of every instruction.</source>
        <translation>使用「%1」重新啟動，即可得到每道指令的行和內嵌方法。</translation>
    </message>
    <message>
        <source>Java process %1 did not load the agent, so only its compiled methods have names, without lines, and its stacks need frame pointers. %2</source>
        <translation>Java 行程 %1 未載入代理程式，因此只有已編譯的方法有名稱，沒有行號，且其呼叫堆疊需要框架指標。%2</translation>
    </message>
    <message>
        <source>Cannot ask Java process %1 for the names of its methods. %2</source>
        <translation>無法向 Java 行程 %1 詢問其方法的名稱。%2</translation>
    </message>
    <message>
        <source>Restart it with “%1”, which adds whole stacks, and every method’s name and lines.</source>
        <translation>請使用「%1」重新啟動它，即可得到完整的呼叫堆疊以及每個方法的名稱和行號。</translation>
    </message>
    <message>
        <source>%1 is not installed.</source>
        <translation>%1 未安裝。</translation>
    </message>
    <message>
        <source>Added to the program’s environment, for the symbols of JIT code: %1</source>
        <translation>為取得 JIT 程式碼的符號，已在程式的環境中加入：%1</translation>
    </message>
    <message>
        <source>Added to the program’s arguments, for the symbols of JIT code: %1</source>
        <translation>為取得 JIT 程式碼的符號，已在程式的引數中加入：%1</translation>
    </message>
    <message>
        <source>Cannot compare with this filter: the baseline has no label “%1”.</source>
        <translation>無法在此篩選條件下比較：基準沒有標籤「%1」。</translation>
    </message>
    <message>
        <source>Packages</source>
        <translation>第三方套件</translation>
    </message>
    <message>
        <source>Runtime</source>
        <translation>執行環境</translation>
    </message>
    <message>
        <source>JIT code must keep frame pointers. If it does, record with the default call stack method.</source>
        <translation>JIT 程式碼必須保留框架指標。如果已保留，請使用預設的呼叫堆疊方式錄製。</translation>
    </message>
    <message>
        <source>Record with Emberscope’s own recorder, on the program’s machine and without “-g” or “--call-graph”.</source>
        <translation>請在程式所在的機器上使用 Emberscope 的內建錄製器錄製，且不要使用「-g」或「--call-graph」。</translation>
    </message>
    <message>
        <source>Build that code with “-g -fasynchronous-unwind-tables”. If it keeps frame pointers, record with “-g”.</source>
        <translation>請使用「-g -fasynchronous-unwind-tables」建置該程式碼。如果它保留了框架指標，請使用「-g」錄製。</translation>
    </message>
    <message>
        <source>Configure the runtime to write a jitdump file, and record with “-k mono”.</source>
        <translation>請設定執行環境寫出 jitdump 檔，並使用「-k mono」錄製。</translation>
    </message>
    <message>
        <source>%1 of the stacks are missing callers because Go switched stacks, as it does for garbage collection and for C code, and only one stack was copied.</source>
        <translation>%1 的呼叫堆疊缺少呼叫者，因為 Go 切換了堆疊（垃圾回收和呼叫 C 程式碼時會如此），而只複製了一個堆疊。</translation>
    </message>
    <message>
        <source>%1 of the stacks are missing a caller because Go before 1.21 switches stacks without a frame. The missing frame is shown as “[caller unknown]”.</source>
        <translation>%1 的呼叫堆疊缺少一個呼叫者，因為 1.21 之前的 Go 切換堆疊時不建立堆疊框架。缺少的堆疊框架顯示為「[caller unknown]」。</translation>
    </message>
    <message>
        <source>Build the program with Go 1.21 or later.</source>
        <translation>請使用 Go 1.21 或更新版本建置程式。</translation>
    </message>
    <message>
        <source>%1 of the stacks are missing callers where they cross between Go and C code that has no frame pointers.</source>
        <translation>%1 的呼叫堆疊在 Go 與沒有框架指標的 C 程式碼交界處缺少呼叫者。</translation>
    </message>
    <message>
        <source>Build with “CGO_CFLAGS=&apos;-O2 -g -fno-omit-frame-pointer&apos;”, and the C libraries with “-fno-omit-frame-pointer”.</source>
        <translation>請使用「CGO_CFLAGS=&apos;-O2 -g -fno-omit-frame-pointer&apos;」建置，並使用「-fno-omit-frame-pointer」建置 C 函式庫。</translation>
    </message>
    <message>
        <source>%1 of the stacks are missing callers because Go’s runtime left the goroutine’s stack and kept no frame pointer to it, as it does to grow that stack.</source>
        <translation>%1 的呼叫堆疊缺少呼叫者，因為 Go 執行環境離開了 goroutine 的堆疊且未保留指向它的框架指標（擴充該堆疊時會如此）。</translation>
    </message>
    <message>
        <source>%1 of the stacks are missing callers because they are of virtual threads that had been parked. Java keeps their outer frames on the heap.</source>
        <translation>%1 的呼叫堆疊缺少呼叫者，因為它們屬於曾被暫停的虛擬執行緒。Java 將其外層堆疊框架存放在堆積上。</translation>
    </message>
    <message>
        <source>Self costs are not affected. For whole stacks, run the work on platform threads.</source>
        <translation>自身開銷不受影響。如需完整的呼叫堆疊，請在平台執行緒上執行這些工作。</translation>
    </message>
    <message>
        <source>%1 of the stacks lack their Python frames, since the thread had moved on before they could be read. Their cost is under “%2”.</source>
        <translation>%1 的呼叫堆疊缺少 Python 堆疊框架，因為執行緒在讀取之前已繼續執行。其開銷計入「%2」。</translation>
    </message>
    <message>
        <source>Record as root or on Linux 6.12 or later, and with fewer than 10,000 samples a second.</source>
        <translation>請以 root 身分或在 Linux 6.12 及更新版本上錄製，且每秒樣本數少於 10,000。</translation>
    </message>
    <message>
        <source>%1 of the stacks have only native frames, since this version or build of Python is not supported: %2.</source>
        <translation>%1 的呼叫堆疊只有原生堆疊框架，因為不支援此版本或此建置的 Python：%2。</translation>
    </message>
    <message>
        <source>Run the program with a 64-bit CPython from 3.%1 to 3.%2.</source>
        <translation>請使用 3.%1 至 3.%2 的 64 位元 CPython 執行程式。</translation>
    </message>
    <message>
        <source>%1 of the stacks have no Python frames, since the recorder was not allowed to read the process’s memory.</source>
        <translation>%1 的呼叫堆疊沒有 Python 堆疊框架，因為錄製器無權讀取該行程的記憶體。</translation>
    </message>
    <message>
        <source>Let Emberscope launch the program, or run Emberscope itself as root.</source>
        <translation>請讓 Emberscope 啟動該程式，或以 root 身分執行 Emberscope 本身。</translation>
    </message>
    <message>
        <source>%1 of the stacks show Python’s interpreter, but not the Python functions that it ran.</source>
        <translation>%1 的呼叫堆疊顯示了 Python 直譯器，但沒有它所執行的 Python 函式。</translation>
    </message>
    <message>
        <source>Record on this machine with Emberscope’s own recorder and the default call stack method, and without “--no-runtimes”.</source>
        <translation>請在本機使用 Emberscope 的內建錄製器和預設的呼叫堆疊方式錄製，且不要使用「--no-runtimes」。</translation>
    </message>
    <message>
        <source>Configure the runtime to write a perf map or a jitdump file.</source>
        <translation>請設定執行環境寫出 perf map 或 jitdump 檔。</translation>
    </message>
    <message>
        <source>No Python frames</source>
        <translation>沒有 Python 堆疊框架</translation>
    </message>
    <message>
        <source>The profile has no machine code for this function.</source>
        <translation>效能資料中沒有此函式的機器碼。</translation>
    </message>
    <message>
        <source>The profile has only this function’s name.</source>
        <translation>效能資料中只有此函式的名稱。</translation>
    </message>
    <message>
        <source>it has negative weights, as a comparison does; open one of the two original profiles</source>
        <translation>它含有負的權重，像是比較結果；請開啟兩份原始效能資料之一</translation>
    </message>
    <message>
        <source>it is Firefox Profiler JSON of version %1, but this Emberscope reads versions %2 to %3</source>
        <translation>它是版本 %1 的 Firefox Profiler JSON，而此 Emberscope 讀取版本 %2 至 %3</translation>
    </message>
    <message>
        <source>the Firefox Profiler JSON is corrupt: invalid “%1”</source>
        <translation>Firefox Profiler JSON 已損毀：「%1」無效</translation>
    </message>
    <message>
        <source>it has no symbol tables</source>
        <translation>它沒有符號表</translation>
    </message>
    <message>
        <source>cannot read its symbols from %1: %2</source>
        <translation>無法從 %1 讀取其符號：%2</translation>
    </message>
    <message>
        <source>it is the Firefox Profiler’s binary format (JSLB). Have samply write JSON instead:</source>
        <translation>它是 Firefox Profiler 的二進位格式（JSLB）。請讓 samply 改為寫出 JSON：</translation>
    </message>
    <message>
        <source>it contains the symbols of a samply profile. Open the profile beside it.</source>
        <translation>它包含的是 samply 效能資料的符號。請開啟它旁邊的效能資料。</translation>
    </message>
    <message>
        <source>it is JSON, but not a speedscope, Firefox Profiler or .cpuprofile file.</source>
        <translation>它是 JSON，但不是 speedscope、Firefox Profiler 或 .cpuprofile 檔案。</translation>
    </message>
    <message>
        <source>the JSON has more values than the limit of %1 million</source>
        <translation>JSON 中值的數量超過了 %1 百萬的上限</translation>
    </message>
    <message>
        <source>simpleperf’s list of files is corrupt</source>
        <translation>simpleperf 的檔案清單已損毀</translation>
    </message>
    <message>
        <source>Excluding label %1</source>
        <translation>排除標籤 %1</translation>
    </message>
    <message>
        <source>Label %1</source>
        <translation>標籤 %1</translation>
    </message>
    <message>
        <source>With the interpreter’s frames</source>
        <translation>含直譯器的堆疊框架</translation>
    </message>
    <message>
        <source>The recording has no label “%1”. “report --by label” lists its labels.</source>
        <translation>效能資料中沒有標籤「%1」。「report --by label」可列出其標籤。</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>標籤</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>單位</translation>
    </message>
    <message>
        <source>.NET provides symbols for its JIT code.</source>
        <translation>.NET 會提供其 JIT 程式碼的符號。</translation>
    </message>
    <message>
        <source>.NET 8 and later provide symbols through the diagnostics socket, with no restart.</source>
        <translation>.NET 8 及更新版本透過診斷 socket 提供符號，不需重新啟動。</translation>
    </message>
    <message>
        <source>.NET will not provide symbols for its methods. Start it with these variables:</source>
        <translation>.NET 不會提供其方法的符號。請使用以下變數啟動它：</translation>
    </message>
    <message>
        <source>Native code has symbols without these variables.</source>
        <translation>沒有這些變數，原生程式碼也有符號。</translation>
    </message>
    <message>
        <source>Start the .NET program with the environment variables “%1”.</source>
        <translation>請使用環境變數「%1」啟動 .NET 程式。</translation>
    </message>
    <message>
        <source>Java provides symbols for its methods.</source>
        <translation>Java 會提供其方法的符號。</translation>
    </message>
    <message>
        <source>Java is asked for the names of its methods through its attach mechanism.</source>
        <translation>將透過 Java 的附加機制詢問其方法的名稱。</translation>
    </message>
    <message>
        <source>Java will not provide symbols for its methods. Start it with this option:</source>
        <translation>Java 不會提供其方法的符號。請使用以下選項啟動它：</translation>
    </message>
    <message>
        <source>On a machine without Emberscope, these options name the compiled methods of Java 17 and later: %1</source>
        <translation>在沒有 Emberscope 的機器上，以下選項可為 Java 17 及更新版本已編譯的方法提供名稱：%1</translation>
    </message>
    <message>
        <source>Start Java with “%1”, and record without “-g”, or else also add “%2”.</source>
        <translation>請使用「%1」啟動 Java，並在錄製時不使用「-g」，否則還需加上「%2」。</translation>
    </message>
    <message>
        <source>Start Java with “%1”. Interpreted methods have names only when recording without “-g”.</source>
        <translation>請使用「%1」啟動 Java。只有不使用「-g」錄製時，直譯執行的方法才有名稱。</translation>
    </message>
    <message>
        <source>This Node process provides no symbols for JavaScript functions. Restart it with these options, which add each function’s name, file and first line:</source>
        <translation>此 Node 行程不提供 JavaScript 函式的符號。請使用以下選項重新啟動它，即可得到每個函式的名稱、檔案和起始行：</translation>
    </message>
    <message>
        <source>Start Node with “%1”, and let it exit by itself.</source>
        <translation>請使用「%1」啟動 Node，並讓它自行結束。</translation>
    </message>
    <message>
        <source>Start Node with “%1”.</source>
        <translation>請使用「%1」啟動 Node。</translation>
    </message>
    <message>
        <source>Samples in which this method was interpreted have no machine code.</source>
        <translation>此方法直譯執行時的樣本沒有機器碼。</translation>
    </message>
    <message>
        <source>This is JIT code, and only its symbols were saved. Its lines and instructions need a jitdump file.</source>
        <translation>這是 JIT 程式碼，只儲存了它的符號。其行號和指令需要 jitdump 檔。</translation>
    </message>
    <message>
        <source>This function is interpreted, so it has no machine code.</source>
        <translation>此函式是直譯執行的，因此沒有機器碼。</translation>
    </message>
    <message>
        <source>Set up Java, Node, .NET and Python for profiling</source>
        <translation>為效能分析自動設定 Java、Node、.NET 和 Python</translation>
    </message>
    <message>
        <source>Do not set up Java, Node, .NET and Python for profiling; add nothing to the environment</source>
        <translation>不為效能分析設定 Java、Node、.NET 和 Python；不在環境中加入任何內容</translation>
    </message>
    <message>
        <source>Keep the interpreter’s own frames among those of the program that it runs</source>
        <translation>在直譯器所執行程式的堆疊框架之間保留直譯器本身的堆疊框架</translation>
    </message>
    <message>
        <source>Group rows by: function (default), template, line, file, module, thread, process, cpu, source, label or branch</source>
        <translation>列的分組方式：function（預設）、template、line、file、module、thread、process、cpu、source、label 或 branch</translation>
    </message>
    <message>
        <source>Cannot open a socket for the program’s allocations: %1</source>
        <translation>無法開啟用來接收程式記憶體配置的通訊端：%1</translation>
    </message>
    <message>
        <source>requires Intel PEBS or AMD IBS</source>
        <translation>需要 Intel PEBS 或 AMD IBS</translation>
    </message>
    <message>
        <source>requires permission to profile the kernel</source>
        <translation>需要核心分析權限</translation>
    </message>
    <message>
        <source>Loads and stores cannot be sampled on this machine (%1).</source>
        <translation>這台機器無法對載入和儲存操作取樣（%1）。</translation>
    </message>
    <message>
        <source>Page faults and breakpoints (-e mem:ADDRESS) have data addresses on any machine.</source>
        <translation>分頁錯誤和中斷點（-e mem:ADDRESS）在任何機器上都帶有資料位址。</translation>
    </message>
    <message>
        <source>Allocations can only be recorded in a program that Emberscope launches.</source>
        <translation>只能錄製由 Emberscope 啟動之程式的記憶體配置。</translation>
    </message>
    <message>
        <source>For a running process, page faults show which code touches new memory.</source>
        <translation>對於執行中的行程，分頁錯誤可以顯示哪些程式碼存取了新的記憶體。</translation>
    </message>
    <message>
        <source>A heap profile needs the whole run, so it cannot be live or keep only the last seconds.</source>
        <translation>堆積分析需要完整的執行過程，因此不能即時檢視，也不能只保留最後幾秒。</translation>
    </message>
    <message>
        <source>Only the built-in recorder records allocations, and it is not used here.</source>
        <translation>只有內建錄製器能錄製記憶體配置，而這裡沒有使用它。</translation>
    </message>
    <message>
        <source>Recording allocations requires %1, which is missing. Reinstall Emberscope.</source>
        <translation>錄製記憶體配置需要 %1，但找不到它。請重新安裝 Emberscope。</translation>
    </message>
    <message>
        <source>Cannot preload %1, since its path has a colon. Move Emberscope.</source>
        <translation>無法預先載入 %1，因為它的路徑含有冒號。請將 Emberscope 移到別處。</translation>
    </message>
    <message>
        <source>Recording page faults instead shows which code touches new memory.</source>
        <translation>改為錄製分頁錯誤，可以顯示哪些程式碼存取了新的記憶體。</translation>
    </message>
    <message>
        <source>%1 is a 32-bit program, whose allocations cannot be recorded.</source>
        <translation>%1 是 32 位元程式，無法錄製它的記憶體配置。</translation>
    </message>
    <message>
        <source>%1 is linked statically, so its allocations cannot be recorded. Link it dynamically.</source>
        <translation>%1 是靜態連結的，無法錄製它的記憶體配置。請改用動態連結。</translation>
    </message>
    <message>
        <source>%1 is a Go program, whose own heap is not recorded; only what its C code allocates is.</source>
        <translation>%1 是 Go 程式，它自己的堆積不會被錄製；只錄製其 C 程式碼配置的記憶體。</translation>
    </message>
    <message>
        <source>Go’s runtime/pprof writes a heap profile, which Emberscope opens.</source>
        <translation>Go 的 runtime/pprof 可以寫出堆積的效能資料，Emberscope 能開啟它。</translation>
    </message>
    <message>
        <source>%1 has an allocator built in, whose blocks are not recorded; only the memory that it maps is.</source>
        <translation>%1 內建了配置器，其記憶體區塊不會被錄製；只錄製它對映的記憶體。</translation>
    </message>
    <message>
        <source>Link the allocator as a shared library, or build with the system’s.</source>
        <translation>請將配置器當作共用程式庫連結，或改用系統的配置器建置。</translation>
    </message>
    <message>
        <source>The program’s allocations can be recorded.</source>
        <translation>可以錄製該程式的記憶體配置。</translation>
    </message>
    <message>
        <source>Where does the memory go?</source>
        <translation>記憶體用在哪裡？</translation>
    </message>
    <message>
        <source>Which data is slow to access?</source>
        <translation>哪些資料存取得慢？</translation>
    </message>
    <message>
        <source>No function changed.</source>
        <translation>沒有函式發生變化。</translation>
    </message>
    <message>
        <source>Every allocation was recorded, so there is no sampling noise.</source>
        <translation>已錄製每一次配置，因此沒有取樣雜訊。</translation>
    </message>
    <message>
        <source>Every allocation was recorded, but single runs cannot show how much runs vary.</source>
        <translation>已錄製每一次配置，但單次執行看不出執行之間的波動。</translation>
    </message>
    <message>
        <source>“--heap-interval 1” records every allocation, which leaves no sampling noise.</source>
        <translation>「--heap-interval 1」會錄製每一次配置，因此沒有取樣雜訊。</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>延遲</translation>
    </message>
    <message>
        <source>Sum of the sampled accesses’ latencies in cycles, which perf mem calls their weight</source>
        <translation>取樣到的存取的延遲總和，單位為週期；perf mem 稱之為 weight</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>Mean latency of an access, in cycles</source>
        <translation>每次存取的平均延遲，單位為週期</translation>
    </message>
    <message>
        <source>Number of events that the samples represent</source>
        <translation>這些樣本代表的事件次數</translation>
    </message>
    <message>
        <source>Loads</source>
        <translation>載入</translation>
    </message>
    <message>
        <source>Samples of loads</source>
        <translation>載入操作的樣本數</translation>
    </message>
    <message>
        <source>Stores</source>
        <translation>儲存</translation>
    </message>
    <message>
        <source>Samples of stores</source>
        <translation>儲存操作的樣本數</translation>
    </message>
    <message>
        <source>Atomic</source>
        <translation>原子操作</translation>
    </message>
    <message>
        <source>Samples of locked instructions, which both read and write</source>
        <translation>帶 lock 的指令的樣本數，這類指令既讀又寫</translation>
    </message>
    <message>
        <source>Samples of loads that found the cache line modified in another core’s cache</source>
        <translation>命中其他 CPU 核心快取中已修改快取行的載入樣本數</translation>
    </message>
    <message>
        <source>Peer</source>
        <translation>Peer</translation>
    </message>
    <message>
        <source>Samples of loads that another core’s cache served</source>
        <translation>由其他 CPU 核心的快取提供資料的載入樣本數</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>變數</translation>
    </message>
    <message>
        <source>Sharing</source>
        <translation>共用情況</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>變數</translation>
    </message>
    <message>
        <source>Mapping</source>
        <translation>對映</translation>
    </message>
    <message>
        <source>Cache line</source>
        <translation>快取行</translation>
    </message>
    <message>
        <source>Memory level</source>
        <translation>記憶體層級</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>位移</translation>
    </message>
    <message>
        <source>Offset in the cache line, in bytes</source>
        <translation>在快取行中的位移，單位為位元組</translation>
    </message>
    <message>
        <source>%1: %2, with %3 cycles of latency</source>
        <translation>%1：%2，延遲共 %3 個週期</translation>
    </message>
    <message>
        <source>Not concurrent</source>
        <translation>未並行</translation>
    </message>
    <message>
        <source>Read-only</source>
        <translation>唯讀</translation>
    </message>
    <message>
        <source>Cannot tell</source>
        <translation>無法判斷</translation>
    </message>
    <message>
        <source>True sharing</source>
        <translation>真共用</translation>
    </message>
    <message>
        <source>True and false sharing</source>
        <translation>真共用和偽共用</translation>
    </message>
    <message>
        <source>False sharing</source>
        <translation>偽共用</translation>
    </message>
    <message>
        <source>Only one thread was sampled on this cache line.</source>
        <translation>此快取行上只取樣到一個執行緒。</translation>
    </message>
    <message>
        <source>Several threads use this cache line, but the samples do not show which of them write to it.</source>
        <translation>多個執行緒使用此快取行，但從樣本看不出哪些執行緒在寫入。</translation>
    </message>
    <message>
        <source>Several threads use this cache line, but there are too few samples to tell true from false sharing.</source>
        <translation>多個執行緒使用此快取行，但樣本太少，無法區分真共用和偽共用。</translation>
    </message>
    <message>
        <source>True sharing: one thread writes data that another uses. Padding will not help; share less, or write less often.</source>
        <translation>真共用：一個執行緒寫入的資料被另一個執行緒使用。填補沒有幫助，請減少共用或降低寫入頻率。</translation>
    </message>
    <message>
        <source>True and false sharing: the threads share some offsets, and keep others to themselves. Move those to separate cache lines.</source>
        <translation>真共用和偽共用：有些位移由多個執行緒共用，有些則各自獨佔。請把獨佔的資料放到不同的快取行。</translation>
    </message>
    <message>
        <source>False sharing: the threads use different offsets, yet each write takes the cache line from the others. Move the data to separate cache lines.</source>
        <translation>偽共用：各執行緒使用不同的位移，但每次寫入都會使其他執行緒的快取行失效。請把這些資料放到不同的快取行。</translation>
    </message>
    <message>
        <source>How to record</source>
        <translation>錄製方法</translation>
    </message>
    <message>
        <source>Heap</source>
        <translation>堆積</translation>
    </message>
    <message>
        <source>heaptrack keeps only the innermost frames. For whole stacks, record with “--question memory”.</source>
        <translation>heaptrack 只保留最內層的堆疊框架。如需完整的呼叫堆疊，請用「--question memory」錄製。</translation>
    </message>
    <message>
        <source>Install their debug symbols, or build them with “-g”, and run heaptrack again.</source>
        <translation>請安裝對應的除錯符號，或用「-g」建置，然後重新執行 heaptrack。</translation>
    </message>
    <message>
        <source>The recorder stalled, so the program went on without it. Some blocks are missing, and some that were freed count as leaked. Lost calls: %1.</source>
        <translation>錄製器停頓了，程式沒有再等它。部分記憶體區塊缺漏，部分已釋放的區塊被算作洩漏。遺失的呼叫數：%1。</translation>
    </message>
    <message>
        <source>Record again, and do not suspend the recorder.</source>
        <translation>請重新錄製，期間不要暫止錄製器。</translation>
    </message>
    <message>
        <source>The heaps of some programs are missing, since they are static, 32-bit or setuid, have an allocator built in, or were started without our environment. Programs: %1.</source>
        <translation>缺少部分程式的堆積，因為它們是靜態連結、32 位元或 setuid 程式，內建了配置器，或啟動時沒有繼承我們的環境變數。程式數：%1。</translation>
    </message>
    <message>
        <source>Launch such a program directly to see the reason.</source>
        <translation>直接啟動這類程式即可看到原因。</translation>
    </message>
    <message>
        <source>Allocated</source>
        <translation>已配置</translation>
    </message>
    <message>
        <source>Bytes requested, whether or not they were freed later</source>
        <translation>要求的位元組數，無論之後是否釋放</translation>
    </message>
    <message>
        <source>Allocations</source>
        <translation>配置次數</translation>
    </message>
    <message>
        <source>Calls to the allocator</source>
        <translation>呼叫配置器的次數</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>峰值</translation>
    </message>
    <message>
        <source>Bytes in use at the moment when the selected processes had the most</source>
        <translation>所選行程記憶體用量最高時正在使用的位元組數</translation>
    </message>
    <message>
        <source>Never freed</source>
        <translation>從未釋放</translation>
    </message>
    <message>
        <source>Bytes still in use when their process or the recording ended</source>
        <translation>行程或錄製結束時仍未釋放的位元組數</translation>
    </message>
    <message>
        <source>Temporary</source>
        <translation>暫時配置</translation>
    </message>
    <message>
        <source>Allocations that their thread freed before it made another</source>
        <translation>所在執行緒在下一次配置之前就釋放的配置</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>位於 %1</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>持有者</translation>
    </message>
    <message>
        <source>The innermost function of your code on the allocation’s stack</source>
        <translation>配置時的呼叫堆疊上，屬於您的程式碼的最內層函式</translation>
    </message>
    <message>
        <source>Peak of mappings</source>
        <translation>對映峰值</translation>
    </message>
    <message>
        <source>Anonymous memory that the program mapped itself, apart from the heap</source>
        <translation>程式自行對映的匿名記憶體，不含堆積</translation>
    </message>
    <message>
        <source>Peak resident set</source>
        <translation>常駐記憶體峰值</translation>
    </message>
    <message>
        <source>The most physical memory that the selected processes had, with code and stacks</source>
        <translation>所選行程佔用實體記憶體的最大值，包括程式碼和堆疊</translation>
    </message>
    <message>
        <source>Heap: peak %1, never freed %2, allocated %3, allocations %4.</source>
        <translation>堆積：峰值 %1，從未釋放 %2，已配置 %3，配置次數 %4。</translation>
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
        <translation>堆積持續成長：%1 每秒增加 %2，且沒有釋放。</translation>
    </message>
    <message>
        <source>The heap peaks at %1, of which %2 holds %3.</source>
        <translation>堆積的峰值為 %1，其中 %2 佔 %3。</translation>
    </message>
    <message>
        <source>To see which lines allocate, record with “--question memory”.</source>
        <translation>若要查看哪些程式碼行在配置記憶體，請用「--question memory」錄製。</translation>
    </message>
    <message>
        <source>Mapped</source>
        <translation>對映</translation>
    </message>
    <message>
        <source>Resident</source>
        <translation>常駐記憶體</translation>
    </message>
    <message>
        <source>it is a Valgrind Massif or DHAT heap profile, which cannot be converted. Record the program instead:</source>
        <translation>這是 Valgrind Massif 或 DHAT 的堆積分析資料，無法轉換。請改為錄製該程式：</translation>
    </message>
    <message>
        <source>it is a heaptrack text report, which omits most call stacks. Open the original data file.</source>
        <translation>這是 heaptrack 的文字報告，省略了大部分呼叫堆疊。請開啟原始資料檔。</translation>
    </message>
    <message>
        <source>unrecognised format: expected perf.data, .ember, pprof, heaptrack data, speedscope, .cpuprofile or Firefox Profiler JSON, or UTF-8 text with perf script output, folded stacks or a goroutine dump</source>
        <translation>無法辨識的格式：應為 perf.data、.ember、pprof、heaptrack 資料、speedscope、.cpuprofile 或 Firefox Profiler JSON，或是含 perf script 輸出、摺疊呼叫堆疊或 goroutine 傾印的 UTF-8 文字</translation>
    </message>
    <message>
        <source>it has more names, frames and block sizes than the limit of %1 million</source>
        <translation>其中的名稱、堆疊框架與區塊大小總數超過 %1 百萬的上限</translation>
    </message>
    <message>
        <source>it contains several heaptrack files; open them separately, or merge them</source>
        <translation>其中包含多個 heaptrack 檔案；請分別開啟，或使用合併功能</translation>
    </message>
    <message>
        <source>it has version %1 of heaptrack’s file format; versions 1 to %2 are supported</source>
        <translation>它的 heaptrack 檔案格式版本為 %1；支援的版本為 1 至 %2</translation>
    </message>
    <message>
        <source>invalid record of the heap</source>
        <translation>堆積的記錄無效</translation>
    </message>
    <message>
        <source>≈ marks an estimate, and ± its error at 99% confidence: allocations were sampled once every %1 on average.</source>
        <translation>≈ 表示估計值，± 是其 99% 信賴水準下的誤差：平均每配置 %1 取樣一次。</translation>
    </message>
    <message>
        <source>Peak in %1</source>
        <comment>a time range</comment>
        <translation>%1 內的峰值</translation>
    </message>
    <message>
        <source>Growth in %1</source>
        <comment>a time range</comment>
        <translation>%1 內的成長</translation>
    </message>
    <message>
        <source>Alive at exit</source>
        <translation>結束時未釋放</translation>
    </message>
    <message>
        <source>Alive at %1</source>
        <comment>a time</comment>
        <translation>%1 時未釋放</translation>
    </message>
    <message numerus="yes">
        <source>%1 allocations</source>
        <translation>
            <numerusform>%1 次配置</numerusform>
        </translation>
    </message>
    <message>
        <source>Allocated bytes</source>
        <translation>已配置位元組</translation>
    </message>
    <message>
        <source>Peak heap</source>
        <translation>堆積峰值</translation>
    </message>
    <message>
        <source>Leaked bytes</source>
        <translation>洩漏位元組</translation>
    </message>
    <message>
        <source>Temporary allocations</source>
        <translation>暫時配置</translation>
    </message>
    <message>
        <source>Freed bytes</source>
        <translation>已釋放位元組</translation>
    </message>
    <message>
        <source>Heap growth</source>
        <translation>堆積成長</translation>
    </message>
    <message>
        <source>Mapped bytes</source>
        <translation>已對映位元組</translation>
    </message>
    <message>
        <source>Leaked mappings</source>
        <translation>洩漏的對映</translation>
    </message>
    <message>
        <source>Unmapped bytes</source>
        <translation>已解除對映位元組</translation>
    </message>
    <message>
        <source>Growth of mappings</source>
        <translation>對映成長</translation>
    </message>
    <message>
        <source>One sample in %1</source>
        <translation>每 %1 一個樣本</translation>
    </message>
    <message>
        <source>Bytes per sample: </source>
        <translation>每個樣本的位元組數：</translation>
    </message>
    <message>
        <source>For “%1”. With 1, every allocation is recorded, which is exact but slower.</source>
        <translation>用於「%1」。設為 1 時錄製每次配置，結果精確，但速度較慢。</translation>
    </message>
    <message>
        <source>Kept by the filters</source>
        <translation>篩選後</translation>
    </message>
    <message>
        <source>The heap is what the program has allocated and not yet freed. The resident set is the physical memory of its processes, with code, stacks and shared pages.</source>
        <translation>堆積是程式已配置但尚未釋放的記憶體。常駐記憶體（RSS）是其各行程佔用的實體記憶體，包含程式碼、堆疊與共用分頁。</translation>
    </message>
    <message>
        <source>Click: what was alive. Drag: what grew.</source>
        <translation>按一下可查看當時未釋放的記憶體，拖曳可查看成長。</translation>
    </message>
    <message>
        <source>For memory: sample allocations once in BYTES on average; 1 takes every one (default: 32768)</source>
        <translation>用於 memory：平均每 BYTES 位元組對記憶體配置取樣一次；1 表示錄製每次配置（預設：32768）</translation>
    </message>
    <message>
        <source>Choose the events by analysis type: cpu (default), waiting, cache-misses, branch-misses, page-faults, syscalls, memory or data-accesses</source>
        <translation>依分析目標選擇事件：cpu（預設）、waiting、cache-misses、branch-misses、page-faults、syscalls、memory 或 data-accesses</translation>
    </message>
    <message>
        <source>“%1” is recorded with “--question memory”.</source>
        <translation>「%1」需要用「--question memory」錄製。</translation>
    </message>
    <message>
        <source>--heap-interval requires --question memory.</source>
        <translation>--heap-interval 必須與 --question memory 一起使用。</translation>
    </message>
    <message>
        <source>Group the accesses by this (default: variable)</source>
        <translation>存取的分組方式（預設：variable）</translation>
    </message>
    <message>
        <source>Also list the source lines behind each row; in CSV, list only those</source>
        <translation>同時列出每一列對應的原始碼行；CSV 中只列出原始碼行</translation>
    </message>
    <message>
        <source>Sort rows by the column with this JSON key, such as mean_latency</source>
        <translation>依此 JSON 鍵對應的欄位排序，例如 mean_latency</translation>
    </message>
    <message>
        <source>Show which data is accessed, how slowly, and which cache lines threads share</source>
        <translation>顯示存取了哪些資料、延遲多高，以及執行緒共用了哪些快取行</translation>
    </message>
    <message>
        <source>The cost grew significantly, from none in the baseline.</source>
        <translation>開銷顯著增加，而基準中沒有這項開銷。</translation>
    </message>
    <message>
        <source>Cannot sort by time: this event describes the heap at one moment.</source>
        <translation>無法依時間排序：此事件描述的是堆積在某一時刻的狀態。</translation>
    </message>
    <message>
        <source>Show only this table (default: owner and size; owner for CSV)</source>
        <translation>只顯示此表格（預設：owner 和 size；CSV 為 owner）</translation>
    </message>
    <message>
        <source>Sort the owners by the column with this JSON key (default: peak)</source>
        <translation>依此 JSON 鍵對應的欄位排序持有者（預設：peak）</translation>
    </message>
    <message>
        <source>The recording has no heap profile. Record with “--question memory”.</source>
        <translation>效能資料中沒有堆積的資料。請用「--question memory」錄製。</translation>
    </message>
    <message>
        <source>Show who allocated the heap, its peak, and what was never freed</source>
        <translation>顯示堆積記憶體由誰配置、峰值以及從未釋放的部分</translation>
    </message>
    <message>
        <source>To list its owners, run: %1</source>
        <translation>若要列出持有者，請執行：%1</translation>
    </message>
    <message>
        <source>The samples have no labels. Only pprof profiles and recordings with data addresses carry them.</source>
        <translation>樣本沒有標籤。只有 pprof 檔案和含資料位址的效能資料才有標籤。</translation>
    </message>
    <message>
        <source>Show the PID next to the TID, or data addresses above call stacks</source>
        <translation>在 TID 旁顯示 PID，或在呼叫堆疊上方顯示資料位址</translation>
    </message>
    <message>
        <source>Only “+pid” and “+addr” are supported. To pick columns, use “--format csv”.</source>
        <translation>只支援「+pid」和「+addr」。若要自選欄位，請用「--format csv」。</translation>
    </message>
    <message>
        <source>Include only samples with this label, such as variable=table or one from pprof</source>
        <translation>只包含帶有此標籤的樣本，例如 variable=table 或 pprof 的標籤</translation>
    </message>
    <message>
        <source>Exclude samples with this label</source>
        <translation>排除帶有此標籤的樣本</translation>
    </message>
    <message>
        <source>The perf command “%1” is not supported. Record with “record --question data-accesses”, then try “%2”.</source>
        <translation>不支援 perf 命令「%1」。請先用「record --question data-accesses」錄製，再試試「%2」。</translation>
    </message>
    <message>
        <source>The recording has no data addresses. Record with “--question data-accesses”, “--question page-faults” or “-e mem:ADDRESS”, or add “-d” to an event such as page-faults.</source>
        <translation>效能資料中沒有資料位址。請用「--question data-accesses」、「--question page-faults」或「-e mem:ADDRESS」錄製，或在錄製 page-faults 等事件時加上「-d」。</translation>
    </message>
    <message>
        <source>Mappings</source>
        <translation>對映</translation>
    </message>
    <message>
        <source>Cache lines</source>
        <translation>快取行</translation>
    </message>
    <message>
        <source>Memory levels</source>
        <translation>記憶體層級</translation>
    </message>
    <message>
        <source>These samples have no memory level. Record with “--question data-accesses” to get it.</source>
        <translation>這些樣本沒有記憶體層級資訊。如需該資訊，請用「--question data-accesses」錄製。</translation>
    </message>
    <message>
        <source>The recording has no data mappings, so only variables have names, and memory that processes share is not recognized. Record with “-d”.</source>
        <translation>效能資料中沒有資料對映，因此只有變數有名稱，也無法辨識行程間的共用記憶體。請用「-d」錄製。</translation>
    </message>
    <message>
        <source>%1 of the accesses are in no recorded mapping. The kernel does not report mremap, which realloc uses to grow large blocks.</source>
        <translation>%1 的存取不屬於任何已記錄的對映。realloc 用 mremap 擴大大型區塊，而核心不會回報 mremap。</translation>
    </message>
    <message>
        <source>The threads used this cache line one after another, so they did not contend for it.</source>
        <translation>這些執行緒先後使用此快取行，因此沒有發生爭用。</translation>
    </message>
    <message>
        <source>Only loads were sampled while threads shared this cache line, so each core can keep its own copy.</source>
        <translation>多個執行緒共用此快取行期間只取樣到載入操作，因此每個 CPU 核心都能保留自己的副本。</translation>
    </message>
    <message>
        <source>Rarely contended</source>
        <translation>很少爭用</translation>
    </message>
    <message>
        <source>The threads took long turns at this cache line, so they rarely contended for it. If they had to share a CPU, record again with a CPU for each.</source>
        <translation>這些執行緒輪流使用此快取行，且每輪都很長，因此很少爭用。如果它們當時共用一個 CPU，請為每個執行緒各配置一個 CPU 後重新錄製。</translation>
    </message>
    <message>
        <source>True or false sharing</source>
        <translation>真共用或偽共用</translation>
    </message>
    <message>
        <source>True or false sharing: the threads contend for this cache line.</source>
        <translation>真共用或偽共用：這些執行緒在爭用此快取行。</translation>
    </message>
    <message>
        <source>Several threads use the same %1 watched bytes, and a breakpoint does not say which of them. To tell, watch the first byte of each member: “-e mem:ADDRESS/1:w”.</source>
        <translation>多個執行緒使用了同一中斷點監看的 %1 個位元組，而中斷點無法指出是哪些位元組。如需區分，請分別監看每個成員的第一個位元組：「-e mem:ADDRESS/1:w」。</translation>
    </message>
    <message>
        <source>Mapped memory grows steadily: %1 adds %2 per second and does not unmap it.</source>
        <translation>對映的記憶體持續成長：%1 每秒增加 %2，且沒有解除對映。</translation>
    </message>
    <message>
        <source>Mapped memory peaks at %1, of which %2 holds %3.</source>
        <translation>對映的記憶體峰值為 %1，其中 %2 佔 %3。</translation>
    </message>
    <message>
        <source>The allocator takes %1 of the CPU time. %2 causes %3 of that, and frees most of its blocks at once.</source>
        <translation>配置器佔 CPU 時間的 %1。其中 %3 來自 %2，它配置的區塊大多隨即釋放。</translation>
    </message>
    <message>
        <source>The allocator takes %1 of the CPU time. %2 causes %3 of that.</source>
        <translation>配置器佔 CPU 時間的 %1。其中 %3 來自 %2。</translation>
    </message>
    <message>
        <source>No allocation was sampled: the program allocated little or nothing.</source>
        <translation>沒有取樣到任何配置：程式配置得很少，或完全沒有配置。</translation>
    </message>
    <message>
        <source>Lower “--heap-interval”; 1 records every allocation.</source>
        <translation>請調低「--heap-interval」；設為 1 會錄製每一次配置。</translation>
    </message>
    <message>
        <source>The event “%1” has no data addresses. Omit “--event” to show %2.</source>
        <translation>事件「%1」沒有資料位址。省略「--event」即可顯示 %2。</translation>
    </message>
    <message>
        <source>The profile has only the event “%1”, which “report” shows.</source>
        <translation>效能資料中只有事件「%1」，可用「report」檢視。</translation>
    </message>
    <message>
        <source>Nothing grew under this filter.</source>
        <translation>在此篩選條件下沒有記憶體成長。</translation>
    </message>
</context>
<context>
    <name>ember::TrendChart</name>
    <message>
        <source>Trend of %1</source>
        <translation>%1 的趨勢</translation>
    </message>
    <message>
        <source>Select a function to see the trend of its total cost.</source>
        <translation>選取一個函式，可查看其總開銷的趨勢。</translation>
    </message>
</context>
<context>
    <name>ember::TrialDialog</name>
    <message>
        <source>Go on if a command exits with an error</source>
        <translation>命令出錯結束時仍繼續</translation>
    </message>
    <message>
        <source>Compare Two Commands</source>
        <translation>比較兩個命令</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之後</translation>
    </message>
    <message>
        <source>Directory</source>
        <translation>工作目錄</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>時間上限</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>開始(&amp;S)</translation>
    </message>
    <message>
        <source>The two commands are recorded in turns until the verdict is clear, so that a busy machine affects both alike. Keep a copy of the old build to compare with.</source>
        <translation>兩個命令將交替錄製，直到結論明確，這樣機器忙碌對兩者的影響相同。請保留一份舊版本的建置用於比較。</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在檢查…</translation>
    </message>
    <message>
        <source>Enter both commands.</source>
        <translation>請輸入兩個命令。</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>已結束</translation>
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
        <translation>這份效能資料中沒有排程資料</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>執行緒</translation>
    </message>
    <message>
        <source>Locks</source>
        <translation>鎖</translation>
    </message>
    <message>
        <source>Waits</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>Group waits by</source>
        <translation>等待的分組方式</translation>
    </message>
    <message>
        <source>Without context switches, it is unknown when and why threads waited.</source>
        <translation>沒有上下文切換記錄，無法得知執行緒何時等待、為何等待。</translation>
    </message>
    <message>
        <source>Record Waits…</source>
        <translation>錄製等待資料…</translation>
    </message>
    <message>
        <source>Wait sites</source>
        <translation>等待位置</translation>
    </message>
    <message>
        <source>System calls</source>
        <translation>系統呼叫</translation>
    </message>
    <message>
        <source>Block I/O</source>
        <translation>區塊 I/O</translation>
    </message>
</context>
</TS>
