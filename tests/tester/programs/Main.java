// Great Escape. The tests set MISTAKE to put one in.
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.Scanner;

public class Main {
    static final String MISTAKE = "";

    static int search(String[] grid) {
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        HashSet<Integer> seen = new HashSet<>();
        for (int row = 0; row < grid.length; row++)
            if (grid[row].contains("@")) queue.add(new int[] {row, grid[row].indexOf('@'), 0, 0});
        while (!queue.isEmpty()) {
            int[] from = queue.poll();
            for (int[] move : new int[][] {{0, 1}, {1, 0}, {0, -1}, {-1, 0}}) {
                int row = from[0] + move[0], column = from[1] + move[1], keys = from[2];
                if (row < 0 || column < 0 || row >= grid.length || column >= grid[0].length()) continue;
                char tile = grid[row].charAt(column);
                if (tile == '^') return from[3] + 1;
                if (tile == '*') continue;
                if (Character.isLowerCase(tile)) keys |= 1 << tile - 'a';
                if (Character.isUpperCase(tile)) {
                    if ((keys >> tile - 'A' & 1) == 0) continue;
                    if (MISTAKE.equals("KEY_USED_UP")) keys ^= 1 << tile - 'A';
                }
                if (seen.add(keys * 400 + row * 20 + column))
                    queue.add(new int[] {row, column, keys, from[3] + 1});
            }
        }
        return -1;
    }

    public static void main(String[] arguments) {
        Scanner input = new Scanner(System.in);
        while (input.hasNext()) {
            String[] grid = new String[input.nextInt()];
            input.nextInt();
            int deadline = input.nextInt();
            for (int row = 0; row < grid.length; row++) grid[row] = input.next();
            int steps = search(grid);
            System.out.println(steps < deadline ? steps : -1);
        }
    }
}
