import java.awt.Point;
import java.util.*;
import java.util.function.*;

/** Each method uses Java in a way that a careless probe would change, or fail to compile. */
public class Awkward {
    static final boolean FOREVER = true;
    static final int LAST = 2;
    static int calls;

    static class Map {}

    static class Pile {
        void pop() {}
        void get(int index) {}
    }

    class Step {
        private final int row;
        final char key;
        final Step from;

        Step(int row, char key, Step from) {
            this.row = row;
            this.key = key;
            this.from = from;
        }

        @Override
        public String toString() {
            throw new IllegalStateException("A probe must not call this.");
        }
    }

    static int next() {
        return calls++;
    }

    static char narrowed() {
        while (FOREVER && LAST > 1) {
            return 65;
        }
    }

    static void types() {
        Integer large = 1000, same = large, equal = Integer.valueOf(1000);
        final int small = 3;
        byte narrow = small + 1;
        narrow++;
        int late, shared = 7;
        IntSupplier later = () -> shared;
        List<Character> letters = Arrays.asList('a', 'b');
        if (large == same && (late = next()) >= 0) System.out.println(late + later.getAsInt());
        System.out.println(large == equal);
        System.out.println(calls > 0 ? letters.get(0) : calls);
        System.out.println(new char[] {narrowed(), 'B'});
        System.out.printf("%d %s%n", narrow, letters.get(1));
        switch (narrow) {
            case LAST + 3: int inCase = 1; System.out.println(inCase);
        }
        Pile pile = new Pile();
        pile.pop();
        pile.get(0);
        Iterator<Character> each = new ArrayList<>(letters).iterator();
        each.next();
        each.remove();
    }

    static void order() {
        int[][] table = new int[9][9];
        table[next()][next()] += next();
        table[1][2]++;
        if (next() < 0 && next() < 0 || table[1][2] == 4) System.out.println(calls);
        try {
            if (table[1][99] > 0) return;
        } catch (ArrayIndexOutOfBoundsException error) {
            System.out.println(table[1][2]);
        }
    }

    void entries() {
        Deque<Step> steps = new ArrayDeque<>();
        steps.offer(new Step(1, 'a', null));
        steps.push(new Step(2, '\t', steps.peek()));
        steps.poll();
        Queue<Point> points = new LinkedList<>(Arrays.asList(new Point(3, 4)));
        points.remove();
        points.poll();
    }

    static void levels() {
        List<int[]> level = new ArrayList<>();
        Set<List<Integer>> seen = new HashSet<>();
        level.add(new int[] {0, 5});
        while (!level.isEmpty()) {
            List<int[]> coming = new ArrayList<>();
            for (int[] cell : level)
                if (seen.add(Arrays.asList(1, 5))) coming.add(new int[] {cell[0] + 1, 5});
            level = coming;
        }
    }

    static void tables() {
        HashMap<String, Long> best = new HashMap<>();
        String[] rows = {".#"};
        best.put("0,1", 8L);
        if (best.containsKey("0,1") && rows[0].charAt(1) == '#') System.out.println(best.get("0,1"));
    }

    static int sum(int[] table, int left) {
        if (left == 0) return 0;
        return table[left] + sum(table, left - 1);
    }

    public static void main(String[] arguments) {
        types();
        order();
        new Awkward().entries();
        levels();
        tables();
        int[] large = new int[300000];
        for (int i = 0; i < large.length; i++) large[i] = 1;
        sum(large, 1);
        System.exit(3);
    }
}
