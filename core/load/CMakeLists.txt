ember_library(USES core_base core_jobs core_model core_perfdata core_binary core_process core_unwind core_trace core_sched
                   core_calls)
