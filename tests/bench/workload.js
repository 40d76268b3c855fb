// Keeps two threads of Node busy for as many seconds as its argument says, in generated code and in the runtime.
const { Worker, isMainThread, workerData } = require("worker_threads");
const { inspect } = require("util");
const { deflateSync } = require("zlib");

const deadline = isMainThread ? Date.now() + 1000 * process.argv[2] : workerData;
if (isMainThread) new Worker(__filename, { workerData: deadline });

function grow(depth, seed) {
    if (depth === 0) return `leaf ${seed.toString(36)}`;
    const branches = Array.from({ length: 1 + (seed % 3) }, (_, index) => grow(depth - 1, (seed * 31 + index) % 9973));
    return seed % 2 ? branches : Object.fromEntries(branches.map((branch, index) => [`k${seed + index}`, branch]));
}

for (let round = 1; Date.now() < deadline; round++) {
    const text = JSON.stringify(structuredClone(grow(9, round)));
    const tree = new Function(`return ${text}`)();
    deflateSync(inspect(tree, { depth: null }).split(/\s+/).sort().join());
}
