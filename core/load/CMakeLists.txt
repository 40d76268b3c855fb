ember_library(USES core_base core_jobs core_model core_perfdata core_binary core_process core_unwind core_trace core_sched
                   core_calls)
# In a batch of sources, GCC's budget for inlining runs out before it reaches the loops over samples.
target_compile_options(core_load PRIVATE $<$<CXX_COMPILER_ID:GNU>:--param=inline-unit-growth=150>)
