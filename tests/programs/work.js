// main > unit > spin, for as many seconds of CPU time as its argument says.
function spin(steps) {
  let x = 1;
  for (let i = 0; i < steps; i++) x = (Math.imul(x, 31) + i) ^ (x >>> 7);
  return x;
}
function unit() { globalThis.result = spin(2000000); }
function main() {
  while (process.cpuUsage().user < 1e6 * process.argv[2]) unit();
}
main();
console.log(process.pid, process.env.NODE_OPTIONS);
