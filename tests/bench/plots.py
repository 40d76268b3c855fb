"""Draws so many figures with Matplotlib, and writes its own elapsed and CPU seconds to the file `seconds`."""
import io
import os
import sys
import time

import numpy as np
from matplotlib.figure import Figure

start = time.perf_counter()
random = np.random.default_rng(1)
for _ in range(int(sys.argv[1])):
    figure = Figure()
    axes = figure.subplots(2, 2).flat
    axes[0].plot(random.normal(size=5000).cumsum())
    axes[1].hist(random.normal(size=100_000), bins=40)
    axes[2].imshow(random.random((200, 200)))
    axes[3].scatter(*random.random((2, 2000)))
    figure.tight_layout()
    figure.savefig(io.BytesIO(), format="png")
with open("seconds", "w") as seconds:
    print(time.perf_counter() - start, time.process_time(), file=seconds, flush=True)
os._exit(0)  # so that the CPU time is all of it
