// Main > Unit > Spin. Optimized, Unit has no frame pointer.
using System.Runtime.CompilerServices;

class Work {
    static int result;

    [MethodImpl(MethodImplOptions.NoInlining)]
    static int Spin(int steps) {
        int x = 1;
        for (int i = 0; i < steps; i++) x = (x * 31 + i) ^ (x >> 7);
        return x;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    static void Unit() { result = Spin(2000000); }

    static void Main(string[] arguments) {
        System.Console.WriteLine(System.Environment.ProcessId);
        for (int left = int.Parse(arguments[0]); left > 0; left--) Unit();
    }
}
