// main > {heavy 75%, light 25%} > spin, for args[0] seconds of CPU time. It creates the file `warm` once all is compiled.
public class Spin {
    static long sink;

    static long spin(long value, int count) {
        for (int i = 0; i < count; i++) value = (value * 31 + i) ^ (value >>> 7);
        return value;
    }
    static void spin(int count) { sink = spin(sink, count); }
    static void heavy(int count) { spin(3 * count); }
    static void light(int count) { spin(count); }

    public static void main(String[] args) throws Exception {
        for (int i = 0; i < 20000; i++) { heavy(5); light(5); }
        java.lang.management.ThreadMXBean threads = java.lang.management.ManagementFactory.getThreadMXBean();
        long end = threads.getCurrentThreadCpuTime() + (long) (1e9 * Double.parseDouble(args[0]));
        new java.io.File("warm").createNewFile();
        // The rounds vary in length, or they could keep step with the samples.
        for (int count = 0; threads.getCurrentThreadCpuTime() < end; count = (count + 61803) % 100000) {
            heavy(50000 + count);
            light(50000 + count);
        }
        System.out.println("done");
    }
}
